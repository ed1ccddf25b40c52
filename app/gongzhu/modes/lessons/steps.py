"""What a lesson is made of. Cards are written as in a record, with spaces between them."""

from collections.abc import Collection
from dataclasses import dataclass, field

from gongzhu.base.messages import Message
from gongzhu.rules import CLASSIC, Card, Deal, Rules, parse_cards


@dataclass(frozen=True)
class DealSetup:
    """The learner's hand comes first."""

    hands: tuple[str, str, str, str]
    leader: int = 1
    played: str = ""
    rules: Rules = CLASSIC

    @property
    def deal(self) -> Deal:
        return Deal.start(map(parse_cards, self.hands), self.rules, self.leader).play_all(parse_cards(self.played))


@dataclass(frozen=True)
class Say:
    """One thing to tell, once the others have played `after`. With a `setup`, the cards are dealt afresh."""

    text: Message
    point_at: str = field(default="", kw_only=True)
    picture: Card | None = field(default=None, kw_only=True)
    after: str = field(default="", kw_only=True)
    setup: DealSetup | None = field(default=None, kw_only=True)


@dataclass(frozen=True)
class WrongAnswer:
    """An answer with any of these cards. `then` are the plays, by all four seats, that show what it leads to."""

    cards: str
    why: Message
    then: str = ""


@dataclass(frozen=True)
class JudgedAnswer:
    deal: Deal
    is_right: bool
    why: Message


@dataclass(frozen=True, kw_only=True)
class Ask(Say):
    """`wrong` explains an answer that is neither right nor one of the `wrong_answers`."""

    right: str
    praise: Message
    wrong: Message | None = None
    wrong_answers: tuple[WrongAnswer, ...] = ()

    @property
    def model_answer(self) -> tuple[Card, ...]:
        raise NotImplementedError

    def answered(self, deal: Deal, cards: Collection[Card]) -> JudgedAnswer:
        raise NotImplementedError

    def _wrong_answer(self, cards: Collection[Card]) -> WrongAnswer:
        for answer in self.wrong_answers:
            if not set(cards).isdisjoint(parse_cards(answer.cards)):
                return answer
        if self.wrong is None:
            raise ValueError(f"nothing explains why {list(cards)} is wrong")
        return WrongAnswer("", self.wrong)


@dataclass(frozen=True, kw_only=True)
class Play(Ask):
    """Any one of `right` will do. The others finish the trick with `replies`, or low where those are not allowed."""

    replies: str = ""

    @property
    def model_answer(self) -> tuple[Card, ...]:
        return parse_cards(self.right)[:1]

    def answered(self, deal: Deal, cards: Collection[Card]) -> JudgedAnswer:
        [card] = cards
        deal = deal.play(card)
        for reply in parse_cards(self.replies):
            deal = deal.play(reply if reply in deal.legal else deal.legal[0])
        if card in parse_cards(self.right):
            return JudgedAnswer(deal, True, self.praise)
        answer = self._wrong_answer(cards)
        return JudgedAnswer(deal.play_all(parse_cards(answer.then)), False, answer.why)


@dataclass(frozen=True, kw_only=True)
class Expose(Ask):
    """All of `right` must be exposed, and no more."""

    @property
    def model_answer(self) -> tuple[Card, ...]:
        return parse_cards(self.right)

    def answered(self, deal: Deal, cards: Collection[Card]) -> JudgedAnswer:
        deal = deal.expose(cards)
        if set(cards) == set(self.model_answer):
            return JudgedAnswer(deal, True, self.praise)
        answer = self._wrong_answer(cards)
        return JudgedAnswer(deal.play_all(parse_cards(answer.then)), False, answer.why)


@dataclass(frozen=True)
class Lesson:
    """`id` is stored with progress, so it never changes. `emblem` are the cards that stand for it in a list."""

    id: str
    title: Message
    emblem: str
    setup: DealSetup
    steps: tuple[Say, ...]
    summary: Message

    def deal_at(self, number: int) -> Deal:
        """The deal as that step finds it, when each before was given its model answer."""
        deal = self.setup.deal
        for place, step in enumerate(self.steps[: number + 1]):
            deal = deal_for(step, deal)
            if place < number and isinstance(step, Ask):
                deal = step.answered(deal, step.model_answer).deal
        return deal


def deal_for(step: Say, before: Deal) -> Deal:
    return (step.setup.deal if step.setup else before).play_all(parse_cards(step.after))
