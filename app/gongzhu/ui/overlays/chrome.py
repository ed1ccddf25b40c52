"""The widgets that lie on the table around the cards. They grow with it."""

from collections import deque
from collections.abc import Callable, Sequence

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QAction, QKeyEvent
from PySide6.QtWidgets import QFrame, QGridLayout, QSizePolicy, QToolButton, QWidget

from gongzhu.base.messages import tr
from gongzhu.qt import style
from gongzhu.table.layout import TableLayout
from gongzhu.table.narration import announce
from gongzhu.table.view import TableView
from gongzhu.widgets.controls import NO_MARGINS, button, label, named, press_focused_button, row
from gongzhu.widgets.theme import icon


class TableOverlay(QFrame):
    def __init__(self, view: TableView) -> None:
        super().__init__(view)
        self._view = view
        view.laid_out.connect(self.fit)

    def fit(self) -> None:
        """Take the size and place that the table's layout gives."""

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """Enter presses the focused button, and no key goes on to the table and plays a card."""
        press_focused_button(self, event)

    def _restyle(self, sheet: str) -> None:
        if sheet != self.styleSheet():
            self.setStyleSheet(sheet)


def _tool_button(action: QAction, look: Qt.ToolButtonStyle) -> QToolButton:
    made = QToolButton(toolButtonStyle=look)
    made.setDefaultAction(action)
    made.setCursor(Qt.CursorShape.PointingHandCursor)
    return made


class Dock(TableOverlay):
    """Four buttons beside the hand."""

    def __init__(self, view: TableView, actions: Sequence[QAction]) -> None:
        super().__init__(view)
        self._grid = QGridLayout(self)
        self._grid.setContentsMargins(0, 0, 0, 0)
        self._buttons = [_tool_button(action, Qt.ToolButtonStyle.ToolButtonTextUnderIcon) for action in actions]
        for place, each in enumerate(self._buttons):
            each.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)
            self._grid.addWidget(each, *divmod(place, 2))
        self._usual = actions

    def stand_in(self, actions: Sequence[QAction]) -> None:
        """Show these in place of the first of its own, until it is given others or none."""
        for each, action in zip(self._buttons, (*actions, *self._usual[len(actions) :]), strict=True):
            each.removeAction(each.defaultAction())
            each.setDefaultAction(action)

    def fit(self) -> None:
        layout = self._view.table_scene.layout
        unit = layout.unit
        self._restyle(
            f"QToolButton {{ font-size: {round(11.5 * unit)}px; border-radius: {round(11 * unit)}px;"
            f"padding-top: {round(6 * unit)}px }}"
        )
        self._grid.setSpacing(round(6 * unit))
        for each in self._buttons:
            each.setIconSize(QSize(1, 1) * round(21 * unit))
        self.setGeometry(layout.dock.toRect())


class Corner(TableOverlay):
    """Buttons at the top right."""

    def __init__(self, view: TableView, actions: Sequence[QAction]) -> None:
        super().__init__(view)
        self._buttons = [_tool_button(action, Qt.ToolButtonStyle.ToolButtonTextBesideIcon) for action in actions]
        self._row = row(*self._buttons, spacing=6, margins=NO_MARGINS)
        self.setLayout(self._row)
        for action in actions:
            action.changed.connect(self.fit)

    def fit(self) -> None:
        layout = self._view.table_scene.layout
        unit = layout.unit
        self._restyle(
            f"QToolButton {{ font-size: {round(12 * unit)}px; border-radius: {int(14 * unit)}px;"
            f"padding: 0 {round(3 * unit)}px 0 {round(8 * unit)}px }}"
        )
        for each in self._buttons:
            each.setAccessibleName(each.defaultAction().toolTip())
            each.setIconSize(QSize(1, 1) * round(17 * unit))
            each.setFixedHeight(round(30 * unit))
        self._row.invalidate()
        self.adjustSize()
        self.move(round(layout.width - layout.margin) - self.width(), round(layout.margin))


class Caption(TableOverlay):
    """The rules, the deal and the state of the match, at the top left."""

    def __init__(self, view: TableView) -> None:
        super().__init__(view)
        self.setObjectName("caption")
        self.text = label()
        self._row = row(self.text)
        self.setLayout(self._row)

    def say(self, lines: Sequence[str]) -> None:
        if (text := "\n".join(lines)) != self.text.text():
            self.text.setText(text)
            self.fit()

    def fit(self) -> None:
        layout = self._view.table_scene.layout
        unit = layout.unit
        self._restyle(
            f"#caption {{ background: rgba(10, 18, 16, 205); border-radius: {round(10 * unit)}px }}"
            f"QLabel {{ font-size: {round(11.5 * unit)}px; color: #d3dccf }}"
        )
        self._row.setContentsMargins(*(round(each * unit) for each in (11, 6, 11, 7)))
        self.adjustSize()
        self.move(round(layout.margin), round(layout.margin))


class Notices(QFrame):
    """Messages that need no answer, in a bar that the table makes room for. The latest shows until it is dismissed."""

    def __init__(self, view: TableView) -> None:
        super().__init__()
        self._view = view
        self.setObjectName("notice")
        self._waiting: deque[tuple[str, str, Callable[[], object] | None]] = deque()
        self.text = label(wrap=True)
        self.offer = button("", self._accept, primary=True)
        self.dismissal = named(QToolButton(), tr("Dismiss"))
        self.dismissal.setIcon(icon("close", style.NIGHT))
        self.dismissal.clicked.connect(self._next)
        self.offer.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setLayout(row(self.text, self.offer, self.dismissal, margins=(16, 4, 8, 4), grows=self.text))
        self.hide()

    def post(self, text: str, offer: str = "", then: Callable[[], object] | None = None) -> None:
        self.withdraw(text)
        self._waiting.appendleft((text, offer, then))
        self._show_first()
        announce(self, text)

    def withdraw(self, text: str) -> None:
        if any(notice[0] == text for notice in self._waiting):
            self._waiting = deque(notice for notice in self._waiting if notice[0] != text)
            self._show_first()

    def fit(self, room: QSize) -> None:
        """`room` is what the bar and the table share."""
        unit = TableLayout(room.width(), room.height()).unit
        self.setStyleSheet(
            f"#notice {{ background: {style.IVORY} }} QLabel {{ color: {style.NIGHT} }}"
            f"QLabel, QPushButton {{ font-size: {max(13, round(11 * unit))}px }}"
            "QToolButton { background: none; border-color: transparent; padding: 4px }"
            f"QToolButton:focus {{ border-color: {style.NIGHT} }}"
        )

    def keyPressEvent(self, event: QKeyEvent) -> None:
        press_focused_button(self, event)

    def _show_first(self) -> None:
        if self._waiting:
            text, offer, _ = self._waiting[0]
            self.text.setText(text)
            self.offer.setText(offer)
            self.offer.setVisible(bool(offer))
        self.setVisible(bool(self._waiting))

    def _accept(self) -> None:
        then = self._waiting[0][2]
        self._next()
        if then is not None:
            then()

    def _next(self) -> None:
        self._waiting.popleft()
        self._show_first()
        self._view.setFocus()


def centre_on(widget: QWidget, host: QWidget) -> None:
    widget.move((host.width() - widget.width()) // 2, max(0, (host.height() - widget.height()) // 2))
