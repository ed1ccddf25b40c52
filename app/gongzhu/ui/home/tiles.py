"""What the home screen shows. A way of playing gets its place there by one entry in `tiles`."""

from dataclasses import dataclass

from gongzhu.base.messages import tr
from gongzhu.bots.puzzles import puzzles
from gongzhu.modes import daily
from gongzhu.modes.active_profile import ActiveProfile
from gongzhu.modes.lessons.progress import LESSONS, LessonProgress
from gongzhu.modes.tour.progress import TourProgress
from gongzhu.modes.tour.tables import TABLES
from gongzhu.profiles.collection import Collection
from gongzhu.profiles.daily import DailyLog
from gongzhu.profiles.match_state import MatchState
from gongzhu.profiles.puzzles import solved_ids
from gongzhu.qt.wording import match_progress, number, rules_name
from gongzhu.rules import Length
from gongzhu.skins.parts.design import Design
from gongzhu.skins.parts.part import Part
from gongzhu.ui.home.pictures import TilePicture


@dataclass(frozen=True)
class HomeTile:
    """`action` names one of the window's, or is `own-game` or `next-unlock`.

    `share`, from 0 to 1, fills a bar under the line of `progress`.
    """

    action: str
    title: str
    progress: str
    picture: TilePicture
    share: float | None = None


def tiles(active: ActiveProfile, own_game: MatchState) -> list[HomeTile]:
    """The first is the widest."""
    return [
        _own_game(own_game),
        _friends(active),
        _lessons(active),
        _tour(active),
        _daily(active),
        _puzzles(active),
        _ranked(active),
    ]


def part_to_unlock(collection: Collection) -> Part | None:
    """A card design for as long as one is locked, since those change the table most."""
    return collection.next_unlock([Design]) or collection.next_unlock()


def next_unlock(active: ActiveProfile) -> HomeTile:
    collection = active.collection()
    part = part_to_unlock(collection)
    if part is None:
        return HomeTile("wardrobe", tr("Wardrobe"), tr("Everything is unlocked."), TilePicture("HK SQ DJ"))
    price, balance = collection.cost([part]), collection.balance
    if balance >= price:
        progress = tr("You have the {coins} coins that it costs.", coins=number(price))
    else:
        progress = tr("{balance} of {price} coins", balance=number(balance), price=number(price))
    picture = TilePicture("HK SQ DJ", design=part.id if isinstance(part, Design) else None)
    title = tr("Next unlock: {name}", name=part.title)
    if isinstance(part, Design):  # other parts may cost less, and a whole skin of the same name costs more
        title = tr("Next card design: {name}", name=part.title)
    return HomeTile("next-unlock", title, progress, picture, min(1, balance / price))


def _own_game(state: MatchState) -> HomeTile:
    board, facts = state.deal.board, [rules_name(state.deal.rules)]
    if board.rules.length is not Length.ONE_DEAL:
        facts.append(match_progress(state.match, len(state.match.boards) + 1))
    if state.is_under_way:
        facts.append(tr("Trick {number} of 13", number=len(board.tricks) + 1))
    elif len(facts) == 1:
        facts.append(tr("You and three computer players"))
    title = tr("Go on with your game") if state.has_progress else tr("Play a deal")
    return HomeTile("own-game", title, "  ·  ".join(facts), TilePicture("HK HA CT DJ SQ"))


def _lessons(active: ActiveProfile) -> HomeTile:
    done = len(LessonProgress(active.profile).finished())
    progress = tr("{done} of {count} finished", done=done, count=len(LESSONS))
    return HomeTile("lessons", tr("Lessons"), progress, TilePicture("H3 H2 HA", skin="chalkboard"), done / len(LESSONS))


def _tour(active: ActiveProfile) -> HomeTile:
    tour = TourProgress(active.profile, active.catalogue)
    won, table = len(tour.won()), tour.next_table() or TABLES[-1]
    progress = tr("{count} of {tables} tables won", count=won, tables=len(TABLES))
    if under_way := tour.under_way():
        table = under_way[-1]
        progress = tr("Table {number} is unfinished", number=table.number)
    picture = TilePicture(avatars=" ".join(each.avatar for each in table.characters), skin=table.host.design)
    return HomeTile("tour", tr("The tour"), progress, picture, won / len(TABLES))


def _daily(active: ActiveProfile) -> HomeTile:
    log, now = DailyLog(active.profile), daily.now()
    entry, streak = log.entries().get(now.date()), log.streaks(now).current
    facts = [tr("New today") if entry is None else tr("Done for today") if entry.is_finished else tr("Unfinished")]
    if streak > 1:
        facts.append(tr("{days} days in a row", days=streak))
    return HomeTile("daily", tr("Daily deal"), "  ·  ".join(facts), TilePicture("DK DJ DA", skin="lantern"))


def _puzzles(active: ActiveProfile) -> HomeTile:
    count, total = len(solved_ids(active.profile)), len(puzzles())
    progress = tr("{count} of {total} solved", count=count, total=total)
    return HomeTile("puzzles", tr("Puzzles"), progress, TilePicture("S3 SA SQ", skin="porcelain"), count / total)


def _friends(active: ActiveProfile) -> HomeTile:
    progress = tr("You have a seat") if active.settings.held_room_seat() else tr("On computers and phones")
    return HomeTile("friends", tr("Play with friends"), progress, TilePicture(avatars="panda pig cat", skin="lacquer"))


def _ranked(active: ActiveProfile) -> HomeTile:
    names = [each.name for each in active.settings.memberships]
    progress = tr("Playing as {name}", name=names[-1]) if names else tr("Climb a leaderboard")
    return HomeTile("ranked", tr("Ranked"), progress, TilePicture("SJ SK SA", skin="deco"))
