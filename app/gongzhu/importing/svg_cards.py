"""Draws cards from strangers' SVG. Everything here is a job for `in_child`."""

import io
import re
import zlib
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass
from xml.etree import ElementTree
from xml.etree.ElementTree import Element

from PIL import Image, ImageOps

from gongzhu.base.files import FileError, decode_text
from gongzhu.base.messages import Message
from gongzhu.importing.faces import DRAWN_SIDE, Picture, finished, require_all
from gongzhu.rules import DECK, Card, Suit
from gongzhu.rules.cards import ACE
from gongzhu.skins.exchange.foreign_svg import self_contained, unpacked
from gongzhu.skins.parts.layers import BACK, Face

_SVG, _XLINK = "http://www.w3.org/2000/svg", "http://www.w3.org/1999/xlink"
_NO_COLOUR = re.compile(r"#[^0-9a-fA-F]")
_NAMESPACES = {"xmlns": _SVG, "xmlns:xlink": _XLINK}
_HEAD = 8192
_COLUMNS, _ROWS = 13, 5
_SHEET_SUITS = (Suit.CLUBS, Suit.DIAMONDS, Suit.HEARTS, Suit.SPADES)
_SHEET: list[dict[int, Face]] = [
    {column: Card.of(suit, column + 1 if column else ACE) for column in range(_COLUMNS)} for suit in _SHEET_SUITS
]
_SHEET.append({2: BACK})
_SPILL = 0.05  # how far a card's outline may reach into an empty cell beside it
_CELL_ASPECTS = 0.45, 1.8
_KDE_RANKS = (*map(str, range(2, 11)), "jack", "queen", "king", "1")
_KDE_IDS = {card: f"{_KDE_RANKS[card.rank - 2]}_{card.suit.name.lower()[:-1]}" for card in DECK}
_PIXELS_IN = {"in": 96, "cm": 96 / 2.54, "mm": 96 / 25.4, "pt": 96 / 72, "pc": 16}


@dataclass(frozen=True)
class Credit:
    author: str = ""
    licence: str = ""


def deck_in(
    content: bytes, name: str, side: int = DRAWN_SIDE, *, by_id: bool
) -> Iterator[Credit | tuple[Face, Picture]]:
    """A KDE deck, which is also known by its ids, or else a GNOME sheet."""
    root = _stripped(content, name)
    yield _credit(root, content)
    ids = {element.get("id") for element in root.iter()}
    is_kde = by_id or len(ids & set(_KDE_IDS.values())) > len(DECK) // 2
    for face, image in (_by_id if is_kde else _by_grid)(root, name, side):
        yield face, finished(image, name)


def each_drawn(files: Sequence[tuple[bytes, str]], side: int) -> Iterator[Picture]:
    """A picture for each file in turn."""
    for content, name in files:
        root = _stripped(content, name)
        width, height = _extent(root, name)
        zoom = side / max(width, height)
        yield finished(_drawn(root, name, round(width * zoom), round(height * zoom)), name)


def _stripped(content: bytes, name: str) -> Element:
    """Less all that leads outside, and with the plain prefixes that QtSvg needs."""
    root = ElementTree.fromstring(self_contained(content, name))
    for element in root.iter():
        element.tag = element.tag.removeprefix(f"{{{_SVG}}}")
        if _NO_COLOUR.match(element.get("fill", "")):  # the standard says to ignore it, but resvg paints it black
            del element.attrib["fill"]
        for key in [key for key in element.attrib if key.rpartition("}")[2] == "href"]:
            element.set("xlink:href", element.attrib.pop(key).strip())
    if root.tag != "svg":
        raise FileError(name, Message("the SVG cannot be drawn"))
    root.attrib |= _NAMESPACES
    return root


def _credit(root: Element, content: bytes) -> Credit:
    """From the metadata, or else from the comments at the head of the file."""

    def said(tag: str) -> list[str]:
        found = root.iterfind(f".//{{*}}Work/{{*}}{tag}")
        texts = (" ".join([*element.itertext(), *element.attrib.values()]) for element in found)
        return list(dict.fromkeys(" ".join(text.split()) for text in texts if text.strip()))

    comments = decode_text(b"\n".join(re.findall(rb"(?s)<!--(.*?)-->", unpacked(content, _HEAD))), "SVG")
    notice = comments.strip() if re.search("(?i)copyright|licen[cs]e|©", comments) else ""
    return Credit(", ".join(said("creator")), "\n".join(said("rights") + said("license")) or notice)


def _by_id(root: Element, name: str, side: int) -> Iterator[tuple[Face, Image.Image]]:
    from PySide6.QtCore import QByteArray, QLoggingCategory, QRectF
    from PySide6.QtGui import QImage
    from PySide6.QtSvg import QSvgRenderer

    from gongzhu.qt.headless import start_offscreen
    from gongzhu.qt.images import blank, painting

    QLoggingCategory.setFilterRules("qt.svg*=false")  # old decks draw rightly, with pages of warnings
    start_offscreen()
    renderer = QSvgRenderer(QByteArray(ElementTree.tostring(root, encoding="utf-8")))
    if not renderer.isValid():
        raise FileError(name, Message("the SVG cannot be drawn"))
    wanted: list[tuple[Face, str]] = [(BACK, "back"), *_KDE_IDS.items()]
    ids = {
        face: each for face, each in wanted if renderer.elementExists(each) and renderer.boundsOnElement(each).isValid()
    }
    require_all(ids, name)
    shape = renderer.boundsOnElement(next(iter(ids.values()))).size()
    size = (shape * (side / max(shape.width(), shape.height()))).toSize()
    for face, element_id in ids.items():
        image = blank(size.width(), size.height())
        with painting(image) as painter:
            renderer.render(painter, element_id, QRectF(image.rect()))
        image.convertTo(QImage.Format.Format_RGBA8888)
        yield face, Image.frombytes("RGBA", (image.width(), image.height()), bytes(image.constBits()))


def _by_grid(root: Element, name: str, side: int) -> Iterator[tuple[Face, Image.Image]]:
    not_a_sheet = FileError(name, Message("it is not a sheet of 13 × 5 cards"))
    sheet_width, sheet_height = _extent(root, name)
    aspect = (sheet_width / _COLUMNS) / (sheet_height / _ROWS)
    if not _CELL_ASPECTS[0] <= aspect <= _CELL_ASPECTS[1]:
        raise not_a_sheet
    width, height = round(side * min(1, aspect)), round(side / max(1, aspect))
    root.attrib |= {"x": "0", "y": "0", "width": str(_COLUMNS * width), "height": str(_ROWS * height)}
    root.attrib |= {"preserveAspectRatio": "none", "overflow": "visible"}
    found: dict[Face, int] = {}
    for row, faces in enumerate(_SHEET):
        # A row at a time keeps each step short, and the memory small.
        size = width * (max(faces) + 1), height
        window = Element("svg", _NAMESPACES, viewBox=f"0 {row * height} {size[0]} {height}")
        window.append(root)
        strip = _drawn(window, name, *size)
        for column, face in faces.items():
            cell = strip.crop((column * width, 0, (column + 1) * width, height))
            if ImageOps.crop(cell, round(_SPILL * side)).getbbox():
                found[face] = zlib.crc32(cell.tobytes())
                yield face, cell
    if len(set(found.values())) < len(DECK) // 2:
        raise not_a_sheet
    require_all(found, name)


def _extent(root: Element, name: str) -> tuple[float, float]:
    """The size of the page, in the units of the view box, which is made to cover it."""
    with suppress(ValueError):
        if "viewBox" not in root.attrib:
            root.set("viewBox", f"0 0 {_pixels(root.get('width', ''))} {_pixels(root.get('height', ''))}")
        x, y, width, height = map(float, root.attrib["viewBox"].replace(",", " ").split())
        if 0 < width < 1e9 and 0 < height < 1e9:
            aspect = _page_aspect(root) or width / height
            wide, high = max(width, height * aspect), max(height, width / aspect)
            root.set("viewBox", f"{x - (wide - width) / 2} {y - (high - height) / 2} {wide} {high}")
            return wide, high
    raise FileError(name, Message("the SVG does not say how large it is"))


def _page_aspect(root: Element) -> float | None:
    """A sheet's grid divides its page, in which a view box of another shape is centred."""
    with suppress(ValueError, ZeroDivisionError):
        aspect = _pixels(root.get("width", "")) / _pixels(root.get("height", ""))
        if "preserveAspectRatio" not in root.attrib and 1e-3 < aspect < 1e3:
            return aspect
    return None


def _pixels(length: str) -> float:
    length = length.strip().removesuffix("px")
    return float(length[:-2]) * _PIXELS_IN[length[-2:]] if length[-2:] in _PIXELS_IN else float(length)


def _drawn(root: Element, name: str, width: int, height: int) -> Image.Image:
    import resvg_py

    root.attrib |= {"width": str(max(1, width)), "height": str(max(1, height)), "preserveAspectRatio": "none"}
    svg = ElementTree.tostring(root, encoding="unicode")
    try:
        png = resvg_py.svg_to_bytes(svg_string=svg, dpi=96, skip_system_fonts=root.find(".//text") is None)
    except ValueError as error:
        raise FileError(name, Message("the SVG is damaged ({cause})", cause=str(error))) from error
    return Image.open(io.BytesIO(png))
