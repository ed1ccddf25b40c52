"""Red 剪紙 lacework over slips of tinted paper."""

from art.designs.paper_cut.jacks import jack
from art.designs.paper_cut.kings import king
from art.designs.paper_cut.material import PAPER
from art.designs.paper_cut.queens import queen
from art.designs.paper_cut.stars import pig, sheep, transformer
from art.designs.paper_cut.window import back, border, wreath
from art.drawings import corners, courts, picture, specials
from gongzhu.skins.parts.design import Boxes, Design, Inks
from gongzhu.skins.parts.paint import Box


def build() -> Design:
    return Design(
        id="paper-cut",
        name="Paper-cut",
        description="Red window flowers, cut like lace and backed with tinted paper.",
        paper=PAPER,
        inks=Inks(black="#1f1a1c", red="#bd141d", four=("#1f1a1c", "#bd141d", "#1a4f9e", "#14663c")),
        boxes=Boxes(
            rank=corners(16, 24, 140, 156),
            suit=corners(22, 160, 130, 268),
            pips=corners(180, 128, 570, 922),
            pip_size=130,
            ace=Box.around(375, 525, 220, 220),
        ),
        layers=(
            picture("Back", "back", back),
            picture("Lace", "numbers A", border, not_on=("CT",), mirror=True, fine=True),
            picture("Window flower", "A", wreath),
            *courts("K", king),
            *courts("Q", queen),
            *courts("J", jack),
            *specials(pig, sheep, transformer),
        ),
    )
