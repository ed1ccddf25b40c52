"""Works out how a source is laid out: as KDE's, GNOME's or PySolFC's decks are, or as loose pictures."""

import re
import threading
from dataclasses import dataclass, field
from itertools import dropwhile
from pathlib import PurePosixPath

from PySide6.QtCore import QLocale

from gongzhu.base.files import FileError
from gongzhu.base.messages import Message
from gongzhu.importing import loose_pictures
from gongzhu.importing.naming import CardFiles, Numbering, reordered
from gongzhu.importing.order import Order
from gongzhu.importing.sources import KDE_MANIFEST, PYSOL_MANIFEST, SVG_SUFFIXES, DeckSource
from gongzhu.rules import DECK
from gongzhu.rules.cards import ACE
from gongzhu.skins.parts.layers import BACK

_LICENCE_FILES = [
    name + suffix for name in ("COPYRIGHT", "COPYING", "LICENSE", "LICENCE") for suffix in ("", ".txt", ".md")
]
_FRENCH_DECK = "1"


@dataclass(frozen=True)
class DeckLayout:
    """Where one deck's cards are: all in `svg`, or each in one of `files`."""

    name: str
    author: str = ""
    licence: str = ""
    svg: str | None = None
    by_id: bool = False
    files: CardFiles = field(default_factory=dict)
    is_guess: bool = False
    numbering: Numbering | None = None


def layouts_in(source: DeckSource, stop: threading.Event | None, order: Order | None = None) -> list[DeckLayout]:
    """One for each deck. Nothing is drawn yet, and a layout may lack cards. Raises `FileError`."""
    found = [_kde(source, name) for name in source.named(KDE_MANIFEST)]
    found += [_pysol(source, name) for name in source.named(PYSOL_MANIFEST) if _pysol_lines(source, name)]
    if found:
        return found
    files, numbering = loose_pictures.guess(source, stop)
    sheets = [name for name in source.sizes if name.lower().endswith(SVG_SUFFIXES)]
    if len(sheets) == 1 and len(files) < len(DECK) // 2:
        title = source.title if source.is_lone_file else PurePosixPath(sheets[0]).stem
        return [DeckLayout(_tidy(title), licence=_licence(source, sheets[0]), svg=sheets[0])]
    is_unnamed = len(files) < len(DECK) // 2 or (numbering is not None and numbering.doubts_suits)
    if is_unnamed and order is None and loose_pictures.are_photos(source, stop):
        cause = Message(
            "these look like photos, not a deck of cards. To put photos on cards, open the studio and choose "
            "Family photos. If they are cards, name them like queen_of_spades.jpg"
        )
        raise FileError(source.path, cause)
    if order is not None and numbering is not None:
        guessed, numbering = numbering.order, numbering.told(order)
        files = reordered(files, guessed, numbering.order)
    licence = _licence(source, next(iter(files.values()), ""))
    return [DeckLayout(_tidy(source.title), licence=licence, files=files, is_guess=True, numbering=numbering)]


def _kde(source: DeckSource, manifest: str) -> DeckLayout:
    keys, group = {}, ""
    for line in map(str.strip, source.text(manifest).splitlines()):
        key, equals, value = line.partition("=")
        if line.startswith("["):
            group = line.lower()
        elif equals and group == "[kde backdeck]":
            keys[key.strip().lower()] = value.strip()
    if not keys.get("svg"):
        raise FileError(source.where(manifest), Message("it names no SVG file under [KDE Backdeck]"))
    svg = source.beside(manifest, keys["svg"])
    if svg is None:
        raise FileError(source.path, Message("it is incomplete: {member} is missing", member=keys["svg"][:100]))
    name = keys.get(f"name[{QLocale().name().lower()}]") or keys.get("name") or source.title_of(manifest)
    return DeckLayout(name, keys.get("author", ""), _licence(source, manifest), svg, by_id=True)


def _pysol_lines(source: DeckSource, manifest: str) -> list[str]:
    """From its heading on. There are none in another program's `config.txt`."""
    lines = [line for line in source.text(manifest).splitlines() if line.strip()]
    return list(dropwhile(lambda line: not re.match(r"(?i)\s*pysol.*;", line), lines))


def _pysol(source: DeckSource, manifest: str) -> DeckLayout:
    lines = [[part.strip() for part in line.split(";")] for line in _pysol_lines(source, manifest)]
    heading, title, _, _, default_back, backs = (lines + [[""]] * 5)[:6]
    suffix, kind = heading[2:4] if len(heading) >= 4 else (".gif", _FRENCH_DECK)
    if kind != _FRENCH_DECK:
        cause = Message("it is a PySolFC set of type {type}; only type 1 has the 52 French cards", type=kind[:20])
        raise FileError(source.where(manifest), cause)
    files: CardFiles = {}
    for card in DECK:
        rank = 1 if card.rank == ACE else card.rank
        if name := source.beside(manifest, f"{rank:02}{card.suit.letter.lower()}{suffix}"):
            files[card] = name
    if back := next(filter(None, (source.beside(manifest, name) for name in (default_back + backs)[:100])), None):
        files[BACK] = back
    licence = _licence(source, manifest)
    return DeckLayout(title[:2][-1] or source.title_of(manifest), licence=licence, files=files)


def _licence(source: DeckSource, neighbour: str) -> str:
    """The nearest one, in the cards' folder or one above it."""
    path = PurePosixPath(neighbour)
    found = (source.beside(str(place), name) for place in (path, *path.parents[:3]) for name in _LICENCE_FILES)
    name = next(filter(None, found), None)
    return source.text(name).strip() if name else ""


def _tidy(file_name: str) -> str:
    words = file_name.replace("_", " ")
    return words[:1].upper() + words[1:]
