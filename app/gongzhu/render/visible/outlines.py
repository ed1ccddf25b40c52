"""Turns text or a shape that is partly hidden into filled shapes of only what shows.

A line becomes a filled shape too, because along a cut it would be drawn into view.
"""

import math
from itertools import count

import numpy as np
from PIL import Image, ImageChops
from PySide6.QtCore import QPointF, QRectF

from gongzhu.qt.images import to_colour, to_path, to_rect
from gongzhu.render.layers import layer_transform, unmirrored_copies
from gongzhu.render.visible.masks import ANY_COLOUR, CARD_SIZE, Edges, alpha_in, both, from_either_end, widened
from gongzhu.render.visible.tracing import Loop, boundaries, thinned
from gongzhu.skins.parts.layers import BaseLayer, ShapeLayer, TextLayer
from gongzhu.skins.parts.paint import Box, Gradient, Paint

Outlined = ShapeLayer | TextLayer
_MARGIN = 2
"""Units that are kept round what shows, so that no seam opens along a cover. Twice this is not worth cutting."""
_NEAR_THE_CARD = QRectF(0, 0, *CARD_SIZE).adjusted(-2 * _MARGIN, -2 * _MARGIN, 2 * _MARGIN, 2 * _MARGIN)
_ZOOM, _TOLERANCE = 4, 0.05
_LONGEST_OUTLINE, _FARTHEST = 400_000, 3000
_MOST_PLAIN_POINTS = 32
_SPECK = 0.01


def hides_its_outline(layer: Outlined, in_view: Image.Image) -> bool:
    """The outline is what the file holds, so a halo or a middle that is covered does not count."""
    if not isinstance(layer, TextLayer) and _is_plain(layer.outline):
        return False
    if _runs_off_the_card(layer):
        return True
    area, single = _area_of(layer), layer.unchecked(mirror=False)
    hairline = single.unchecked(opacity=1, fill=None, stroke=ANY_COLOUR, thickness=1)
    body = alpha_in(hairline.unchecked(fill=layer.fill and ANY_COLOUR, stroke=layer.stroke and ANY_COLOUR), area)
    shown = both(both(body, alpha_in(single, area)), from_either_end(in_view, layer).crop(area))
    return ImageChops.subtract(both(body, alpha_in(hairline, area)), widened(shown, 2 * _MARGIN)).getbbox() is not None


def visible_shapes(layer: Outlined, in_view: Image.Image) -> list[ShapeLayer]:
    """From back to front, one for each fill and line of each copy."""
    passes = (each for copy in unmirrored_copies(layer) for each in _paint_passes(copy))
    return [_shape(each, loops) for each in passes if (loops := _visible_loops(each, in_view))]


def _is_plain(outline: str) -> bool:
    """A rectangle, an oval, a straight line and their like: one short run of points that only ever turns one way."""
    path = to_path(outline, QRectF(0, 0, 1000, 1000))
    if outline.count("M") > 1 or path.elementCount() > _MOST_PLAIN_POINTS:
        return False
    steps = np.diff([complex(point.x(), point.y()) for point in path.toFillPolygon().toList()])
    steps = steps[np.abs(steps) > _SPECK]
    return bool(np.abs(np.angle(steps / np.roll(steps, 1))).sum() < 1.01 * math.tau)


def _runs_off_the_card(layer: Outlined) -> bool:
    runs = layer_transform(layer).map(to_path(layer.outline, to_rect(layer.box))).toSubpathPolygons()
    spans = (run.boundingRect().adjusted(0, 0, _SPECK, _SPECK) for run in runs)
    return any(not _NEAR_THE_CARD.contains(span) and span.width() + span.height() > 10 * _SPECK for span in spans)


def _area_of(layer: Outlined) -> Edges:
    reach = layer.thickness / 2 + 2 * _MARGIN
    painted = layer_transform(layer).mapRect(to_rect(layer.box)).adjusted(-reach, -reach, reach, reach)
    area = (painted & _NEAR_THE_CARD).toAlignedRect()
    return area.x(), area.y(), area.x() + max(1, area.width()), area.y() + max(1, area.height())


def _paint_passes(layer: Outlined) -> list[Outlined]:
    """As `paint_layer` lays them: the fill, the line, and for text the fill once more."""
    fill = layer.unchecked(stroke=None)
    line = layer.unchecked(fill=None, thickness=layer.thickness or 1)  # Qt draws a line of no thickness a pixel wide
    passes = [fill, line]
    if isinstance(layer, TextLayer) and layer.stroke is not None:
        passes = [line, fill] if layer.opacity == 1 and _is_opaque(layer.fill) else [fill, line, fill]
    return [each for each in passes if each.fill or each.stroke]


def _is_opaque(paint: Paint | None) -> bool:
    colours = [colour for _, colour in paint.stops] if isinstance(paint, Gradient) else [paint]
    return all(colour and to_colour(colour).alpha() == 255 for colour in colours)


def _visible_loops(layer: Outlined, in_view: Image.Image) -> list[Loop]:
    """Traced from a large drawing, because what covers the layer may be any picture, and has no outline to cut by."""
    area = _area_of(layer)
    kept = widened(both(alpha_in(layer, area), in_view.crop(area)), _MARGIN)
    opaque = layer.unchecked(opacity=1, fill=layer.fill and ANY_COLOUR, stroke=layer.stroke and ANY_COLOUR)
    large = alpha_in(opaque, area, _ZOOM)
    visible = ImageChops.darker(large, kept.resize(large.size, Image.Resampling.BILINEAR))
    return [loop / _ZOOM + complex(*area[:2]) for loop in boundaries(visible)]


def _shape(layer: Outlined, loops: list[Loop]) -> ShapeLayer:
    """It is still turned and flipped as the layer was, which keeps a gradient true."""
    paint, to_card = layer.fill or layer.stroke, layer_transform(layer)
    to_box, _ = to_card.inverted()
    across, down = complex(to_box.m11(), to_box.m12()), complex(to_box.m21(), to_box.m22())
    loops = [loop.real * across + loop.imag * down + complex(to_box.dx(), to_box.dy()) for loop in loops]
    for coarseness in count():
        runs = [thinned(loop, _TOLERANCE * 2**coarseness) for loop in loops]
        runs = [run for run in runs if len(run) > 2] or loops[:1]
        if isinstance(paint, Gradient) and paint.type == "radial":
            runs += _corner_specks(_bounds(runs), layer.box)
        area = _bounds(runs)
        if len(outline := " ".join(_words(run - complex(area.x(), area.y())) for run in runs)) <= _LONGEST_OUTLINE:
            break
    centre = to_card.map(area.center())
    box = Box.around(centre.x(), centre.y(), area.width() or _SPECK, area.height() or _SPECK)
    fields = {field: getattr(layer, field) for field in BaseLayer.field_names()}
    fields |= {"name": "", "box": box}  # its name may hold its words
    fill = _refitted(paint, to_rect(layer.box), area) if isinstance(paint, Gradient) else paint
    return ShapeLayer(**fields, outline=outline, fill=fill)


def _bounds(runs: list[Loop]) -> QRectF:
    points = np.concatenate(runs)
    return QRectF(QPointF(points.real.min(), points.imag.min()), QPointF(points.real.max(), points.imag.max()))


def _words(run: Loop) -> str:
    return "M " + " L ".join(f"{point.real:.2f} {point.imag:.2f}" for point in run.tolist()) + " Z"


def _corner_specks(bounds: QRectF, box: Box) -> list[Loop]:
    """Two specks that paint nothing, and hold the bounds to the box's proportions, which a radial gradient takes."""
    scale = max(bounds.width() / box.width, bounds.height() / box.height)
    half = complex(min(_FARTHEST - 1, box.width * scale), min(_FARTHEST - 1, box.height * scale)) / 2
    centre = complex(bounds.center().x(), bounds.center().y())
    return [np.array([corner, corner + 2 * _SPECK]) for corner in (centre - half, centre + half)]


def _refitted(gradient: Gradient, old: QRectF, new: QRectF) -> Gradient:
    """The same colours in the same places, as fractions of another area."""
    scale = np.array([new.width() / old.width(), new.height() / old.height()]).clip(1e-6)
    start = (gradient.start - np.array([(new.x() - old.x()) / old.width(), (new.y() - old.y()) / old.height()])) / scale
    run = np.subtract(gradient.end, gradient.start)
    slope = run * scale  # it is the lines of one colour that must stay put, and they lie across the run
    end = start + slope * (run @ run) / (slope @ slope or 1)
    return gradient.but(start=start.clip(-_FARTHEST, _FARTHEST).tolist(), end=end.clip(-_FARTHEST, _FARTHEST).tolist())
