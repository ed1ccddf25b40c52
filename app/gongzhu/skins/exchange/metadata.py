"""Takes out of a picture all that is not seen when it is drawn."""

import io
import re
from xml.etree import ElementTree

from PIL import Image

from gongzhu.base.files import unpacked
from gongzhu.skins.exchange.foreign_svg import SVG
from gongzhu.skins.library.resolved_skin import named_by_content
from gongzhu.skins.parts.assets import Asset

_NOTES = ("title", "desc", "metadata")
_NOT_DRAWN = re.compile(r"(^|;)\s*(display\s*:\s*none|visibility\s*:\s*hidden|opacity\s*:\s*0?\.?0*)\s*(;|$)")
_REFERENCE = re.compile(r"""(^#|url\(['"]?#)([\w.:-]+)""")
_LABEL = re.compile(r"\{|data-|aria-|class$|id$")
_ABOUT_THE_ENCODING = re.compile(r"APP0|jfif.*|progressi.*|dpi|transparency|loop|background|timestamp|duration")
_ENDINGS = {"JPEG": b"\xff\xd9", "PNG": b"IEND\xaeB`\x82", "WEBP": b""}


def without_metadata(picture: Asset) -> Asset:
    """The very same picture, if it has none. It must have passed `check_picture`."""
    content = picture.read()
    if picture.is_vector:
        return _bare_svg(unpacked(content)) or picture
    with Image.open(io.BytesIO(content)) as image:
        if image.format == "PNG":
            image.load()  # its notes may follow its pixels
        blocks = (*getattr(image, "applist", ()), *getattr(image, "private_chunks", ()), *image.info.items())
        has_notes = not all(_ABOUT_THE_ENCODING.fullmatch(str(block[0])) for block in blocks)
        has_more = getattr(image, "n_frames", 1) > 1 or not content.endswith(_ENDINGS.get(image.format or "", b""))
        # JPEG has no erased pixels, and WebP's encoder chooses their colours for itself.
        if not (has_notes or has_more or image.format == "PNG"):
            return picture
        pixels = image.convert("RGBA")
    hides_colours = _without_erased(pixels).tobytes() != pixels.tobytes()
    return encoded(pixels, like=picture) if has_notes or has_more or hides_colours else picture


def encoded(pixels: Image.Image, like: Asset, quality: int = 95) -> Asset:
    """RGBA as a file with no metadata. It is lossless unless `like` was lossy."""
    stream, pixels = io.BytesIO(), _without_erased(pixels)
    if not like.name.endswith((".jpg", ".webp")):
        suffix = ".png"
        pixels.save(stream, "PNG", compress_level=3)
    elif pixels.getchannel("A").getextrema() == (255, 255):
        suffix = ".jpg"
        pixels.convert("RGB").save(stream, "JPEG", quality=quality, subsampling=0)
    else:
        suffix = ".webp"
        pixels.save(stream, "WEBP", quality=quality, method=5)
    return named_by_content(stream.getvalue(), suffix)


def _without_erased(pixels: Image.Image) -> Image.Image:
    """A paint program's eraser changes only the alpha, and leaves the colours in the file."""
    bare = Image.new("RGBA", pixels.size)
    bare.paste(pixels, mask=pixels.getchannel("A").point(lambda alpha: 255 * (alpha > 0)))
    return bare


def _bare_svg(content: bytes) -> Asset | None:
    """Less its notes, hidden layers, unused definitions, and the names that its author gave to things."""
    root = ElementTree.fromstring(content)
    before = ElementTree.tostring(root)
    while _drop_unseen(root, _references(root), in_defs=False):
        pass
    ids = {old: f"i{place}" for place, old in enumerate(_references(root))}
    for element in root.iter():
        for key, value in list(element.items()):
            if key == "id" and value in ids:
                element.set(key, ids[value])
            elif _is_link(key, value):
                element.set(key, _REFERENCE.sub(lambda found: found[1] + ids[found[2]], value))
            elif _LABEL.match(key):
                del element.attrib[key]
    if ElementTree.tostring(root) == before and b"<!--" not in content:
        return None
    for element in root.iter():
        element.tag, element.text, element.tail = element.tag.rpartition("}")[2], None, None
        element.attrib = {key.rpartition("}")[2]: value for key, value in element.items()}
    root.set("xmlns", SVG)
    return named_by_content(ElementTree.tostring(root), ".svg")


def _references(root: ElementTree.Element) -> dict[str, None]:
    links = (value for each in root.iter() for key, value in each.items() if _is_link(key, value))
    return dict.fromkeys(name for link in links for _, name in _REFERENCE.findall(link))


def _drop_unseen(parent: ElementTree.Element, used: dict[str, None], *, in_defs: bool) -> bool:
    """Whether it dropped any, which may leave others unused."""
    dropped = False
    for child in list(parent):
        tag = child.tag.rpartition("}")[2]
        style = ";".join(value if key == "style" else f"{key}:{value[:20]}" for key, value in child.items())
        is_unseen = in_defs or tag in _NOTES or _NOT_DRAWN.search(style)
        if is_unseen and not any(each.get("id") in used for each in child.iter()):
            parent.remove(child)
            dropped = True
        else:
            only_holds = tag == "defs" or (tag == "g" and bool(is_unseen) and child.get("id") not in used)
            dropped |= _drop_unseen(child, used, in_defs=only_holds)
    return dropped


def _is_link(key: str, value: str) -> bool:
    return key.endswith("href") or "url(" in value
