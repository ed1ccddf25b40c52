"""Cards that rest exactly on top of one another."""

from bisect import insort

from gongzhu.animation.card_item import CardItem

_Place = tuple[float, float, float, float]


class Piles:
    """Only the top card of a pile is drawn. That saves time, and keeps the shadows from adding up to black."""

    def __init__(self) -> None:
        self._piles: dict[_Place, list[CardItem]] = {}
        self._places: dict[CardItem, _Place] = {}

    def put(self, item: CardItem) -> None:
        self.lift(item)
        pose = item.shown
        place = self._places[item] = (round(pose.x), round(pose.y), round(pose.width), round(pose.rotation))
        pile = self._piles.setdefault(place, [])
        insort(pile, item, key=CardItem.zValue)
        for card in (item, *pile[-2:]):
            card.set_covered(card is not pile[-1])

    def lift(self, item: CardItem) -> None:
        place = self._places.pop(item, None)
        if place is None:
            return
        pile = self._piles[place]
        pile.remove(item)
        item.set_covered(False)
        if pile:
            pile[-1].set_covered(False)
        else:
            del self._piles[place]
