"""How the user's own picture lies on the table."""

from collections.abc import Callable

from PySide6.QtCore import QSize
from PySide6.QtWidgets import QFormLayout, QWidget

from gongzhu.base.messages import tr
from gongzhu.skins.exchange.own_pictures import MAGNIFICATIONS, fitted, magnification, magnified
from gongzhu.skins.parts.scenery import Background
from gongzhu.ui.wardrobe.background_frame import BackgroundFrame
from gongzhu.widgets.controls import NO_MARGINS, column, label
from gongzhu.widgets.inputs import choice, choose, chosen, slider

_MOST_DIM = 80


class BackgroundControls(QWidget):
    def __init__(self, table_size: QSize) -> None:
        super().__init__()
        self.frame = BackgroundFrame(table_size)
        self.fit = choice({"fill": tr("Fill", sense="cover the table"), "fit": tr("Fit"), "tile": tr("Tile")})
        self.zoom = slider(tr("Zoom"), 0, 100, 5)
        self.dim = slider(tr("Dim"), 0, _MOST_DIM, 5)
        self.blur = slider(tr("Blur"), 0, 100, 5)
        self._is_showing_values = False
        form = QFormLayout(horizontalSpacing=12, verticalSpacing=6)
        form.addRow(tr("Picture"), self.fit)
        self.fit.setAccessibleName(tr("How the picture covers the table"))
        for each in (self.zoom, self.dim, self.blur):
            form.addRow(each.accessibleName(), each)
        hint = label(tr("Drag to move, scroll to zoom."), "muted", wrap=True, centred=True)
        self.setLayout(column(self.frame, hint, form, spacing=6, margins=NO_MARGINS, grows=self.frame))
        self.fit.currentIndexChanged.connect(lambda: self._change(lambda old: fitted(old, str(chosen(self.fit)))))
        self.zoom.valueChanged.connect(lambda percent: self._change(lambda old: magnified(old, percent / 100)))
        self.dim.valueChanged.connect(lambda percent: self._change(lambda old: old.but(dim=percent / 100)))
        self.blur.valueChanged.connect(lambda percent: self._change(lambda old: old.but(blur=percent / 100)))
        self.frame.previewed.connect(self._show_values)

    def control(self, background: Background | None) -> None:
        """With None they are hidden."""
        self.setVisible(background is not None)
        self.frame.set_background(background)
        if background is not None:
            self._show_values(background)

    def _show_values(self, background: Background) -> None:
        self._is_showing_values, fit = True, background.layers[0].fit
        choose(self.fit, fit)
        self.zoom.setRange(*(round(100 * each) for each in MAGNIFICATIONS[fit]))
        self.zoom.setValue(round(100 * magnification(background)))
        self.dim.setValue(round(100 * background.dim))
        self.blur.setValue(round(100 * background.blur))
        self._is_showing_values = False

    def _change(self, edit: Callable[[Background], Background]) -> None:
        if self.frame.background is not None and not self._is_showing_values:
            self.frame.adjust(edit(self.frame.background))
