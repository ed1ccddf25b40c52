"""Draw a built-in part from its script: `art/KIND/ID`, whose `build()` returns the part.

python resources/build_art.py designs classic
python resources/build_art.py designs classic --only SK back --proof proof.png --show SK back
python resources/build_art.py effects all
"""

import argparse
import importlib
import sys
from pathlib import Path

from PySide6.QtCore import QtMsgType, qInstallMessageHandler

from art import effects, proofs, sounds
from gongzhu.base.files import write_whole
from gongzhu.qt.headless import save_picture, start_offscreen
from gongzhu.render.pictures import picture
from gongzhu.render.previews import ALL_FACES
from gongzhu.rules import Card
from gongzhu.skins.library.catalogue import Catalogue
from gongzhu.skins.library.deck import Deck
from gongzhu.skins.library.folders import MANIFEST, write_part
from gongzhu.skins.parts.assets import FileAsset
from gongzhu.skins.parts.layers import BACK, Face
from gongzhu.skins.parts.mix import Mix, Skin
from gongzhu.skins.parts.part import Part, built_in_ids

RESOURCES = Path(__file__).resolve().parent


def build(kind: str, part_id: str, only: list[str] | None) -> None:
    if kind == "effects":
        for effect in effects.named(part_id):
            write(effect, only)
    elif kind == "sounds":
        sounds.write(part_id, RESOURCES / kind)
    else:
        write(importlib.import_module(f"art.{kind}.{part_id.replace('-', '_')}").build(), only)


def write(part: Part, only: list[str] | None) -> None:
    """Write the part's folder. With `only`, other pictures are drawn just if they are missing."""
    folder = RESOURCES / part.kind / part.id
    names = {asset.name for asset in part.assets()}
    for asset in part.assets():
        path = folder / asset.name
        if only is None or path.stem in only or not path.exists():
            write_whole(path, asset.read(), durable=False)
            picture(FileAsset(path), 8, 8)
    on_disk = part.parse(part.dump(), lambda name: FileAsset(folder / name))
    write_part(on_disk, folder)
    for stale in folder.iterdir():
        if stale.name not in {MANIFEST, *names}:
            stale.unlink()


def faces_named(words: list[str]) -> list[Face]:
    groups = {"all": ALL_FACES, "pictured": proofs.PICTURED, "back": (BACK,)}
    return [face for word in words for face in groups.get(word) or (Card.parse(word),)]


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("kind", choices=["designs", "suits", "numbers", "backgrounds", "avatars", "effects", "sounds"])
    parser.add_argument("ids", nargs="+", metavar="ID")
    parser.add_argument("--only", nargs="*", metavar="STEM", help="redraw just these files; with none, just the JSON")
    parser.add_argument("--proof", type=Path, metavar="PNG", help="write a sheet of a design's cards")
    parser.add_argument("--show", nargs="+", default=["pictured"], help="cards, back, pictured or all")
    parser.add_argument("--low", action="store_true", help="proof at low resolution")
    parser.add_argument("--check", action="store_true", help="check a design's legibility, size and speed")
    arguments = parser.parse_args()

    start_offscreen()
    problems: list[str] = []
    # QtSvg only warns when it drops a path.
    qInstallMessageHandler(lambda level, _, text: problems.append(text) if level != QtMsgType.QtDebugMsg else None)
    for part_id in arguments.ids:
        build(arguments.kind, part_id, arguments.only)
        if arguments.kind == "designs":
            built_in_ids.cache_clear()
            catalogue = Catalogue()
            mix = catalogue.get(Skin, part_id).mix if part_id in catalogue.ids(Skin) else Mix(design=part_id)
            deck = Deck.of(mix, catalogue, print, low_resolution=arguments.low)
            if arguments.proof:
                save_picture(proofs.proof(deck, faces_named(arguments.show)), arguments.proof)
            if arguments.check:
                problems += proofs.complaints(deck)
    print("\n".join(problems[:30]) or "done")
    return bool(problems)


if __name__ == "__main__":
    sys.exit(main())
