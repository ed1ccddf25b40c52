"""The quick way to a deck of one's own: a photo on each court, and one on the back."""

import math
from collections.abc import Sequence
from pathlib import Path

from PySide6.QtCore import QPoint, QPointF, QRectF, Signal
from PySide6.QtGui import QColor, QMouseEvent, QPainter

from gongzhu.base.messages import tr
from gongzhu.qt import style
from gongzhu.skins.parts.design import Design
from gongzhu.skins.parts.layers import BACK, Face
from gongzhu.widgets.controls import button, column, label, row
from gongzhu.widgets.own_pictures import PictureSource, pick_picture
from gongzhu_studio import widgets
from gongzhu_studio.card_views import CardGrid, face_name
from gongzhu_studio.cards.canvas import Canvas
from gongzhu_studio.cards.selection import Selection, layer_path
from gongzhu_studio.fields.editors import ChoiceEditor, Words, percent
from gongzhu_studio.fields.form import Form
from gongzhu_studio.model import portraits
from gongzhu_studio.model.document import Document
from gongzhu_studio.model.framing import MOST_ZOOM, framing_of, zoomed
from gongzhu_studio.model.photo_frames import frame_names
from gongzhu_studio.model.picture_import import faces_named_by
from gongzhu_studio.model.portraits import COURTS
from gongzhu_studio.picture_actions import pick_pictures, place_photos

_LONGEST_CAPTION = 200
_MOST_BESIDE_COURTS = 8
_USUAL_ROWS = COURTS[:4], (*COURTS[4:8], BACK), COURTS[8:]


class PhotosPage(widgets.StudioPage):
    def __init__(self, document: Document) -> None:
        hint = tr("Drag one card onto another to swap their photos. When you are happy, press “Use in game”.")
        super().__init__(document, hint)
        self.selection = Selection(document, self)
        self.grid = _PhotoGrid()
        self.canvas = Canvas(self.selection, framing_only=True)
        self.form = Form(document)
        self.form.add(tr("Zoom"), percent(100, 100 * MOST_ZOOM), lambda layer: framing_of(layer).zoom, zoomed)
        self.frames = Form(document)
        caption = self.frames.add(
            tr("Caption"),
            Words(_LONGEST_CAPTION),
            lambda design: portraits.caption_on(design, self.grid.face),
            lambda design, text: portraits.with_caption(design, self.grid.face, text),
            lambda design: portraits.photo_on(design, self.grid.face) is not None,
        )
        caption.box.setPlaceholderText(tr("Who is this?"))
        self.frames.add(
            tr("Frames"),
            ChoiceEditor(frame_names()),
            portraits.frame_of,
            portraits.with_frame,
            lambda design: any(portraits.faces_with_photos(design)),
        )
        self._title, self._advice = label(role="heading", centred=True), label(role="muted", wrap=True, centred=True)
        self._choose = button("", self._choose_one)
        self.remove = button(tr("Remove"), self._remove)
        self.choose_many = button(tr("Choose photos…"), lambda: pick_pictures(self, self._add_chosen), primary=True)
        advice = tr("Drop twelve photos here for the courts, or one on any card. A file named KS.png goes to ♠K.")
        words = column(
            label(tr("Put your people on the cards"), "title"),
            label(advice, "muted", wrap=True),
            spacing=2,
        )
        heading = row(words, self.choose_many)
        heading.setStretch(0, 1)
        main = column(heading, self.grid)
        main.setStretch(1, 1)
        side = column(
            self._title, self.canvas, self._advice, self.form, self.frames, row(self._choose, self.remove), spacing=6
        )
        side.setStretch(1, 1)
        self.fill(row(widgets.panel("", main, 22, 14), widgets.panel("side", side, 16, 14, width=380), spacing=0))
        self.grid.chosen.connect(document.end_gesture)
        self.grid.chosen.connect(self.refresh)
        self.grid.activated.connect(self._choose_one)
        self.grid.swapped.connect(self._swap)

    def refresh(self) -> None:
        self.grid.set_rows(_rows_for(design := self.document.resolved.design))
        face = self.grid.face
        found = portraits.photo_on(design, face)
        self.selection.face = face
        if self.selection.target != (target := layer_path(found[0]) if found else None):
            self.selection.select(target)
        self.grid.present(self.document.resolved)
        self.form.present(design, target)
        self.frames.present(design)
        self.canvas.refresh()
        self._title.setText(face_name(face))
        self._advice.setText(tr("Drag the photo to move it, and scroll to zoom.") if found else "")
        self._choose.setText(tr("Another photo…") if found else tr("Choose a photo for this card…"))
        self.remove.setVisible(found is not None)

    def take_pictures(self, sources: Sequence[PictureSource], at: QPoint | None = None) -> bool:
        """One picture goes on the card that it is dropped on, and failing that on the one that it is named for."""
        faces: list[Face] = []
        if len(sources) == 1:
            named = list(faces_named_by(sources))
            faces = (named or [self.grid.face]) if at is None else (self.grid.aimed_at(self, at, self.canvas) or named)
        place_photos(self, self.document, sources, dict.fromkeys(faces, sources[0]))
        for face in faces:
            self.grid.choose(face)
        return True

    def _add_chosen(self, paths: Sequence[Path]) -> None:
        """Photos chosen one at a time fill the courts in turn, and do not replace each other."""
        design = self.document.resolved.design
        free = [face for face in (self.grid.face, *COURTS) if portraits.photo_on(design, face) is None]
        if len(paths) == 1 and free:
            self.grid.choose(free[0])
        self.take_pictures(paths)

    def _choose_one(self) -> None:
        pick_picture(self, lambda path: place_photos(self, self.document, [path], {self.grid.face: path}))

    def _remove(self) -> None:
        self.document.edit(portraits.without_photo(self.document.resolved.design, self.grid.face), tr("Remove a photo"))

    def _swap(self, faces: tuple[Face, Face]) -> None:
        with self.document.attempt():
            self.document.edit(portraits.swapped(self.document.resolved.design, *faces), tr("Swap photos"))
        self.grid.choose(faces[1])


def _rows_for(design: Design) -> Sequence[Sequence[Face]]:
    """The courts and the back, and any other card that has a photo."""
    faces = list(dict.fromkeys((*COURTS, BACK, *portraits.faces_with_photos(design))))
    if len(others := faces[len(COURTS) + 1 :]) <= _MOST_BESIDE_COURTS:
        kings, queens, jacks = _USUAL_ROWS
        return (*kings, *others[::3]), (*queens, *others[2::3]), (*jacks, *others[1::3])
    across = math.ceil(math.sqrt(1.5 * len(faces)))
    return [faces[first : first + across] for first in range(0, len(faces), across)]


class _PhotoGrid(CardGrid):
    swapped = Signal(object)

    def __init__(self) -> None:
        super().__init__(_USUAL_ROWS, gap=14, caption=16)
        self._held_at: QPointF | None = None
        self._may_drag = False

    def paint_card(self, painter: QPainter, face: Face, area: QRectF) -> None:
        super().paint_card(painter, face, area)
        if self.resolved is not None and portraits.photo_on(self.resolved.design, face) is None:
            badge = QRectF(area.right() - 24, area.top() - 6, 30, 30)
            painter.setPen(QColor(style.NIGHT))
            painter.setBrush(QColor(style.GOLD))
            painter.drawEllipse(badge)
            widgets.icon("add", style.NIGHT).paint(painter, badge.adjusted(5, 5, -5, -5).toRect())

    def paint(self, painter: QPainter) -> None:
        painter.setFont(style.font(12))
        super().paint(painter)
        if self._held_at is not None:
            area = self.area_of(self.face)
            area.moveCenter(self._held_at)
            painter.setOpacity(0.75)
            self.paint_picture(painter, self.face, area)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        super().mousePressEvent(event)
        self._may_drag = bool(self.faces_at(event.position()))

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        if self._may_drag and self._has_photo() and (self._held_at or self.faces_at(event.position()) != [self.face]):
            self._held_at = event.position()
            self.update()

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        was_held, self._held_at = self._held_at is not None, None
        self.update()
        corner = self.area_of(self.face).topRight() + QPointF(-9, 9)
        for face in self.faces_at(event.position()) if was_held else ():
            if face != self.face:
                self.swapped.emit((self.face, face))
        if not was_held and not self._has_photo() and (event.position() - corner).manhattanLength() < 24:
            self.activated.emit()

    def _has_photo(self) -> bool:
        return self.resolved is not None and portraits.photo_on(self.resolved.design, self.face) is not None
