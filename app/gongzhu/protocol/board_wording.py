"""What the web page and the game both say about the boards."""

from gongzhu.base.messages import tr
from gongzhu.protocol.ranked import FEWEST_SKILL_DEALS, MOST_SKILL_DEALS, BoardName, Row


def board_titles() -> dict[BoardName, str]:
    return {"all-time": tr("All time"), "month": tr("This month"), "skill": tr("Skill")}


def board_note(board: BoardName) -> str:
    if board == "skill":
        return tr(
            "The average margin over a player's last {most} deals, from {fewest} deals on.",
            most=MOST_SKILL_DEALS,
            fewest=FEWEST_SKILL_DEALS,
        )
    return tr("Coins from ranked deals this month.") if board == "month" else tr("Coins from every ranked deal.")


def headings(board: BoardName) -> list[str]:
    return [tr("Rank"), tr("Name"), tr("Margin") if board == "skill" else tr("Coins"), tr("Deals")]


def cells(board: BoardName, row: Row) -> list[str]:
    points = f"{row.points:+,.1f}".replace("-", "−") if board == "skill" else f"{row.points:,}"
    return [f"{row.rank:,}", row.name, points, f"{row.deals:,}"]
