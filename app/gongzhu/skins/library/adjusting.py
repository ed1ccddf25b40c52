"""Turns, flips and tones a picture. A pixel's new colour depends on its own alone, so any size gives the same look."""

from PIL import Image

from gongzhu.skins.parts.layers import Adjustments

_LUMA = (0.299, 0.587, 0.114)
_MID_GREY = 127.5


def adjusted(picture: Image.Image, adjustments: Adjustments) -> Image.Image:
    """Both pictures are RGBA."""
    if adjustments.flipped:
        picture = picture.transpose(Image.Transpose.FLIP_LEFT_RIGHT)
    if adjustments.quarter_turns:
        picture = picture.rotate(-90 * adjustments.quarter_turns, expand=True)
    if not (adjustments.brightness or adjustments.contrast or adjustments.saturation):
        return picture
    gain, colour = 1 + adjustments.contrast, 1 + adjustments.saturation
    offset = _MID_GREY * (1 - gain + adjustments.brightness)
    matrix: list[float] = []
    for channel in range(3):
        matrix += [gain * (colour * (source == channel) + (1 - colour) * _LUMA[source]) for source in range(3)]
        matrix.append(offset)
    toned = picture.convert("RGB").convert("RGB", tuple(matrix))
    toned.putalpha(picture.getchannel("A"))
    return toned
