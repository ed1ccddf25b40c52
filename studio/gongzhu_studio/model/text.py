"""Sets a text layer's words as outlines, so that the card looks the same where the font is missing."""

import math

from PySide6.QtCore import Qt
from PySide6.QtGui import QFont, QFontMetricsF, QPainterPath, QTextLayout, QTransform

from gongzhu.skins.parts.layers import TextLayer
from gongzhu_studio.model.geometry import Placement
from gongzhu_studio.model.outlines import LETTER_PIXELS, letter_font, outline_of

_NOTHING = "M 0 0 M 0 0"
_LINE_HEIGHT = 1.2 * LETTER_PIXELS
_WIDEST_CAPTION = 400
_ANCHORS = {"left": -1, "centre": 0, "right": 1}


def type_size(layer: TextLayer) -> float:
    """In the card's units. Text from before sizes were kept is measured in its font."""
    if layer.size_to_height:
        return layer.size_to_height * layer.box.height
    return LETTER_PIXELS * layer.box.height / (_laid_out(layer).boundingRect().height() or LETTER_PIXELS)


def with_type_size(layer: TextLayer, size: float) -> TextLayer:
    """The outlines are only scaled, so this needs no font."""
    return _in_box(layer, Placement.of(layer.box).size * size / type_size(layer))


def lettered(layer: TextLayer, widest: float = _WIDEST_CAPTION, **changes: object) -> TextLayer:
    """The layer with its words or their style changed, at the same size of type unless that makes it too wide."""
    size, layer = type_size(layer), layer.but(**changes)
    path = _laid_out(layer)
    bounds = path.boundingRect()
    if bounds.isEmpty():
        return layer.but(outline=_NOTHING, size_to_height=size / layer.box.height)
    zoom = min(size / LETTER_PIXELS, max(widest, layer.box.width) / bounds.width())
    layer = layer.but(outline=outline_of(path), size_to_height=LETTER_PIXELS / bounds.height())
    return _in_box(layer, complex(bounds.width(), bounds.height()) * zoom)


def _in_box(layer: TextLayer, size: complex) -> TextLayer:
    """The edge that it is aligned to stays where it is."""
    anchor = _ANCHORS[layer.align]
    before, after = Placement.of(layer.box, layer.rotation), Placement(0, size, layer.rotation)
    return layer.but(box=after.moved(before.point(anchor) - after.point(anchor)).box)


def _laid_out(layer: TextLayer) -> QPainterPath:
    font = letter_font(layer.font, bold=layer.bold)
    font.setItalic(layer.italic)
    metrics, lines = QFontMetricsF(font), layer.text.splitlines()
    widest = max(map(metrics.horizontalAdvance, lines), default=0)
    # The arc is that of the innermost line, along its inner edge, so that no letters are pushed into each other.
    radius = widest / math.radians(layer.arc) if layer.arc else 0
    innermost, edge = (len(lines) - 1, 0.0) if layer.arc > 0 else (0, metrics.capHeight())
    path = QPainterPath()
    path.setFillRule(Qt.FillRule.WindingFill)
    for number, line in enumerate(lines):
        width, down = metrics.horizontalAdvance(line), (number - innermost) * _LINE_HEIGHT
        left = (_ANCHORS[layer.align] * (widest - width) - width) / 2
        for glyph, x in _glyphs(line, font):
            place = QTransform()
            if radius:
                place.rotateRadians((left + x) / (radius - down)).translate(0, down - radius + edge)
            else:
                place.translate(left + x, down)
            path.addPath(place.map(glyph))
    return path


def _glyphs(line: str, font: QFont) -> list[tuple[QPainterPath, float]]:
    """Each glyph as Qt shapes the line, about the middle of its baseline, and how far along the line that is."""
    layout = QTextLayout(line, font)
    layout.beginLayout()
    laid = layout.createLine()
    laid.setNumColumns(2 * len(line))  # never wrapped
    ascent = laid.ascent()
    layout.endLayout()
    glyphs = []
    for run in layout.glyphRuns():
        face, indexes = run.rawFont(), run.glyphIndexes()
        for index, place, advance in zip(indexes, run.positions(), face.advancesForGlyphIndexes(indexes), strict=True):
            half = advance.x() / 2
            glyphs.append((face.pathForGlyph(index).translated(-half, place.y() - ascent), place.x() + half))
    return glyphs
