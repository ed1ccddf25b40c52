"""A form whose rows read and write one thing inside a part of the skin."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial
from typing import Any, TypeVar

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QFormLayout, QWidget

from gongzhu.base.messages import tr
from gongzhu.skins.parts.part import Part
from gongzhu.widgets.controls import label
from gongzhu_studio.fields.colours import ColourEditor
from gongzhu_studio.fields.editors import Editor, Tick
from gongzhu_studio.model import dotted
from gongzhu_studio.model.colours import colours_in
from gongzhu_studio.model.document import Document

E = TypeVar("E", bound=Editor)
Condition = Callable[[Any], bool]


def is_a(*kinds: type) -> Condition:
    return lambda subject: isinstance(subject, kinds)


@dataclass(frozen=True)
class _Row:
    editor: Editor
    title: str
    read: Callable[[Any], Any]
    write: Callable[[Any, Any], Any]
    is_shown: Condition
    heading: QWidget | None


class Form(QWidget):
    """A row is in view only when the subject has what it edits, so one form serves several kinds of subject."""

    def __init__(self, document: Document) -> None:
        super().__init__()
        self.setObjectName("form")
        self.editors: dict[str, Editor] = {}
        """By path, or else by title."""
        self._document = document
        self._part: Part | None = None
        self._paths: list[str] = []
        self._rows: list[_Row] = []
        self._heading: QWidget | None = None
        self._layout = QFormLayout(self)
        self._layout.setContentsMargins(0, 4, 6, 4)
        self._layout.setVerticalSpacing(6)
        self._layout.setHorizontalSpacing(8)
        self._layout.setLabelAlignment(Qt.AlignmentFlag.AlignLeft)
        self._layout.setFieldGrowthPolicy(QFormLayout.FieldGrowthPolicy.AllNonFixedFieldsGrow)

    def section(self, title: str) -> None:
        self._heading = label(title, "section")
        self._layout.addRow(self._heading)

    def bind(self, title: str, editor: E, path: str, when: Condition = lambda _: True) -> E:
        self.editors[path] = editor
        read, write = partial(dotted.read, path=path), lambda subject, value: dotted.written(subject, path, value)
        return self.add(title, editor, read, write, lambda subject: dotted.exists(subject, path) and when(subject))

    def add(
        self,
        title: str,
        editor: E,
        read: Callable[[Any], Any] = lambda _: None,
        write: Callable[[Any, Any], Any] = lambda subject, _: subject,
        when: Condition = lambda _: True,
    ) -> E:
        name = editor.box.text() if isinstance(editor, Tick) else title
        row = _Row(editor, name, read, write, when, self._heading)
        self._rows.append(row)
        self.editors.setdefault(name, editor)
        for control in editor.findChildren(QWidget):
            control.setAccessibleName(control.accessibleName() or name)
        for colour in (editor, *editor.findChildren(ColourEditor)):
            if isinstance(colour, ColourEditor):
                colour.used_colours = lambda: colours_in(self._document.resolved)
        editor.edited.connect(partial(self._write, row))
        editor.finished.connect(self._document.end_gesture)
        if title:
            caption = label(title, "muted")
            caption.setMinimumSize(74, 25)
            self._layout.addRow(caption, editor)
        else:
            self._layout.addRow(editor)
        return editor

    def present(self, part: Part | None, path: str | None = "", others: Sequence[str] = ()) -> None:
        """Edit what lies at the path within the part. With None for either, there is nothing to edit.

        A change is made to the `others` too, where they have what it changes.
        """
        self._part, self._paths = part, [] if path is None else [path, *others]
        subject = None if part is None or path is None else dotted.read(part, path)
        headings: dict[QWidget | None, bool] = {}
        for row in self._rows:
            is_shown = subject is not None and row.is_shown(subject)
            self._set_visible(row.editor, is_shown)
            headings[row.heading] = headings.get(row.heading, False) or is_shown
            if is_shown:
                row.editor.show_value(row.read(subject))
        for heading in filter(None, headings):
            self._set_visible(heading, headings[heading])

    def _set_visible(self, widget: QWidget, visible: bool) -> None:
        if self._layout.isRowVisible(widget) != visible:
            self._layout.setRowVisible(widget, visible)

    def _write(self, row: _Row, value: object) -> None:
        if (part := self._part) is None:
            return
        with self._document.attempt():
            for path in self._paths:
                if row.is_shown(subject := dotted.read(part, path)):
                    part = dotted.written(part, path, row.write(subject, value))
            self._document.edit(part, tr("Change “{what}”", what=row.title), (id(row), *self._paths))
