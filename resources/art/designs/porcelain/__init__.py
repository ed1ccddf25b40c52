"""Blue-and-white porcelain, with touches of copper red."""

from art.designs.porcelain import back, frame, stars
from art.designs.porcelain.jacks import jack
from art.designs.porcelain.kings import king
from art.designs.porcelain.material import COPPER, DEEP, GLAZE
from art.designs.porcelain.queens import queen
from art.drawings import corners, courts, picture, specials
from gongzhu.skins.parts.design import Boxes, Design, Inks
from gongzhu.skins.parts.paint import Box


def build() -> Design:
    return Design(
        id="porcelain",
        name="Porcelain",
        description="Blue-and-white ware: garden figures in a quatrefoil, lotus scrolls and copper red.",
        paper=GLAZE,
        inks=Inks(black=DEEP, red=COPPER, four=(DEEP, COPPER, "#8f5a08", "#1c6b52")),
        boxes=Boxes(
            rank=corners(20, 28, 144, 162),
            suit=corners(27, 170, 137, 280),
            pips=corners(186, 128, 564, 922),
            pip_size=126,
            ace=Box.around(375, 525, 240, 240),
        ),
        layers=(
            picture("Lotus scroll", "back", back.back, stem="back"),
            picture("Key fret", "numbers A", frame.rules),
            picture("Vines", "numbers", frame.sprays, not_on=("CT",), fine=True),
            picture("Dish", "A", frame.dish),
            *courts("K", king),
            *courts("Q", queen),
            *courts("J", jack),
            *specials(stars.pig, stars.sheep, stars.transformer),
            picture("Cracked ice", "courts CT", frame.surround),
        ),
    )
