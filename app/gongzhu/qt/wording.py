"""The names that people see for the game's own terms."""

import re
from collections.abc import Sequence

from PySide6.QtCore import QDateTime, QLocale

from gongzhu.base.messages import tr
from gongzhu.qt.style import signed
from gongzhu.rules import LOSING_TOTAL, TRANSFORMER, Board, Length, Match, Rules, side_totals
from gongzhu.rules.wording import PRESET_NAMES, rules_title


def level_names() -> dict[str, str]:
    return {"easy": tr("Easy"), "normal": tr("Normal"), "hard": tr("Hard"), "expert": tr("Expert")}


def preset_names() -> dict[str, str]:
    return {preset: name.translated() for preset, name in PRESET_NAMES.items()}


def rules_name(rules: Rules) -> str:
    return rules_title(rules).translated()


def usual_seat_name(seat: int, profile_name: str) -> str:
    return (profile_name, tr("Big Tiger"), tr("Auntie Yang"), tr("Little Bun"))[seat]


def match_progress(match: Match, deal: int) -> str:
    if match.rules.length is Length.TO_MINUS_1000:
        return tr("Deal {deal}, playing to {total}", deal=deal, total=signed(LOSING_TOTAL))
    return tr("Deal {deal} of {deals}", deal=deal, deals=match.rules.length.value)


def side_scores(scores: Sequence[int], rules: Rules) -> str:
    ours, theirs = side_totals(scores, rules)[:2]
    return tr("We {ours}  ·  They {theirs}", ours=signed(ours), theirs=signed(theirs))


def match_lines(match: Match, board: Board) -> list[str]:
    """How far the match has come and how its sides stand, with `board` as its next deal."""
    lines = [] if match.rules.length is Length.ONE_DEAL else [match_progress(match, len(match.boards) + 1)]
    if match.rules.partners:
        lines.append(side_scores([sum(pair) for pair in zip(match.totals, board.totals, strict=True)], match.rules))
    return lines


def place_name(place: int) -> str:
    return (tr("1st"), tr("2nd"), tr("3rd"), tr("4th"))[place - 1]


def transformer_mark(board: Board) -> str:
    return "×4" if TRANSFORMER in board.exposed else "×2"


def listed(names: Sequence[str]) -> str:
    if len(names) < 2:
        return "".join(names)
    return tr("{several} and {last}", several=tr(", ").join(names[:-1]), last=names[-1])


def without_mnemonic(text: str) -> str:
    """A menu's text, for a button. Chinese marks the key in brackets, as in 悔牌(&U), which Qt would leave in."""
    return re.sub(r"\(&\w\)|&(?=\w)", "", text)


def date_and_time(seconds: float) -> str:
    return QLocale().toString(QDateTime.fromSecsSinceEpoch(int(seconds)), QLocale.FormatType.ShortFormat)


def number(value: int) -> str:
    return f"{value:,}"
