"""The coach's reviews of a profile's deals. Each takes seconds to work out, so it is kept."""

import hashlib
from contextlib import suppress
from typing import Annotated, Literal

from msgspec import Meta

from gongzhu.base.messages import UserError
from gongzhu.bots.coach import Mistake, explain_mistake
from gongzhu.profiles.errors import StorageError
from gongzhu.profiles.progress import ProgressEntry, ProgressStore
from gongzhu.rules import Deal, parse_cards, record_line
from gongzhu.skins.parts.data import Data


class StoredMistake(Data):
    """Only what the search found. The words are made afresh, in today's language and with today's names."""

    ply: Annotated[int, Meta(ge=0)]
    sequel: str
    points: int
    collector: Literal[0, 2] | None = None


class StoredReview(ProgressEntry):
    kind = "review"
    mistakes: tuple[StoredMistake, ...]


def stored_review(progress: ProgressStore, deal: Deal) -> list[Mistake] | None:
    """None too for one that cannot be read or does not fit the deal, as it can always be worked out again."""
    with suppress(UserError):
        stored = progress.get(StoredReview, _key(deal))
        if stored is not None and all(_fits(deal, each) for each in stored.mistakes):
            return [
                explain_mistake(deal, each.ply, parse_cards(each.sequel), each.points, each.collector)
                for each in stored.mistakes
            ]
    return None


def store_review(progress: ProgressStore, deal: Deal, mistakes: list[Mistake]) -> None:
    """An entry that cannot be read may be a newer release's, so it stays. Raises `StorageError` if the write fails."""
    try:
        progress.get(StoredReview, _key(deal))
    except StorageError:
        return
    entries = [
        {"ply": each.ply, "sequel": " ".join(map(str, each.sequel)), "points": each.points, "collector": each.collector}
        for each in mistakes
    ]
    progress.put(_key(deal), StoredReview.parse({"mistakes": entries}), flush=False)


def _key(deal: Deal) -> str:
    return hashlib.sha256(record_line(deal).encode()).hexdigest()[:24]


def _fits(deal: Deal, mistake: StoredMistake) -> bool:
    before = deal.rewound(mistake.ply)
    is_own_play = mistake.ply < len(deal.board.plays) and before.board.turn == 0
    return is_own_play and before.play_all(parse_cards(mistake.sequel)).board.is_over
