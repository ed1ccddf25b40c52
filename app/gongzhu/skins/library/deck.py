"""Everything that decides how the cards look."""

import hashlib
from functools import cached_property

from msgspec import Struct

from gongzhu.rules import Suit
from gongzhu.skins.library.catalogue import Catalogue, Report
from gongzhu.skins.parts.design import Design
from gongzhu.skins.parts.marks import NumberStyle, SuitSet
from gongzhu.skins.parts.mix import Mix


class Deck(Struct, frozen=True, dict=True):
    design: Design
    suits: SuitSet
    numbers: NumberStyle
    low_resolution: bool = False

    @staticmethod
    def of(mix: Mix, catalogue: Catalogue, report: Report, *, low_resolution: bool = False) -> "Deck":
        """The mix's parts, with a fallback for each that cannot be read."""
        return Deck(
            catalogue.get_or_fallback(Design, mix.design, report),
            catalogue.get_or_fallback(SuitSet, mix.suits, report),
            catalogue.get_or_fallback(NumberStyle, mix.numbers, report),
            low_resolution,
        )

    def ink(self, suit: Suit) -> str:
        return self.design.inks.of(suit, four_colour=self.suits.four_colour)

    def __hash__(self) -> int:
        return hash(self.fingerprint)

    @cached_property
    def fingerprint(self) -> str:
        parts = "".join(part.fingerprint for part in (self.design, self.suits, self.numbers))
        return hashlib.sha256(f"{parts}{self.low_resolution}".encode()).hexdigest()
