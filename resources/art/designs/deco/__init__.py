"""Gold fans on black, and the slim figures of a jazz-age poster."""

from functools import partial

from art.designs.deco.jacks import jack
from art.designs.deco.kings import king
from art.designs.deco.material import BLACK
from art.designs.deco.queens import queen
from art.designs.deco.stage import ace, back, number_frame, proscenium
from art.designs.deco.stars import pig, sheep, transformer
from art.drawings import corners, courts, picture, specials
from gongzhu.skins.parts.design import Boxes, Design, Inks
from gongzhu.skins.parts.layers import FrameLayer
from gongzhu.skins.parts.paint import Box

_PALE_GOLD, _FLAME = "#f5dfa0", "#ff6f5e"


def build() -> Design:
    suits = {"S": "spades", "H": "hearts", "D": "diamonds", "C": "clubs"}
    return Design(
        id="deco",
        name="Deco",
        description="Gold fans on black, and the slim figures of a jazz-age poster.",
        paper=BLACK,
        inks=Inks(black=_PALE_GOLD, red=_FLAME, four=(_PALE_GOLD, _FLAME, "#74b8ff", "#5cdcae")),
        boxes=Boxes(
            rank=corners(22, 32, 146, 168),
            suit=corners(29, 180, 139, 290),
            pips=corners(186, 128, 564, 922),
            pip_size=126,
            ace=Box.around(375, 525, 210, 210),
        ),
        layers=(
            picture("Fans", "back", back, stem="back"),
            picture("Frame", "numbers A", number_frame, not_on=("CT",), fine=True),
            *(picture(f"Ace of {name}", s + "A", partial(ace, s), stem=s + "A") for s, name in suits.items()),
            *courts("K", king),
            *courts("Q", queen),
            *courts("J", jack),
            *specials(pig, sheep, transformer),
            picture("Proscenium", "courts CT", proscenium),
            FrameLayer(
                name="Gilt edge",
                on=("faces", "back"),
                paint="#b8903f",
                box=corners(4, 4, 746, 1046),
                thickness=8,
                radius=34,
            ),
        ),
    )
