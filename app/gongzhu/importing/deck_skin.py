"""Makes a skin of finished pictures."""

import re
from collections.abc import Mapping
from statistics import median

from gongzhu.importing.faces import FacePicture
from gongzhu.importing.layouts import DeckLayout
from gongzhu.rules import DECK
from gongzhu.skins.library.catalogue import Catalogue
from gongzhu.skins.library.resolved_skin import ResolvedSkin, digest, named_by_content
from gongzhu.skins.parts.design import Design, Inks
from gongzhu.skins.parts.layers import BACK, Face, FillLayer, Layer, PictureLayer
from gongzhu.skins.parts.mix import Mix, Skin
from gongzhu.skins.parts.paint import CARD_HEIGHT, CARD_WIDTH, Box
from gongzhu.skins.parts.part import LONGEST_NAME

_MARGIN, _CORNER_RADIUS = 11, 36  # the margin keeps even a square picture clear of the rounded corners
_DARK = 110
_PALE_INKS = Inks(black="#f6f2e8", red="#ff8f8f", four=("#f6f2e8", "#ff8f8f", "#93bcff", "#86dfa5"))
_LONGEST = {"name": LONGEST_NAME, "author": 200, "licence": 40_000}
_NOT_AN_AUTHOR = re.compile(
    r"(?i)free software foundation|perl foundation|creative commons|sam hocevar"  # they wrote the licence
    r"|^[<\[{]|^(year|yy)|name of author|your name|^\W*$"  # a blank that the licence leaves to fill in
)


def skin_of(layout: DeckLayout, pictures: Mapping[Face, FacePicture], catalogue: Catalogue) -> ResolvedSkin:
    """Its id comes from the pictures, so importing a deck twice makes one skin."""
    usual = catalogue.get(Design, Design.fallback_id)
    red, green, blue = (round(median(pictures[card].edge[channel] for card in DECK)) for channel in range(3))
    layers: list[Layer] = [_layer(face, pictures[face]) for face in (*DECK, BACK) if face in pictures]
    deck_id = f"deck-{digest(b''.join(pictures[face].content for face in (*DECK, BACK) if face in pictures))}"
    if BACK not in pictures:
        layers.append(FillLayer(on=("back",), paint=usual.paper))
        layers += [layer.but(on=("back",)) for layer in usual.layers if layer.applies_to(BACK)]
    label = {
        "name": _printable(layout.name) or "Deck",
        "author": _printable(layout.author or _author_in(layout.licence)),
        "licence": "\n".join(map(_printable, layout.licence.splitlines())),
    }
    label = {field: text[: _LONGEST[field]].strip() for field, text in label.items()}
    design = Design.parse(
        {
            **label,
            "id": deck_id,
            "finished_faces": True,
            "paper": f"#{red:02x}{green:02x}{blue:02x}",
            "corner_radius": _CORNER_RADIUS,
            "inks": _PALE_INKS if 0.3 * red + 0.6 * green + 0.1 * blue < _DARK else usual.inks,
            "boxes": usual.boxes,
            "layers": layers,
        }
    )
    return ResolvedSkin.of(Skin.parse({**label, "id": deck_id, "mix": Mix()}), catalogue).wearing(design)


def _layer(face: Face, picture: FacePicture) -> PictureLayer:
    """Whole and in its own proportions, in the middle of the card."""
    width = min(CARD_WIDTH - 2 * _MARGIN, (CARD_HEIGHT - 2 * _MARGIN) * picture.aspect)
    box = Box.around(CARD_WIDTH / 2, CARD_HEIGHT / 2, width, width / picture.aspect)
    side = str(face or "back")
    return PictureLayer(name=side, on=(side,), box=box, picture=named_by_content(picture.content, picture.suffix))


def _author_in(licence: str) -> str:
    holders = re.findall(
        r"(?im)^[ \t]*(?:copyright[ \t]*(?:\(c\)|©|(?=\d))|©|author:|作者[:：])[-\d, \t]*(.+)", licence
    )
    names = (re.sub(r"(?i)^by |[.,]? *all rights reserved.*", "", holder).strip() for holder in holders)
    return ", ".join(dict.fromkeys(name for name in names if name and not _NOT_AN_AUTHOR.search(name)))


def _printable(text: str) -> str:
    return " ".join("".join(each if each.isprintable() else " " for each in text).split())
