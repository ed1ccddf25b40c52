"""The table as a widget: it turns the mouse and the keys into moves."""

from collections.abc import Iterable
from typing import Any

from msgspec import structs
from PySide6.QtCore import QEvent, QPointF, Qt, QTimer, Signal
from PySide6.QtGui import QContextMenuEvent, QFocusEvent, QKeyEvent, QMouseEvent, QResizeEvent, QShowEvent, QWheelEvent
from PySide6.QtWidgets import QApplication, QFrame, QWidget

from gongzhu.base.messages import tr
from gongzhu.qt.exposure import when_exposed
from gongzhu.qt.images import SMOOTH
from gongzhu.qt.scene_view import SceneView
from gongzhu.qt.style import elided
from gongzhu.rules import Card
from gongzhu.table.accessibility import AccessibleTable
from gongzhu.table.appearance import Appearance
from gongzhu.table.director import Director
from gongzhu.table.layout import SMALLEST
from gongzhu.table.pointers import Pointers
from gongzhu.table.prompt import Prompt, situation
from gongzhu.table.scene import TableScene

_STEPS = {Qt.Key.Key_Left: -1, Qt.Key.Key_Right: 1}
_ENDS = {Qt.Key.Key_Home: 0, Qt.Key.Key_End: -1}
_NAME_SIZE, _WIDEST_NAME = 13, 170
_ENTER = (Qt.Key.Key_Return, Qt.Key.Key_Enter)
_TABBING = (Qt.FocusReason.TabFocusReason, Qt.FocusReason.BacktabFocusReason)


class TableView(SceneView):
    laid_out = Signal()
    seat_clicked = Signal(int)
    touched = Signal()
    """Any click or key."""

    def __init__(self, appearance: Appearance, parent: QWidget | None = None) -> None:
        self._is_laid_out = False  # before Qt can send an event
        super().__init__(parent)
        # To wrap the viewport that Qt made, PySide would load every class of widget. Ours must lie under the prompt.
        self.setViewport(QWidget())
        self.table_scene = TableScene(appearance, self)
        self.director = Director(self.table_scene)
        self.prompt = Prompt(self)
        self.pointers = Pointers(self.table_scene)
        self._grip: tuple[Card, QPointF] | None = None
        self._is_dragging = False
        self._pointed: Card | None = None
        self.setScene(self.table_scene)
        self.setFrameShape(QFrame.Shape.NoFrame)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setAlignment(Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignTop)
        self.setRenderHints(SMOOTH)
        self.viewport().setAutoFillBackground(False)
        self.viewport().setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent)
        self.setMinimumSize(SMALLEST[0], SMALLEST[1] - 10)
        self.setMouseTracking(True)
        self.setAcceptDrops(False)
        self.setAccessibleName(tr("Card table"))
        self.setAccessibleDescription(tr("Left and Right choose a card, and Enter plays it."))
        self.director.shown.connect(self._describe)
        self.director.shown.connect(self._aim_pointers)
        self.prompt.button.clicked.connect(self._accept_offer)
        self._spoken = AccessibleTable(self, self.table_scene)
        self._spoken.card_pressed.connect(self.play_or_pick)
        self._spoken.card_focused.connect(self.focus_on)
        self._spoken.seat_pressed.connect(self.seat_clicked)

    def wear(self, appearance: Appearance) -> None:
        self.table_scene.wear(appearance)
        self._describe()

    def stop(self) -> None:
        self.director.stop()
        self.table_scene.stop()

    def play_or_pick(self, card: Card) -> None:
        """Play the card, or pick it for exposing. If that is not allowed, say why."""
        game, snapshot = self.director.game, self.table_scene.snapshot
        if game is None or snapshot is None or snapshot.is_only_watched:
            return
        if snapshot.request == "expose":
            if card in snapshot.choices:
                self._select(chosen=snapshot.chosen ^ {card})
            else:
                self.prompt.remark(tr("Only ♥A, the Pig, the Sheep and the Transformer can be exposed."))
        elif (objection := snapshot.view.objection(card)) is not None:
            self.prompt.remark(objection.translated())
        elif snapshot.request == "play":
            game.play(card)

    def point_out(self, card: Card, reason: str) -> None:
        self._select(hint=card, focus=card, focus_is_inherited=False)
        self.prompt.remark(reason, lasting=True)

    def pick_for_exposing(self, cards: frozenset[Card], reason: str) -> None:
        self._select(chosen=cards)
        self.prompt.remark(reason, lasting=True)

    def mark(self, cards: Iterable[Card]) -> None:
        """The keyboard's focus looks much like a mark, so it steps aside until a key is pressed."""
        if marked := frozenset(cards):
            self.focus_on(None)
        self._select(marked=marked)
        self._aim_pointers()

    def focus_on(self, card: Card | None) -> None:
        if self.table_scene.snapshot is not None and card != self.table_scene.snapshot.focus:
            self._select(focus=card, focus_is_inherited=False)

    def event(self, event: QEvent) -> bool:
        if event.type() == QEvent.Type.DevicePixelRatioChange and self._is_laid_out:
            self._lay_out()
        return super().event(event)

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        if self._is_laid_out:
            self._lay_out()

    def showEvent(self, event: QShowEvent) -> None:
        super().showEvent(event)
        if not self._is_laid_out:  # any sooner, and the desktop's own resize would cut the deal short
            when_exposed(self, self._lay_out)

    def focusInEvent(self, event: QFocusEvent) -> None:
        super().focusInEvent(event)
        if event.reason() in _TABBING:
            self._focus_on_first_choice()
        # Qt is about to name the whole table as the focus, and the card must come after that.
        QTimer.singleShot(0, self, self._spoken.tell_focus)

    def focusOutEvent(self, event: QFocusEvent) -> None:
        super().focusOutEvent(event)
        if event.reason() in _TABBING:
            self.focus_on(None)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self.touched.emit()
        if event.button() != Qt.MouseButton.LeftButton:
            return
        self.focus_on(None)
        card = self.table_scene.hand_card_at(event.position())
        self._pointed = card
        self._grip, self._is_dragging = (card, event.position()) if card else None, False
        if card is None and (seat := self.table_scene.seat_at(event.position())) is not None:
            self.seat_clicked.emit(seat)

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        """The first click has played a card, and the second must not play its neighbour."""

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        if self._grip is not None:
            card, start = self._grip
            offset = event.position() - start
            self._is_dragging |= offset.manhattanLength() > 2 * QApplication.startDragDistance()
            if self._is_dragging:
                self.table_scene.drag(card, offset)
            return
        self._pointed = self.table_scene.hand_card_at(event.position())
        self._hover(self._pointed)
        clickable = self._pointed is not None or self.table_scene.seat_at(event.position()) is not None
        self.viewport().setCursor(Qt.CursorShape.PointingHandCursor if clickable else Qt.CursorShape.ArrowCursor)

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        if self._grip is None or event.button() != Qt.MouseButton.LeftButton:
            return
        (card, start), self._grip = self._grip, None
        thrown = start.y() - event.position().y() > 0.35 * self.table_scene.layout.card_height
        if thrown or not self._is_dragging:
            self.play_or_pick(card)
        self._is_dragging = False
        self.table_scene.let_go()

    def leaveEvent(self, event: QEvent) -> None:
        self._pointed = None
        self._hover(None)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        self.touched.emit()
        snapshot, key = self.table_scene.snapshot, Qt.Key(event.key())
        if snapshot is None or snapshot.is_only_watched or not snapshot.hand:
            event.ignore()
        elif key in _ENTER and snapshot.dealing and snapshot.request == "expose":
            pass  # that Enter was meant for “Next deal”
        elif key in _ENTER and not self.prompt.button.isHidden():
            if not event.isAutoRepeat():
                self._accept_offer()
        elif key in _ENDS:
            self.focus_on(snapshot.nearest_choice(_ENDS[key] % len(snapshot.hand)))
        elif key not in (*_STEPS, *_ENTER, Qt.Key.Key_Space, Qt.Key.Key_Up):
            event.ignore()
        elif snapshot.focus is None:
            self._focus_on_first_choice()
        elif key in _STEPS:
            place = snapshot.hand.index(snapshot.focus) + _STEPS[key]
            self.focus_on(snapshot.hand[min(max(place, 0), len(snapshot.hand) - 1)])
        elif not event.isAutoRepeat():
            self.play_or_pick(snapshot.focus)
            if snapshot.request == "play" and snapshot.focus not in snapshot.choices:
                self.focus_on(snapshot.nearest_choice(snapshot.hand.index(snapshot.focus)))

    def wheelEvent(self, event: QWheelEvent) -> None:
        event.ignore()

    def contextMenuEvent(self, event: QContextMenuEvent) -> None:
        event.ignore()

    def _lay_out(self) -> None:
        self._is_laid_out = True
        self._grip, self._is_dragging = None, False
        self.table_scene.resize(self.width(), self.height(), self.devicePixelRatioF())
        self.prompt.place(self.table_scene.layout.prompt, self.table_scene.layout.unit)
        self._aim_pointers()
        self.laid_out.emit()

    def _aim_pointers(self) -> None:
        self.pointers.follow(hidden=self.director.is_dealing)

    def _select(self, **changes: Any) -> None:
        if self.table_scene.snapshot is not None:
            self.table_scene.follow(structs.replace(self.table_scene.snapshot, **changes))
            self._describe()

    def _focus_on_first_choice(self) -> None:
        snapshot = self.table_scene.snapshot
        if snapshot is not None and not snapshot.is_only_watched:
            start = next((place for place, card in enumerate(snapshot.hand) if card in snapshot.marked), 0)
            self.focus_on(snapshot.nearest_choice(start))

    def _hover(self, card: Card | None) -> None:
        snapshot = self.table_scene.snapshot
        if snapshot is None or self._is_dragging or card not in (snapshot.choices or snapshot.hand):
            card = None
        elif card in (snapshot.hint, *snapshot.marked) or (card in snapshot.chosen and snapshot.request == "expose"):
            card = None  # it is raised already, and any higher its index would go under the prompt
        self.table_scene.animator.hover(self.table_scene.item_of(card))

    def _describe(self) -> None:
        game, snapshot = self.director.game, self.table_scene.snapshot
        if game is None or snapshot is None:
            return
        is_asked = snapshot.request is not None and not snapshot.dealing
        if snapshot.dealing:
            offer = ""
        elif snapshot.request == "expose":
            offer = tr("Expose") if snapshot.chosen else tr("Expose none")
        else:
            offer = tr("Scores are final: finish") if game.can_finish and not self.director.is_behind else ""
        names = [seat.name for seat in self.table_scene.appearance.seats]
        short_names = [elided(name, _NAME_SIZE, _WIDEST_NAME) for name in names]
        self.prompt.describe(situation(snapshot, short_names), offer, urgent=is_asked)
        keys = tr("Space chooses a card. Enter: {offer}.", offer=offer) if offer else ""
        asked = [situation(structs.replace(snapshot, lingering=False), names), keys] if is_asked else []
        self._spoken.follow(game, snapshot, "\n".join(asked).strip())
        self._hover(snapshot.focus or self._pointed)

    def _accept_offer(self) -> None:
        game, snapshot = self.director.game, self.table_scene.snapshot
        if game is not None and snapshot is not None:
            if snapshot.request == "expose":
                game.expose(snapshot.chosen)
            elif game.can_finish:
                game.finish()
