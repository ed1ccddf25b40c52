"""The pictures that the table needs, drawn for the screen's own pixels."""

from collections.abc import Hashable, Iterable
from dataclasses import replace

from PySide6.QtCore import QObject
from PySide6.QtGui import QImage

from gongzhu.base.memory import give_back_memory
from gongzhu.render import orders, pictures
from gongzhu.render.easel import Easel
from gongzhu.rules import DECK, SCORING_CARDS, SEATS, TRANSFORMER, Card, card_value
from gongzhu.skins.layers import BACK
from gongzhu.table.arrangement import Mark, Snapshot
from gongzhu.table.card_marks import marked
from gongzhu.table.cloth import cloth
from gongzhu.table.layout import Layout
from gongzhu.table.look import Look


class TablePictures(Easel):
    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._marked: dict[tuple[Card, bool], tuple[int, Mark, QImage]] = {}
        self.changed.connect(self._tidy_up)

    def order(self, look: Look, layout: Layout, pixel_ratio: float, snapshot: Snapshot) -> None:
        """Ask for everything, beginning with what is in view."""
        deck, board, in_view = look.deck, snapshot.view.board, (*snapshot.hand, *snapshot.trick.cards)

        def face(card: Card) -> orders.Order:
            points = (
                card_value(card, board.rules, board.exposed) if look.show_points and card in SCORING_CARDS else None
            )
            return orders.card(deck, card, layout.card_width * pixel_ratio, points, sketched=True)

        def token(card: Card) -> orders.Order:
            return orders.token(deck, card, layout.token_width * pixel_ratio)

        wishes: dict[Hashable, orders.Order] = {"background": cloth(look, layout, pixel_ratio)}
        for seat, dress in enumerate(look.seats):
            wishes["back", seat] = orders.card(dress.backs, BACK, layout.card_width * pixel_ratio, sketched=True)
        # The pictured cards take longest, so no painter is left with one at the end.
        wishes.update({("face", card): face(card) for card in sorted(in_view, key=lambda card: -card.rank)})
        for seat, dress in enumerate(look.seats):
            wishes["avatar", seat] = orders.avatar(dress.portrait, layout.avatar_size * pixel_ratio)
        wishes.update({("token", card): token(card) for card in SCORING_CARDS - board.still_out})
        rest = {("face", card): face(card) for card in DECK}
        rest.update({("token", card): token(card) for card in (DECK if snapshot.open_hands else SCORING_CARDS)})
        self.want(wishes | {name: replace(order, for_later=True) for name, order in rest.items() if name not in wishes})

    def can_deal(self, hand: Iterable[Card]) -> bool:
        """Whether there is some picture, however stale, of all that a deal shows at first."""
        needed = ["background", *(("back", seat) for seat in SEATS), *(("face", card) for card in hand)]
        return not any(self.image(name) is None and self.is_drawing(name) for name in needed)

    @property
    def background(self) -> QImage | None:
        return self.image("background")

    def avatar(self, seat: int) -> QImage | None:
        return self.image(("avatar", seat))

    def back(self, seat: int) -> QImage | None:
        return self.image(("back", seat))

    def front(self, card: Card, marks: Mark = Mark.NONE, *, small: bool = False) -> QImage | None:
        plain = (self.image(("token", card)) if small else None) or self.image(("face", card))
        if plain is None or not marks:
            return plain
        kept = self._marked.get((card, small))
        if kept is None or kept[:2] != (plain.cacheKey(), marks):
            kept = plain.cacheKey(), marks, marked(plain, marks, 4 if card == TRANSFORMER else 2)
            self._marked[card, small] = kept
        return kept[2]

    def _tidy_up(self) -> None:
        """The layers that the cards were made of are of no more use."""
        if not self.busy:
            pictures.forget_recent()
            give_back_memory()
