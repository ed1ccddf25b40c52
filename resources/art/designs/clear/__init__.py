"""For weak eyes: one huge index, a texture for each suit, and large figures in a thick, clear line."""

from functools import partial

from art.designs.clear.courts import court
from art.designs.clear.grounds import arch, back, swatch, target
from art.designs.clear.material import LINE, NAVY, WHITE
from art.designs.clear.stars import pig, sheep, transformer
from art.drawings import corners, picture, specials
from art.drawings import courts as court_layers
from gongzhu.skins.parts.design import Boxes, Design, Inks
from gongzhu.skins.parts.layers import FillLayer, FrameLayer
from gongzhu.skins.parts.paint import Box

CRIMSON = "#c8101e"


def build() -> Design:
    panel = corners(256, 34, 722, 1016)
    swatches = {"S": "Chevrons", "H": "Waves", "D": "Lattice", "C": "Dots"}
    return Design(
        id="clear",
        name="Clear",
        description="A huge index, a texture for each suit and bold figures, for weak eyes.",
        paper=WHITE,
        inks=Inks(black=LINE, red=CRIMSON, four=(LINE, CRIMSON, "#0b4fc4", "#08682f")),
        boxes=Boxes(
            rank=corners(20, 30, 240, 290),
            suit=corners(32, 304, 228, 500),
            pips=corners(270, 70, 708, 980),
            pip_size=146,
            ace=Box.around(489, 520, 296, 296),
            second_index=False,
            turn_pips=False,
        ),
        layers=(
            FillLayer(name="Back ground", on=("back",), paint=NAVY, box=corners(34, 34, 716, 1016), radius=30),
            picture("Back", "back", back),
            FillLayer(
                name="Panel",
                on=("numbers",),
                not_on=("CT",),
                paint="ink",
                opacity=0.06,
                box=panel,
                radius=40,
                fine=True,
            ),
            FrameLayer(
                name="Panel rule",
                on=("numbers",),
                not_on=("CT",),
                paint="ink",
                box=panel,
                radius=40,
                thickness=7,
                fine=True,
            ),
            *(picture(name, suit, partial(swatch, suit), not_on=("courts", "CT")) for suit, name in swatches.items()),
            picture("Target", "A", target),
            picture("Arch", "courts CT", arch),
            *(layer for rank in "KQJ" for layer in court_layers(rank, partial(court, rank))),
            *specials(pig, sheep, transformer),
        ),
    )
