"""An engraved celestial atlas: tinted figures and their stars on indigo."""

from art.designs.constellation import beasts, chart
from art.designs.constellation.figures import jack, king, queen
from art.designs.constellation.material import NIGHT
from art.drawings import corners, courts, picture, specials
from gongzhu.skins.parts.design import Boxes, Design, Inks
from gongzhu.skins.parts.layers import FillLayer
from gongzhu.skins.parts.paint import Box, Gradient


def build() -> Design:
    glow = Gradient(type="radial", start=(0.5, 0.5), end=(0.5, 1.05), stops=((0, "#243680"), (1, "#141c52")))
    return Design(
        id="constellation",
        name="Constellation",
        description="An engraved celestial atlas: tinted figures and their stars on indigo.",
        paper=NIGHT,
        inks=Inks(black="#eef3ff", red="#ff9470", four=("#eef3ff", "#ff8f8f", "#ffd15c", "#74e0bd")),
        boxes=Boxes(
            rank=corners(20, 34, 144, 168),
            suit=corners(20, 176, 128, 284),
            pips=corners(183, 150, 567, 900),
            pip_size=128,
            ace=Box.around(375, 525, 250, 250),
        ),
        layers=(
            FillLayer(name="Night", paint=glow),
            picture("Sky", "faces", chart.sky, fine=True),
            picture("Margins", "numbers", chart.margins, not_on=("CT",), fine=True),
            picture("Orrery", "A", chart.orrery),
            *courts("K", king),
            *courts("Q", queen),
            *courts("J", jack),
            *specials(beasts.pig, beasts.sheep, beasts.transformer),
            picture("Border", "faces", chart.border),
            picture("Back", "back", chart.back),
        ),
    )
