"""Choosing a preset and house rules."""

from dataclasses import replace
from functools import partial
from typing import Any

from PySide6.QtWidgets import QFormLayout, QWidget

from gongzhu.base.messages import tr
from gongzhu.qt import style
from gongzhu.qt.wording import preset_names, rules_name
from gongzhu.rules import PRESETS, Rules
from gongzhu.rules.wording import OPTION_TEXTS, PRESET_SUMMARIES
from gongzhu.widgets.controls import STRETCH, Alternative, Dialog, button, label, row
from gongzhu.widgets.inputs import choice, choose, chosen


class RulesDialog(Dialog):
    def __init__(self, parent: QWidget, rules: Rules, *, is_read_only: bool = False) -> None:
        super().__init__(parent, tr("Rules"))
        self._preset = rules.preset
        self.presets = {
            name: Alternative(text, partial(self._show, PRESETS[name])) for name, text in preset_names().items()
        }
        self._summary = label(role="muted", wrap=True)
        self._summary.setMinimumHeight(2 * self._summary.fontMetrics().lineSpacing())
        form = QFormLayout(horizontalSpacing=18, verticalSpacing=8)
        self.boxes = {}
        for option, (title, values) in OPTION_TEXTS.items():
            self.boxes[option] = choice({value: text.translated() for value, text in values.items()})
            self.boxes[option].currentIndexChanged.connect(self._summarise)
            form.addRow(title.translated(), self.boxes[option])
        answers = row(
            STRETCH, button(tr("Cancel"), self.reject), button(tr("Use these rules"), self.accept, primary=True)
        )
        if is_read_only:
            answers = row(STRETCH, button(tr("Close"), self.reject, primary=True))
            self.setStyleSheet(f"QComboBox {{ color: {style.IVORY} }} QComboBox::down-arrow {{ image: none }}")
            for control in (*self.presets.values(), *self.boxes.values()):
                control.setEnabled(control is self.presets[rules.preset])
                control.blockSignals(True)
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
        for option, box in self.boxes.items():
            choose(box, getattr(rules, option))
        self._summarise()

    def _summarise(self) -> None:
        is_preset = self.rules == PRESETS[self._preset]
        self._summary.setText(PRESET_SUMMARIES[self._preset].translated() if is_preset else rules_name(self.rules))
