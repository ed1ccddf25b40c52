"""Choosing a preset and house rules."""

from dataclasses import replace
from functools import partial
from typing import Any

from PySide6.QtWidgets import QFormLayout, QWidget

from gongzhu.base.messages import tr
from gongzhu.qt.wording import preset_names
from gongzhu.rules import PRESETS, ColourChange, FirstLead, HeartValues, Length, Rules
from gongzhu.widgets.controls import STRETCH, Alternative, Dialog, button, choice, choose, chosen, label, row


def _options() -> dict[str, tuple[str, dict[object, str]]]:
    """Each field of `Rules`, with its label and the text of each of its values."""
    return {
        "heart_values": (
            tr("Hearts 2 to 10"),
            {
                HeartValues.FACE: tr("Face value, but the 4 is −10"),
                HeartValues.FLAT: tr("2 to 4 are 0, and 5 to 10 are −10"),
            },
        ),
        "colour_change": (
            tr("After All Hearts"),
            {
                ColourChange.EVERYONE: tr("Pig and Sheep change colours for everyone"),
                ColourChange.COLLECTOR: tr("They change for the collector only"),
                ColourChange.NEVER: tr("They never change"),
            },
        ),
        "slam_turns_pig": (
            tr("Grand Slam"),
            {True: tr("Turns the Pig positive"), False: tr("Leaves the Pig as it is")},
        ),
        "exposing": (tr("Exposing"), {False: tr("No"), True: tr("Yes: shown cards count double")}),
        "partners": (tr("Sides"), {False: tr("Each alone"), True: tr("Partners sit opposite")}),
        "first_lead": (
            tr("First lead"),
            {
                FirstLead.SPADE_SEVEN: tr("Holder of ♠7"),
                FirstLead.PIG_TAKER: tr("Holder of ♠2, then whoever took the Pig"),
                FirstLead.ROTATING: tr("You, then each seat in turn"),
            },
        ),
        "length": (
            tr("Length", sense="of a match"),
            {
                Length.ONE_DEAL: tr("One deal"),
                Length.FOUR_DEALS: tr("4 deals"),
                Length.EIGHT_DEALS: tr("8 deals"),
                Length.TWELVE_DEALS: tr("12 deals"),
                Length.TO_MINUS_1000: tr("Until someone reaches −1000"),
            },
        ),
    }


def _summaries() -> dict[str, str]:
    return {
        "classic": tr("Each plays alone, one deal at a time. After All Hearts, the Pig and the Sheep change colours."),
        "mainland": tr("Expose a card to double it. The match runs until someone sinks to −1000."),
        "partners": tr("You and the player opposite add your scores, over four deals."),
    }


class RulesDialog(Dialog):
    def __init__(self, parent: QWidget, rules: Rules) -> None:
        super().__init__(parent, tr("Rules"))
        self._preset = rules.preset
        self.presets = {
            name: Alternative(text, partial(self._show, PRESETS[name])) for name, text in preset_names().items()
        }
        self._summary = label(role="muted", wrap=True)
        self._summary.setMinimumHeight(2 * self._summary.fontMetrics().lineSpacing())
        form = QFormLayout(horizontalSpacing=18, verticalSpacing=8)
        self.boxes = {}
        for option, (title, values) in _options().items():
            self.boxes[option] = choice(values)
            form.addRow(title, self.boxes[option])
        answers = row(
            STRETCH, button(tr("Cancel"), self.reject), button(tr("Use these rules"), self.accept, primary=True)
        )
        self.fill(label(tr("Rules"), "title"), row(*self.presets.values()), self._summary, form, answers)
        self.setMinimumWidth(540)
        self._show(rules)

    @property
    def rules(self) -> Rules:
        options: dict[str, Any] = {option: chosen(box) for option, box in self.boxes.items()}
        return replace(PRESETS[self._preset], **options)

    def _show(self, rules: Rules) -> None:
        self._preset = rules.preset
        self.presets[rules.preset].setChecked(True)
        self.presets[rules.preset].setFocus()
        self._summary.setText(_summaries()[rules.preset])
        for option, box in self.boxes.items():
            choose(box, getattr(rules, option))
