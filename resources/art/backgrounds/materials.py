"""Seamless textures, and the layers that backgrounds are made of. A field is an array that repeats at its edges."""

import io
from collections.abc import Callable
from typing import Any

import numpy as np
from numpy.typing import NDArray
from PIL import Image, ImageColor

from art.canvas import Canvas
from art.drawings import Generated, drawing
from gongzhu.skins.parts.paint import Gradient
from gongzhu.skins.parts.scenery import Backdrop

Field = NDArray[Any]


def grid(size: int) -> tuple[Field, Field]:
    """x and y, from 0 up to 1."""
    y, x = np.indices((size, size)) / size
    return x, y


def noise(size: int, seed: int, across: float, down: float = 0) -> Field:
    """Of unit spread, with features about so many pixels across and down."""
    return blur(np.random.default_rng(seed).normal(size=(size, size)), across, down, normalise=True)


def blur(field: Field, across: float, down: float = 0, *, normalise: bool = False) -> Field:
    fy, fx = np.fft.fftfreq(field.shape[0])[:, None], np.fft.rfftfreq(field.shape[1])
    kernel = np.exp(-2 * np.pi**2 * ((fx * across) ** 2 + (fy * (down or across)) ** 2))
    smooth = np.fft.irfft2(np.fft.rfft2(field) * kernel, field.shape)
    return (smooth - smooth.mean()) / smooth.std() if normalise else smooth


def clouds(size: int, seed: int, largest: float, octaves: int = 5, falloff: float = 0.5) -> Field:
    field = np.sum([noise(size, seed + i, largest / 2**i) * falloff**i for i in range(octaves)], axis=0)
    return field / field.std()


def warped(field: Field, dx: Field, dy: Field) -> Field:
    """Each pixel is taken from dx, dy pixels away."""
    size = len(field)
    rows, columns = np.indices(field.shape)
    (y, down), (x, across) = np.divmod(rows + dy, 1), np.divmod(columns + dx, 1)
    corners = (
        field[(y.astype(int) + j) % size, (x.astype(int) + i) % size] * abs(1 - i - across) * abs(1 - j - down)
        for i in (0, 1)
        for j in (0, 1)
    )
    return np.sum(list(corners), axis=0)


def relief(height: Field) -> Field:
    """How much a surface faces a light at the upper left."""
    return np.roll(height, (-1, -1), (0, 1)) - np.roll(height, (1, 1), (0, 1))


def step(field: Field, start: float, end: float) -> Field:
    t = ((field - start) / (end - start)).clip(0, 1)
    return t * t * (3 - 2 * t)


def rgb(colour: str) -> Field:
    return np.array(ImageColor.getrgb(colour), float)


def ramp(field: Field, *colours: str) -> Field:
    """Colours spread evenly over the values from 0 to 1."""
    stops = np.array([rgb(colour) for colour in colours])
    return np.dstack([np.interp(field, np.linspace(0, 1, len(stops)), channel) for channel in stops.T])


def lit(colour: Field, light: Field) -> Field:
    return colour * (1 + light[..., None])


def mixed(under: Field, over: Field, amount: Field) -> Field:
    return under + (over - under) * amount[..., None]


def photograph(stem: str, make: Callable[[], Field], *, quality: int = 90, **options: Any) -> Backdrop:
    """A layer from a function that gives RGB pixels."""

    def encode() -> bytes:
        file = io.BytesIO()
        Image.fromarray(make().clip(0, 255).round().astype(np.uint8)).save(file, "WEBP", quality=quality, method=5)
        return file.getvalue()

    return Backdrop(picture=Generated(f"{stem}.webp", encode), **options)


def texture(stem: str, make: Callable[[], Field], size: float, *, quality: int = 90) -> Backdrop:
    return photograph(stem, make, quality=quality, fit="tile", size=size)


def scene(stem: str, draw: Callable[[], Canvas], **options: Any) -> Backdrop:
    return Backdrop(picture=drawing(stem, draw), **options)


def wash(*colours: str, start: tuple[float, float] = (0.5, 0), end: tuple[float, float] = (0.5, 1)) -> Backdrop:
    stops = tuple((round(i / (len(colours) - 1), 3), colour) for i, colour in enumerate(colours))
    return Backdrop(paint=Gradient(start=start, end=end, stops=stops))


def lamp(light: str, strength: float, shade: str, depth: float, centre: tuple[float, float] = (0.5, 0.45)) -> Backdrop:
    """A pool of light and the dusk around it, in one pass over the window."""
    pool = [(0.07 * i, f"{light}{round(255 * strength * (1 - (i / 6) ** 1.6)):02x}") for i in range(7)]
    dusk = [(0.43 + 0.057 * i, f"{shade}{round(255 * depth * (i / 10) ** 1.1):02x}") for i in range(11)]
    stops = tuple((round(place, 3), colour) for place, colour in pool + dusk)
    return Backdrop(paint=Gradient(type="radial", start=centre, end=(centre[0] + 0.78, centre[1]), stops=stops))
