"""Suit sets and number styles of one's own."""

import threading
from collections.abc import Callable, Hashable, Mapping, Sequence
from functools import partial

from PySide6.QtCore import QPoint, QRectF, QSize
from PySide6.QtGui import QAction, QColor, QIcon, QImage, QPixmap
from PySide6.QtWidgets import QCheckBox, QMenu, QToolButton

from gongzhu.base.messages import tr
from gongzhu.qt.images import blank, painting
from gongzhu.qt.screen_scale import on_scale_change
from gongzhu.render.image_loader import ImageLoader
from gongzhu.render.image_requests import ImageRequest
from gongzhu.render.layers import paint_mark
from gongzhu.render.pictures import aspect, picture
from gongzhu.rules import Card, Suit
from gongzhu.skins.parts.assets import Asset
from gongzhu.widgets.controls import STRETCH, button, column, label, named, row
from gongzhu.widgets.own_pictures import PictureSource, pick_picture
from gongzhu.widgets.questions import TextQuestion, wait_for
from gongzhu_studio import widgets
from gongzhu_studio.card_views import Comparison
from gongzhu_studio.drawing_dialog import DrawingDialog
from gongzhu_studio.fields.editors import FontName, Tick
from gongzhu_studio.fields.form import Form
from gongzhu_studio.model import marks
from gongzhu_studio.model.document import Document
from gongzhu_studio.model.outlines import shape_names
from gongzhu_studio.model.picture_import import MARK_SIDE, take_picture
from gongzhu_studio.tracing_dialog import ask_to_trace

SuitOrRank = Suit | str
"""A suit, or a rank's letter."""
_RANKS = "A23456789TJQK"
_SUIT_SIDE, _GLYPH_SIDE = 112, 62


class MarksPage(widgets.StudioPage):
    def __init__(self, document: Document) -> None:
        hint = tr("Suits and numbers take the inks of the design. The ready-made ones are under Mix.")
        super().__init__(document, hint)
        self.loader = ImageLoader(self)
        self.loader.changed.connect(self._show_marks)
        places: list[SuitOrRank] = [*Suit, *_RANKS]
        self.own_colours: dict[Suit, QAction] = {}
        self.tiles = {place: self._tile(place) for place in places}
        self.keep_colours = QCheckBox(tr("Imported pictures keep their own colours"))
        self.keep_colours.clicked.connect(lambda own: self._colour(list(Suit), own=own))
        self.form = Form(document)
        self.form.bind("", Tick(tr("Four colours, one for each suit")), "four_colour")
        self.family, self.bold = FontName(), QCheckBox(tr("Bold"))
        self.bold.setChecked(True)
        named(self.family.box, tr("Font"))
        self.family.setFixedWidth(250)
        self.use_font = button(tr("Use this font"), self._use_font, primary=True)
        self.hand = Comparison(hand=True)
        self.hand.face = Card.parse("H8")
        self.hand.setMinimumHeight(60)
        glyphs = row(*(self.tiles[rank] for rank in _RANKS), spacing=2)
        suit_advice = tr("Click a suit to draw it, import it or pick a shape, or drop four pictures here.")
        keep_colours = widgets.panel("form", row(self.keep_colours), 0, 0)
        words = column(label(suit_advice, "muted", wrap=True), self.form, keep_colours, STRETCH, spacing=6)
        suits = row(*(self.tiles[suit] for suit in Suit), words, spacing=8)
        suits.setStretch(4, 1)
        advice = tr("A font is kept as outlines, so friends need not have it. Or click a glyph to make it yourself.")
        notice = tr("These cards are finished pictures, so suits and numbers do not show on them.")
        self._notice = label(notice, "warning")
        top = column(
            self._notice,
            label(tr("Suits"), "heading"),
            suits,
            label(tr("Numbers"), "heading"),
            row(self.family, self.bold, self.use_font, STRETCH),
            row(glyphs, STRETCH),
            label(advice, "muted", wrap=True),
        )
        layout = column(widgets.panel("", top, 22, 14), self.hand, spacing=0)
        layout.setStretch(1, 1)
        self.fill(layout)
        on_scale_change(self, self._request_marks)

    def refresh(self) -> None:
        self.form.present(self.document.resolved.suits)
        self._show_colouring()
        self._notice.setVisible(self.document.resolved.design.finished_faces)
        self.hand.present(self.document.resolved)
        self._request_marks()

    def _request_marks(self) -> None:
        requests: dict[Hashable, ImageRequest] = {place: self._request(place) for place in self.tiles}
        self.loader.want(requests)

    def take_pictures(self, sources: Sequence[PictureSource], at: QPoint | None = None) -> bool:
        under = [place for place, tile in self.tiles.items() if at and tile.rect().contains(tile.mapFrom(self, at))]
        self._import(under if len(sources) == 1 and under else list(Suit), sources)
        return True

    def put(self, changes: Mapping[SuitOrRank, Asset], alternatives: Mapping[SuitOrRank, Asset] | None = None) -> None:
        """A suit's alternative is the same art, traced if it is a picture and as it came if it is a tracing."""
        suits, numbers = self.document.resolved.suits, self.document.resolved.numbers
        if any(isinstance(place, Suit) for place in changes):
            shapes = [changes.get(suit, suits.shapes[suit]) for suit in Suit]
            small = suits.index_shapes and [changes.get(suit, suits.index_shape(suit)) for suit in Suit]
            kept = [(alternatives or {}).get(suit) if suit in changes else suits.alternatives[suit] for suit in Suit]
            self.document.edit(suits.but(shapes=shapes, index_shapes=small, alternatives=kept), tr("Change a suit"))
        else:
            self.document.edit(numbers.but(glyphs={**numbers.glyphs, **changes}), tr("Change numbers"))

    def _mark(self, place: SuitOrRank) -> Asset:
        resolved = self.document.resolved
        return resolved.suits.shapes[place] if isinstance(place, Suit) else resolved.numbers.glyphs[place]

    def _tile(self, place: SuitOrRank) -> QToolButton:
        name = place.title.translated() if isinstance(place, Suit) else marks.rank_text(place)

        def use(mark: Asset) -> None:
            self.put({place: mark})

        def draw() -> None:
            DrawingDialog(self, tr("Draw {name}", name=name), use, self._mark(place)).open()

        def choose_picture() -> None:
            pick_picture(self, lambda path: self._import([place], [path]))

        choices = QMenu(self)
        choices.addAction(widgets.icon("pen"), tr("Draw…"), draw)
        choices.addAction(widgets.icon("picture"), tr("From a picture…"), choose_picture)
        choices.addAction(widgets.icon("text"), tr("Type a character…"), lambda: self._ask_for_text(use))
        if isinstance(place, Suit):
            shapes = widgets.choices(self, shape_names(), lambda shape: use(marks.stock_mark(shape)))
            choices.addMenu(widgets.icon("shape"), tr("Shape")).addActions(shapes)
            tick = widgets.action(
                self, tr("Own colours"), lambda: self._colour([place], own=tick.isChecked()), on=False
            )
            self.own_colours[place] = tick
            choices.addSeparator()
            choices.addAction(tick)
        tile = named(QToolButton(popupMode=QToolButton.ToolButtonPopupMode.InstantPopup), name)
        side = _SUIT_SIDE if isinstance(place, Suit) else _GLYPH_SIDE
        tile.setIconSize(QSize(side, side))
        tile.setMinimumWidth(40)
        widgets.give_menu(tile, choices)
        return tile

    def _request(self, place: SuitOrRank) -> ImageRequest:
        mark, deck = self._mark(place), self.document.resolved.deck
        ink, paper = deck.ink(place if isinstance(place, Suit) else Suit.SPADES), deck.design.paper
        side = round(self.tiles[place].iconSize().width() * self.devicePixelRatioF())
        return ImageRequest(f"mark {mark.stamp} {ink} {paper} {side}", partial(_on_paper, mark, ink, paper, side))

    def _show_marks(self) -> None:
        for place, tile in self.tiles.items():
            if (image := self.loader.image(place)) is not None:
                tile.setIcon(QIcon(QPixmap.fromImage(image)))

    def _ask_for_text(self, use: Callable[[Asset], object]) -> None:
        def use_text(text: str) -> None:
            use(marks.typed_mark(text[:8], self.family.family, bold=self.bold.isChecked()))

        note = tr("It is set in {font}.", font=self.family.family)
        TextQuestion(self, tr("Type a character"), note, "", use_text).open()

    def _use_font(self) -> None:
        glyphs = marks.glyphs_from_font(self.family.family, bold=self.bold.isChecked())
        self.document.edit(self.document.resolved.numbers.but(glyphs=glyphs), tr("Change numbers"))

    def _import(self, places: Sequence[SuitOrRank], sources: Sequence[PictureSource]) -> None:
        def read(stop: threading.Event, _: object) -> dict[SuitOrRank, Asset]:
            return {
                place: take_picture(source, MARK_SIDE, stop) for place, source in zip(places, sources, strict=False)
            }

        if (pictures := wait_for(self, tr("Reading the picture"), read)) is None:
            return
        if self.keep_colours.isChecked():
            self.put(pictures)
        else:
            self._trace(pictures, sources[: len(pictures)], {})

    def _trace(
        self, pictures: dict[SuitOrRank, Asset], sources: Sequence[PictureSource], ready: dict[SuitOrRank, Asset]
    ) -> None:
        def put(tracings: Sequence[marks.Tracing]) -> None:
            traced = {place: tracing.mark for place, tracing in zip(pictures, tracings, strict=True)}
            self.put(traced | ready, pictures | {place: self._mark(place) for place in ready})

        ask_to_trace(self, sources, put)

    def _imported(self) -> dict[Suit, bool]:
        """The suits that came from pictures, and whether each shows in its own colours."""
        suits = self.document.resolved.suits
        own = {suit: marks.has_own_colours(suits.shapes[suit]) for suit in Suit}
        return {suit: own[suit] for suit in Suit if own[suit] or suits.alternatives[suit] is not None}

    def _show_colouring(self) -> None:
        imported = self._imported()
        if imported:
            self.keep_colours.setChecked(any(imported.values()))
        for suit, tick in self.own_colours.items():
            tick.setEnabled(suit in imported)
            tick.setChecked(imported.get(suit, False))

    def _colour(self, suits: Sequence[Suit], *, own: bool) -> None:
        """A picture that was never traced is traced now."""
        alternatives = self.document.resolved.suits.alternatives
        changing = [suit for suit, is_own in self._imported().items() if suit in suits and is_own != own]
        ready: dict[SuitOrRank, Asset] = {suit: other for suit in changing if (other := alternatives[suit]) is not None}
        untraced: dict[SuitOrRank, Asset] = {suit: self._mark(suit) for suit in changing if suit not in ready}
        if untraced:
            self._trace(untraced, list(map(_as_image, untraced.values())), ready)
        elif ready:
            self.put(ready, {suit: self._mark(suit) for suit in ready})
        self._show_colouring()


def _as_image(mark: Asset) -> QImage:
    height = MARK_SIDE / max(1, aspect(mark))
    return picture(mark, round(height * aspect(mark)), round(height))


def _on_paper(mark: Asset, ink: str, paper: str, side: int) -> QImage:
    image, inset = blank(side, side), side / 7
    with painting(image) as painter:
        painter.setBrush(QColor(paper))
        painter.drawRoundedRect(QRectF(image.rect()), side / 10, side / 10)
        paint_mark(painter, mark, QRectF(image.rect()).adjusted(inset, inset, -inset, -inset), ink, squeeze=0.8)
    return image
