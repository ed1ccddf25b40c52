"""The card as graphics items. The game's own painter draws each layer, which Qt keeps until it changes."""

from collections.abc import Callable
from dataclasses import dataclass, field
from functools import partial

from msgspec import structs
from PySide6.QtCore import QLineF, QObject, QRectF, Qt, Signal
from PySide6.QtGui import QColor, QPainter, QPainterPath, QPen, QPixmapCache
from PySide6.QtWidgets import QGraphicsItem, QGraphicsRectItem, QGraphicsScene, QStyleOptionGraphicsItem, QWidget

from gongzhu.base.messages import UserError
from gongzhu.qt.images import SMOOTH, blank, painting, to_rect
from gongzhu.render.cards import paint_index, paint_pips
from gongzhu.render.layers import Palette, paint_layer
from gongzhu.render.pictures import PictureError
from gongzhu.skins.library.deck import Deck
from gongzhu.skins.parts.assets import Asset
from gongzhu.skins.parts.layers import BACK, Face, Layer
from gongzhu.skins.parts.paint import CARD_HEIGHT, CARD_WIDTH, Box
from gongzhu_studio.cards.picture_cache import PictureCache
from gongzhu_studio.model.geometry import MIDDLE, SAFE_MARGIN
from gongzhu_studio.model.linked_files import palette_for
from gongzhu_studio.model.outlines import as_point

CARD = QRectF(0, 0, CARD_WIDTH, CARD_HEIGHT)
_SURROUNDINGS = CARD.adjusted(-20_000, -20_000, 20_000, 20_000)
_SELECTION, _GUIDE, _FAN_GUIDE, _SNAP_LINE = "#2f9bff", "#9039c5e0", "#a0e8a030", "#ff3d9a"
_CUT_LINE, _SAFE_LINE = "#ff4040", "#14b85a"
_OVERLAY_FILLS = ("transparent", "white", _SELECTION)
_HIT_PIXELS, _SOLID_ALPHA = 9, 24
_CACHE_KB = 256_000  # Qt's 10 MB holds five layers of the card's size
_OVER_LAYERS = 10_000


@dataclass
class ToolOverlay:
    """What a tool shows over the card."""

    lines: QPainterPath = field(default_factory=QPainterPath)
    handles: QPainterPath = field(default_factory=QPainterPath)
    filled_handles: QPainterPath = field(default_factory=QPainterPath)
    snapped: tuple[float | None, float | None] = (None, None)
    unfinished: Layer | None = None
    """A layer that is still being drawn."""


class _CachedItem(QGraphicsRectItem):
    def __init__(self, failed: Callable[[UserError], object]) -> None:
        super().__init__()
        self.shown: object = None
        self._failed = failed
        self._draw: Callable[[QPainter], None] = lambda _: None
        self.setCacheMode(QGraphicsItem.CacheMode.DeviceCoordinateCache)

    def present(self, shown: object, area: QRectF, draw: Callable[[QPainter], None]) -> None:
        """It is drawn again only if `shown` is different."""
        if shown != self.shown:
            self.shown, self._draw = shown, draw
            self.setRect(area)
            self.update()

    def paint(self, painter: QPainter, option: QStyleOptionGraphicsItem, /, widget: QWidget | None = None) -> None:
        painter.setRenderHints(SMOOTH)
        painter.setPen(Qt.PenStyle.NoPen)
        try:
            self._draw(painter)
        except PictureError as error:
            self._failed(error)


class _LayerItem(_CachedItem):
    """Painted about its own origin, so that moving it moves only the cached picture."""

    layer: Layer | None = None
    _setting: tuple[bool, Palette] | None = None
    _has_moved = False

    def present_layer(self, layer: Layer, palette: Palette, *, opposite: bool) -> None:
        if layer is self.layer and (opposite, palette) == self._setting:
            return
        self.layer, self._setting, self._has_moved = layer, (opposite, palette), True
        box, centre = Box.around(0, 0, layer.box.width, layer.box.height), complex(*layer.box.centre)
        upright = layer.unchecked(box=box, rotation=0, mirror=False)
        margin = getattr(layer, "thickness", 0) + 2
        area = to_rect(box).adjusted(-margin, -margin, margin, margin)
        self.present((upright, palette), area, partial(paint_layer, layer=upright, palette=palette))
        self.setPos(as_point(2 * MIDDLE - centre if opposite else centre))
        self.setRotation(layer.rotation + 180 * opposite)

    def settle(self) -> None:
        """A cached picture moves by whole pixels, so it is drawn again where it comes to rest."""
        if self._has_moved:
            self._has_moved = False
            self.update()


class CardScene(QGraphicsScene):
    """Its units are the card's."""

    failed = Signal(UserError)

    def __init__(self, ground: str, parent: QObject) -> None:
        super().__init__(_SURROUNDINGS, parent)
        QPixmapCache.setCacheLimit(max(_CACHE_KB, QPixmapCache.cacheLimit()))
        self.setItemIndexMethod(QGraphicsScene.ItemIndexMethod.NoIndex)
        self.zoom = self.pixel_ratio = 1.0
        """The view's pixels to a unit, and the screen's to one of those."""
        self.pictures = PictureCache(self)
        self.pictures.arrived.connect(self._redraw_picture)
        self.pictures.failed.connect(self.failed)
        self._palette: Palette | None = None
        self._layers: list[_LayerItem] = []
        self._corner_radius: float | None = None
        self._paper = self.addRect(CARD, Qt.PenStyle.NoPen)
        self._paper.setZValue(-1)
        self._index = _CachedItem(self.failed.emit)
        self.addItem(self._index)
        self._surround = self.addPath(QPainterPath(), _hairline("#50ffffff"), QColor(ground))
        self._guides, self._print_lines = self._add_guides()
        self._snap_lines = [self.addLine(QLineF(), _hairline(_SNAP_LINE)) for _ in range(2)]
        self._overlay = [self.addPath(QPainterPath(), QPen(), QColor(fill)) for fill in _OVERLAY_FILLS]
        aids = *self._guides, *self._print_lines, *self._snap_lines, *self._overlay
        for depth, item in enumerate([self._index, self._surround, *aids]):
            item.setZValue(_OVER_LAYERS + depth)

    def show_card(self, deck: Deck, face: Face, overlay: ToolOverlay, *, dragging: bool) -> None:
        design = deck.design
        self._palette = structs.replace(palette_for(deck, face), fetch=self.pictures.fetch, adjust=self.pictures.adjust)
        layers = [*(layer for layer in design.layers if layer.applies_to(face)), *filter(None, [overlay.unfinished])]
        copies = [(layer, opposite) for layer in layers for opposite in (False, True)[: 1 + layer.mirror]]
        while len(self._layers) > len(copies):
            self.removeItem(self._layers.pop())
        while len(self._layers) < len(copies):
            self.addItem(item := _LayerItem(self.failed.emit))
            item.setZValue(len(self._layers))
            self._layers.append(item)
        for item, (layer, opposite) in zip(self._layers, copies, strict=True):
            item.present_layer(layer, self._palette, opposite=opposite)
            if not dragging:
                item.settle()
        index = face, design.boxes, design.inks, design.no_pips, design.finished_faces, deck.suits, deck.numbers
        self._index.present(index, CARD, partial(_paint_pips_and_index, deck, face))
        self._show_paper(design.paper, design.corner_radius)
        self._show_overlay(overlay)

    def show_guides(self, shown: bool) -> None:
        for guide in self._guides:
            guide.setVisible(shown)

    def show_print_lines(self, shown: bool) -> None:
        for line in self._print_lines:
            line.setVisible(shown)

    def is_painted_at(self, layer: Layer, point: complex) -> bool:
        """Most art is a clear sheet the size of the card, so its box says nothing of where it is."""
        assert self._palette is not None
        probe, zoom = blank(_HIT_PIXELS, _HIT_PIXELS), self.zoom * self.pixel_ratio
        with painting(probe) as painter:
            painter.translate(_HIT_PIXELS / 2, _HIT_PIXELS / 2)
            painter.scale(zoom, zoom)
            painter.translate(-as_point(point))
            paint_layer(painter, layer, structs.replace(self._palette, fetch=self.pictures.at_hand))
        return any(
            probe.pixelColor(x, y).alpha() > _SOLID_ALPHA for x in range(_HIT_PIXELS) for y in range(_HIT_PIXELS)
        )

    def _add_guides(self) -> tuple[list[QGraphicsItem], list[QGraphicsItem]]:
        """The safe margin, the centre and the strip that a fanned hand shows; then a printer's cut and safe lines."""
        safe_area = CARD.adjusted(SAFE_MARGIN, SAFE_MARGIN, -SAFE_MARGIN, -SAFE_MARGIN)
        pen, fan_pen = (_hairline(colour, style=Qt.PenStyle.DashLine) for colour in (_GUIDE, _FAN_GUIDE))
        guides: list[QGraphicsItem] = [
            self.addRect(safe_area, pen),
            self.addLine(_upright(CARD_WIDTH / 2), pen),
            self.addLine(_level(CARD_HEIGHT / 2), pen),
            self.addLine(_upright(CARD_WIDTH / 3), fan_pen),
        ]
        print_lines: list[QGraphicsItem] = [
            self.addRect(CARD, _hairline(_CUT_LINE, 2)),
            self.addRect(safe_area, _hairline(_SAFE_LINE, 2, Qt.PenStyle.DashLine)),
        ]
        for guide in (*guides, *print_lines):
            guide.hide()
        return guides, print_lines

    def _show_paper(self, colour: str, corner_radius: float) -> None:
        self._paper.setBrush(QColor(colour))
        if corner_radius != self._corner_radius:
            self._corner_radius, outside = corner_radius, QPainterPath()
            outside.addRect(_SURROUNDINGS)
            outside.addRoundedRect(CARD, corner_radius, corner_radius)
            self._surround.setPath(outside)

    def _show_overlay(self, overlay: ToolOverlay) -> None:
        for item, path in zip(self._overlay, (overlay.lines, overlay.handles, overlay.filled_handles), strict=True):
            item.setPen(_hairline(_SELECTION, 1.5 * self.pixel_ratio))
            item.setPath(path)
        for line, through, at in zip(self._snap_lines, (_upright, _level), overlay.snapped, strict=True):
            line.setVisible(at is not None)
            line.setLine(through(at or 0))

    def _redraw_picture(self, picture: Asset) -> None:
        for item in self._layers:
            if getattr(item.layer, "picture", None) == picture:
                item.update()


def _paint_pips_and_index(deck: Deck, face: Face, painter: QPainter) -> None:
    if face is not BACK:
        paint_pips(painter, deck, face)
        paint_index(painter, deck, face)


def _upright(x: float) -> QLineF:
    return QLineF(x, -30, x, CARD_HEIGHT + 30)


def _level(y: float) -> QLineF:
    return QLineF(-30, y, CARD_WIDTH + 30, y)


def _hairline(colour: str, width: float = 1, style: Qt.PenStyle = Qt.PenStyle.SolidLine) -> QPen:
    pen = QPen(QColor(colour), width, style)
    pen.setCosmetic(True)
    return pen
