"""The pictures that the table needs, drawn for the screen's own pixels."""

from collections.abc import Hashable, Iterable
from typing import Literal

from msgspec import structs
from PySide6.QtCore import QObject
from PySide6.QtGui import QImage

from gongzhu.render import image_requests, pictures
from gongzhu.render.image_loader import ImageLoader
from gongzhu.render.image_requests import ImageRequest, Priority
from gongzhu.rules import DECK, SCORING_CARDS, SEATS, TRANSFORMER, Card, card_value
from gongzhu.skins.parts.layers import BACK
from gongzhu.table.appearance import Appearance
from gongzhu.table.arrangement import Badge, Snapshot
from gongzhu.table.background import table_background
from gongzhu.table.card_badges import with_badges
from gongzhu.table.layout import TableLayout

FrontKind = Literal["face", "mini", "index"]


class TablePictures(ImageLoader):
    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._with_badges: dict[tuple[Card, FrontKind], tuple[int, Badge, QImage]] = {}
        self._designs_differ = False
        self.changed.connect(self._tidy_up)

    def request(self, appearance: Appearance, layout: TableLayout, pixel_ratio: float, snapshot: Snapshot) -> None:
        """Ask for everything, beginning with what is in view.

        A card is drawn in the skin's design until its seat is known. Captures stay in it, to be read at a glance.
        """
        deck, board, in_view = appearance.deck, snapshot.view.board, (*snapshot.hand, *snapshot.trick.cards)
        self._designs_differ = appearance.has_seat_designs
        decks = {card: appearance.seats[seat].deck for card, seat in snapshot.holders.items()}

        def face(card: Card) -> ImageRequest:
            points = (
                card_value(card, board.rules, board.exposed)
                if appearance.show_points and card in SCORING_CARDS
                else None
            )
            return image_requests.card(decks.get(card, deck), card, layout.card_width * pixel_ratio, points)

        def mini_card(card: Card) -> ImageRequest:
            return image_requests.mini_card(deck, card, layout.mini_width * pixel_ratio)

        requests: dict[Hashable, ImageRequest] = {"background": table_background(appearance, layout, pixel_ratio)}
        for seat, occupant in enumerate(appearance.seats):
            requests["back", seat] = image_requests.card(occupant.deck, BACK, layout.card_width * pixel_ratio)
        # The pictured cards take longest, so no thread is left with one at the end.
        requests.update({("face", card): face(card) for card in sorted(in_view, key=lambda card: -card.rank)})
        for seat, occupant in enumerate(appearance.seats):
            requests["avatar", seat] = image_requests.avatar(occupant.portrait, layout.avatar_size * pixel_ratio)
        requests.update({("mini", card): mini_card(card) for card in SCORING_CARDS - board.still_out})
        rest: dict[Hashable, ImageRequest] = {("face", card): face(card) for card in DECK}
        rest.update({("mini", card): mini_card(card) for card in (DECK if snapshot.open_hands else SCORING_CARDS)})
        for card in DECK if snapshot.open_hands else ():
            is_in_view = snapshot.is_open_ending and card in snapshot.view.unseen
            index = image_requests.index_card(deck, card, layout.index_width * pixel_ratio)
            (requests if is_in_view else rest)["index", card] = index
        for name, each in rest.items():
            requests.setdefault(name, structs.replace(each, priority=Priority.OUT_OF_VIEW))
        self.want(requests)

    def can_deal(self, hand: Iterable[Card]) -> bool:
        """Whether there is some picture, however stale, of all that a deal shows at first."""
        needed = ["background", *(("back", seat) for seat in SEATS), *(("face", card) for card in hand)]
        # Where the seats' designs differ, a stale face may be in that of its seat in the deal before.
        return not any(self.is_drawing(name) and (self.image(name) is None or self._designs_differ) for name in needed)

    @property
    def background(self) -> QImage | None:
        return self.image("background")

    def avatar(self, seat: int) -> QImage | None:
        return self.image(("avatar", seat))

    def back(self, seat: int) -> QImage | None:
        return self.image(("back", seat))

    def front(self, card: Card, badges: Badge = Badge.NONE, kind: FrontKind = "face") -> QImage | None:
        plain = self.image((kind, card)) or self.image(("face", card))
        if plain is None or not badges:
            return plain
        kept = self._with_badges.get((card, kind))
        if kept is None or kept[:2] != (plain.cacheKey(), badges):
            kept = plain.cacheKey(), badges, with_badges(plain, badges, 4 if card == TRANSFORMER else 2)
            self._with_badges[card, kind] = kept
        return kept[2]

    def _tidy_up(self) -> None:
        """The layers that the cards were made of are of no more use."""
        if not self.busy:
            pictures.forget_recent()
