"""Drop-down lists that hold any value, and sliders."""

from collections.abc import Mapping
from typing import Any

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QComboBox, QSlider

from gongzhu.widgets.controls import named


def choice(options: Mapping[Any, str], current: object = None) -> QComboBox:
    """Read it with `chosen`."""
    box = QComboBox()
    set_options(box, options, current)
    return box


def set_options(box: QComboBox, options: Mapping[Any, str], current: object = None) -> None:
    box.clear()
    for value, text in options.items():
        box.addItem(text, _Held(value))
    choose(box, current)


def chosen(box: QComboBox) -> object:
    return box.currentData().value


def choose(box: QComboBox, value: object) -> None:
    box.setCurrentIndex(next((index for index in range(box.count()) if box.itemData(index).value == value), 0))


class _Held:
    """Keeps a value from Qt, which would turn an enum into a string."""

    def __init__(self, value: object) -> None:
        self.value = value


def slider(name: str, lowest: int, highest: int, step: int = 1) -> QSlider:
    made = named(QSlider(Qt.Orientation.Horizontal), name)
    made.setRange(lowest, highest)
    made.setSingleStep(step)
    return made
