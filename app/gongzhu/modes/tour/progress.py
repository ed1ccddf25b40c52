"""What a profile has done on the tour: the tables won, their prizes, and the tries under way."""

from gongzhu.base.messages import Message, UserError
from gongzhu.modes.tour.tables import TABLES, TourTable
from gongzhu.profiles.collection import Collection
from gongzhu.profiles.ledger import UNLOCK
from gongzhu.profiles.match_state import MatchState
from gongzhu.profiles.prices import SOLD_KINDS, part_key, price
from gongzhu.profiles.profile import Profile, Reward
from gongzhu.profiles.progress import ProgressEntry
from gongzhu.skins.library.catalogue import Catalogue
from gongzhu.skins.parts.kinds import KINDS
from gongzhu.skins.parts.part import Part

Prize = Part | int
"""Coins, for someone who owns every part."""
_PRIZE_COINS = "tour:"


class TableWon(ProgressEntry):
    kind = "tour-won"

    prize: str | int
    """A part's key, or coins."""
    is_presented: bool = False


class TableTry(ProgressEntry):
    kind = "tour-try"

    state: str = ""
    """A `MatchState`, or nothing once the try is decided."""
    is_announced: bool = False
    """Whether a launch has offered it since its last card."""


class MovedOnError(UserError):
    """Two windows with the same deal could each be used to look ahead for the other."""

    def __init__(self) -> None:
        super().__init__(Message("This table has moved on in another window."))


class TourProgress:
    """Every method reads the database afresh, and raises `StorageError`."""

    def __init__(self, profile: Profile, catalogue: Catalogue) -> None:
        self._profile, self._catalogue = profile, catalogue

    def won(self) -> dict[str, TableWon]:
        """A win that cannot be read is still a win, and its prize is in the ledger."""
        return self._profile.progress.all(TableWon, unreadable=TableWon(prize="", is_presented=True))

    def next_table(self) -> TourTable | None:
        """The first that is still to be won. Those after it are closed."""
        won = self.won()
        return next((table for table in TABLES if table.id not in won), None)

    def saved(self, table: TourTable) -> str:
        """The try under way, as `MatchState.to_json` gave it, or nothing."""
        return self._profile.progress.all(TableTry).get(table.id, TableTry()).state

    def under_way(self) -> list[TourTable]:
        tries = self._profile.progress.all(TableTry)
        return [table for table in TABLES if tries.get(table.id, TableTry()).state]

    def take_reminder(self) -> TourTable | None:
        """A table whose try waits. It is given once, and again only after more of it has been played."""
        progress = self._profile.progress
        for table in reversed(self.under_way()):
            if not progress.all(TableTry)[table.id].is_announced:
                with self._profile.database.writing():
                    progress.put(table.id, progress.all(TableTry)[table.id].but(is_announced=True))
                return table
        return None

    def prize(self, table: TourTable) -> Prize:
        """What the table gave or, until it is won, what it would give now."""
        if (won := self.won().get(table.id)) is None:
            return self._prize_on_offer(table)
        if isinstance(won.prize, int):
            return won.prize
        kind, _, name = won.prize.partition("/")
        return self._catalogue.find(KINDS.get(kind, table.prize[0]), name) or self._catalogue.get(*table.prize)

    def mark_presented(self, table: TourTable) -> None:
        self._profile.progress.put(table.id, self.won()[table.id].but(is_presented=True))

    def save(self, table: TourTable, state: MatchState, last_saved: str) -> tuple[str, Reward | None]:
        """Store the try, with the coins for a finished deal and the prize for a goal met, all or none.

        Returns what `saved` now gives, and what the deal earned. Raises `MovedOnError` unless it gave `last_saved`.
        """
        is_over, verdict = state.deal.board.is_over, table.goal.verdict(state.standing)
        with self._profile.database.writing(flush=is_over):
            if self.saved(table) != last_saved:
                raise MovedOnError
            entry = TableTry(state=state.to_json() if verdict is None else "")
            self._profile.progress.put(table.id, entry)
            if verdict and table.id not in self.won():
                self._give_prize(table)
            return entry.state, self._profile.end_deal(state) if is_over else None

    def give_up(self, table: TourTable) -> None:
        """Forget the try. A deal that is under way counts as abandoned."""
        with self._profile.database.writing():
            try:
                state = MatchState.from_json(self.saved(table))
            except UserError:
                state = None
            if state is not None and state.is_under_way:
                self._profile.end_deal(state)
            self._profile.progress.put(table.id, TableTry())

    def _give_prize(self, table: TourTable) -> None:
        prize = self._prize_on_offer(table)
        if isinstance(prize, int):
            self._profile.ledger.enter(_PRIZE_COINS + table.id, prize)
        else:
            self._profile.ledger.enter(UNLOCK + part_key(prize), 0)
        self._profile.progress.put(table.id, TableWon(prize=prize if isinstance(prize, int) else part_key(prize)))

    def _prize_on_offer(self, table: TourTable) -> Prize:
        """For one already owned: another of its kind, else of any kind, but never another table's; else its price."""
        catalogue, collection = self._catalogue, Collection(self._profile.ledger, self._catalogue)
        usual = catalogue.get(*table.prize)
        if collection.cost([usual]):
            return usual
        promised = {each.prize for each in TABLES}
        for kind in (type(usual), *SOLD_KINDS):
            for part in catalogue.built_in(kind):
                if (kind, part.id) not in promised and collection.cost([part]):
                    return part
        return price(usual)
