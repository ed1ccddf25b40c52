"""Each system's icon file and the installer's picture, drawn from the game's SVG."""

import io
from pathlib import Path

import resvg_py
from PIL import Image

from gongzhu.base.paths import resource
from gongzhu.qt.style import PANEL

_PIXELS = {".png": 256, ".ico": 256, ".icns": 1024}
_BANNER = (328, 628)  # twice its place in the installer, for dense screens


def write_icon(path: Path) -> Path:
    """The suffix chooses the format. Pillow makes the smaller sizes that ICO and ICNS hold."""
    path.parent.mkdir(parents=True, exist_ok=True)
    _drawn(_PIXELS[path.suffix]).save(path)
    return path


def write_banner(path: Path) -> Path:
    banner, icon = Image.new("RGB", _BANNER, PANEL), _drawn(240)
    banner.paste(icon, ((banner.width - icon.width) // 2, (banner.height - icon.height) // 3), icon)
    banner.save(path)
    return path


def _drawn(side: int) -> Image.Image:
    drawn = resvg_py.svg_to_bytes(resource("icons", "gongzhu.svg").read_text("utf-8"), width=side, height=side)
    return Image.open(io.BytesIO(bytes(drawn)))
