"""Plain SVG: shapes and gradients that refer to nothing outside the file. It is all that QtSvg is ever given."""

import re
import zlib
from contextlib import suppress
from xml.etree import ElementTree

from gongzhu.base.files import FileError
from gongzhu.base.messages import Message
from gongzhu.skins.exchange.foreign_svg import MOST_BYTES, MOST_NODES, drawn_nodes, self_contained, unpacked

_SVG = "{http://www.w3.org/2000/svg}"
_SHAPES = {"path", "rect", "circle", "ellipse", "line", "polyline", "polygon"}
_ELEMENTS = _SHAPES | {"g", "defs", "use", "linearGradient", "radialGradient", "stop", "title", "desc"}
_DECLARATION = re.compile(r"""\ufeff?(<\?xml version=.1\.0.( encoding=.utf-8.)?( standalone=.\w+.)? ?\?>)?""", re.I)
_OUTSIDE = re.compile(r"url\((?!['\"]?#)", re.I)


def check_plain(content: bytes, name: object) -> int:
    """Returns the size unpacked. Raises `FileError`."""
    try:
        content = unpacked(content, MOST_BYTES + 1)
        if len(content) > MOST_BYTES:
            raise FileError(name, Message("it is an SVG of more than 32 MB"))
        text = _DECLARATION.sub("", content.decode(), count=1)
        if re.search(r"<\?|<!(?!--)|\x00", text):
            raise FileError(name, Message("the SVG has a document type or a style sheet, which a skin may not"))
        if text.count("<") - text.count("</") > MOST_NODES or drawn_nodes(root := _parsed(text)) > MOST_NODES:
            raise FileError(name, Message("it expands to more than a million shapes"))
    except (ElementTree.ParseError, zlib.error, RecursionError, ValueError) as error:
        raise FileError(name, Message("the SVG is damaged ({cause})", cause=error)) from error
    _check_elements(root, name)
    return len(content)


def as_plain(content: bytes, name: object) -> bytes | None:
    """The drawing less its editor's notes, or None if it needs more than plain SVG has. Raises `FileError`."""
    root = ElementTree.fromstring(self_contained(content, name))
    for element in list(root.iter()):
        element[:] = [child for child in element if not _is_note(child)]
        element.tag = element.tag.removeprefix(_SVG)
        element.attrib = {
            key.rpartition("}")[2]: value for key, value in element.items() if "}" not in key or key.endswith("}href")
        }
    root.set("xmlns", _SVG[1:-1])
    plain = ElementTree.tostring(root, encoding="unicode").encode()
    with suppress(FileError):
        check_plain(plain, name)
        return None if b"var(" in plain else plain
    return None


def _is_note(element: ElementTree.Element) -> bool:
    is_foreign = element.tag.startswith("{") and not element.tag.startswith(_SVG)
    return is_foreign or element.tag.removeprefix(_SVG) == "metadata"


def _parsed(text: str) -> ElementTree.Element:
    root = ElementTree.fromstring(text)
    if root.tag.removeprefix(_SVG) != "svg":
        raise ValueError("no svg element")
    return root


def _check_elements(root: ElementTree.Element, name: object) -> None:
    ids: set[str] = set()
    for element in root.iter():
        tag = element.tag.removeprefix(_SVG)
        if element is not root and tag not in _ELEMENTS:
            raise FileError(name, Message("the SVG uses <{element}>, which a skin may not", element=tag[-40:]))
        for key, value in element.items():
            if _OUTSIDE.search(value) or (key.endswith("href") and not re.fullmatch(r"#[\w.:-]+", value)):
                raise FileError(name, Message("the SVG refers to something outside itself"))
            # Shapes were counted by id, so each must mean one thing to every reader.
            if key.endswith("}id") or (key == "id" and (value in ids or value != value.strip())):
                raise FileError(name, Message("the SVG has an id that is repeated or malformed"))
        if "id" in element.attrib:
            ids.add(element.attrib["id"])
