"""Draws SVG from other programs, with resvg. Call `ForeignSvg` through `in_child`: a drawing may never end."""

import base64
import io
import math
import re
import threading
import zlib
from collections.abc import Callable, Iterator
from contextlib import suppress
from functools import cache, partial
from xml.etree import ElementTree
from xml.etree.ElementTree import Element

from PIL import Image

from gongzhu.base.files import LARGEST_SVG, FileError, unpacked
from gongzhu.base.messages import Message
from gongzhu.base.paths import resource
from gongzhu.skins.exchange.child import in_child

Area = tuple[float, float, float, float]
"""Left, top, width and height, as fractions of the page."""
WHOLE_PAGE: Area = (0, 0, 1, 1)
_MOST_NODES, _SECONDS_ALLOWED = 1_000_000, 20
SVG, XLINK = "http://www.w3.org/2000/svg", "http://www.w3.org/1999/xlink"
FONTS = resource("fonts")
_FONT = "Liberation Sans"
_PAPER_SHAPES = (297 / 210, 11 / 8.5)
ElementTree.register_namespace("", SVG)  # QtSvg knows these two only by their usual prefixes
ElementTree.register_namespace("xlink", XLINK)


class ForeignSvg:
    """Given to resvg as an embedded image, for which it opens no other file or address. Raises `FileError`."""

    def __init__(self, root: Element, name: object) -> None:
        for element in root.iterfind(".//*[@fill]"):
            if re.match(r"#[^0-9a-fA-F]", element.attrib["fill"]):  # browsers ignore it, but resvg paints it black
                del element.attrib["fill"]
        self._name = name
        self._link = f"data:image/svg+xml;base64,{base64.b64encode(ElementTree.tostring(root)).decode()}"
        self._has_text = root.find(".//{*}text") is not None

    def page(self, longest_side: int) -> Image.Image:
        # resvg rounds a page's size to whole units, which would misshape a card of 2.5 × 3.5.
        return self._draw("", 'transform="scale(1000)"', longest_side, longest_side)

    def area(self, area: Area, width: int, height: int) -> Image.Image:
        page_width, page_height = width / area[2], height / area[3]
        view = f'viewBox="{area[0] * page_width} {area[1] * page_height} {width} {height}"'
        return self._draw(
            view, f'width="{page_width}" height="{page_height}" preserveAspectRatio="none"', width, height
        )

    def cropped(self, longest_side: int, accepts: Callable[[Image.Image], bool] = bool) -> tuple[Image.Image, Area]:
        """The drawing alone, if much of its page is blank and `accepts` passes the mask of its ink; else the page."""
        page = self.page(longest_side)
        if not page.getbbox():
            raise FileError(self._name, Message("the SVG has nothing on its page"))
        ink = _ink(page)
        left, top, right, bottom = box = ink.getbbox() or (0, 0, *page.size)
        width, height = right - left, bottom - top
        area = left / page.width, top / page.height, width / page.width, height / page.height
        if min(area[2:]) > 0.75 or not accepts(ink.crop(box)):
            return page, WHOLE_PAGE
        zoom = longest_side / max(width, height)
        return self.area(area, round(width * zoom), round(height * zoom)), area

    def _draw(self, view: str, placement: str, width: int, height: int) -> Image.Image:
        import resvg_py

        try:
            png = resvg_py.svg_to_bytes(
                # Fonts are loaded only if the outer file has text.
                f'<svg xmlns="{SVG}" {view}>{"<text/>" * self._has_text}<image {placement} href="{self._link}"/></svg>',
                width=width,
                height=height,
                dpi=96,
                font_dirs=[str(FONTS)],
                font_family=_FONT,
                sans_serif_family=_FONT,
                serif_family=_FONT,  # what resvg takes for any font that is missing
            )
        except ValueError as error:
            raise _damaged(self._name, error) from error
        return Image.open(io.BytesIO(png))


def rasterise(
    content: bytes, name: object, longest_side: int, stop: threading.Event | None = None, *, crop: bool = True
) -> tuple[Image.Image, Area]:
    """The drawing, and the area of its page that this shows. Raises `UserError`."""
    [drawn] = in_child(partial(_rasterise, content, str(name), longest_side, crop), name, stop, _SECONDS_ALLOWED)
    return drawn


def looks_like_svg(content: bytes) -> bool:
    with suppress(zlib.error):
        head = unpacked(content, 65536).replace(b"\0", b"")
        return head.lstrip(b"\xef\xbb\xbf\xff\xfe \t\r\n").startswith(b"<") and b"svg" in head
    return False


def svg_source(content: bytes, name: object) -> bytes:
    """The file unpacked. Raises `FileError`."""
    try:
        content = unpacked(content, LARGEST_SVG + 1)
    except zlib.error as error:
        raise _damaged(name, error) from error
    if len(content) > LARGEST_SVG:
        raise FileError(name, Message("it is an SVG of more than 32 MB"))
    return content


def parse_svg(content: bytes, name: object) -> Element:
    """Raises `FileError`."""
    content = svg_source(content, name).lstrip()
    declared = re.match(rb"""<\?xml[^>]*encoding=["']([\w-]+)""", content)  # the parser itself knows no Big5 or GBK
    try:
        text = content.decode(declared[1].decode()) if declared else content
        tags = content.count(b"<") - content.count(b"</")
        if tags > _MOST_NODES or _drawn_nodes(root := ElementTree.fromstring(text)) > _MOST_NODES:
            raise FileError(name, Message("it expands to more than a million shapes"))
    except (ElementTree.ParseError, RecursionError, ValueError, LookupError) as error:
        raise _damaged(name, error) from error
    if root.tag not in ("svg", f"{{{SVG}}}svg"):
        raise FileError(name, Message("the SVG cannot be drawn"))
    root.tag = f"{{{SVG}}}svg"  # SVG copied from a web page names no namespace
    return root


def _damaged(name: object, error: Exception) -> FileError:
    return FileError(name, Message("the SVG is damaged ({cause})", cause=str(error)))


def _drawn_nodes(root: Element) -> int:
    """How many elements there are once every `use` stands for what it names."""
    by_id = {f"#{element.get('id')}": element for element in root.iter()}

    @cache
    def count(element: Element) -> int:
        links = [value for key, value in element.attrib.items() if key.endswith("href") and element.tag.endswith("use")]
        return 1 + sum(map(count, [*element, *(by_id[link] for link in links if link in by_id)]))

    return count(root)


def _rasterise(content: bytes, name: str, longest_side: int, crop: bool) -> Iterator[tuple[Image.Image, Area]]:
    svg = ForeignSvg(parse_svg(content, name), name)
    yield svg.cropped(longest_side) if crop else (svg.page(longest_side), WHOLE_PAGE)


def _ink(page: Image.Image) -> Image.Image:
    """What is not clear or, on a white sheet of A4 or Letter paper, what is not white."""
    is_paper = any(math.isclose(max(page.size) / min(page.size), shape, rel_tol=0.004) for shape in _PAPER_SHAPES)
    if is_paper and page.getpixel((0, 0)) == (255, 255, 255, 255):
        return Image.alpha_composite(Image.new("RGBA", page.size, "white"), page).convert("L").point([255] * 255 + [0])
    return page.getchannel("A")
