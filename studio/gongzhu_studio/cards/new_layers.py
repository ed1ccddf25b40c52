"""Each kind of layer as it is first put on a card."""

from gongzhu.base.messages import tr
from gongzhu.render.pictures import aspect
from gongzhu.skins.library.resolved_skin import named_by_content
from gongzhu.skins.parts.assets import Asset
from gongzhu.skins.parts.layers import (
    FillLayer,
    FrameLayer,
    PatternLayer,
    PictureLayer,
    ShapeLayer,
    SuitLayer,
    TextLayer,
)
from gongzhu.skins.parts.paint import CARD_HEIGHT, CARD_WIDTH, WHOLE_CARD, Box, Gradient
from gongzhu_studio.model.geometry import MIDDLE, Placement
from gongzhu_studio.model.marks import Tracing
from gongzhu_studio.model.outlines import SHAPES, shape_names
from gongzhu_studio.model.text import lettered

_INSET = Box(x=40, y=40, width=CARD_WIDTH - 80, height=CARD_HEIGHT - 80)
_TYPE_SIZE = 68
_TILE = (
    '<svg xmlns="http://www.w3.org/2000/svg" width="240" height="240" viewBox="0 0 24 24">'
    '<g fill="{0}" stroke="{0}" stroke-width="0">{1}</g></svg>'
)
_TILES = {
    "dots": '<circle cx="6" cy="6" r="2.6"/><circle cx="18" cy="18" r="2.6"/>',
    "stripes": '<path d="M0 0h6L0 6zM18 0h6v6L6 24H0v-6zM24 18v6h-6z"/>',
    "checks": '<path d="M0 0h12v24h12V12H0z"/>',
    "lattice": '<path d="M-1-1L25 25M25-1L-1 25" stroke-width="1.4"/><circle cx="12" cy="12" r="2.2"/>',
    "scales": '<path fill="none" stroke-width="1.3" d="M0 0a12 12 0 0024 0M-12 12a12 12 0 0024 0a12 12 0 0024 0"/>',
    "zigzag": '<path fill="none" stroke-width="3" d="M-6 12L0 6l12 12L24 6l6 6"/>',
}


def tile_names() -> dict[str, str]:
    titles = tr("Dots"), tr("Stripes"), tr("Checks"), tr("Lattice"), tr("Scales"), tr("Zigzag")
    return dict(zip(_TILES, titles, strict=True))


def tile(name: str, colour: str = "ink") -> Asset:
    paint = "currentColor" if colour == "ink" else colour[:7]
    return named_by_content(_TILE.format(paint, _TILES[name]).encode(), ".svg")


def stock_tile(layer: object) -> tuple[str, str]:
    """The name and the colour that `tile` made a pattern's picture from. For anything else both are empty."""
    content = layer.picture.read() if isinstance(layer, PatternLayer) and layer.picture.name.endswith(".svg") else b""
    colour = content.partition(b'<g fill="')[2][:12].partition(b'"')[0].decode(errors="replace")
    colour = "ink" if colour == "currentColor" else colour
    return next(((name, colour) for name in _TILES if tile(name, colour).read() == content), ("", ""))


def pattern(picture: Asset, name: str) -> PatternLayer:
    height = min(1050, max(4, 72 / aspect(picture)))
    return PatternLayer(name=name, picture=picture, tile=(72, height), box=_INSET, radius=16)


def fill() -> FillLayer:
    return FillLayer(name=tr("Fill"), paint="#fbeeb0")


def gradient() -> FillLayer:
    return FillLayer(name=tr("Gradient"), paint=Gradient(stops=((0, "#fff6dc"), (1, "#fde3ef"))))


def frame() -> FrameLayer:
    box = Box(x=12, y=12, width=726, height=1026)
    return FrameLayer(name=tr("Frame"), paint="ink", box=box, radius=28, thickness=6)


def suit() -> SuitLayer:
    return SuitLayer(name=tr("Suit"), box=Placement(MIDDLE, 220 + 220j).box)


def shape(name: str) -> ShapeLayer:
    box = Placement(MIDDLE, 260 + (390j if name == "arch" else 260j)).box
    return ShapeLayer(name=shape_names()[name], outline=SHAPES[name], box=box, fill="#e8c06a", thickness=6)


def picture(asset: Asset, name: str, at: complex = MIDDLE) -> PictureLayer:
    """One that has the card's own shape covers it."""
    shape = aspect(asset)
    box = Placement(at, complex(min(1, shape), min(1, 1 / shape)) * 400).box
    covers = abs(shape - CARD_WIDTH / CARD_HEIGHT) < 0.01
    return PictureLayer(name=name, picture=asset, box=WHOLE_CARD if covers else box)


def text(family: str) -> TextLayer:
    box = Placement(MIDDLE + 320j, _TYPE_SIZE * (1 + 1j)).box
    blank = TextLayer(text="", outline=SHAPES["rectangle"], box=box, fill="ink", stroke="paper", thickness=16)
    return lettered(blank, text=tr("Your words"), font=family, bold=True)


def traced(tracing: Tracing) -> ShapeLayer:
    size = complex(tracing.bounds.width(), tracing.bounds.height())
    box = Placement(MIDDLE, size * 400 / max(size.real, size.imag)).box
    return ShapeLayer(name=tr("Tracing"), outline=tracing.outline, box=box, fill="ink")
