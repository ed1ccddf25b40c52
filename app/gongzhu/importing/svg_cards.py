"""Draws cards from other games' SVG. Everything here is a job for `in_child`."""

import re
import zlib
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from xml.etree import ElementTree
from xml.etree.ElementTree import Element

from PIL import Image, ImageOps

from gongzhu.base.files import FileError, decode_text, unpacked
from gongzhu.base.messages import Message
from gongzhu.importing.faces import DRAWN_SIDE, FacePicture, finished, has_card_edges, require_all
from gongzhu.rules import DECK, Card, Suit
from gongzhu.rules.cards import ACE
from gongzhu.skins.exchange.foreign_svg import FONTS, XLINK, ForeignSvg, parse_svg
from gongzhu.skins.parts.layers import BACK, Face

_RASTER_LINK = re.compile(r"data:image/[\w-]+;base64,\s*(iVBORw|/9j/|R0lGOD|UklGR)[\w+/=\s]*")  # PNG, JPEG, GIF, WebP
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


@dataclass(frozen=True)
class Credit:
    author: str = ""
    licence: str = ""


def deck_in(
    content: bytes, name: str, side: int = DRAWN_SIDE, *, by_id: bool
) -> Iterator[Credit | tuple[Face, FacePicture]]:
    """A KDE deck, which is also known by its ids, or else a GNOME sheet."""
    root = parse_svg(content, name)
    yield _credit(root, content)
    ids = {element.get("id") for element in root.iter()}
    is_kde = by_id or len(ids & set(_KDE_IDS.values())) > len(DECK) // 2
    for face, image in (_by_id if is_kde else _by_grid)(root, name, side):
        yield face, finished(image, name)


def each_drawn(files: Sequence[tuple[bytes, str]], side: int) -> Iterator[FacePicture]:
    """A picture for each file in turn."""
    for content, name in files:
        yield finished(ForeignSvg(parse_svg(content, name), name).cropped(side, has_card_edges)[0], name)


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
    """Drawn by QtSvg, which KDE's decks are made for."""
    from PySide6.QtCore import QByteArray, QLoggingCategory, QRectF
    from PySide6.QtGui import QFontDatabase, QImage
    from PySide6.QtSvg import QSvgRenderer

    from gongzhu.qt.headless import start_offscreen
    from gongzhu.qt.images import blank, painting

    QLoggingCategory.setFilterRules("qt.svg*=false")  # old decks draw rightly, with pages of warnings
    start_offscreen()
    for font in FONTS.glob("*.ttf"):
        QFontDatabase.addApplicationFont(str(font))
    remove_outside_links(root)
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


def remove_outside_links(root: Element) -> None:
    """QtSvg would try an image's link that holds no raster as a file name, or as an SVG with links of its own."""
    for element in root.iter():
        for key in [key for key in element.attrib if key.rpartition("}")[2] == "href"]:
            link = element.attrib.pop(key).strip()
            if _RASTER_LINK.fullmatch(link) if element.tag.endswith("mage") else link.startswith("#"):
                element.set(f"{{{XLINK}}}href", link)


def _by_grid(root: Element, name: str, side: int) -> Iterator[tuple[Face, Image.Image]]:
    not_a_sheet = FileError(name, Message("it is not a sheet of 13 × 5 cards"))
    sheet = ForeignSvg(root, name)
    sheet_width, sheet_height = sheet.page(100 * _COLUMNS).size
    aspect = (sheet_width / _COLUMNS) / (sheet_height / _ROWS)
    if not _CELL_ASPECTS[0] <= aspect <= _CELL_ASPECTS[1]:
        raise not_a_sheet
    width, height = round(side * min(1, aspect)), round(side / max(1, aspect))
    found: dict[Face, int] = {}
    for row, faces in enumerate(_SHEET):
        # A row at a time keeps each step short, and the memory small.
        columns = max(faces) + 1
        strip = sheet.area((0, row / _ROWS, columns / _COLUMNS, 1 / _ROWS), columns * width, height)
        for column, face in faces.items():
            cell = strip.crop((column * width, 0, (column + 1) * width, height))
            if ImageOps.crop(cell, round(_SPILL * side)).getbbox():
                found[face] = zlib.crc32(cell.tobytes())
                yield face, cell
    if len(set(found.values())) < len(DECK) // 2:
        raise not_a_sheet
    require_all(found, name)
