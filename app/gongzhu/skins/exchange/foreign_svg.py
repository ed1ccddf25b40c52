"""Draws SVG from strangers: with nothing that refers outside the file, in a child process, and under a time limit."""

import base64
import re
import zlib
from collections.abc import Iterator
from contextlib import suppress
from functools import cache, partial
from xml.etree import ElementTree

from gongzhu.base.files import FileError
from gongzhu.base.messages import Message
from gongzhu.skins.exchange.child import in_child

MOST_BYTES, MOST_NODES, SECONDS_ALLOWED = 32_000_000, 1_000_000, 20
_GZIP_MAGIC = b"\x1f\x8b"
_RASTER = re.compile(rb"\x89PNG|\xff\xd8\xff|GIF8|RIFF")


def looks_like_svg(content: bytes) -> bool:
    with suppress(zlib.error):
        head = unpacked(content, 65536).replace(b"\0", b"")
        return head.lstrip(b"\xef\xbb\xbf\xff\xfe \t\r\n").startswith(b"<") and b"svg" in head
    return False


def rasterise(content: bytes, name: object, longest_side: int) -> bytes:
    """The drawing as a PNG. Raises `FileError`."""
    [png] = in_child(partial(_draw, self_contained(content, name), longest_side), name, None, SECONDS_ALLOWED)
    return png


def self_contained(content: bytes, name: object) -> str:
    """The SVG, less every link to another file or address. Raises `FileError`."""
    try:
        content = unpacked(content, MOST_BYTES + 1)
        if len(content) > MOST_BYTES:
            raise FileError(name, Message("it is an SVG of more than 32 MB"))
        root = ElementTree.fromstring(content)
        if drawn_nodes(root) > MOST_NODES:
            raise FileError(name, Message("it expands to more than a million shapes"))
        for element in root.iter():
            for attribute, value in list(element.attrib.items()):
                if attribute.rpartition("}")[2] == "href" and not _leads_inside(element, value.strip()):
                    del element.attrib[attribute]
        return ElementTree.tostring(root, encoding="unicode")
    except (ElementTree.ParseError, zlib.error, RecursionError, ValueError, LookupError) as error:
        raise FileError(name, Message("the SVG is damaged ({cause})", cause=error)) from error


def unpacked(content: bytes, limit: int) -> bytes:
    if content.startswith(_GZIP_MAGIC):
        return zlib.decompressobj(16 + zlib.MAX_WBITS).decompress(content, limit)
    return content[:limit]


def drawn_nodes(root: ElementTree.Element) -> int:
    """How many elements there are once every `use` stands for what it names."""
    by_id = {f"#{element.get('id')}": element for element in root.iter()}

    @cache
    def count(element: ElementTree.Element) -> int:
        links = [value for key, value in element.attrib.items() if key.endswith("href") and element.tag.endswith("use")]
        return 1 + sum(map(count, [*element, *(by_id[link] for link in links if link in by_id)]))

    return count(root)


def _leads_inside(element: ElementTree.Element, link: str) -> bool:
    """An image's link that holds no raster would be tried as a file name, or as an SVG with links of its own."""
    if not element.tag.endswith("mage"):
        return link.startswith("#")
    kind, _, data = link.partition(";base64,")
    with suppress(ValueError):
        return "." not in data and kind.startswith("data:image/") and bool(_RASTER.match(base64.b64decode(data)))
    return False


def _draw(svg: str, longest_side: int) -> Iterator[bytes]:
    import resvg_py

    yield bytes(resvg_py.svg_to_bytes(svg_string=svg, width=longest_side, height=longest_side, dpi=96))
