"""Every puzzle, from easy to hard, and which are solved."""

from functools import partial

from PySide6.QtCore import QSize, Qt, QTimer, Signal
from PySide6.QtWidgets import QGridLayout, QLabel, QPushButton, QScrollArea, QSizePolicy, QWidget

from gongzhu.base.messages import tr
from gongzhu.bots.puzzles import PUZZLES_IN_A_GRADE, Puzzle, next_unsolved, puzzles
from gongzhu.modes.active_profile import ActiveProfile
from gongzhu.profiles.puzzles import prize, solved_ids
from gongzhu.qt import style
from gongzhu.skins.library.deck import Deck
from gongzhu.widgets.card_strip import CardStrip
from gongzhu.widgets.controls import STRETCH, Dialog, button, column, container, label, meter, named, row
from gongzhu.widgets.theme import icon

_COLUMNS = 5
_TILE = QSize(136, 142)
_STYLE = f"""
#puzzle, #solved-puzzle {{ border-radius: 12px; padding: 0 }}
#puzzle:!hover {{ background: {style.PANEL} }}
#solved-puzzle:!hover {{ background: #2b3320 }}
#solved-puzzle {{ border-color: #8d7640 }}
#puzzle:focus, #solved-puzzle:focus {{ border: 2px solid {style.IVORY} }}
QPushButton QLabel {{ font-size: 12px }}
QPushButton #strong {{ font-size: 13px }}
"""


class PuzzleTile(QPushButton):
    """It shows the hand that the player is given."""

    def __init__(self, puzzle: Puzzle, deck: Deck, *, is_solved: bool) -> None:
        super().__init__(autoDefault=False)
        self.setObjectName("solved-puzzle" if is_solved else "puzzle")
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.setMinimumSize(_TILE)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        goal = puzzle.kind.heading.translated()
        state = tr("Solved") if is_solved else tr("Not solved yet")
        self.setAccessibleName(f"{puzzle.number}. {puzzle.title}  ·  {goal}  ·  {state}")
        mark = QLabel()
        if is_solved:
            mark.setPixmap(icon("tick", style.NIGHT).pixmap(12, 12))
            mark.setStyleSheet(f"background: {style.GOLD}; border-radius: 9px; padding: 3px")
        mark.setFixedSize(18, 18)
        top = row(label(str(puzzle.number), "muted"), STRETCH, mark, margins=(6, 0, 3, 0))
        hand = sorted(puzzle.deal.view(0).hand)
        cards = CardStrip(deck, hand, 34 if len(hand) < 6 else 30, step=min(37, 92 // (len(hand) - 1)))
        layout = column(
            top,
            row(STRETCH, cards, STRETCH, spacing=0),
            STRETCH,
            label(puzzle.title, "strong", wrap=True, centred=True),
            label(goal, "muted", wrap=True, centred=True),
            STRETCH,
            spacing=0,
            margins=(3, 6, 3, 6),
        )
        self.setLayout(layout)


class PuzzleList(Dialog):
    """It opens at the first puzzle that is not solved."""

    chosen = Signal(Puzzle)

    def __init__(self, parent: QWidget, active: ActiveProfile) -> None:
        super().__init__(parent, tr("Puzzles"))
        solved = active.attempt(lambda: solved_ids(active.profile)) or set()
        deck = Deck.of(active.settings.mix, active.catalogue, active.report)
        self.tiles = [PuzzleTile(puzzle, deck, is_solved=puzzle.id in solved) for puzzle in puzzles()]
        for tile, puzzle in zip(self.tiles, puzzles(), strict=True):
            tile.clicked.connect(partial(self._choose, puzzle))
        scroller = named(QScrollArea(widgetResizable=True), tr("Puzzles"))
        scroller.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        scroller.setWidget(self._grades())

        count, total = sum(puzzle.id in solved for puzzle in puzzles()), len(puzzles())
        self.summary = label(tr("{count} of {total} solved", count=count, total=total), "strong")
        bar = named(meter(count, total), self.summary.text())
        bar.setFixedWidth(190)
        about = label(
            tr("The last tricks of a deal, with all hands shown. Find the way that cannot be stopped."),
            "muted",
            wrap=True,
        )
        ending = row(about, button(tr("Close"), self.accept), grows=about)
        heading = row(label(tr("Puzzles"), "title"), STRETCH, column(STRETCH, self.summary, bar, STRETCH, spacing=4))
        self.fill(heading, scroller, ending, margins=(18, 14, 14, 14), grows=scroller)
        self.prefer_size(920, 700)
        if (first := next_unsolved(solved)) is not None:
            play = button(tr("Play puzzle {number}", number=first.number), partial(self._choose, first), primary=True)
            ending.addWidget(play)
            play.setFocus()
            QTimer.singleShot(0, self, partial(scroller.ensureWidgetVisible, self.tiles[first.number - 1]))

    def _grades(self) -> QWidget:
        layout = column(spacing=8, margins=(0, 0, 4, 0))
        for grade, name in enumerate((tr("Warming up"), tr("Thinking ahead"), tr("Tricky"), tr("Fiendish"))):
            start, grid = grade * PUZZLES_IN_A_GRADE, QGridLayout()
            grid.setSpacing(8)
            for place, tile in enumerate(self.tiles[start : start + PUZZLES_IN_A_GRADE]):
                grid.addWidget(tile, *divmod(place, _COLUMNS))
            coins = tr("{coins} coins each", coins=prize(puzzles()[start]))
            layout.addLayout(row(label(name, "heading"), STRETCH, label(coins, "muted")))
            layout.addLayout(grid)
            layout.addSpacing(8)
        page = container(layout)
        page.setStyleSheet(_STYLE)
        return page

    def _choose(self, puzzle: Puzzle) -> None:
        self.accept()
        self.chosen.emit(puzzle)
