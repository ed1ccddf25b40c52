"""The commands for the selected layers, as actions for menus and buttons."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QPointF, Qt
from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QWidget

from gongzhu.base.messages import Message, UserError, tr
from gongzhu.rules import Suit
from gongzhu.skins.parts.layers import Layer, ShapeLayer
from gongzhu.widgets.controls import STRETCH, column, row
from gongzhu_studio import widgets
from gongzhu_studio.card_views import face_name, suit_name
from gongzhu_studio.cards.selection import Selection, cards_with
from gongzhu_studio.cards.suit_drawing import mark_of, with_suit
from gongzhu_studio.model import arranging
from gongzhu_studio.model.arranging import ACROSS, DOWN

_ALIGNMENTS = {
    "align-left": (Message("Align left edges"), ACROSS, -1),
    "align-centre": (Message("Centre across"), ACROSS, 0),
    "align-right": (Message("Align right edges"), ACROSS, 1),
    "align-top": (Message("Align tops"), DOWN, -1),
    "align-middle": (Message("Centre down"), DOWN, 0),
    "align-bottom": (Message("Align bottoms"), DOWN, 1),
}
_SPACINGS = {"space-across": (Message("Distribute across"), ACROSS), "space-down": (Message("Distribute down"), DOWN)}
_FLIPS = {
    "flip-across": (Message("Flip left to right"), ACROSS, "Shift+H"),
    "flip-down": (Message("Flip top to bottom"), DOWN, "Shift+V"),
}
_STACKING = ("front", "up", "down", "back")
_CLIPBOARD = ("cut-layers", "copy-layers", "paste-layers")
_DELETE_KEYS = "Del; Backspace"
_ALL_THE_WAY = 1000


class LayerCommands(widgets.Commands):
    def __init__(self, owner: QWidget, selection: Selection, delete_in_tool: Callable[[], bool]) -> None:
        """`delete_in_tool` gets the first chance at Delete, and says whether it took it."""
        super().__init__(owner)
        self._selection = selection
        self._copied: list[Layer] = []
        add, arrange = self.add, selection.arrange
        add("select-all", tr("Select all"), selection.select_all, "Ctrl+A")
        add("cut-layers", tr("Cut"), partial(self.copy_layers, cut=True), "Ctrl+X")
        add("copy-layers", tr("Copy"), self.copy_layers, "Ctrl+C")
        add("paste-layers", tr("Paste"), self.paste_layers, "Ctrl+V")
        for name in _CLIPBOARD:  # their keys are only shown, because the window's Edit menu answers to them
            owner.removeAction(self[name])
        add("duplicate", tr("Duplicate"), selection.duplicate, "Ctrl+D")
        add("flip-copy", tr("Flip a copy to the other side"), selection.duplicate_flipped, "Shift+D")
        add("delete", tr("Delete"), lambda: None if delete_in_tool() else self._ask_to_delete(), _DELETE_KEYS)
        add("delete-in-tool", tr("Delete"), delete_in_tool, _DELETE_KEYS)
        add("front", tr("Bring to the front"), partial(selection.restack, _ALL_THE_WAY), "Ctrl+Shift+]; Ctrl+}")
        add("up", tr("Bring forward"), partial(selection.restack, 1), "Ctrl+]")
        add("down", tr("Send backward"), partial(selection.restack, -1), "Ctrl+[")
        add("back", tr("Send to the back"), partial(selection.restack, -_ALL_THE_WAY), "Ctrl+Shift+[; Ctrl+{")
        add("group", tr("Group"), selection.group, "Ctrl+G")
        add("ungroup", tr("Ungroup"), selection.ungroup, "Ctrl+Shift+G")
        add("lock", tr("Lock"), selection.toggle_lock, "Ctrl+L", on=False)
        add("unlock-all", tr("Unlock all"), selection.unlock_all)
        self._suits = [add(f"as-{suit.letter}", suit_name(suit), partial(self._use_as, suit)) for suit in Suit]
        for name, (title, axis, side) in _ALIGNMENTS.items():
            align = partial(arranging.aligned, axis=axis, side=side)
            add(name, title.translated(), partial(arrange, align, title.translated()))
        for name, (title, axis) in _SPACINGS.items():
            add(
                name,
                title.translated(),
                partial(arrange, partial(arranging.distributed, axis=axis), title.translated()),
            )
        for name, (title, axis, keys) in _FLIPS.items():
            add(
                name,
                title.translated(),
                partial(arrange, partial(arranging.flipped, axis=axis), title.translated()),
                keys,
            )

    def refresh(self) -> None:
        selection = self._selection
        layers, unlocked = selection.layers, selection.unlocked
        enabled = {
            **dict.fromkeys(("copy-layers", "delete", "duplicate", "flip-copy", "lock", *_STACKING), bool(layers)),
            **dict.fromkeys(("cut-layers", *_ALIGNMENTS, *_FLIPS), bool(unlocked)),
            **dict.fromkeys(_SPACINGS, len(arranging.units(unlocked)) > 2),
            "delete-in-tool": not layers,
            "group": len(arranging.units(layers)) > 1,
            "ungroup": any(layer.group for layer in layers.values()),
        }
        for name, is_enabled in enabled.items():
            self[name].setEnabled(is_enabled)
        self["lock"].setChecked(bool(layers) and not unlocked)

    def bar(self) -> QWidget:
        def buttons(*names: str) -> list[QWidget]:
            return [widgets.tool(self[name], size=18) for name in names]

        aligning = row(*buttons(*_ALIGNMENTS), STRETCH, *buttons(*_SPACINGS), spacing=0)
        others = row(*buttons(*_FLIPS, "flip-copy"), STRETCH, *buttons("group", "ungroup"), spacing=0)
        return widgets.panel("", column(aligning, others, spacing=0), 0, 0)

    def show_menu(self, at: QPointF) -> None:
        design = self._selection.design
        self["paste-layers"].setEnabled(bool(self._copied))
        self["unlock-all"].setEnabled(any(design.layers[index].locked for index in self._selection.indices()))
        menu = widgets.menu(self._owner, [self[name] for name in _CLIPBOARD])
        menu.addActions([self["duplicate"], self["delete"]])
        menu.addSeparator()
        for title, names in ((tr("Order", sense="of layers"), _STACKING), (tr("Align"), (*_ALIGNMENTS, *_SPACINGS))):
            menu.addMenu(title).addActions([self[name] for name in names])
        suits = menu.addMenu(tr("Use as a suit"))
        suits.addActions(self._suits)
        suits.setEnabled(bool(self._shapes()))
        for names in ((*_FLIPS, "flip-copy"), ("group", "ungroup", "lock", "unlock-all"), ("select-all",)):
            menu.addActions([self[name] for name in names])
            menu.addSeparator()
        menu.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        menu.popup(at.toPoint())

    def copy_layers(self, *, cut: bool = False) -> None:
        if layers := self._selection.layers:
            self._copied = list(layers.values())
            QGuiApplication.clipboard().clear()  # or a picture copied earlier would be pasted instead
            if cut:
                self._ask_to_delete()

    def paste_layers(self) -> bool:
        if self._copied:
            self._selection.add(*self._copied)
        return bool(self._copied)

    def _shapes(self) -> list[ShapeLayer]:
        return [layer for layer in self._selection.layers.values() if isinstance(layer, ShapeLayer)]

    def _use_as(self, suit: Suit) -> None:
        document = self._selection.document
        try:
            document.edit(with_suit(document.resolved.suits, suit, mark_of(self._shapes())), tr("Change a suit"))
        except UserError as error:
            document.report(error)
        else:
            document.noted.emit(tr("The suit has a copy of these shapes, so you can delete them from the card."))

    def _ask_to_delete(self) -> None:
        selection = self._selection
        cards = {face for layer in selection.unlocked.values() for face in cards_with(layer)} | {selection.face}
        if selection.layers and not selection.unlocked:
            selection.document.noted.emit(tr("It is locked. Unlock it first."))
        elif len(cards) == 1:
            selection.delete()
        else:
            text = tr(
                "This is on {count} cards. Delete it from {card} alone, or from them all?",
                count=len(cards),
                card=face_name(selection.face),
            )
            answers: dict[str, Callable[[], object]] = {
                tr("All {count} cards", count=len(cards)): selection.delete,
                tr("This card"): partial(selection.delete, everywhere=False),
            }
            widgets.ask(self._owner, tr("This card or all?"), text, answers)
