"""Editors for single values. Each shows a value without a signal, and signals only what the user does."""

from collections.abc import Callable, Mapping
from typing import Any

from PySide6.QtCore import QEvent, QObject, QSignalBlocker, Qt, Signal
from PySide6.QtGui import QFont, QKeyEvent, QTextCursor
from PySide6.QtWidgets import (
    QCheckBox,
    QComboBox,
    QDoubleSpinBox,
    QFontComboBox,
    QLayout,
    QLineEdit,
    QPlainTextEdit,
    QSizePolicy,
    QWidget,
)

from gongzhu.base.messages import tr
from gongzhu.widgets.controls import label, row
from gongzhu.widgets.inputs import choice, choose, chosen, slider

_SLIDER_STEPS = 1000
_WINDOW_KEYS = (Qt.Key.Key_Z, Qt.Key.Key_Y, Qt.Key.Key_E, Qt.Key.Key_U)


class Editor(QWidget):
    edited = Signal(object)
    finished = Signal()
    """The end of a drag or of some typing."""

    def show_value(self, value: Any) -> None:
        with QSignalBlocker(self):
            self._show(value)

    def offer(self, value: object, *, final: bool = True) -> None:
        self.edited.emit(value)
        if final:
            self.finished.emit()

    def fill(self, layout: QLayout, *inputs: QWidget) -> None:
        layout.setContentsMargins(0, 0, 0, 0)
        self.setLayout(layout)
        for each in inputs:
            each.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
            each.installEventFilter(self)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        """Scrolling a form must not change the values that pass under the pointer."""
        is_passing = event.type() == QEvent.Type.Wheel and isinstance(watched, QWidget) and not watched.hasFocus()
        if is_passing or _claims_a_command(event):
            event.ignore()
            return True
        return False

    def _show(self, value: Any) -> None:
        """A row of buttons has nothing to show."""


class NumberEditor(Editor):
    """`factor` turns the stored value into the one shown."""

    def __init__(
        self, lowest: float, highest: float, unit: str = "", *, decimals: int = 0, factor: float = 1, slide: bool = True
    ) -> None:
        super().__init__()
        self._factor = factor
        self.box = QDoubleSpinBox(decimals=decimals, minimum=lowest, maximum=highest, suffix=unit)
        self.box.setSingleStep(0.1 if decimals else 1)
        self.box.setKeyboardTracking(False)
        self.box.setButtonSymbols(QDoubleSpinBox.ButtonSymbols.NoButtons)
        self.box.valueChanged.connect(self._offer)
        self.box.editingFinished.connect(self.finished)
        self.slider = slider("", 0, _SLIDER_STEPS, 10)
        self.slider.valueChanged.connect(self._slide)
        self.slider.setPageStep(_SLIDER_STEPS // 10)
        self.slider.sliderReleased.connect(self._let_go)
        if slide:
            self.box.setFixedWidth(68)
        else:
            self.box.setMinimumWidth(56)
        self.fill(row(*([self.slider] if slide else []), self.box, spacing=6), self.box, self.slider)

    def reach(self, highest: float) -> None:
        with QSignalBlocker(self):
            self.box.setMaximum(highest)

    def _slide(self, step: int) -> None:
        if not self.signalsBlocked():
            self.box.setValue(self.box.minimum() + (self.box.maximum() - self.box.minimum()) * step / _SLIDER_STEPS)

    def _let_go(self) -> None:
        """The knob goes back to the last value that was taken."""
        self.finished.emit()
        self.show_value(self.box.value() / self._factor)

    def _offer(self, shown: float) -> None:
        self.offer(round(shown) if self._factor == 1 and not self.box.decimals() else shown / self._factor, final=False)

    def _show(self, value: float) -> None:
        box = self.box
        box.setValue(value * self._factor)
        steps_a_unit = _SLIDER_STEPS / (box.maximum() - box.minimum())
        self.slider.setSingleStep(max(_SLIDER_STEPS // 100, round(box.singleStep() * steps_a_unit)))
        if not self.slider.isSliderDown():
            self.slider.setValue(round((box.value() - box.minimum()) * steps_a_unit))


def percent(lowest: float = 0, highest: float = 100) -> NumberEditor:
    return NumberEditor(lowest, highest, "%", factor=100)


class Pair(Editor):
    def __init__(self, make: Callable[[], Editor]) -> None:
        super().__init__()
        self.halves = make(), make()
        self._value: tuple[Any, Any] = (0, 0)
        self.halves[0].edited.connect(lambda value: self.offer((value, self._value[1]), final=False))
        self.halves[1].edited.connect(lambda value: self.offer((self._value[0], value), final=False))
        for half in self.halves:
            half.finished.connect(self.finished)
        self.fill(row(*self.halves, spacing=6))

    def _show(self, value: tuple[Any, Any]) -> None:
        self._value = value
        for half, each in zip(self.halves, value, strict=True):
            half.show_value(each)


class Tick(Editor):
    def __init__(self, text: str) -> None:
        super().__init__()
        self.box = QCheckBox(text)
        self.box.toggled.connect(self.offer)
        self.fill(row(self.box))

    def _show(self, value: bool) -> None:
        self.box.setChecked(value)


class ChoiceEditor(Editor):
    """A value that is none of the options shows as “Other”."""

    def __init__(self, options: Mapping[Any, str]) -> None:
        super().__init__()
        self._options = options
        self.box = _narrow(choice(options))
        self.box.setPlaceholderText(tr("Other"))
        self.box.currentIndexChanged.connect(lambda index: self.offer(chosen(self.box)) if index >= 0 else None)
        self.fill(row(self.box), self.box)

    def _show(self, value: object) -> None:
        if value in self._options:
            choose(self.box, value)
        else:
            self.box.setCurrentIndex(-1)


class Words(Editor):
    def __init__(self, longest: int) -> None:
        super().__init__()
        self.box = QLineEdit(maxLength=longest)
        self.box.textEdited.connect(lambda text: self.offer(text, final=False))
        self.box.editingFinished.connect(self.finished)
        self.fill(row(self.box), self.box)

    def _show(self, value: str) -> None:
        if value != self.box.text():
            self.box.setText(value)


class Lines(Editor):
    def __init__(self, longest: int) -> None:
        super().__init__()
        self._longest = longest
        self.box = QPlainTextEdit(tabChangesFocus=True, undoRedoEnabled=False)
        self.box.setFixedHeight(3 * self.fontMetrics().lineSpacing() + 10)
        self.box.textChanged.connect(lambda: self.offer(self.box.toPlainText()[: self._longest], final=False))
        self.fill(row(self.box))
        self.box.installEventFilter(self)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.FocusOut:
            self.finished.emit()
        return super().eventFilter(watched, event)

    def _show(self, value: str) -> None:
        if value != self.box.toPlainText():
            self.box.setPlainText(value)
            self.box.moveCursor(QTextCursor.MoveOperation.End)


class Notice(Editor):
    def __init__(self) -> None:
        super().__init__()
        self.box = label(role="warning", wrap=True)
        self.fill(row(self.box))

    def _show(self, value: str) -> None:
        self.box.setText(value)


class FontName(Editor):
    def __init__(self) -> None:
        super().__init__()
        self.box = QFontComboBox()
        self.box.setFontFilters(QFontComboBox.FontFilter.ScalableFonts)
        self.box.setEditable(False)
        self.box.currentFontChanged.connect(lambda font: self.offer(font.family()))
        self.fill(row(_narrow(self.box)), self.box)

    @property
    def family(self) -> str:
        return self.box.currentFont().family()

    def _show(self, value: str) -> None:
        self.box.setCurrentFont(QFont(value))


def buttons(*each: QWidget) -> Editor:
    """A row that does things, and holds no value."""
    editor = Editor()
    editor.fill(row(*each, spacing=6))
    return editor


def _claims_a_command(event: QEvent) -> bool:
    """A text field would keep Undo and Redo for itself and, on Linux, the keys of Export and Use in game."""
    if not isinstance(event, QKeyEvent) or event.type() != QEvent.Type.ShortcutOverride:
        return False
    return event.key() in _WINDOW_KEYS and bool(event.modifiers() & Qt.KeyboardModifier.ControlModifier)


def _narrow(box: QComboBox) -> QComboBox:
    box.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
    box.setMinimumWidth(80)
    box.setMaxVisibleItems(20)
    return box
