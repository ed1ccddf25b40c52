"""Plain SVG: shapes and gradients that refer to nothing outside the file. It is all that a skin may hold."""

import re
from contextlib import suppress
from xml.etree import ElementTree

from gongzhu.base.files import FileError
from gongzhu.base.messages import Message
from gongzhu.skins.exchange.foreign_svg import SVG, WHOLE_PAGE, XLINK, Area, parse_svg, svg_source

SHAPES = {"path", "rect", "circle", "ellipse", "line", "polyline", "polygon"}
_ELEMENTS = SHAPES | {"g", "defs", "use", "linearGradient", "radialGradient", "stop", "title", "desc"}
_DECLARATION = re.compile(
    rb"(\xef\xbb\xbf)?(<\?xml version=.1\.0.( encoding=.utf-8.)?( standalone=.\w+.)? ?\?>)?", re.I
)
_OUTSIDE = re.compile(r"url\((?!['\"]?#)", re.I)
_EDITORS_NOTE = re.compile(rf"\{{(?!{SVG}|{XLINK})|.*metadata$")


def check_plain(content: bytes, name: object) -> int:
    """Returns the size unpacked. Raises `FileError`."""
    content = svg_source(content, name)
    if re.search(rb"<\?|<!(?!--)|\x00", _DECLARATION.sub(b"", content, count=1)):
        raise FileError(name, Message("the SVG has a document type or a style sheet, which a skin may not"))
    root = parse_svg(content, name)
    ids: set[str | None] = set()
    for element in root.iter():
        tag = element.tag.removeprefix(f"{{{SVG}}}")
        if element is not root and tag not in _ELEMENTS:
            raise FileError(name, Message("the SVG uses <{element}>, which a skin may not", element=tag[-40:]))
        for key, value in element.items():
            if _OUTSIDE.search(value) or (key.endswith("href") and not re.fullmatch(r"#[\w.:-]+", value)):
                raise FileError(name, Message("the SVG refers to something outside itself"))
            # Shapes were counted by id, so each must mean one thing to every reader.
            if key.endswith("}id") or (key == "id" and (value in ids or value != value.strip())):
                raise FileError(name, Message("the SVG has an id that is repeated or malformed"))
        ids.add(element.get("id"))
    return len(content)


def as_plain(content: bytes, name: object, area: Area = WHOLE_PAGE) -> bytes | None:
    """An area of the drawing, less its editor's notes, or None if it is not plain. Raises `FileError`."""
    root = parse_svg(content, name)
    for element in root.iter():
        element[:] = [child for child in element if not _EDITORS_NOTE.match(child.tag)]
        element.attrib = {key: value for key, value in element.items() if not _EDITORS_NOTE.match(key)}
    with suppress(FileError, ValueError):
        if area != WHOLE_PAGE:
            size = f"0 0 {root.attrib.pop('width', '')} {root.attrib.pop('height', '')}".replace("px", "")
            x, y, width, height = map(float, root.get("viewBox", size).replace(",", " ").split())
            root.set("viewBox", f"{x + area[0] * width} {y + area[1] * height} {area[2] * width} {area[3] * height}")
        check_plain(plain := ElementTree.tostring(root), name)
        return plain
    return None
