"""The boards as a web page. It has no script, and every piece of text is escaped here."""

from collections.abc import Sequence
from html import escape
from pathlib import Path
from string import Template

from gongzhu.base.messages import tr
from gongzhu.protocol import board_wording
from gongzhu.protocol.ranked import BoardName, Row

ROWS = 50
HEADERS = {
    "Content-Security-Policy": "default-src 'none'; img-src 'self'; style-src 'unsafe-inline'; base-uri 'none'",
    "X-Content-Type-Options": "nosniff",
}
_TEMPLATE = Template(Path(__file__).with_name("boards_page.html").read_text(encoding="utf-8"))


def render(board: BoardName, first: int, rows: Sequence[Row]) -> str:
    """`rows` has more than `ROWS` if there is a further page."""
    turns = [_link(tr("← Higher"), board, max(1, first - ROWS))] if first > 1 else []
    if len(rows) > ROWS:
        turns.append(_link(tr("Lower →"), board, first + ROWS))
    return _TEMPLATE.substitute(
        title=escape(tr("Leaderboard")),
        tabs="".join(
            _link(text, name, 1, current=name == board) for name, text in board_wording.board_titles().items()
        ),
        note=escape(board_wording.board_note(board)),
        board=_table(board, rows[:ROWS]) if rows else f'<p class="empty">{escape(tr("Nobody is here yet."))}</p>',
        turns="".join(turns),
        footer=escape(tr("This server deals every hand, plays the other three seats and keeps the score.")),
        invitation=escape(tr("To join, open the game's Leaderboard and give it this page's address.")),
    )


def _link(text: str, board: BoardName, first: int, *, current: bool = False) -> str:
    query = f"?board={board}" + (f"&from={first}" if first > 1 else "")
    mark = ' aria-current="page"' if current else ""
    return f'<a href="{escape(query)}"{mark}>{escape(text)}</a>'


def _table(board: BoardName, rows: Sequence[Row]) -> str:
    head = "".join(f'<th scope="col">{escape(text)}</th>' for text in board_wording.headings(board))
    lines = []
    for row in rows:
        rank, name, points, deals = map(escape, board_wording.cells(board, row))
        medal = f' class="medal medal-{row.rank}"' if row.rank <= 3 else ""
        lines.append(f"<tr{medal}><td><span>{rank}</span></td><td><bdi>{name}</bdi></td>")
        lines.append(f"<td>{points}</td><td>{deals}</td></tr>")
    return f"<table><thead><tr>{head}</tr></thead><tbody>{''.join(lines)}</tbody></table>"
