"""The card editor: tool bar, navigator, canvas, layers, inspector and a live hand."""

from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path

from PySide6.QtCore import QPoint, Qt
from PySide6.QtGui import QAction, QActionGroup, QFontInfo, QHideEvent, QResizeEvent
from PySide6.QtWidgets import QFrame, QLayout, QPlainTextEdit, QSplitter, QTabWidget, QToolButton, QWidget

from gongzhu.base.messages import Message, tr
from gongzhu.skins.parts.assets import Asset
from gongzhu.skins.parts.layers import BACK, Layer, PatternLayer, PictureLayer
from gongzhu.widgets.controls import STRETCH, column, label, named, row
from gongzhu.widgets.file_pickers import pick_file
from gongzhu.widgets.own_pictures import PictureSource, pick_picture
from gongzhu.widgets.questions import wait_for
from gongzhu_studio import widgets
from gongzhu_studio.card_views import CardGrid, Comparison, face_name, ranks_down
from gongzhu_studio.cards import new_layers
from gongzhu_studio.cards.canvas import Canvas
from gongzhu_studio.cards.inspector import deck_form, layer_form
from gongzhu_studio.cards.layer_commands import LayerCommands
from gongzhu_studio.cards.layer_list import LayerList
from gongzhu_studio.cards.selection import Selection, layer_path
from gongzhu_studio.fields.colours import ColourEditor
from gongzhu_studio.fields.editors import NumberEditor
from gongzhu_studio.model import linked_files, portraits
from gongzhu_studio.model.colours import colours_in
from gongzhu_studio.model.document import Document
from gongzhu_studio.model.framing import with_picture
from gongzhu_studio.model.geometry import MIDDLE
from gongzhu_studio.model.outlines import shape_names
from gongzhu_studio.model.picture_import import CARD_SIDE, faces_named_by, name_of
from gongzhu_studio.picture_actions import place_photos, read_picture
from gongzhu_studio.tracing_dialog import ask_to_trace

_ZOOM_STEP = 1.25
_TOOLS = {
    "select": (Message("Select"), "select", "V"),
    "points": (Message("Points", sense="of a shape"), "points", "A"),
    "crop": (Message("Crop"), "crop", "C"),
    "brush": (Message("Brush"), "brush", "B"),
    "line": (Message("Line", sense="a straight one"), "line", "L"),
    "pen": (Message("Pen", sense="for Bézier curves"), "bezier", "P"),
}
"""For each, its title, its icon and its key."""
_HINTS = {
    "select": Message(
        "Drag to move, and use the handles to resize and turn. Shift or a drag round them selects several."
    ),
    "points": Message("Drag a shape's points. Double-click a point to round it, or the outline to add one."),
    "crop": Message("Drag a picture to move it in its frame, and scroll to zoom it."),
    "brush": Message("Draw on the card. Each stroke is a layer."),
    "line": Message("Drag to draw a line. Shift keeps it to round angles."),
    "pen": Message(
        "Click for a corner, and drag for a curve. End on the first point to fill the shape, or press Enter."
    ),
}


class _ToolBar(QFrame):
    """Its buttons lose their labels when there is no room for them."""

    def __init__(self, layout: QLayout) -> None:
        super().__init__()
        self.setObjectName("toolbar")
        layout.setContentsMargins(8, 4, 8, 4)
        self.setLayout(layout)
        self._labelled_width = 0
        for button in self.findChildren(QToolButton):
            button.setMinimumWidth(30)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._labelled_width = max(self._labelled_width, self.sizeHint().width())
        has_room, styles = self.width() >= self._labelled_width, Qt.ToolButtonStyle
        for button in self.findChildren(QToolButton):
            button.setToolButtonStyle(styles.ToolButtonTextUnderIcon if has_room else styles.ToolButtonIconOnly)


class CardsPage(widgets.StudioPage):
    def __init__(self, document: Document) -> None:
        super().__init__(document, _HINTS["select"].translated())
        self.selection = Selection(document, self)
        self.linked_files = linked_files.LinkedFiles(document, self)
        self.canvas = Canvas(self.selection)
        self.navigator = CardGrid(ranks_down(), gap=5, tall=True)
        self.layers = LayerList(self.selection)
        self.layer_form = layer_form(self.selection, lambda: pick_picture(self, self._replace_picture))
        self.deck_form = deck_form(self.selection)
        self.hand = Comparison(hand=True)
        self.tabs = QTabWidget()
        self.commands = LayerCommands(self, self.selection, self._delete_in_tool)
        self._arranging = self.commands.bar()
        self._title, self._zoom = label(role="strong"), label(role="muted")
        self._nothing = label(
            tr("Click something on the card, or add something from the bar above."), "muted", wrap=True
        )
        self._pen_options = self._build_pen_options()

        navigator = widgets.scrolling(self.navigator)
        navigator.setFixedWidth(186)
        # The grid's height follows its width, so a bar that came and went would never settle.
        navigator.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOn)
        self.hand.setFixedHeight(112)
        middle = column(self._view_bar(), self.canvas, self.hand, spacing=0)
        middle.setStretch(1, 1)
        self.fill(row(column(self._tool_bar(), row(navigator, middle, spacing=0), spacing=0), self._side(), spacing=0))

        self.selection.moved.connect(self._follow_selection)
        self.navigator.chosen.connect(self._show_chosen_card)
        self.canvas.zoomed.connect(lambda: self._zoom.setText(f"{self.canvas.zoom:.0%}"))
        self.canvas.tool_wanted.connect(lambda tool: self.commands[tool].trigger())
        self.canvas.menu_wanted.connect(self.commands.show_menu)
        self.canvas.released.connect(self.refresh)
        self.layers.customContextMenuRequested.connect(self._show_list_menu)

    def refresh(self) -> None:
        selection, resolved = self.selection, self.document.resolved
        selected = selection.selected
        self.layer_form.present(selection.design, selected[-1] if selected else None, selected[:-1])
        if self.canvas.is_dragging:  # nothing else changes, and the small cards can wait
            return
        self.navigator.face = self.hand.face = selection.face
        self.navigator.present(resolved)
        self.hand.present(resolved)
        self.layers.refresh()
        self.deck_form.present(selection.design)
        self.commands.refresh()
        self._nothing.setVisible(not selected)
        self._arranging.setVisible(bool(selection.layers))
        self._title.setText(face_name(selection.face))
        for name in ("layer-svg", "layer-png"):
            self.commands[name].setEnabled(selection.layer is not None)

    def take_pictures(self, sources: Sequence[PictureSource], at: QPoint | None = None) -> bool:
        """A photo fills a court, the back or the card that it names, unless it is dropped on another."""
        aimed_at = [] if at is None else self.navigator.aimed_at(self, at, self.canvas)
        named = list(faces_named_by(sources)) if len(sources) == 1 else []
        for face in aimed_at or named:
            self.selection.show_face(face)
        face = self.selection.face
        if len(sources) > 1:
            place_photos(self, self.document, sources)
        elif (asset := self._read(sources[0])) is None:
            pass
        elif asset.name.endswith(".jpg") and (face in named or face is BACK or face in portraits.COURTS):
            with self.document.attempt():
                self.document.edit(portraits.with_photo(self.selection.design, face, asset), tr("Add a photo"))
            found = portraits.photo_on(self.selection.design, face)
            self.selection.select(layer_path(found[0]) if found else None)
        else:
            point = None if at is None else self.canvas.viewport().mapFrom(self, at)
            is_on_canvas = point is not None and self.canvas.rect().contains(point)
            centre = self.canvas.to_card(point.toPointF()) if point and is_on_canvas else MIDDLE
            self._add(new_layers.picture(asset, name_of(sources[0]), centre))
        return True

    def copy(self, *, cut: bool = False) -> None:
        self.commands.copy_layers(cut=cut)

    def paste(self) -> bool:
        return self.commands.paste_layers()

    def hideEvent(self, event: QHideEvent) -> None:
        self.canvas.tool.finish()

    def _show_chosen_card(self) -> None:
        """A curve that is half drawn stays on the card that it was begun on."""
        face = self.navigator.face
        self.canvas.tool.finish()
        self.selection.show_face(face)

    def _show_list_menu(self, at: QPoint) -> None:
        self.commands.show_menu(self.layers.viewport().mapToGlobal(at).toPointF())

    def _delete_in_tool(self) -> bool:
        deleted = self.canvas.tool.delete()
        self.canvas.refresh()
        return deleted

    def _follow_selection(self) -> None:
        if self.selection.selected:
            self.tabs.setCurrentIndex(0)
        self.refresh()

    def _tool_bar(self) -> QWidget:
        add, tools = self.commands.add, QActionGroup(self)
        for name, (title, drawing, key) in _TOOLS.items():
            tool = add(name, title.translated(), partial(self._use, name), key, on=name == "select")
            tools.addAction(tool).setIcon(widgets.icon(drawing))
        adders = [
            add("picture", tr("Picture"), lambda: self._add_from_file(new_layers.picture)),
            add("text", tr("Text"), self._add_text, "T"),
            add("frame", tr("Frame"), lambda: self._add(new_layers.frame())),
            add("suit", tr("Suit"), lambda: self._add(new_layers.suit())),
        ]
        shapes = widgets.choices(self, shape_names(), lambda name: self._add(new_layers.shape(name)))
        tracing = add("trace", tr("Trace a picture…"), lambda: pick_picture(self, self._add_tracing))
        fills = [
            add("colour", tr("Colour"), lambda: self._add(new_layers.fill())),
            add("gradient", tr("Gradient"), lambda: self._add(new_layers.gradient())),
        ]
        patterns = [
            *widgets.choices(self, new_layers.tile_names(), self._add_stock_pattern),
            add("own-pattern", tr("From a picture…"), lambda: self._add_from_file(new_layers.pattern)),
        ]
        buttons = [
            *(widgets.tool(each, labelled=True) for each in (*tools.actions(), *adders)),
            self._menu_tool("shape", tr("Shape"), [*shapes, None, tracing]),
            self._menu_tool("fill", tr("Fill"), fills),
            self._menu_tool("pattern", tr("Pattern"), patterns),
        ]
        bar = row(*buttons, STRETCH, self._elsewhere(), spacing=2)
        bar.insertSpacing(len(tools.actions()), 14)
        return _ToolBar(bar)

    def _menu_tool(self, name: str, text: str, choices: Sequence[QAction | None]) -> QToolButton:
        opener = self.commands.add(name, text, lambda: None)
        return widgets.tool(opener, labelled=True, popup=widgets.menu(self, choices))

    def _elsewhere(self) -> QToolButton:
        add, save = self.commands.add, self._save_for_editing
        choices = [
            add("layer-svg", tr("Save this layer as SVG…"), lambda: save("svg", self.selection.layer)),
            add("layer-png", tr("Save this layer as PNG…"), lambda: save("png", self.selection.layer)),
            None,
            add("blank-svg", tr("Save a blank card as SVG…"), lambda: save("svg", None)),
            add("blank-png", tr("Save a blank card as PNG…"), lambda: save("png", None)),
        ]
        tool = self._menu_tool("window", tr("Edit elsewhere"), choices)
        tool.setToolTip(tr("Save a file for another program, and see it reload here whenever it changes"))
        return tool

    def _build_pen_options(self) -> QWidget:
        colour, thickness = ColourEditor(on_card=True), NumberEditor(1, 80)
        colour.used_colours = lambda: colours_in(self.document.resolved)
        named(thickness.slider, tr("Thickness"))
        colour.show_value(self.canvas.options.colour)
        thickness.show_value(self.canvas.options.thickness)
        colour.edited.connect(colour.show_value)
        colour.edited.connect(lambda value: setattr(self.canvas.options, "colour", value))
        thickness.edited.connect(lambda value: setattr(self.canvas.options, "thickness", value))
        options = widgets.panel("form", column(label(tr("Draw with"), "strong"), colour, thickness, spacing=5), 0, 4)
        options.hide()
        return options

    def _view_bar(self) -> QWidget:
        def set_aids() -> None:
            self.canvas.card.show_guides(self.commands["guides"].isChecked())
            self.canvas.card.show_print_lines(self.commands["print-lines"].isChecked())
            self.canvas.options.snaps = self.commands["magnet"].isChecked()

        add = self.commands.add
        actions = [
            add("zoom-out", tr("Zoom out"), lambda: self.canvas.zoom_by(1 / _ZOOM_STEP), "Ctrl+-"),
            add("zoom-in", tr("Zoom in"), lambda: self.canvas.zoom_by(_ZOOM_STEP), "Ctrl++; Ctrl+="),
            add("fit", tr("Fit the card"), self.canvas.fit, "Ctrl+0"),
            add("guides", tr("Guides"), set_aids, "G", on=False),
            add("print-lines", tr("Cut line (red) and safe line (green)"), set_aids, "Shift+G", on=False),
            add("magnet", tr("Snapping"), set_aids, "S", on=True),
            add("preview", tr("Show a hand"), lambda: self.hand.setVisible(self.hand.isHidden()), on=True),
        ]
        tools = (widgets.tool(each, size=18) for each in actions)
        return widgets.panel("", row(self._title, STRETCH, self._zoom, *tools, spacing=3), 12, 3)

    def _side(self) -> QWidget:
        tools = (widgets.tool(self.commands[name], size=17) for name in ("up", "down", "lock", "duplicate", "delete"))
        heading = row(label(tr("Layers"), "strong"), STRETCH, *tools, spacing=0)
        selected = widgets.panel("", column(self._nothing, self._arranging, self.layer_form, STRETCH, spacing=2), 0, 4)
        self.tabs.addTab(widgets.scrolling(selected), tr("Selection"))
        self.tabs.addTab(widgets.scrolling(self.deck_form), tr("Paper and inks"))
        halves = QSplitter(Qt.Orientation.Vertical, childrenCollapsible=False)
        halves.addWidget(widgets.panel("", column(heading, self.layers, spacing=4), 0, 0))
        halves.addWidget(widgets.panel("", column(self._pen_options, self.tabs, spacing=2), 0, 0))
        halves.setSizes([215, 470])
        return widgets.panel("side", column(halves), 10, 6, width=306)

    def _use(self, tool: str) -> None:
        self.canvas.use(tool)
        self._pen_options.setVisible(tool in ("brush", "line", "pen"))
        self.document.report(_HINTS[tool])

    def _add(self, layer: Layer) -> None:
        self.commands["select"].trigger()
        self.selection.add(layer)
        self.canvas.setFocus()

    def _add_text(self) -> None:
        self._add(new_layers.text(QFontInfo(self.font()).family()))
        for field in self.layer_form.editors[tr("Text")].findChildren(QPlainTextEdit):
            field.setFocus()
            field.selectAll()

    def _read(self, source: PictureSource) -> Asset | None:
        return read_picture(self, source, CARD_SIDE)

    def _add_from_file(self, make: Callable[[Asset, str], Layer]) -> None:
        def add(path: Path) -> None:
            if (asset := self._read(path)) is not None:
                self._add(make(asset, name_of(path)))

        pick_picture(self, add)

    def _add_tracing(self, path: Path) -> None:
        ask_to_trace(self, [path], lambda tracings: self._add(new_layers.traced(tracings[0])))

    def _add_stock_pattern(self, name: str) -> None:
        """The back has no suit, and is mostly dark."""
        colour, opacity = ("#ffffff", 0.4) if self.selection.face is BACK else ("ink", 0.12)
        self._add(new_layers.pattern(new_layers.tile(name, colour), new_layers.tile_names()[name]).but(opacity=opacity))

    def _replace_picture(self, path: Path) -> None:
        layer = self.selection.layer
        if isinstance(layer, PictureLayer | PatternLayer) and (asset := self._read(path)) is not None:
            layer = with_picture(layer, asset) if isinstance(layer, PictureLayer) else layer.but(picture=asset)
            self.selection.replace(layer, tr("Replace a picture"))

    def _save_for_editing(self, suffix: str, layer: Layer | None) -> None:
        face, deck = self.selection.face, self.document.resolved.deck

        def save_and_watch(path: Path) -> None:
            if wait_for(self, tr("Saving"), lambda *_: linked_files.write(path, deck, face, layer)):
                self.linked_files.watch(path, face, layer)

        name = f"{(layer and layer.name) or portraits.selector(face)}.{suffix}"
        pick_file(self, tr("Save for another program"), f"{suffix.upper()} (*.{suffix})", save_and_watch, save_as=name)
