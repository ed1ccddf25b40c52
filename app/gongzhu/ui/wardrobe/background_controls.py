"""How the user's own picture lies on the table."""

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from gongzhu.base.messages import tr
from gongzhu.skins.exchange.own_pictures import adjusted
from gongzhu.skins.parts.scenery import Background
from gongzhu.widgets.controls import NO_MARGINS, choice, choose, chosen, label, row, slider

_MOST_DIM = 80


class BackgroundControls(QWidget):
    adjusted = Signal(Background)

    def __init__(self) -> None:
        super().__init__()
        self._background: Background | None = None
        self.fit = choice({"fill": tr("Fill", sense="cover the table"), "fit": tr("Fit"), "tile": tr("Tile")})
        self.fit.setAccessibleName(tr("How the picture covers the table"))
        self.dim = slider(tr("Dim"), 0, _MOST_DIM, 5)
        self.blur = slider(tr("Blur"), 0, 100, 5)
        self.dim.setTracking(False)
        self.blur.setTracking(False)
        layout = row(self.fit, label(tr("Dim")), self.dim, label(tr("Blur")), self.blur, spacing=8, margins=NO_MARGINS)
        self.setLayout(layout)
        for changed in (self.fit.currentIndexChanged, self.dim.valueChanged, self.blur.valueChanged):
            changed.connect(self._announce)

    def control(self, background: Background | None) -> None:
        """With None they are hidden."""
        self._background = None
        self.setVisible(background is not None)
        if background is not None:
            choose(self.fit, background.layers[0].fit)
            self.dim.setValue(round(100 * background.dim))
            self.blur.setValue(round(100 * background.blur))
        self._background = background

    def _announce(self) -> None:
        if self._background is not None:
            fit, dim, blur = str(chosen(self.fit)), self.dim.value() / 100, self.blur.value() / 100
            self.adjusted.emit(adjusted(self._background, fit, dim, blur))
