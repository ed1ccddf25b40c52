"""Draw the pictures of the guest's page, which a server cannot, having no Qt: `python resources/build_guest_art.py`.

The page's `pictures.js` knows the order of each sheet.
"""

from collections.abc import Sequence
from pathlib import Path

from PIL import Image
from PySide6.QtGui import QImage

from gongzhu.base.paths import resource
from gongzhu.qt.headless import start_offscreen
from gongzhu.qt.pillow_images import to_pillow
from gongzhu.render.cards import render_card
from gongzhu.render.mini_cards import render_mini_card
from gongzhu.render.pictures import picture
from gongzhu.render.scenery import render_avatar
from gongzhu.rules import DECK, SCORING_CARDS
from gongzhu.skins.library.catalogue import Catalogue
from gongzhu.skins.library.resolved_skin import ResolvedSkin
from gongzhu.skins.parts.assets import FileAsset
from gongzhu.skins.parts.layers import BACK
from gongzhu.skins.parts.mix import Skin
from gongzhu.skins.parts.scenery import Avatar

PAGE = Path(__file__).resolve().parent.parent / "app/gongzhu/server/web/guest"
CARD_WIDTH, MINI_WIDTH, AVATAR_SIZE = 240, 90, 144
AVATARS = "ox tiger goat rabbit panda cat dog monkey dragon crane lion rooster horse rat pig"


def sheet(images: Sequence[QImage], columns: int) -> Image.Image:
    width, height = images[0].width(), images[0].height()
    whole = Image.new("RGBA", (columns * width, len(images) // columns * height))
    for index, image in enumerate(images):
        whole.paste(to_pillow(image), (index % columns * width, index // columns * height))
    return whole


def main() -> None:
    start_offscreen()
    catalogue = Catalogue()
    deck = ResolvedSkin.of(catalogue.get(Skin, "classic"), catalogue).deck
    portraits = [catalogue.get(Avatar, name).picture for name in AVATARS.split()]
    pictures = {
        "cards": sheet([render_card(deck, card, CARD_WIDTH) for card in DECK], 13),
        "back": to_pillow(render_card(deck, BACK, CARD_WIDTH // 2)),
        "minis": sheet([render_mini_card(deck, card, MINI_WIDTH) for card in sorted(SCORING_CARDS)], 16),
        "avatars": sheet([render_avatar(portrait, AVATAR_SIZE) for portrait in portraits], len(portraits)),
        "felt": Image.open(resource("backgrounds", "green-felt", "baize.webp")).resize((512, 512)),
        "icon": to_pillow(picture(FileAsset(resource("icons", "gongzhu.svg")), 192, 192)),
    }
    for name, image in pictures.items():
        image.save(PAGE / f"{name}.webp", quality=80)


if __name__ == "__main__":
    main()
