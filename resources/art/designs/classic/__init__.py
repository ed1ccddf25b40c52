"""Ivory paper, double-headed courts and a filigree back."""

from art.designs.classic.filigree import ace_of_spades, ace_wreath, back, court_ground, court_rule, number_frame
from art.designs.classic.jacks import jack
from art.designs.classic.kings import king
from art.designs.classic.material import INK, IVORY
from art.designs.classic.pig import pig
from art.designs.classic.queens import queen
from art.designs.classic.sheep import sheep
from art.designs.classic.transformer import transformer
from art.drawings import corners, courts, picture, specials
from gongzhu.skins.parts.design import Boxes, Design, Inks
from gongzhu.skins.parts.layers import FillLayer
from gongzhu.skins.parts.paint import Box, Gradient


def build() -> Design:
    return Design(
        id="classic",
        name="Classic",
        description="Ivory paper, double-headed courts and a filigree back.",
        paper=IVORY,
        inks=Inks(black=INK, red="#b81f2b", four=(INK, "#b81f2b", "#1d4fa8", "#17663f")),
        boxes=Boxes(
            rank=corners(20, 30, 140, 164),
            suit=corners(27, 174, 133, 280),
            pips=corners(189, 122, 561, 928),
            pip_size=124,
            ace=Box.around(375, 520, 216, 216),
        ),
        layers=(
            FillLayer(
                name="Back ground",
                on=("back",),
                paint=Gradient(type="radial", start=(0.5, 0.5), end=(1, 1), stops=((0, "#b01e2c"), (1, "#680e1c"))),
                box=corners(40, 40, 710, 1010),
                radius=16,
            ),
            picture("Filigree", "back", back, stem="back"),
            picture("Frame", "numbers A", number_frame, not_on=("CT",), fine=True),
            picture("Ace wreath", "A", ace_wreath, not_on=("SA",)),
            picture("Ace of spades", "SA", ace_of_spades, stem="SA"),
            picture("Court ground", "courts CT", court_ground),
            *courts("K", king),
            *courts("Q", queen),
            *courts("J", jack),
            *specials(pig, sheep, transformer),
            picture("Court rule", "courts CT", court_rule),
        ),
    )
