"""The table as a screen reader finds it: the hand, the trick, the seats, and the widgets that lie on it.

Qt tells a screen reader nothing of a graphics scene, nor of the widgets whose parent is its view. So each thing in
the scene has an `AccessibleNode`: a hidden widget, made when first asked for, that answers from the snapshot.
"""

import weakref
from collections.abc import Callable, Sequence
from typing import ClassVar, cast

from PySide6.QtCore import QPoint, QRect, QRectF, Qt, Signal
from PySide6.QtGui import QAccessible, QAccessibleActionInterface, QAccessibleEvent, QAccessibleInterface
from PySide6.QtWidgets import QAccessibleWidget, QWidget
from shiboken6 import isValid

from gongzhu.base.messages import tr
from gongzhu.rules import SEATS, Card
from gongzhu.table import narration
from gongzhu.table.arrangement import CardPlacement, Snapshot, Zone
from gongzhu.table.game import Game
from gongzhu.table.scene import TableScene

Role = QAccessible.Role
_PRESS, _SET_FOCUS = QAccessibleActionInterface.pressAction(), QAccessibleActionInterface.setFocusAction()


class AccessibleNode(QWidget):
    role = Role.Grouping

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.hide()
        self.whole = parent if isinstance(parent, AccessibleNode) else None
        self.view: QWidget = self.whole.view if self.whole else parent
        self._made: dict[object, AccessibleNode] = {}
        self.interface = _Interface(self, self if self.whole else parent)

    @property
    def root(self) -> "AccessibleTable":
        return self.whole.root if self.whole else cast("AccessibleTable", self)

    def name(self) -> str:
        raise NotImplementedError

    def description(self) -> str:
        return ""

    def members(self) -> Sequence[QWidget]:
        return ()

    def area(self) -> QRectF:
        """Where it is in the view."""
        whole = QRectF()
        for member in self.members():
            whole |= member.area() if isinstance(member, AccessibleNode) else QRectF()
        return whole

    def handlers(self) -> dict[str, Callable[[], object]]:
        """What each of its accessible actions does."""
        return {}

    def state(self) -> QAccessible.State:
        state = QAccessible.State()
        state.invisible = not self.view.isVisible() or (self.whole is not None and self not in self.whole.members())
        return state

    def member(self, key: object, make: "Callable[[], AccessibleNode]") -> "AccessibleNode":
        """The same key always gives the same node, so that a screen reader keeps its place."""
        if key not in self._made:
            self._made[key] = make()
        return self._made[key]


class AccessibleTable(AccessibleNode):
    """It answers for the view itself, and tells a screen reader of each change."""

    role = Role.Pane
    card_pressed = Signal(object)
    card_focused = Signal(object)
    seat_pressed = Signal(int)

    def __init__(self, view: QWidget, scene: TableScene) -> None:
        super().__init__(view)
        self.scene = scene
        self.hand = _Hand(self)
        self._told: Snapshot | None = None
        self._game: Game | None = None
        self._asked = ""

    def name(self) -> str:
        return self.view.accessibleName()

    def description(self) -> str:
        return self.view.accessibleDescription()

    def members(self) -> Sequence[QWidget]:
        view = self.view
        children = view.findChildren(QWidget, options=Qt.FindChildOption.FindDirectChildrenOnly)
        viewports = [each.viewport() for each in self.scene.views()]
        return [
            self.hand,
            self.member("trick", lambda: _Trick(self)),
            *(self._seat(seat) for seat in SEATS),
            *(child for child in children if child.isVisible() and child not in viewports),
        ]

    def area(self) -> QRectF:
        return QRectF(self.view.rect())

    def handlers(self) -> dict[str, Callable[[], object]]:
        return {_SET_FOCUS: self.view.setFocus}

    def state(self) -> QAccessible.State:
        state = super().state()
        state.focusable, state.focused = True, self.view.hasFocus() and self.focused_card() is None
        return state

    @property
    def names(self) -> list[str]:
        return [seat.name for seat in self.scene.appearance.seats]

    def focused_card(self) -> AccessibleNode | None:
        snapshot = self.scene.snapshot
        if snapshot is None or snapshot.focus is None or not self.view.hasFocus():
            return None
        return self.hand.card(snapshot.focus)

    def tell_focus(self) -> None:
        if self.view.hasFocus():
            _tell(self.focused_card() or self.view, QAccessible.Event.Focus)

    def follow(self, game: Game, snapshot: Snapshot, asked: str) -> None:
        """`asked` is what the person is being asked to do, if anything."""
        view, names = self.view, self.names
        # Qt forgets an interface when its widget's meta-object changes, as it does when a plain method is connected.
        if QAccessible.queryAccessibleInterface(view) is not self.interface:
            self.interface = _Interface(self, view)
        before = self._told if self._game is game else None
        sentences = [tr("A new deal.")] if before is None else list(narration.news(before, snapshot, names))
        if asked and (sentences or asked != self._asked):
            sentences.append(asked)
        self._told, self._game, self._asked = snapshot, game, asked
        if before is None or before.hand != snapshot.hand:
            _tell(self.hand, QAccessible.Event.ObjectReorder)
        if snapshot.focus != (before.focus if before else None):
            self.tell_focus()
        for card in snapshot.chosen ^ before.chosen if before and snapshot.request == "expose" else ():
            picked = narration.spoken(card)
            sentences.insert(
                0, tr("Picked {card}.", card=picked) if card in snapshot.chosen else tr("Put back {card}.", card=picked)
            )
        narration.announce(view, "\n".join(sentences))

    def _seat(self, seat: int) -> AccessibleNode:
        return self.member(seat, lambda: _Seat(self, seat))


class _Hand(AccessibleNode):
    def name(self) -> str:
        return tr("Your hand")

    def members(self) -> Sequence[QWidget]:
        snapshot = self.root.scene.snapshot
        return [self.card(card) for card in snapshot.hand] if snapshot else ()

    def card(self, card: Card) -> AccessibleNode:
        return self.member(card, lambda: _HeldCard(self, card))


class _Trick(AccessibleNode):
    def name(self) -> str:
        return tr("The trick")

    def members(self) -> Sequence[QWidget]:
        snapshot = self.root.scene.snapshot
        return [self._card(card) for card in snapshot.trick.cards] if snapshot else ()

    def _card(self, card: Card) -> AccessibleNode:
        return self.member(card, lambda: _PlayedCard(self, card))


class _CardNode(AccessibleNode):
    zone: Zone

    def __init__(self, whole: AccessibleNode, card: Card) -> None:
        self.card = card
        super().__init__(whole)

    def placement(self) -> CardPlacement | None:
        """None once the card has left, though a screen reader may still be holding this node."""
        return next(
            (p for p in self.root.scene.placements.values() if (p.card, p.zone) == (self.card, self.zone)), None
        )

    def area(self) -> QRectF:
        if (placement := self.placement()) is None:
            return QRectF()
        pose, height = placement.pose, self.root.scene.layout.card_height
        return QRectF(pose.x - pose.width / 2, pose.y - height / 2, pose.width, height)


class _HeldCard(_CardNode):
    role, zone = Role.Button, Zone.HAND

    def name(self) -> str:
        placement, snapshot = self.placement(), self.root.scene.snapshot
        return narration.card_in_hand(self.card, placement.badges, snapshot) if placement and snapshot else ""

    def handlers(self) -> dict[str, Callable[[], object]]:
        if self.placement() is None:
            return {}
        return {_PRESS: lambda: self.root.card_pressed.emit(self.card), _SET_FOCUS: self._take_focus}

    def state(self) -> QAccessible.State:
        state, snapshot = super().state(), self.root.scene.snapshot
        if snapshot is not None:
            state.focusable, state.focused = True, self.view.hasFocus() and snapshot.focus == self.card
            state.disabled = bool(snapshot.request) and self.card not in snapshot.choices
            state.checkable = snapshot.request == "expose" and self.card in snapshot.choices
            state.checked = bool(state.checkable) and self.card in snapshot.chosen
        return state

    def _take_focus(self) -> None:
        self.view.setFocus()
        self.root.card_focused.emit(self.card)


class _PlayedCard(_CardNode):
    role, zone = Role.StaticText, Zone.TRICK

    def name(self) -> str:
        snapshot = self.root.scene.snapshot
        plays = snapshot.trick.plays if snapshot else ()
        return next((narration.play(seat, card, self.root.names) for seat, card in plays if card == self.card), "")


class _Seat(AccessibleNode):
    role = Role.Button

    def __init__(self, whole: AccessibleNode, seat: int) -> None:
        self.seat = seat
        super().__init__(whole)

    def name(self) -> str:
        status = self.root.scene.seats[self.seat].status
        return narration.seat_summary(
            status.name, status.score, has_turn=status.has_turn, match_total=status.match_total
        )

    def description(self) -> str:
        table = self.root.scene
        if table.snapshot is None:
            return ""
        held = (p.card for (seat, _), p in table.placements.items() if seat == self.seat and p.zone is Zone.HELD)
        return narration.seat_cards(table.snapshot.gathered.piles[self.seat], [card for card in held if card])

    def area(self) -> QRectF:
        return self.root.scene.layout.panel(self.seat)

    def handlers(self) -> dict[str, Callable[[], object]]:
        return {_PRESS: lambda: self.root.seat_pressed.emit(self.seat)}


class _Interface(QAccessibleWidget):
    """Passes Qt's questions about `widget` to `node`."""

    _alive: ClassVar[set["_Interface"]] = set()

    def __init__(self, node: AccessibleNode, widget: QWidget) -> None:
        super().__init__(widget, node.role)
        self._node = weakref.ref(node)
        # Registered, since a factory would be called for every object of the application, even a half-made one.
        QAccessible.registerAccessibleInterface(self)
        # Qt deletes it along with the widget, so Python must not do so first.
        self._alive.add(self)
        widget.destroyed.connect(lambda: self._alive.discard(self))

    @property
    def node(self) -> AccessibleNode | None:
        node = self._node()
        return node if node is not None and isValid(node) and isValid(node.view) else None

    def text(self, kind: QAccessible.Text, /) -> str:
        if (node := self.node) is None or kind not in (QAccessible.Text.Name, QAccessible.Text.Description):
            return ""
        return node.name() if kind == QAccessible.Text.Name else node.description()

    def state(self) -> QAccessible.State:
        return node.state() if (node := self.node) else QAccessible.State()

    def rect(self) -> QRect:
        return node.area().toRect().translated(node.view.mapToGlobal(QPoint())) if (node := self.node) else QRect()

    def parent(self) -> QAccessibleInterface:
        node = self.node
        return node.whole.interface if node and node.whole else super().parent()

    def childCount(self) -> int:
        return len(self._children())

    def child(self, index: int, /) -> QAccessibleInterface | None:  # type: ignore[override]
        children = self._children()
        return children[index] if 0 <= index < len(children) else None

    def indexOfChild(self, child: QAccessibleInterface, /) -> int:
        return next((index for index, each in enumerate(self._children()) if each is child), -1)

    def childAt(self, x: int, y: int, /) -> QAccessibleInterface | None:  # type: ignore[override]
        """Later children lie on top."""
        return next((child for child in reversed(self._children()) if child.rect().contains(x, y)), None)

    def focusChild(self) -> QAccessibleInterface:
        node = self.node
        card = node.focused_card() if isinstance(node, AccessibleTable) else None
        return card.interface if card else super().focusChild()

    def actionNames(self) -> list[str]:
        return list(node.handlers()) if (node := self.node) else []

    def doAction(self, name: str, /) -> None:
        if (node := self.node) and (handler := node.handlers().get(name)):
            handler()

    def _children(self) -> list[QAccessibleInterface]:
        members = node.members() if (node := self.node) else ()
        return [QAccessible.queryAccessibleInterface(member) for member in members]


def _tell(widget: QWidget, event: QAccessible.Event) -> None:
    QAccessible.updateAccessibility(QAccessibleEvent(widget, event))
