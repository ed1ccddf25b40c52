"""PNG of 256 colours, which takes a quarter of the room. A bundle's finished images are most of its size."""

import io

from PIL import Image, ImageStat

_EDGE_SHADES = 8
_COLOURS = 256 - _EDGE_SHADES
_SAMPLE_SIZE = 80, 112
_SHADE = [_COLOURS + alpha * _EDGE_SHADES // 256 for alpha in range(256)]
_IS_CLEAR, _IS_EDGE = [*[255] * 255, 0], [0, *[255] * 254, 0]


def small_png(picture: Image.Image) -> bytes:
    """The picture is RGBA, and opaque but for an edge of about one colour, as a card with round corners is."""
    colours, alpha = picture.convert("RGB"), picture.getchannel("A")
    # Choosing the colours from every pixel would take most of a second a card.
    palette = colours.resize(_SAMPLE_SIZE, Image.Resampling.NEAREST).quantize(_COLOURS, Image.Quantize.MAXCOVERAGE, 2)
    indexed = colours.quantize(palette=palette, dither=Image.Dither.NONE)
    indexed.paste(Image.frombytes("P", alpha.size, alpha.point(_SHADE).tobytes()), alpha.point(_IS_CLEAR))
    edge = bytes(ImageStat.Stat(colours, alpha.point(_IS_EDGE)).median)
    indexed.putpalette(bytes(palette.getpalette() or ()).ljust(3 * _COLOURS, b"\0") + edge * _EDGE_SHADES)
    alphas = b"\xff" * _COLOURS + bytes(range(0, 256, 256 // _EDGE_SHADES))
    indexed.save(stream := io.BytesIO(), "PNG", transparency=alphas, compress_level=4)
    return stream.getvalue()
