"""Shows what tracing makes of some pictures, and lets the user set how much of them it takes."""

from collections.abc import Callable, Sequence

from PIL import Image
from PySide6.QtCore import QRectF, QSize, Qt
from PySide6.QtGui import QColor, QImage, QPixmap
from PySide6.QtWidgets import QGridLayout, QLabel, QWidget

from gongzhu.base.messages import UserError, tr
from gongzhu.qt.images import blank, painting, to_path
from gongzhu.qt.pillow_images import to_qt
from gongzhu.qt.screen_scale import on_scale_change
from gongzhu.qt.tasks import Task
from gongzhu.render.previews import PAPER
from gongzhu.widgets.controls import STRETCH, Dialog, button, label, named, row
from gongzhu.widgets.own_pictures import PictureSource, load
from gongzhu.widgets.questions import wait_for
from gongzhu_studio.fields.editors import percent
from gongzhu_studio.model.marks import USUAL_THRESHOLD, Tracing, trace
from gongzhu_studio.model.picture_import import MARK_SIDE

Use = Callable[[list[Tracing]], object]
_INK = "#221a2b"


def ask_to_trace(parent: QWidget, sources: Sequence[PictureSource], use: Use) -> None:
    if pictures := wait_for(parent, tr("Reading the picture"), lambda *_: [load(each, MARK_SIDE) for each in sources]):
        TracingDialog(parent, pictures, use).open()


class TracingDialog(Dialog):
    def __init__(self, parent: QWidget, pictures: Sequence[Image.Image], use: Use) -> None:
        super().__init__(parent, tr("Trace"))
        self._pictures, self._use = pictures, use
        self._tracings: list[Tracing] = []
        self._task: Task[list[Tracing]] | None = None
        self._side = 260 if len(pictures) == 1 else 150
        self._originals = [QLabel() for _ in pictures]
        self.previews = [named(QLabel(), tr("Preview")) for _ in pictures]
        self._draw()
        on_scale_change(self, self._draw)
        grid = QGridLayout()
        for place, (original, preview) in enumerate(zip(self._originals, self.previews, strict=True)):
            grid.addWidget(original, 0, place)
            grid.addWidget(preview, *((0, 1) if len(pictures) == 1 else (1, place)))
        self.threshold = percent(2, 98)
        named(self.threshold.slider, tr("Threshold"))
        self.threshold.show_value(USUAL_THRESHOLD)
        self.threshold.edited.connect(self._trace)
        self._advice = label(role="muted")
        self.consent = button(tr("Use it"), self.accept, primary=True)
        self.fill(
            label(tr("Trace"), "heading"),
            grid,
            row(label(tr("Threshold"), "muted"), self.threshold),
            self._advice,
            row(STRETCH, button(tr("Cancel"), self.reject), self.consent),
        )
        self._trace(USUAL_THRESHOLD)

    def accept(self) -> None:
        super().accept()
        self._use(self._tracings)

    def _trace(self, threshold: float) -> None:
        self.threshold.show_value(threshold)
        self.consent.setEnabled(False)
        if self._task is not None:
            self._task.cancel()
        pictures = self._pictures
        self._task = Task(self, lambda _: [trace(each, threshold) for each in pictures], self._show, self._show_failure)

    def _show(self, tracings: list[Tracing]) -> None:
        self._tracings = tracings
        for preview, tracing in zip(self.previews, tracings, strict=True):
            preview.setPixmap(self._on_paper(tracing))
        self._advice.setText(tr("A lower threshold takes in fainter parts."))
        self.consent.setEnabled(True)

    def _show_failure(self, error: UserError) -> None:
        for preview in self.previews:
            preview.setPixmap(self._on_paper())
        self._advice.setText(error.message.translated())

    def _draw(self) -> None:
        for original, picture in zip(self._originals, self._pictures, strict=True):
            original.setPixmap(self._on_paper(to_qt(picture)))
        for place, preview in enumerate(self.previews):
            preview.setPixmap(self._on_paper(self._tracings[place] if self._tracings else None))

    def _on_paper(self, content: QImage | Tracing | None = None) -> QPixmap:
        side = round(self._side * self.devicePixelRatioF())
        image = blank(side, side, PAPER)
        if content is not None:
            size = content.size() if isinstance(content, QImage) else content.bounds.size().toSize()
            area = QRectF(image.rect())
            area.setSize(size.scaled(QSize(side, side) * 0.9, Qt.AspectRatioMode.KeepAspectRatio).toSizeF())
            area.moveCenter(QRectF(image.rect()).center())
            with painting(image) as painter:
                if isinstance(content, QImage):
                    painter.drawImage(area, content)
                else:
                    painter.fillPath(to_path(content.outline, area), QColor(_INK))
        image.setDevicePixelRatio(self.devicePixelRatioF())
        return QPixmap.fromImage(image)
