"""Leaded jewel panes: figures in lancets, and a rose window."""

from functools import partial

from art.designs.stained_glass.figures import court
from art.designs.stained_glass.glass import PAPER
from art.designs.stained_glass.stars import pig, sheep, transformer
from art.designs.stained_glass.tracery import ace, arch, back, border, clear_light
from art.drawings import corners, courts, picture, specials
from gongzhu.skins.parts.design import Boxes, Design, Inks
from gongzhu.skins.parts.paint import Box


def build() -> Design:
    suits = {"S": "spades", "H": "hearts", "D": "diamonds", "C": "clubs"}
    return Design(
        id="stained-glass",
        name="Stained glass",
        description="Leaded jewel panes: figures in lancets, and a rose window.",
        paper=PAPER,
        inks=Inks(black="#191636", red="#b3122a", four=("#191636", "#b3122a", "#1746b0", "#0e6238")),
        boxes=Boxes(
            rank=corners(26, 32, 150, 168),
            suit=corners(33, 178, 143, 288),
            pips=corners(188, 110, 596, 940),
            pip_size=136,
            ace=Box.around(375, 525, 230, 230),
            second_index=False,
            turn_pips=False,
        ),
        layers=(
            picture("Rose window", "back", back, stem="back"),
            picture("Quarries", "numbers A", clear_light, not_on=("CT",), fine=True),
            *(
                picture(f"Border of {name}", s, partial(border, s), not_on=("courts", "CT"))
                for s, name in suits.items()
            ),
            *(picture(f"Ace of {name}", s + "A", partial(ace, s), stem=s + "A") for s, name in suits.items()),
            *(layer for rank in "KQJ" for layer in courts(rank, partial(court, rank))),
            *specials(pig, sheep, transformer),
            picture("Arch", "courts CT", arch),
        ),
    )
