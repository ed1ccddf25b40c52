"""Imports any path: a bundle, a pack, or a foreign deck as a file, a folder or a zip. It runs on any thread."""

import tempfile
import threading
from collections.abc import Iterator
from dataclasses import replace
from functools import partial
from itertools import count
from pathlib import Path

from gongzhu.base.files import LARGEST_SVG, FileError
from gongzhu.base.messages import Message
from gongzhu.base.progress import Progress, no_progress
from gongzhu.importing.deck_skin import skin_of
from gongzhu.importing.faces import DRAWN_SIDE, LONGEST_SIDE, FacePicture, require_all
from gongzhu.importing.layouts import DeckLayout, layouts_in
from gongzhu.importing.loose_pictures import read_pictures
from gongzhu.importing.order import Order
from gongzhu.importing.sources import DeckSource, holds_bundles, open_source
from gongzhu.importing.svg_cards import Credit, deck_in
from gongzhu.render.trial import try_drawing
from gongzhu.rules import DECK
from gongzhu.skins.exchange import bundles
from gongzhu.skins.exchange.archives import MOST_BYTES, write_zip
from gongzhu.skins.exchange.child import in_child
from gongzhu.skins.library.catalogue import Catalogue
from gongzhu.skins.library.installing import install_skins
from gongzhu.skins.library.resolved_skin import ResolvedSkin
from gongzhu.skins.parts.layers import Face
from gongzhu.skins.parts.mix import Skin

_SKINS_A_TRIAL = 12  # the child process may use only so much memory


def install(
    path: Path,
    catalogue: Catalogue,
    stop: threading.Event | None = None,
    progress: Progress = no_progress,
    corrected: DeckLayout | None = None,
    order: Order | None = None,
) -> list[Skin]:
    """Put the path's skins in the user's library. On `UserError`, which a stop raises too, nothing has changed.

    `corrected` takes the place of our guess. Without it, `order` must settle what numbered names leave open.
    """
    with open_source(path, stop) as source:
        if not holds_bundles(source):
            layouts = [corrected] if corrected else layouts_in(source, stop, order)
            found = _read_decks(source, layouts, catalogue, stop, progress)
        elif path.is_dir():
            found = _unzipped_bundles(source, catalogue, stop, progress)
        else:
            found = open_skins(path, catalogue, stop, progress)
    return install_skins(found, catalogue, stop)


def open_skins(
    path: Path, catalogue: Catalogue, stop: threading.Event | None = None, progress: Progress = no_progress
) -> list[ResolvedSkin]:
    """The skins in a bundle or a pack, known to be safe to draw. Raises `UserError`."""
    skins = bundles.read_bundles(path, catalogue, stop)
    starts = range(0, len(skins), _SKINS_A_TRIAL)

    def report(trial: int, done: int, total: int) -> None:
        progress(trial * total + done, len(starts) * total)

    for trial, start in enumerate(starts):
        try_drawing(skins[start : start + _SKINS_A_TRIAL], catalogue, path, stop, partial(report, trial))
    return skins


def _require_order(layout: DeckLayout, path: Path) -> None:
    numbering = layout.numbering
    if numbering is None or not (numbering.doubts_suits or numbering.doubts_ranks):
        return
    if numbering.is_one_series:
        cause = Message(
            "the numbers in the names do not say which card is which. Give the order of the suits and of the ranks, "
            'starting at {first}: --order "CDHS A-K" is clubs, diamonds, hearts, spades, each from ace to king. '
            'The ranks may also be 2-A, A-2 or K-A. Add "by rank" if the four cards of each rank come together. '
            "If {first} is not a card, rename it back or joker",
            first=next(layout.files[card] for card in numbering.order.cards() if card in layout.files),
        )
    elif not numbering.doubts_ranks:
        cause = Message(
            "the numbers in the names do not say which suit is which. Give the order of the suits, from the lowest "
            "number: --order SHCD is spades, hearts, clubs, diamonds"
        )
    else:
        cause = Message(
            "the numbers in the names do not say which rank is which. Give the order from the lowest number: "
            '--order A-K or --order 2-A. If the suits are numbered too, put them first: --order "SHCD A-K"'
        )
    raise FileError(path, cause)


def _unzipped_bundles(
    source: DeckSource, catalogue: Catalogue, stop: threading.Event | None, progress: Progress
) -> list[ResolvedSkin]:
    names = [name for name in source.sizes if name.lower().endswith((".json", bundles.SUFFIX))] + source.pictures()
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as scratch:
        packed = Path(scratch, "pack.zip")
        with packed.open("wb") as stream:
            write_zip(stream, ((name, source.read(name, MOST_BYTES)) for name in names), source.path)
        try:
            return open_skins(packed, catalogue, stop, progress)
        except FileError as error:
            about = error.message.arguments
            about["file"] = str(about["file"]).replace(str(packed), str(source.path))
            raise


def _read_decks(
    source: DeckSource,
    layouts: list[DeckLayout],
    catalogue: Catalogue,
    stop: threading.Event | None,
    progress: Progress,
) -> list[ResolvedSkin]:
    for layout in layouts:
        _require_order(layout, source.path)
        if layout.svg is None:
            require_all(layout.files, source.path)
    decks, steps = [], count(1)
    for layout in layouts:
        credit, pictures = Credit(), dict[Face, FacePicture]()
        for answer in _contents(source, layout, stop):
            if isinstance(answer, Credit):
                credit = answer
            else:
                face, pictures[face] = answer
                progress(next(steps), len(layouts) * (len(DECK) + 1))
        credited = replace(layout, author=layout.author or credit.author, licence=layout.licence or credit.licence)
        decks.append(skin_of(credited, pictures, catalogue))
    return decks


def _contents(
    source: DeckSource, layout: DeckLayout, stop: threading.Event | None
) -> Iterator[Credit | tuple[Face, FacePicture]]:
    if layout.svg is not None:
        content, where = source.read(layout.svg, LARGEST_SVG), str(source.where(layout.svg))
        yield from in_child(partial(deck_in, content, where, DRAWN_SIDE, by_id=layout.by_id), where, stop)
    else:
        for name, picture in read_pictures(source, dict.fromkeys(layout.files.values()), LONGEST_SIDE, stop):
            yield from ((face, picture) for face, file in layout.files.items() if file == name)
