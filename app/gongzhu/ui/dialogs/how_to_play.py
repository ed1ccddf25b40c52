"""The game in illustrated pages. The figures come from the scoring code, under the player's own rules."""

from collections.abc import Sequence

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QLayout, QStackedWidget, QWidget

from gongzhu.base.messages import tr
from gongzhu.qt.style import signed
from gongzhu.qt.wording import rules_name
from gongzhu.rules import (
    ACE_OF_HEARTS,
    HEARTS,
    LOSING_TOTAL,
    PIG,
    SCORING_CARDS,
    SHEEP,
    TRANSFORMER,
    Card,
    ColourChange,
    FirstLead,
    Length,
    Rules,
    card_value,
    parse_cards,
    score_piles,
)
from gongzhu.skins.library.deck import Deck
from gongzhu.table.arrangement import in_capture_order
from gongzhu.widgets.card_strip import CardStrip
from gongzhu.widgets.controls import NO_MARGINS, STRETCH, Dialog, button, column, container, frame, label, row


class HowToPlay(Dialog):
    def __init__(self, parent: QWidget, deck: Deck, rules: Rules) -> None:
        super().__init__(parent, tr("How to play"))
        self._deck, self._rules = deck, rules
        self.pages = QStackedWidget()
        basics = self._goal(), self._tricks(), self._hearts(), self._sweeps()
        exposing = (self._exposing(), self._first_trick_ban()) if rules.exposing else ()
        for page in (*basics, *exposing, self._match(), self._advice()):
            self.pages.addWidget(page)
        self._dots = label(role="muted")
        self._back = button(tr("Back"), lambda: self._turn(-1))
        self.onward = button("", lambda: self._turn(1), primary=True)
        self.fill(self.pages, row(self._back, STRETCH, self._dots, STRETCH, self.onward))
        self._turn(0)
        self.onward.setFocus()
        self.prefer_size(760, 540)

    def _turn(self, step: int) -> None:
        page, count = self.pages.currentIndex() + step, self.pages.count()
        if page == count:
            self.accept()
            return
        self.pages.setCurrentIndex(page)
        self._dots.setText("  ".join("●" if each == page else "○" for each in range(count)))
        self._back.setEnabled(page > 0)
        self.onward.setText(tr("Play") if page == count - 1 else tr("Next"))

    def _goal(self) -> QWidget:
        captions = [
            tr("The Pig: {points}", points=signed(card_value(PIG, self._rules))),
            tr("The Sheep: {points}", points=signed(card_value(SHEEP, self._rules))),
            tr("The Transformer: ×2"),
        ]
        return _page(
            tr("Dodge the Pig, catch the Sheep"),
            tr("Four players get 13 cards each. You score the cards that you take, and the highest score wins."),
            CardStrip(self._deck, (PIG, SHEEP, TRANSFORMER), 170, step=210, captions=captions, caption_size=16),
            tr(
                "The Transformer doubles your score, good or bad. As your only scoring card it is {points}.",
                points=signed(card_value(TRANSFORMER, self._rules)),
            ),
        )

    def _tricks(self) -> QWidget:
        trick = parse_cards("C7 CK C3 SA")
        captions = [tr("Leads a club"), tr("Takes the trick"), tr("Follows suit"), tr("Has no clubs")]
        return _page(
            tr("Everyone plays one card to a trick"),
            tr("The leader plays any card. The others must follow suit if they can; if not, they may play anything."),
            CardStrip(self._deck, trick, 140, step=166, captions=captions, caption_size=15, ringed=trick[1]),
            tr("The highest card of the suit led takes all four and leads next. Aces are high; there are no trumps."),
        )

    def _hearts(self) -> QWidget:
        hearts = in_capture_order(HEARTS)

        def strip(cards: Sequence[Card]) -> QLayout:
            values = [signed(card_value(card, self._rules)) for card in cards]
            return row(STRETCH, CardStrip(self._deck, cards, 78, captions=values, caption_size=15), STRETCH)

        return _page(
            tr("Hearts cost points"),
            tr("Together the hearts cost 200, and most of that is in the top four."),
            column(strip(hearts[:6]), strip(hearts[6:]), spacing=4),
            tr("Every card other than the hearts, the Pig, the Sheep and the Transformer is worth nothing."),
        )

    def _sweeps(self) -> QWidget:
        def sweep(cards: Sequence[Card], text: str) -> QLayout:
            strip = CardStrip(self._deck, cards, 84, step=36)
            return column(row(STRETCH, strip, STRETCH), label(text, "strong", centred=True), spacing=2)

        def worth(cards: frozenset[Card]) -> str:
            return signed(score_piles([cards], self._rules)[0].total)

        afterwards = {
            ColourChange.EVERYONE: tr("After All Hearts the Pig is +100 and the Sheep −100, for whoever took them."),
            ColourChange.COLLECTOR: tr("After All Hearts the collector's Pig is +100, and their Sheep −100."),
            ColourChange.NEVER: tr("Miss one heart, and all the others count against you."),
        }
        return _page(
            tr("…unless you take them all"),
            tr("If one player is collecting every heart, take one yourself to stop them."),
            column(
                sweep(in_capture_order(HEARTS), tr("All Hearts: {points}", points=worth(HEARTS))),
                sweep(in_capture_order(SCORING_CARDS), tr("Grand Slam: {points}", points=worth(SCORING_CARDS))),
            ),
            afterwards[self._rules.colour_change],
        )

    def _exposing(self) -> QWidget:
        cards = ACE_OF_HEARTS, PIG, SHEEP, TRANSFORMER
        pig, sheep, transformer = (signed(card_value(card, self._rules, cards)) for card in cards[1:])
        captions = [
            tr("Every heart: ×2"),
            tr("The Pig: {points}", points=pig),
            tr("The Sheep: {points}", points=sheep),
            tr("×4, or {points} alone", points=transformer),
        ]
        return _page(
            tr("Expose a card to double it"),
            tr("Before the first lead, each player secretly picks any of these four that they hold, or none."),
            CardStrip(self._deck, cards, 140, step=166, captions=captions, caption_size=15),
            tr("All are then shown together. An exposed card counts double for whoever takes it, not for its holder."),
        )

    def _first_trick_ban(self) -> QWidget:
        cards = parse_cards("SK SQ S4")
        captions = [tr("The first lead of spades"), tr("Exposed: must wait"), tr("You play this instead")]
        return _page(
            tr("An exposed card sits out one trick"),
            tr("It may not lead or follow the first trick of its suit, unless it is your only card of that suit."),
            CardStrip(self._deck, cards, 140, step=210, captions=captions, caption_size=15, ringed=cards[2]),
            tr("You may still give it away on another suit at any time."),
        )

    def _match(self) -> QWidget:
        rules = self._rules
        first_lead = {
            FirstLead.SPADE_SEVEN: tr("Whoever holds ♠7 leads the first trick, with any card."),
            FirstLead.PIG_TAKER: tr("Whoever holds ♠2 leads first. In later deals, whoever last took the Pig."),
            FirstLead.ROTATING: tr("You lead first. In later deals, each player in turn."),
        }[rules.first_lead]
        if rules.partners:
            winner = tr("The player opposite is your partner. Your scores are added, and the higher side wins.")
        else:
            winner = tr("The highest total wins, and equal totals share the place.")
        return _page(
            tr("A match, from start to end"),
            tr("You are playing by these rules: {rules}.", rules=rules_name(rules)),
            column(
                _fact(tr("The start"), first_lead),
                _fact(tr("The end"), _ending(rules)),
                _fact(tr("The winner"), winner),
            ),
            "" if rules.exposing else tr("These rules have no exposing. Game → Rules has others that do."),
        )

    def _advice(self) -> QWidget:
        def strip(cards: str) -> CardStrip:
            return CardStrip(self._deck, parse_cards(cards), 60, step=30)

        tips = [
            (
                "S3 S6 S9",
                tr("Lead low spades to drive the Pig out: that is 拱豬, “nudging the pig”. Beware of ♠A and ♠K."),
            ),
            ("DQ DK DA", tr("Keep high diamonds to catch the Sheep.")),
            ("HK HA SQ", tr("When you cannot follow suit, give your worst card away.")),
        ]
        rows = [
            row(strip(cards), _prose(text, centred=False), spacing=20, margins=(70, 0, 50, 0)) for cards, text in tips
        ]
        return _page(
            tr("Three tips, and you are ready"),
            "",
            column(*rows, spacing=8),
            tr("Click a card or drag it to the middle. With the keyboard, Left and Right choose, and Enter plays."),
        )


def _ending(rules: Rules) -> str:
    if rules.length is Length.ONE_DEAL:
        return tr("A match is a single deal, and ends after its 13 tricks.")
    if rules.length is not Length.TO_MINUS_1000:
        return tr("A match is {deals} deals, and their scores are added up.", deals=rules.length.value)
    total = signed(LOSING_TOTAL)
    if rules.partners:
        return tr(
            "Scores add up from deal to deal. The match ends when a deal leaves a side at {total} or below.",
            total=total,
        )
    return tr(
        "Scores add up from deal to deal. The match ends when a deal leaves anyone at {total} or below.", total=total
    )


def _fact(heading: str, text: str) -> QWidget:
    layout = column(label(heading, "heading"), _prose(text, centred=False), spacing=2, margins=(22, 14, 22, 16))
    return frame("card", layout)


def _prose(text: str, *, centred: bool = True) -> QWidget:
    made = label(text, wrap=True, centred=centred)
    made.setStyleSheet("font-size: 15px")
    return made


def _page(title: str, opening: str, illustration: QWidget | QLayout, closing: str) -> QWidget:
    top = label(title, "title", centred=True), _prose(opening)
    layout = column(*top, STRETCH, illustration, STRETCH, _prose(closing), spacing=6, margins=NO_MARGINS)
    if isinstance(illustration, QWidget):
        layout.setAlignment(illustration, Qt.AlignmentFlag.AlignHCenter)
    return container(layout)
