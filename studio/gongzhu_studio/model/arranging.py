"""Moves, scales, flips, aligns and spaces several layers together. Layers are given and returned by their index."""

import math
from collections.abc import Iterable, Mapping

from gongzhu.skins.parts.layers import Layer, PatternLayer, PictureLayer
from gongzhu.skins.parts.paint import CARD_HEIGHT, CARD_WIDTH, Box
from gongzhu_studio.model.framing import framed, framing_of
from gongzhu_studio.model.geometry import CORNERS, MIDDLE, SAFE_MARGIN, Placement

Layers = Mapping[int, Layer]
ACROSS, DOWN = 1 + 0j, 1j
_SAFE_AREA = Placement(MIDDLE, complex(CARD_WIDTH - 2 * SAFE_MARGIN, CARD_HEIGHT - 2 * SAFE_MARGIN))
_THICKEST, _SMALLEST_TILE, _LARGEST_TILE = 400, 4, 1050


def bounds(layers: Iterable[Layer]) -> Placement:
    corners = [Placement.of(layer.box, layer.rotation).point(corner) for layer in layers for corner in CORNERS]
    xs, ys = [corner.real for corner in corners], [corner.imag for corner in corners]
    near, far = complex(min(xs), min(ys)), complex(max(xs), max(ys))
    return Placement((near + far) / 2, far - near)


def placed(layer: Layer, box: Box) -> Layer:
    """A photo is cropped to a new shape, where anything else is stretched."""
    is_resized = (box.width, box.height) != (layer.box.width, layer.box.height)
    if isinstance(layer, PictureLayer) and not layer.picture.is_vector and is_resized:
        return framed(layer.but(box=box), framing_of(layer))
    return layer.but(box=box)


def moved(layers: Layers, offset: complex) -> Layers:
    return {index: layer.but(box=Placement.of(layer.box).moved(offset).box) for index, layer in layers.items()}


def transformed(layers: Layers, before: Placement, after: Placement) -> Layers:
    """Carried along as their bounds are scaled evenly and turned. Lines, corners and tiles scale too."""
    zoom = abs(after.size) / abs(before.size)

    def carried(layer: Layer) -> Layer:
        old = Placement.of(layer.box)
        box = Placement(after.centre + (old.centre - before.centre) * zoom * after.turn, old.size * zoom).box
        lengths = {
            name: min(_THICKEST, value * zoom)
            for name, value in layer.fields().items()
            if name in ("thickness", "radius")
        }
        if isinstance(layer, PatternLayer):
            layer = layer.but(tile=[min(_LARGEST_TILE, max(_SMALLEST_TILE, side * zoom)) for side in layer.tile])
        return layer.but(box=box, rotation=_within_half_a_turn(layer.rotation + after.rotation), **lengths)

    return {index: carried(layer) for index, layer in layers.items()}


def flipped(layers: Layers, axis: complex, about: complex | None = None) -> Layers:
    """About a point, or else where they lie. Top to bottom is left to right and half a turn."""
    centre = bounds(layers.values()).centre if about is None else about

    def mirrored(layer: Layer) -> Layer:
        old = Placement.of(layer.box)
        box = old.moved(-2 * _along(old.centre - centre, axis) * axis).box
        rotation = _within_half_a_turn((180 if axis == DOWN else 0) - layer.rotation)
        return layer.but(box=box, rotation=rotation, flipped=not layer.flipped)

    return {index: mirrored(layer) for index, layer in layers.items()}


def units(layers: Layers) -> list[Layers]:
    """A group is aligned and spaced as one thing."""
    found: dict[tuple[int, int], dict[int, Layer]] = {}
    for index, layer in layers.items():
        found.setdefault((layer.group, 0 if layer.group else index), {})[index] = layer
    return list(found.values())


def aligned(layers: Layers, axis: complex, side: int) -> Layers:
    """`side` is -1, 0 for the middles, or 1. One thing alone is aligned within the card's safe margin."""
    things, result = units(layers), dict(layers)
    goal = (bounds(layers.values()) if len(things) > 1 else _SAFE_AREA).point(side * axis)
    for thing in things:
        result |= moved(thing, _along(goal - bounds(thing.values()).point(side * axis), axis) * axis)
    return result


def distributed(layers: Layers, axis: complex) -> Layers:
    """With equal gaps between them. The first and the last stay where they are."""
    things, result = sorted(units(layers), key=lambda each: _along(bounds(each.values()).centre, axis)), dict(layers)
    boxes = [bounds(thing.values()) for thing in things]
    edge, end = _along(boxes[0].point(-axis), axis), _along(boxes[-1].point(axis), axis)
    gap = (end - edge - sum(_along(box.size, axis) for box in boxes)) / max(1, len(boxes) - 1)
    for thing, box in zip(things, boxes, strict=True):
        result |= moved(thing, (edge - _along(box.point(-axis), axis)) * axis)
        edge += _along(box.size, axis) + gap
    return result


def _along(point: complex, axis: complex) -> float:
    return (point / axis).real


def _within_half_a_turn(degrees: float) -> float:
    return round(math.remainder(degrees, 360), 2) + 0
