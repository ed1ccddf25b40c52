"""A server's three boards, for a player who has joined it."""

from functools import partial
from http import HTTPStatus
from typing import Literal

from PySide6.QtCore import QDateTime, QTimer, Signal
from PySide6.QtWidgets import QWidget

from gongzhu.base.messages import tr
from gongzhu.client import last_boards
from gongzhu.client.address import may_be_old_host
from gongzhu.client.connection import ServerError
from gongzhu.modes.account import Account
from gongzhu.modes.active_profile import ActiveProfile
from gongzhu.modes.ranked.deals import RankedDeals
from gongzhu.profiles.settings import Membership
from gongzhu.protocol import board_wording
from gongzhu.protocol.ranked import BoardName, Page
from gongzhu.ui.online.standings import Standings
from gongzhu.widgets.controls import NO_MARGINS, STRETCH, Alternative, button, column, label, row

ROWS = 50


class Boards(QWidget):
    disowned = Signal()
    """The player wants to start again on a server that no longer knows them."""

    def __init__(self, active: ActiveProfile, account: Account, member: Membership) -> None:
        super().__init__()
        self._account, self._member = account, member
        self._deals = RankedDeals(active, account)
        self._client, self._collector = account.client(self), account.client(self)
        self._board: BoardName = "all-time"
        self._first = 1
        self.choices = {
            board: Alternative(title, partial(self._choose, board))
            for board, title in board_wording.board_titles().items()
        }
        self.choices[self._board].setChecked(True)
        self.top = button(tr("Top"), lambda: self._fetch(1))
        self.around = button(tr("Around me"), lambda: self._fetch("me"))
        self.earlier = button(tr("Higher"), lambda: self._fetch(max(1, self._first - ROWS)))
        self.later = button(tr("Lower"), lambda: self._fetch(self._first + ROWS))
        self.note, self.status = label(role="muted", wrap=True), label(role="error", wrap=True)
        self.retry = button(tr("Try again"), lambda: self._fetch(self._first))
        self.rejoin = button(tr("Join again…"), self.disowned.emit)
        self.standings = Standings(board_wording.headings(self._board), [], [], None)
        status_row = row(self.status, self.retry, self.rejoin, grows=self.status)
        controls = row(*self.choices.values(), STRETCH, self.top, self.around, self.earlier, self.later, spacing=6)
        self._column = column(controls, self.note, status_row, self.standings, margins=NO_MARGINS)
        self.setLayout(self._column)
        self._choose(self._board)

    def _choose(self, board: BoardName) -> None:
        self._board = board
        seen = last_boards.recall(self._member, board)
        self._show(seen.page if seen else Page(rows=(), me=None))
        self._fetch(1)

    def _fetch(self, first: int | Literal["me"]) -> None:
        self._client.abort()
        self._report("")
        self.note.setText(tr("Asking the server…"))
        route = f"GET /v1/leaderboard?board={self._board}&from={first}&limit={ROWS}"
        self._client.ask(route, Page.model_validate_json, partial(self._arrived, first == "me"), self._failed)

    def _arrived(self, is_around_me: bool, page: Page) -> None:
        last_boards.remember(self._member, self._board, page)
        self._show(page)
        if is_around_me:
            QTimer.singleShot(0, self.standings, self.standings.scroll_to_own)
        if page.me is not None:
            self._account.rename(page.me.name)  # the operator may have changed it
        self._deals.collect(self._collector)

    def _failed(self, error: ServerError) -> None:
        self.note.setText(board_wording.board_note(self._board))
        text = error.message.translated()
        if (seen := last_boards.recall(self._member, self._board)) is not None:
            date = QDateTime.fromSecsSinceEpoch(int(seen.at)).toString("yyyy-MM-dd HH:mm")
            text = tr("{cause} This is the board as it was on {date}.", cause=error.message, date=date)
        if error.status is None and may_be_old_host(self._account.address):
            advice = tr("If the host has updated the game, paste their invitation under Server…. You keep your place.")
            text += f"\n{advice}"
        self._report(text, is_unknown=error.status == HTTPStatus.UNAUTHORIZED)

    def _report(self, status: str, *, is_unknown: bool = False) -> None:
        self.status.setText(status)
        self.status.setVisible(bool(status))
        self.retry.setVisible(bool(status))
        self.rejoin.setVisible(is_unknown)

    def _show(self, page: Page) -> None:
        board, me = self._board, page.me
        self._first = page.rows[0].rank if page.rows else 1
        own = board_wording.cells(board, me) if me else ["–", self._member.name, "–", "–"]
        rows = [board_wording.cells(board, each) for each in page.rows]
        standings = Standings(
            board_wording.headings(board), rows, own, page.rows.index(me) if me in page.rows else None
        )
        self._column.replaceWidget(self.standings, standings)
        self.standings.hide()
        self.standings.deleteLater()
        self.standings = standings
        self.setTabOrder(self.rejoin, standings.table)
        self.setTabOrder(standings.table, standings.own)
        self.note.setText(board_wording.board_note(board))
        self.earlier.setEnabled(self._first > 1)
        self.later.setEnabled(len(page.rows) == ROWS)
        self.around.setEnabled(me is not None)
