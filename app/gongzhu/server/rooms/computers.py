"""The computer players of rooms."""

import asyncio
import multiprocessing
import os
import signal
import sys
import threading
from concurrent.futures import ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from dataclasses import replace

from gongzhu.bots import make_player
from gongzhu.rules import Card, View
from gongzhu.server.rooms import play
from gongzhu.server.rooms.room import USUAL_LEVEL, Room

Choices = dict[int, tuple[Card, ...]]
"""By seat: the cards to expose, or the one to play."""


class Computers:
    """The expert searches in other processes, at a low priority: on a thread it would hold up every other room."""

    def __init__(self) -> None:
        self._searchers: ProcessPoolExecutor | None = None

    async def choose(self, room: Room, seats: list[int]) -> Choices:
        """All at once, so that how long one takes over exposing says nothing of its hand."""
        choices = {}
        for seat in seats:
            level, view = room.level_at(seat) or USUAL_LEVEL, room.deal.view(seat, room.score)
            if room.stage == "exposing":
                choices[seat] = tuple(await asyncio.to_thread(make_player(level).expose, view))
            elif level == "expert" and len(view.legal) > 1:
                choices[seat] = (await self._search(view),)
            else:
                choices[seat] = (await asyncio.to_thread(make_player(level).play, view),)
        return choices

    def close(self) -> None:
        if self._searchers is not None:
            self._searchers.shutdown(cancel_futures=True)

    async def _search(self, view: View) -> Card:
        if self._searchers is None:
            self._searchers = ProcessPoolExecutor(None, multiprocessing.get_context("spawn"), _prepare_searcher)
        try:
            return await asyncio.wrap_future(await asyncio.to_thread(self._searchers.submit, _expert_card, view))
        except BrokenProcessPool:  # a process was killed; the next search starts afresh
            self._searchers = None
            return await asyncio.to_thread(make_player("hard").play, view)


def apply(asked: Room, choices: Choices, room: Room, now: float) -> Room:
    """Act on what was chosen for the room as it stood at `asked`, except where it has moved on or a person is back."""
    if _position(room) != _position(asked):
        return room
    room = replace(room, claimed_until=0)
    for seat, cards in choices.items():
        if seat not in room.waiting_for or room.level_at(seat) is None:
            continue
        if asked.stage == "exposing":
            room = play.expose(room, seat, room.number, cards, now)
        else:
            room = play.play(room, seat, room.number, len(room.deal.board.plays), cards[0], now, by_person=False)
    return room


def _position(room: Room) -> tuple[int, str, int]:
    return room.number, room.stage, len(room.deals[-1].plays) if room.deals else 0


def _expert_card(view: View) -> Card:
    return make_player("expert").play(view)


def _prepare_searcher() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    if sys.platform != "win32":
        os.nice(10)
    threading.Thread(target=_end_with_parent, daemon=True).start()


def _end_with_parent() -> None:
    """A pool's processes would outlive a server that was killed."""
    if (parent := multiprocessing.parent_process()) is not None:
        parent.join()
        os._exit(0)
