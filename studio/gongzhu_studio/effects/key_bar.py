"""The time, value and easing of the timeline's selected key."""

from functools import partial
from typing import Any

from PySide6.QtWidgets import QWidget

from gongzhu.base.messages import tr
from gongzhu.widgets.controls import NO_MARGINS, label, named, row
from gongzhu_studio import widgets
from gongzhu_studio.effects.keys import easing_names
from gongzhu_studio.effects.timeline import Timeline
from gongzhu_studio.fields.editors import ChoiceEditor, NumberEditor


class KeyBar(QWidget):
    def __init__(self, timeline: Timeline) -> None:
        super().__init__()
        self._timeline = timeline
        self.time = NumberEditor(0, 6000, " ms", slide=False)
        self.value = NumberEditor(-7200, 7200, decimals=2, slide=False)
        self.easing = ChoiceEditor(easing_names())
        fields: dict[str, tuple[NumberEditor | ChoiceEditor, str]] = {
            "time": (self.time, tr("Key at")),
            "value": (self.value, tr("Value")),
            "easing": (self.easing, tr("Easing")),
        }
        bar = row(spacing=6, margins=NO_MARGINS)
        for field, (editor, title) in fields.items():
            editor.edited.connect(partial(self._change, field))
            editor.finished.connect(timeline.finished)
            editor.setMaximumWidth(130 if field == "easing" else 70)
            named(editor.box, title).setToolTip(title)
            if field != "easing":
                bar.addWidget(label(title, "muted"))
            bar.addWidget(editor, 1)
        delete = widgets.action(self, tr("Delete the key"), timeline.delete_key, "delete")
        bar.addWidget(widgets.tool(delete, size=17))
        bar.addStretch()
        self.setLayout(bar)
        timeline.selected.connect(self.refresh)

    def refresh(self) -> None:
        key = self._timeline.key
        self.setEnabled(key is not None)
        if key is not None:
            self.time.show_value(key.time * self._timeline.length)
            self.value.show_value(key.value)
            self.easing.show_value(key.easing)

    def _change(self, field: str, value: Any) -> None:
        if (key := self._timeline.key) is not None:
            value = value / self._timeline.length if field == "time" else value
            self._timeline.change_key(key._replace(**{field: value}))
