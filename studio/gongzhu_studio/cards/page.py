"""The card editor: tool bar, navigator, canvas, layers, inspector and a live hand."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial
from pathlib import Path

from PySide6.QtCore import QPoint, Qt
from PySide6.QtGui import QAction, QActionGroup, QFontInfo, QGuiApplication
from PySide6.QtWidgets import QLineEdit, QSplitter, QTabWidget, QToolButton, QWidget

from gongzhu.base.messages import tr
from gongzhu.skins.parts.assets import Asset
from gongzhu.skins.parts.layers import BACK, Layer, PatternLayer, PictureLayer
from gongzhu.widgets.controls import STRETCH, column, label, named, row
from gongzhu.widgets.own_pictures import Source, pick_picture
from gongzhu.widgets.questions import pick_file, wait_for
from gongzhu_studio import widgets
from gongzhu_studio.card_views import CardGrid, Comparison, face_name, ranks_down
from gongzhu_studio.cards import new_layers
from gongzhu_studio.cards.canvas import Canvas, Tool
from gongzhu_studio.cards.geometry import MIDDLE
from gongzhu_studio.cards.inspector import deck_form, layer_form
from gongzhu_studio.cards.layer_list import LayerList
from gongzhu_studio.cards.selection import Bench, layer_path
from gongzhu_studio.fields.colours import Colour
from gongzhu_studio.fields.editors import Number
from gongzhu_studio.model import links, portraits
from gongzhu_studio.model.document import Document
from gongzhu_studio.model.framing import Framing, framed
from gongzhu_studio.model.outlines import shape_names
from gongzhu_studio.model.picture_import import CARD_SIDE, name_of
from gongzhu_studio.pages.photos import place_photos

_ZOOM_STEP = 1.25


class CardsPage(widgets.Page):
    def __init__(self, document: Document) -> None:
        super().__init__(document)
        self.bench = Bench(document)
        self.links = links.Links(document)
        self.canvas = Canvas(self.bench)
        self.navigator = CardGrid(ranks_down(), gap=5, tall=True)
        self.layers = LayerList(self.bench)
        self.layer_form = layer_form(self.bench, lambda: pick_picture(self, self._replace_picture))
        self.deck_form = deck_form(self.bench)
        self.hand = Comparison(hand=True)
        self.tabs = QTabWidget()
        self.commands: dict[str, QAction] = {}
        self._copied: Layer | None = None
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

        self.bench.moved.connect(self._follow_selection)
        self.navigator.chosen.connect(lambda: self.bench.show_face(self.navigator.face))
        self.canvas.zoomed.connect(lambda: self._zoom.setText(f"{self.canvas.zoom:.0%}"))
        self.canvas.crop_wanted.connect(self.commands["crop"].trigger)

    @property
    def hint(self) -> str:
        return {
            "select": tr("Drag to move, and use the handles to resize and turn. Drop or paste a picture on the card."),
            "crop": tr("Drag a picture to move it in its frame, and scroll to zoom it."),
            "pen": tr("Draw on the card. Each stroke is a layer."),
        }[self.canvas.tool]

    def refresh(self) -> None:
        bench, resolved = self.bench, self.document.resolved
        self.navigator.face = self.hand.face = bench.face
        self.navigator.present(resolved)
        self.hand.present(resolved)
        self.layers.refresh()
        self.layer_form.present(bench.design, bench.target)
        self.deck_form.present(bench.design)
        self._nothing.setVisible(bench.target is None)
        self._title.setText(face_name(bench.face))
        for name in ("up", "down", "duplicate", "delete", "layer-svg", "layer-png"):
            self.commands[name].setEnabled(bench.layer is not None)
        self.canvas.update()

    def take_pictures(self, sources: Sequence[Source], at: QPoint | None = None) -> bool:
        """One photo fills a court or the back; several fill the courts; anything else lies where it is put."""
        if at is not None:
            for face in self.navigator.faces_at(self.navigator.mapFrom(self, at).toPointF()):
                self.bench.show_face(face)
        face = self.bench.face
        if len(sources) > 1:
            place_photos(self, self.document, sources)
        elif (asset := self._read(sources[0])) is None:
            pass
        elif asset.name.endswith(".jpg") and (face is BACK or face in portraits.COURTS):
            with self.document.attempt():
                self.document.edit(portraits.with_photo(self.bench.design, face, asset), tr("Add a photo"))
            found = portraits.photo_on(self.bench.design, face)
            self.bench.select(layer_path(found[0]) if found else None)
        else:
            point = None if at is None else self.canvas.mapFrom(self, at)
            is_on_canvas = point is not None and self.canvas.rect().contains(point)
            centre = self.canvas.to_card(point.toPointF()) if point and is_on_canvas else MIDDLE
            self._add(new_layers.picture(asset, name_of(sources[0]), centre))
        return True

    def copy(self, *, cut: bool = False) -> None:
        if self.bench.layer is not None:
            self._copied = self.bench.layer
            QGuiApplication.clipboard().clear()  # or a picture copied earlier would be pasted instead
            if cut:
                self.bench.delete()

    def paste(self) -> bool:
        if self._copied is not None:
            self._add(self._copied)
        return self._copied is not None

    def _follow_selection(self) -> None:
        if self.bench.target is not None:
            self.tabs.setCurrentIndex(0)
        self.refresh()

    def _command(self, name: str, text: str, run: Callable[[], object], keys: str = "") -> QAction:
        self.commands[name] = widgets.action(self, text, run, name, keys)
        return self.commands[name]

    def _tool_bar(self) -> QWidget:
        tools = QActionGroup(self)
        kinds: list[tuple[Tool, str, str]] = [
            ("select", tr("Select"), "V"),
            ("crop", tr("Crop"), "C"),
            ("pen", tr("Pen"), "P"),
        ]
        for name, text, keys in kinds:
            tools.addAction(
                widgets.toggle(self._command(name, text, partial(self._use, name), keys), on=name == "select")
            )
        shapes = {text: partial(new_layers.shape, name) for name, text in shape_names().items()}
        tiles = {text: partial(self._stock_pattern, name) for name, text in new_layers.tile_names().items()}
        patterns = self._adding("pattern", tr("Pattern"), tiles)
        patterns.menu().addAction(tr("From a picture…"), lambda: pick_picture(self, self._add_pattern))
        adders = [
            self._command("picture", tr("Picture"), lambda: pick_picture(self, self._add_picture)),
            self._command("text", tr("Text"), self._add_text, "T"),
            self._command("frame", tr("Frame"), lambda: self._add(new_layers.frame())),
            self._command("suit", tr("Suit"), lambda: self._add(new_layers.suit())),
        ]
        buttons = [
            *(widgets.tool(each, labelled=True) for each in (*tools.actions(), *adders)),
            self._adding("shape", tr("Shape"), shapes),
            self._adding("fill", tr("Fill"), {tr("Colour"): new_layers.fill, tr("Gradient"): new_layers.gradient}),
            patterns,
        ]
        for each in buttons:
            each.setMinimumWidth(50)
        bar = row(*buttons, STRETCH, self._elsewhere(), spacing=2)
        bar.insertSpacing(len(kinds), 22)
        return widgets.panel("toolbar", bar, 8, 4)

    def _stock_pattern(self, name: str) -> Layer:
        """The back has no suit, and is mostly dark."""
        tile = new_layers.tile(name, "#ffffff" if self.bench.face is BACK else "ink")
        return new_layers.pattern(tile, new_layers.tile_names()[name]).but(
            opacity=0.4 if self.bench.face is BACK else 0.12
        )

    def _adding(self, name: str, text: str, makers: Mapping[str, Callable[[], Layer]]) -> QToolButton:
        def add(make: Callable[[], Layer]) -> None:
            self._add(make())

        choices = widgets.menu(
            self, [widgets.action(self, title, partial(add, make)) for title, make in makers.items()]
        )
        return widgets.tool(self._command(name, text, lambda: None), labelled=True, choices=choices)

    def _elsewhere(self) -> QToolButton:
        def saving(subject: str, suffix: str, text: str) -> QAction:
            made = widgets.action(self, text, partial(self._hand_out, suffix, blank=subject == "blank"))
            self.commands[f"{subject}-{suffix}"] = made
            return made

        choices = [
            saving("layer", "svg", tr("Save this layer as SVG…")),
            saving("layer", "png", tr("Save this layer as PNG…")),
            None,
            saving("blank", "svg", tr("Save a blank card as SVG…")),
            saving("blank", "png", tr("Save a blank card as PNG…")),
        ]
        opener = self._command("window", tr("Edit elsewhere"), lambda: None)
        opener.setToolTip(tr("Save a file for another program, and see it reload here whenever it changes"))
        return widgets.tool(opener, labelled=True, choices=widgets.menu(self, choices))

    def _build_pen_options(self) -> QWidget:
        colour, thickness = Colour(on_card=True), Number(1, 80)
        colour.code.hide()
        thickness.setFixedWidth(150)
        named(thickness.slider, tr("Thickness"))
        colour.show_value(self.canvas.pen_colour)
        thickness.show_value(self.canvas.pen_thickness)
        colour.edited.connect(colour.show_value)
        colour.edited.connect(lambda value: setattr(self.canvas, "pen_colour", value))
        thickness.edited.connect(lambda value: setattr(self.canvas, "pen_thickness", value))
        options = widgets.panel("form", row(colour, thickness), 8, 0)
        options.hide()
        return options

    def _view_bar(self) -> QWidget:
        def set_aids() -> None:
            self.canvas.shows_guides, self.canvas.snaps = (self.commands[n].isChecked() for n in ("guides", "magnet"))
            self.canvas.update()

        actions = [
            self._command("zoom-out", tr("Zoom out"), lambda: self.canvas.zoom_by(1 / _ZOOM_STEP), "Ctrl+-"),
            self._command("zoom-in", tr("Zoom in"), lambda: self.canvas.zoom_by(_ZOOM_STEP), "Ctrl++; Ctrl+="),
            self._command("fit", tr("Fit the card"), self.canvas.fit, "Ctrl+0"),
            widgets.toggle(self._command("guides", tr("Guides"), set_aids, "G")),
            widgets.toggle(self._command("magnet", tr("Snapping"), set_aids, "S"), on=True),
            widgets.toggle(
                self._command("eye", tr("Show a hand"), lambda: self.hand.setVisible(self.hand.isHidden())), on=True
            ),
        ]
        tools = (widgets.tool(each, size=18) for each in actions)
        return widgets.panel("", row(self._title, self._pen_options, STRETCH, self._zoom, *tools, spacing=3), 12, 3)

    def _side(self) -> QWidget:
        actions = [
            self._command("up", tr("Bring forward"), lambda: self.bench.restack(1), "Ctrl+]"),
            self._command("down", tr("Send backward"), lambda: self.bench.restack(-1), "Ctrl+["),
            self._command("duplicate", tr("Duplicate"), self.bench.duplicate, "Ctrl+D"),
            self._command("delete", tr("Delete"), self.bench.delete, "Del; Backspace"),
        ]
        heading = row(
            label(tr("Layers"), "strong"), STRETCH, *(widgets.tool(each, size=17) for each in actions), spacing=0
        )
        selection = widgets.panel("", column(self._nothing, self.layer_form, STRETCH), 0, 4)
        self.tabs.addTab(widgets.scrolling(selection), tr("Selection"))
        self.tabs.addTab(widgets.scrolling(self.deck_form), tr("Paper and inks"))
        halves = QSplitter(Qt.Orientation.Vertical, childrenCollapsible=False)
        halves.addWidget(widgets.panel("", column(heading, self.layers, spacing=4), 0, 0))
        halves.addWidget(self.tabs)
        halves.setSizes([215, 470])
        return widgets.panel("side", column(halves), 10, 6, width=306)

    def _use(self, tool: Tool) -> None:
        self.canvas.tool = tool
        self._pen_options.setVisible(tool == "pen")
        self.document.remarked.emit(self.hint)
        self.canvas.update()

    def _add(self, layer: Layer) -> None:
        self.commands["select"].trigger()
        self.bench.add(layer)
        self.canvas.setFocus()

    def _add_text(self) -> None:
        self._add(new_layers.text(QFontInfo(self.font()).family()))
        for field in self.layer_form.editors[tr("Text")].findChildren(QLineEdit):
            field.setFocus()
            field.selectAll()

    def _read(self, source: Source) -> Asset | None:
        return widgets.read_picture(self, source, CARD_SIDE)

    def _add_picture(self, path: Path) -> None:
        if (asset := self._read(path)) is not None:
            self._add(new_layers.picture(asset, name_of(path)))

    def _add_pattern(self, path: Path) -> None:
        if (asset := self._read(path)) is not None:
            self._add(new_layers.pattern(asset, name_of(path)))

    def _replace_picture(self, path: Path) -> None:
        layer = self.bench.layer
        if isinstance(layer, PictureLayer | PatternLayer) and (asset := self._read(path)) is not None:
            layer = layer.but(picture=asset)
            self.bench.replace(
                framed(layer, Framing()) if isinstance(layer, PictureLayer) else layer, tr("Replace a picture")
            )

    def _hand_out(self, suffix: str, *, blank: bool) -> None:
        layer, face, deck = None if blank else self.bench.layer, self.bench.face, self.document.resolved.deck

        def write(path: Path, *_: object) -> bool:
            if layer is None:
                links.write_template(deck, path)
            else:
                links.write_layer(layer, links.palette_for(deck, face), path)
            return True

        def hand_out(path: Path) -> None:
            if wait_for(self, tr("Saving"), partial(write, path)):
                self.links.watch(path, face, layer)

        name = f"{(layer and layer.name) or portraits.selector(face)}.{suffix}"
        pick_file(self, tr("Save for another program"), f"{suffix.upper()} (*.{suffix})", hand_out, save_as=name)
