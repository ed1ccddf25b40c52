"""Drops the shapes of an SVG that make no difference to its look: those covered by others, or beside its page.

Qt draws each shape once, alone and from the front, so the cost grows only as the cost of drawing the whole does.
"""

import itertools
import math
import re
import threading
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, field
from functools import cache
from xml.etree import ElementTree
from xml.etree.ElementTree import Element, SubElement

import numpy as np
from numpy.typing import NDArray
from PySide6.QtCore import QRect, QRectF
from PySide6.QtGui import QTransform
from PySide6.QtSvg import QSvgRenderer

from gongzhu.base.files import unpacked
from gongzhu.base.progress import check_stop
from gongzhu.qt.images import blank, painting
from gongzhu.qt.pillow_images import to_pillow
from gongzhu.render.pictures import picture
from gongzhu.render.visible.masks import ANY_COLOUR, alpha_channel
from gongzhu.skins.exchange.metadata import without_metadata
from gongzhu.skins.exchange.path_data import subpaths
from gongzhu.skins.exchange.plain_svg import SHAPES
from gongzhu.skins.library.resolved_skin import named_by_content
from gongzhu.skins.parts.assets import Asset

_SIDE, _MOST_PIXELS = 1024, 150e6
"""The page is looked at this large, or smaller if its shapes would then come to more pixels than this."""
_SPECK = 4
_ROUNDING = 8
_OPACITY = re.compile(r"(?<![\w-])opacity\s*:([^;]*)")
Uncovered = NDArray[np.bool_]
"""The pixels of the page that no shape in front has wholly covered."""


@dataclass
class _Drawn:
    """An element in one of the places where it is drawn: `use` gives it several."""

    source: Element
    name: str
    is_opaque: bool = True
    children: list["_Drawn"] = field(default_factory=list)
    pieces: list[str] = field(default_factory=list)
    """The names of a path's subpaths, if they may be dropped one by one."""

    def shapes(self) -> Iterator["_Drawn"]:
        if _tag(self.source) in SHAPES:
            yield self
        for child in self.children:
            yield from child.shapes()


def without_unseen_shapes(drawing: Asset, stop: threading.Event | None) -> Asset:
    """The very same drawing, if it has none. It must be plain SVG."""
    while True:
        root = ElementTree.fromstring(unpacked(drawing.read()))
        shapes = _UnseenShapes(root, stop)
        if not shapes.drop_unseen():
            return drawing
        lesser = without_metadata(named_by_content(ElementTree.tostring(root), ".svg"))
        if not _look_alike(drawing, lesser, shapes.side):  # Qt may draw a shape alone otherwise than in its place
            return drawing
        if shapes.side == _SIDE:
            return lesser
        drawing = lesser  # there is room now for a closer look


class _UnseenShapes:
    """Finds what shows, in a copy of the drawing that has no `use` and a name for every element."""

    def __init__(self, root: Element, stop: threading.Event | None) -> None:
        self._root, self._stop = root, stop
        self._by_id = {f"#{element.get('id')}": element for element in root.iter()}
        self._names = (f"drawn-{number}" for number in itertools.count())
        self._subpaths: dict[Element, list[str]] = {}
        self._seen: dict[Element, set[int]] = {}
        """With the numbers of the subpaths that are seen."""
        copy = Element(root.tag, root.attrib)
        SubElement(copy, "defs").extend(each for each in root.iter() if _tag(each).endswith("Gradient"))
        self._whole = _Drawn(root, "", children=self._copied(list(root), copy, self._follows_bounds(root)))
        content = ElementTree.tostring(copy).replace(b"currentColor", ANY_COLOUR.encode())
        # Qt leaves such a line out of its shape's bounds.
        self._renderer = renderer = QSvgRenderer(content.replace(b"non-scaling-stroke", b"none"))
        self._to_page, self.side = QTransform(), _SIDE
        self._place = cache(lambda name: (renderer.transformForElement(name), renderer.boundsOnElement(name)))

    def drop_unseen(self) -> bool:
        """Whether there was any."""
        page = self._renderer.viewBoxF()
        if page.isEmpty():
            return False
        on_page = (self._bounds(shape.name) & page for shape in self._whole.shapes())
        pages_painted = sum(area.width() * area.height() for area in on_page) / (page.width() * page.height())
        self.side = side = min(_SIDE, math.ceil(math.sqrt(_MOST_PIXELS / max(1, pages_painted))))
        self._to_page = QTransform.fromScale(side / page.width(), side / page.height()).translate(-page.x(), -page.y())
        self._look_at(self._whole, np.ones((side, side), bool))
        return self._drop_from(self._root)

    def _copied(self, elements: list[Element], parent: Element, follows_bounds: bool) -> list[_Drawn]:
        copies = []
        for element in elements:
            tag, drawn = _tag(element), _Drawn(element, next(self._names))
            inherited = follows_bounds or self._follows_bounds(element)
            if tag in SHAPES:
                SubElement(parent, tag, element.attrib, id=drawn.name)
                if tag == "path" and not inherited and len(pieces := subpaths(element.get("d", ""))) > 1:
                    self._subpaths[element], drawn.pieces = pieces, [next(self._names) for _ in pieces]
                    for name, piece in zip(drawn.pieces, pieces, strict=True):
                        SubElement(parent, tag, element.attrib, id=name, d=piece)
            elif tag in ("g", "use"):
                group = SubElement(parent, "g", element.attrib, id=drawn.name)
                drawn.is_opaque, children = _make_opaque(group), list(element)
                if tag == "use":
                    x, y = (element.get(key, "0").removesuffix("px") for key in "xy")
                    group = SubElement(group, "g", transform=f"translate({x} {y})")
                    links = (value for key, value in element.items() if key.endswith("href"))
                    children = [self._by_id[link] for link in links if link in self._by_id]
                drawn.children = self._copied(children, group, inherited)
            else:
                continue
            copies.append(drawn)
        return copies

    def _follows_bounds(self, element: Element) -> bool:
        """Whether it names a gradient that is stretched over a path's bounds, and would move if they did."""
        links = re.findall(r"""url\(['"]?(#[\w.:-]+)""", " ".join(element.attrib.values()))
        return any(self._by_id.get(link, element).get("gradientUnits") != "userSpaceOnUse" for link in links)

    def _look_at(self, drawn: _Drawn, uncovered: Uncovered) -> bool:
        """Notes whether it is seen, and takes what it covers from `uncovered`."""
        check_stop(self._stop)
        if _tag(drawn.source) in SHAPES:
            is_seen = self._look_at_shape(drawn, uncovered)
        else:
            within = uncovered if drawn.is_opaque else uncovered.copy()  # a faint group's shapes still cover each other
            is_seen = sum(self._look_at(child, within) for child in reversed(drawn.children)) > 0
        if is_seen:
            self._seen.setdefault(drawn.source, set())
        return is_seen

    def _look_at_shape(self, shape: _Drawn, uncovered: Uncovered) -> bool:
        area = self._pixels(shape.name)
        if not (bare := _part(uncovered, area)).any() or not _shows(alpha := self._alpha(shape.name, area), bare):
            return False
        seen = self._seen.setdefault(shape.source, set())
        for number, name in enumerate(shape.pieces):
            bare_here = _part(uncovered, area := self._pixels(name))
            if bare_here.any() and (bare_here.all() or _shows(self._alpha(name, area), bare_here)):
                seen.add(number)
        bare &= alpha < 255
        return True

    def _alpha(self, name: str, area: QRect) -> NDArray[np.uint8]:
        image, (transform, bounds) = blank(area.width(), area.height()), self._place(name)
        with painting(image) as painter:
            painter.translate(-area.topLeft())
            painter.setTransform(transform * self._to_page, combine=True)
            self._renderer.render(painter, name, bounds)
        return np.asarray(alpha_channel(image))

    def _bounds(self, name: str) -> QRectF:
        transform, bounds = self._place(name)
        return transform.mapRect(bounds)

    def _pixels(self, name: str) -> QRect:
        page = QRectF(0, 0, self.side, self.side)
        return (self._to_page.mapRect(self._bounds(name)).adjusted(-0.5, -0.5, 0.5, 0.5) & page).toAlignedRect()

    def _drop_from(self, parent: Element) -> bool:
        """An element that is not seen itself stays if it holds one that a `use` or a paint needs."""
        kept, dropped = [], False
        for child in parent:
            dropped |= self._drop_from(child)
            if child in self._seen or len(child) or _tag(child) not in (*SHAPES, "g", "use"):
                kept.append(child)
            pieces, seen = self._subpaths.get(child, []), self._seen.get(child, ())
            if 0 < len(seen) < len(pieces):
                child.set("d", "".join(pieces[number] for number in sorted(seen)))
                dropped = True
        dropped |= len(kept) < len(parent)
        parent[:] = kept
        return dropped


def _tag(element: Element) -> str:
    return element.tag.rpartition("}")[2]


def _part(uncovered: Uncovered, area: QRect) -> Uncovered:
    return uncovered[area.y() : area.y() + area.height(), area.x() : area.x() + area.width()]


def _shows(alpha: NDArray[np.uint8], bare: Uncovered) -> bool:
    """A speck may be too small to colour a pixel here, and yet show on a large screen."""
    return max(bare.shape) <= _SPECK or bool((bare & (alpha > 0)).any())


def _make_opaque(group: Element) -> bool:
    """Whether it already was."""
    style = group.get("style", "")
    opacity = [group.attrib.pop("opacity", "1"), *_OPACITY.findall(style)][-1]
    group.set("style", _OPACITY.sub("opacity:1", style))
    with suppress(ValueError):
        return float(opacity) >= 1
    return False


def _look_alike(one: Asset, other: Asset, side: int) -> bool:
    images = (picture(drawing, side, side) for drawing in (one, other))
    first, second = (np.asarray(to_pillow(image).convert("RGBa"), np.int16) for image in images)
    return bool(np.abs(first - second).max() <= _ROUNDING)
