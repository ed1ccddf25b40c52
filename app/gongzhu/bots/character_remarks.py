"""When a character speaks. It goes by the board alone, so no remark can give a hidden card away."""

import random
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from gongzhu.base.messages import Message
from gongzhu.bots.characters import Character, Occasion
from gongzhu.rules import HEARTS, PIG, SEATS, SHEEP, TRANSFORMER, Board, Suit

MOST_IN_A_DEAL = 3
PLAYS_BETWEEN = 8
DEALS_BEFORE_A_REPEAT = 3
_HEARTS_WORTH_A_BOAST, _TRICKS_OF_PEACE = 6, 7


class Remark(NamedTuple):
    seat: int
    text: Message


class Remarks:
    """Follows the table from deal to deal. Characters speak seldom, and do not soon repeat themselves."""

    def __init__(self, chance: random.Random | None = None) -> None:
        self._chance = chance or random.Random()
        self._deals = 0
        self._silent_until: dict[Message, int] = {}
        self._greeted: set[str] = set()
        self._board: Board | None = None
        self._spoken_at: list[int] = []

    def follow(self, board: Board, characters: Sequence[Character | None]) -> Remark | None:
        """What is said now that the table shows the board. `characters` has one entry for each seat."""
        before, self._board = self._board, board
        ply = len(board.plays)
        if before is not None and before.plays and not board.plays:
            self._deals, self._spoken_at = self._deals + 1, []
        if board == before or board.is_over or len(self._spoken_at) >= MOST_IN_A_DEAL:
            return None
        if self._spoken_at and ply < self._spoken_at[-1] + PLAYS_BETWEEN:
            return None
        is_next = before is not None and ply > 0 and board.plays[:-1] == before.plays
        for seat, occasion in occasions(board) if is_next else self._greetings(board, characters):
            character = characters[seat]
            text = character.remarks.get(occasion) if character else None
            if text and self._silent_until.get(text, 0) <= self._deals:
                self._silent_until[text] = self._deals + DEALS_BEFORE_A_REPEAT
                self._spoken_at.append(ply)
                return Remark(seat, text)
        return None

    def _greetings(self, board: Board, characters: Sequence[Character | None]) -> Iterator[tuple[int, Occasion]]:
        """One newcomer a deal."""
        new = {seat: each.id for seat, each in enumerate(characters) if each and each.id not in self._greeted}
        if new and not board.plays:
            seat = self._chance.choice(list(new))
            self._greeted.add(new[seat])
            yield seat, Occasion.SAT_DOWN


def occasions(board: Board) -> Iterator[tuple[int, Occasion]]:
    """What the last card played gives each seat to talk about, the most notable first."""
    trick = board.trick
    if not trick.cards:
        yield from _after_trick(board) if board.tricks else ()
        return
    seat, card = trick.plays[-1]
    if len(board.plays) == 1:
        yield from ((holder, Occasion.EXPOSED) for _, holder in board.exposures)
    if len(trick.cards) == 1 and card.suit is Suit.HEARTS:
        yield seat, Occasion.LED_HEARTS


def _after_trick(board: Board) -> Iterator[tuple[int, Occasion]]:
    trick = board.tricks[-1]
    taker, players = trick.winner, {card: seat for seat, card in trick.plays}
    rivals = [seat for seat in SEATS if seat not in board.rules.side_of(taker)]
    hearts = HEARTS - board.still_out
    is_collecting = len(hearts) >= _HEARTS_WORTH_A_BOAST and hearts <= board.scores[taker].cards
    if is_collecting and not HEARTS.isdisjoint(players):
        yield taker, Occasion.COLLECTING_HEARTS
    if PIG in players:
        if players[PIG] in rivals:
            yield players[PIG], Occasion.PASSED_PIG
        yield taker, Occasion.TOOK_PIG
    if SHEEP in players:
        yield taker, Occasion.TOOK_SHEEP
        yield from ((seat, Occasion.LOST_SHEEP) for seat in rivals)
    if TRANSFORMER in players:
        yield taker, Occasion.TOOK_TRANSFORMER
    if [past.winner for past in board.tricks[-3:]] == [taker] * 3:
        yield taker, Occasion.TOOK_THREE_TRICKS
    if len(board.tricks) == _TRICKS_OF_PEACE:
        yield from ((seat, Occasion.TOOK_NOTHING) for seat in SEATS if not board.piles[seat])
