"""Bends a design's own plain eyes, brows, nose, mouth and jaw into those of one person."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Literal

import numpy as np
import shapely
from numpy.typing import NDArray

from art.canvas import Canvas
from art.pen import Path, Shape, curve, even, join, line, oval, put, shape, taper
from art.traits import Face

Patch = tuple[Shape, str]
_ALONG = np.linspace(0, 1, 40)
_ACROSS = np.linspace(-1, 1, 61)


def _bell(x: NDArray[np.float64], middle: float, spread: float) -> NDArray[np.float64]:
    return np.exp(-(((x - middle) / spread) ** 2))


def _dot(z: complex, radius: float) -> Shape:
    return oval(z.real, z.imag, radius)


def _between(upper: Path, lower: Path) -> Shape:
    return shape(np.r_[upper, lower[::-1]])


@dataclass(frozen=True, kw_only=True)
class Features:
    """A design's plain face, and the weights and colours in which it is drawn."""

    view: Literal["ahead", "turned", "profile"]
    facing: int = -1
    eyes: tuple[str, ...]
    """Each is "upper lid; lower lid; brow", running away from the nose. The near eye is first; ahead, it is alone."""
    nose: str
    """Strokes with semicolons between them."""
    mouth: tuple[complex, complex, complex]
    """Its left corner, middle and right corner. In profile the middle is on the outline."""
    chin: float
    iris: float
    lid: float
    stroke: float
    brows: tuple[float, float, float]
    """The weight of a king's, a queen's and a jack's."""
    lips: float
    ink: str
    crease: str
    lipstick: str
    bare_lips: str = ""
    nose_ink: str = ""
    white: str = "#ffffff"
    throat: str = "#6e1420"
    tongue: str = "#e8666c"
    wing: float = 0.1
    """How far the upper lid runs on past the eye."""
    lashes: bool = True
    folds: bool = False

    def paint(self, c: Canvas, face: Face, skin: Shape, iris: str = "", hair: str = "", *, mouth: bool = True) -> None:
        for g, colour in self.patches(face, skin, iris, hair, mouth=mouth):
            c.paint(g, colour)

    def patches(
        self, face: Face, skin: Shape, iris: str = "", hair: str = "", *, mouth: bool = True
    ) -> Iterator[Patch]:
        """Shapes and their colours, back to front. Leave out a `mouth` that is to be drawn over a beard."""
        eyes = [[even(spec, len(_ALONG)) + self._turn(face) for spec in eye.split(";")] for eye in self.eyes]
        if self.view == "ahead":
            eyes.append([2 * (self.mouth[1].real + self._turn(face)) - z.conj() for z in eyes[0]])
        axes = [
            np.linspace((upper[0] + lower[0]) / 2, (upper[-1] + lower[-1]) / 2, len(_ALONG)) for upper, lower, _ in eyes
        ]
        yield from ((g & skin, colour) for g, colour in self._skin_marks(face, axes))
        for i, ((upper, lower, brow), axis) in enumerate(zip(eyes, axes, strict=True)):
            yield from self._eye(face, upper, lower, axis, iris, 0.2 if face.wink and i == 0 else face.shut_arch)
            g = self._brow(face, brow, face.one_brow_lift * (i == 0))
            yield from (
                ((g.buffer(self.stroke / 4), self.ink), (g.buffer(-self.stroke / 4), hair))
                if hair
                else ((g, self.ink),)
            )
        yield self._nose(face), self.nose_ink or self.ink
        if mouth:
            yield from ((g & skin, colour) for g, colour in self.mouth_patches(face))
        if face.spectacles:
            yield self._spectacles(axes), self.ink

    def outline(self, face: Face, plain: Shape) -> Shape:
        def bent(points: NDArray[np.float64]) -> NDArray[np.float64]:
            z = self.contour(face, points[:, 0] + 1j * points[:, 1])
            return np.c_[z.real, z.imag]

        return shapely.transform(shapely.segmentize(plain, 3), bent).buffer(0)

    def contour(self, face: Face, z: Path) -> Path:
        """Points of the head's outline, moved to this person's jaw and, in profile, nose."""
        depth = self.chin - self._eye_level
        down, middle = (z.imag - self._eye_level) / depth, self.mouth[1].real
        longer = 1j * face.chin * depth * (2.5 * down - 1.5).clip(0, 1)
        if self.view != "profile":
            fuller = face.cheeks * _bell(down, 0.5, 0.33) + face.jaw * _bell(down, 0.9, 0.28)
            return z + (z.real - middle) * fuller + longer
        behind = (middle - z.real) * self.facing / depth
        height = self._nose_base - self._eye_level
        along = (z.imag - self._eye_level) / height
        front = (1 - behind * 4).clip(0, 1)
        tip = _bell(along, 0.76, 0.22) * front
        reach = (face.nose_size - 1) * 0.3 * tip + face.nose_hook * _bell(along, 0.36, 0.24) * front
        nose = height * (self.facing * reach + 0.8j * (face.nose_length - 1) * tip)
        chin = self.facing * face.jaw * 0.22 * _bell(down, 0.92, 0.14) * (1 - behind).clip(0, 1)
        jowl = 0.8j * face.cheeks * _bell(behind, 0.42, 0.26) * (4 * down - 2).clip(0, 1)
        return np.asarray(z + nose + depth * (chin + jowl) + longer * 0.7)

    @property
    def _eye_level(self) -> float:
        return float(curve(self.eyes[0].split(";")[0])[0].imag)

    @property
    def _eye_width(self) -> float:
        return float(np.ptp(curve(self.eyes[0].split(";")[0]).real))

    @property
    def _nose_base(self) -> float:
        return max(float(curve(spec).imag.max()) for spec in self.nose.split(";"))

    def _turn(self, face: Face) -> float:
        return face.turn * self._eye_width

    def _eye(self, face: Face, upper: Path, lower: Path, plain: Path, iris: str, shut: float) -> Iterator[Patch]:
        span = (plain[-1] - plain[0]).real * face.eye_size
        width, out = abs(span), np.sign(span)
        axis = plain.mean() + (plain - plain.mean()) * face.eye_size - 1j * face.eye_slant * width * (_ALONG - 0.5)
        lid = axis + (upper - plain).real * face.eye_size + 1j * (upper - plain).imag * face.upper_lid * face.eye_size
        low = axis + (lower - plain).real * face.eye_size + 1j * (lower - plain).imag * face.lower_lid * face.eye_size
        weight = self.lid * (1.15 if face.rank == "Q" else 1)
        if shut:
            lid = axis - 1j * width * shut * (np.sin(np.pi * _ALONG) - 0.3)
            yield taper(lid, weight * 0.3, weight * 1.15, weight * 1.1, weight * 0.3), self.ink
        else:
            white = _between(lid, low)
            place = 10 if self.view == "profile" else 19
            centre = lid[place] * 0.58 + low[place] * 0.42 + face.gaze * width
            radius = self.iris * face.eye_size**0.5
            yield white.buffer(self.stroke / 2.6, 3), self.ink
            yield white, self.white
            yield _dot(centre, radius) & white, iris or self.ink
            yield _dot(centre, radius * 0.56) & white, self.ink
            yield _dot(centre - radius * (0.36 + 0.1j), radius * 0.24) & white, self.white
            wing = lid[-1] + np.linspace(0.2, 1, 5) * self.wing * (span + (axis[-1] - axis[0]).imag * 1j - 0.2j * width)
            yield taper(np.r_[lid, wing] - 0.25j * weight, weight * 0.25, weight, weight, 0), self.ink
        if self.folds or (face.upper_lid < 0.5 and not shut):
            fold = axis + 1j * (upper - plain).imag * max(face.upper_lid, 0.8) - 1j * (weight * 0.5 + width * 0.09)
            if shut <= 0:
                yield taper(fold[3:-1] + 1j * width * 0.1 * (shut < 0), self.stroke * 0.65), self.crease
        if face.rank == "Q" and self.lashes:
            flick = width * (out * np.array([0, 0.12, 0.22]) + (1j if shut < 0 else -1j) * np.array([0, 0.05, 0.16]))
            yield join(taper(lid[i] + flick, weight * 0.7, weight * 0.5, 0) for i in (-3, -10)), self.ink

    def _brow(self, face: Face, plain: Path, one_lift: float) -> Shape:
        width = abs(plain[-1] - plain[0])
        rise = (
            face.brow_lift
            + face.brow_slant * (_ALONG - 0.35)
            + (face.brow_arch + one_lift * 0.6) * np.sin(np.pi * _ALONG)
            + one_lift * 0.5
            - face.brow_droop * _ALONG**3
        )
        z = plain[0] + (plain - plain[0] - 1j * width * rise) * face.brow_length
        weight = self.brows["KQJ".index(face.rank)] * face.brow_weight
        return taper(z, weight * 0.55, weight, weight * 0.8, 0).buffer(weight * 0.04)

    def _nose(self, face: Face) -> Shape:
        height = self._nose_base - self._eye_level
        strokes = []
        for i, z in enumerate(map(even, self.nose.split(";"))):
            down = ((z.imag - self._eye_level) / height).clip(0)
            if self.view == "profile":
                moved = self.contour(face, z)
            else:
                wider = (z.real - self.mouth[1].real) * (face.nose_size - 1) * down
                hook = self.facing * face.nose_hook * height * _bell(down, 0.42, 0.3) * (self.view == "turned")
                moved = (
                    z + wider + hook + 1j * height * (face.nose_length - 1) * down + self._turn(face) * (1 + down * 0.4)
                )
            ridge = i == 0 and self.view == "turned"
            strokes.append(taper(moved, *(self.stroke * np.array((0, 0.75, 1, 1.1, 0.4) if ridge else (1,)))))
        return join(strokes)

    def _lip_line(self, face: Face) -> Path:
        left, middle, right = self.mouth
        run = (_ACROSS * (right - left) / 2 + _ACROSS**2 * ((left + right) / 2 - middle).real) * face.mouth_width
        lift = face.smile * _ACROSS**2 + face.smirk * (-self.facing * _ACROSS).clip(0) ** 2
        return np.asarray(middle + self._turn(face) * 1.15 + run - 0.5j * np.ptp(run.real) * lift)

    def mouth_patches(self, face: Face) -> Iterator[Patch]:
        top = self._lip_line(face)
        width, bulge = np.ptp(top.real), 1 - _ACROSS**2
        top = top - 0.25j * face.gape * width * bulge**0.5
        bottom = top + 1j * face.gape * width * bulge**0.62
        colour = self.lipstick if face.rank == "Q" else self.bare_lips
        full = self.lips * face.lips * (1 if face.rank == "Q" else 0.7)
        if colour:
            swell = (1 - (_ACROSS / 0.92) ** 2).clip(0)
            bow = swell**1.3 * (0.86 - 0.3 * _bell(_ACROSS, 0, 0.15))
            yield _between(top - 1j * full * bow, bottom + 1j * full * swell**0.9 + 0.01j), colour
        elif face.gape < 0.3:
            yield taper(bottom[20:41] + 1j * self.lips * 1.1, self.stroke * 0.75), self.crease
        if not face.gape:
            yield taper(top, self.stroke * 0.4, self.stroke * 1.05, self.stroke * 0.4), self.ink
            if face.rank == "Q" and self.view != "profile":
                yield taper(top[23:35] + 0.55j * full, full * 0.2), self.white
            return
        hole = _between(top, bottom)
        yield hole.buffer(self.stroke * 0.45, 3), self.ink
        yield hole, self.throat
        yield hole & put(hole, 0, face.gape * width * 0.62), self.tongue
        if face.teeth:
            yield hole - put(hole, 0, width * (0.13 if face.gape > 0.2 else 0.2)), self.white

    def _skin_marks(self, face: Face, axes: list[Path]) -> Iterator[Patch]:
        thin, lips, unit = self.stroke * 0.65, self._lip_line(face), self._eye_width
        corners = ((lips[0], -1), (lips[-1], 1))
        for axis in axes:
            span = (axis[-1] - axis[0]).real
            if face.lined:
                bag = axis[6:] + 1j * unit * (0.26 + 0.13 * np.sin(np.pi * _ALONG[6:]))
                feet = [
                    axis[-1] + np.array([0.12, 0.22, 0.32]) * (span + 1j * unit * dip) + 0.1j * unit
                    for dip in (0.1, 0.8)
                ]
                yield join(taper(z, thin) for z in (bag, *feet)), self.crease
            if face.freckles:
                spots = ((0.15, 0.62), (0.42, 0.56), (0.7, 0.62), (0.3, 0.8), (0.58, 0.8))
                yield join(_dot(axis[0] + span * u + 1j * unit * v, unit * 0.04) for u, v in spots), self.crease
        for corner, out in corners:
            if face.lined:
                yield (
                    taper(corner + unit * curve(f"{-out * 8},-52 {out * 10},-28 {out * 17},6") / 100, thin),
                    self.crease,
                )
            if face.dimples:
                yield (
                    taper(corner + unit * curve(f"{-out * 2},-15 {out * 9},-6 {out * 12},9") / 100, self.stroke * 0.8),
                    self.crease,
                )
            if face.moustache:
                root = lips[30] - 1j * (self.mouth[1].imag - self._nose_base) * 0.6
                tip = corner + unit * (out * 0.28 - 0.04j) - root
                z = root + tip.real * (0.05 + _ALONG) + 1j * (tip.imag * _ALONG**2)
                yield taper(z, unit * 0.08, unit * 0.16, unit * 0.1, 0), self.ink
        if face.goatee:
            top = lips[30] + 1j * (self.lips * 1.3 + face.gape * np.ptp(lips.real))
            yield taper(np.linspace(top, top.real + 1j * self.chin, 9), unit * 0.3, unit * 0.26, 0), self.ink
        if face.mole:
            yield _dot(axes[0][26] + 1j * unit * 0.95, unit * 0.055), self.ink
        if face.scar:
            cut = axes[0][-6] + unit * np.linspace(0.1 + 0.35j, -0.15 + 1.15j, 9)
            stitches = (taper(z + unit * np.linspace(-0.12 - 0.03j, 0.12 + 0.03j, 5), thin) for z in cut[2:7:2])
            yield join([taper(cut, self.stroke), *stitches]), self.crease

    def _spectacles(self, axes: list[Path]) -> Shape:
        tall = self._eye_width * 0.58
        lenses = join(oval(z.mean().real, z.mean().imag, np.ptp(z.real) * 0.68, tall) for z in axes)
        ear = axes[0][-1] + (axes[0][-1] - axes[0][0]).real * 0.8
        bar = line(np.array([axes[-1].mean(), ear]) - 0.2j * tall, self.stroke)
        return (lenses.buffer(self.stroke) | bar) - lenses
