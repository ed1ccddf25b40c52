"""Small decks as other games lay them out. Each card is one flat colour, from which it can be told."""

import io
import zipfile

from PIL import Image

from gongzhu.render.cards import render_card
from gongzhu.rules import DECK, Card, Suit
from gongzhu.skins.library.deck import Deck

FACES = (*DECK, None)


def colour_of(face):
    return (250, 250, 10) if face is None else (30 + 60 * face.suit, 16 * face.rank, 120)


def picture(face, size=(20, 28), file_format="PNG"):
    stream = io.BytesIO()
    Image.new("RGB", size, colour_of(face)).save(stream, file_format)
    return stream.getvalue()


def loose(name_of=lambda card: f"{card}.png", back="back.png", **options):
    files = {name_of(card): picture(card, **options) for card in DECK}
    return files | ({back: picture(None, **options)} if back else {})


def ace_low(card):
    return 1 if card.rank == 14 else card.rank


def pysol(heading="PySolFC solitaire cardset;4;.gif;1;78;0", credit=b"Copyright (C) 1999 Ada"):
    files = loose(lambda card: f"{ace_low(card):02}{card.suit.letter.lower()}.gif", "back02.gif", file_format="GIF")
    config = f"{heading}\r\ntiny;Tiny Set\r\n20 28 8\r\n18 18 7 7\r\nback02.gif\r\nback01.gif;back02.gif\r\n"
    return files | {"config.txt": config.encode(), "COPYRIGHT": credit, "back01.gif": files["01c.gif"]}


def rectangle(face, x, y, width, height, element_id=""):
    return (
        f'<rect id="{element_id}" x="{x}" y="{y}" width="{width}" height="{height}" fill="rgb{colour_of(face)}"/>'
    ).replace(' id=""', "")


def svg(body, box="0 0 650 350"):
    spaces = 'xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink"'
    return f'<svg {spaces} viewBox="{box}">{body}</svg>'.encode()


def kde(extra="", without=()):
    """Landscape, with bounds that vary from card to card."""
    ranks = {1: "1", 11: "jack", 12: "queen", 13: "king"}
    shapes = [
        rectangle(card, 0, 0, 70 + card % 5, 50, f"{ranks.get(ace_low(card), card.rank)}_{card.suit.name.lower()[:-1]}")
        for card in DECK
        if card not in without
    ]
    back = f'<g id="back">{rectangle(None, 0, 0, 70, 50)}{extra}</g>'
    manifest = "[KDE Backdeck]\nName=Wide\nSVG=wide.svg\nAuthor=José Müller\n"
    return {"index.desktop": manifest.encode("latin-1"), "wide.svg": svg("".join(shapes) + back)}


def gnome(extra=""):
    rows = [Suit.CLUBS, Suit.DIAMONDS, Suit.HEARTS, Suit.SPADES]
    shapes = [rectangle(card, 50 * (ace_low(card) - 1) - 9, 70 * rows.index(card.suit), 50, 70) for card in DECK]
    joker = rectangle(Card(0), -9, 280, 100, 70)
    return svg("".join(shapes) + joker + rectangle(None, 91, 280, 50, 70, "club_1") + extra, "-9 0 650 350")


def as_folder(folder, files):
    for name, content in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(content)
    return folder


def as_zip(path, files):
    with zipfile.ZipFile(path, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, content in files.items():
            archive.writestr(name, content)
    return path


def deck_of(skin, catalogue, **options):
    return Deck.of(skin.mix, catalogue, lambda message: None, **options)


def colour_at(image, x=0.5, y=0.5):
    return image.pixelColor(int(image.width() * x), int(image.height() * y)).getRgb()[:3]


def assert_right_cards(deck, faces=FACES):
    assert {face: colour_at(render_card(deck, face, 20)) for face in faces} == {face: colour_of(face) for face in faces}


def contents_of(folder):
    return {file: file.read_bytes() for file in folder.rglob("*") if file.is_file()}
