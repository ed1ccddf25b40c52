"""Which puzzles a profile has solved, and what that earns."""

from gongzhu.bots.puzzles import PUZZLES_IN_A_GRADE, Puzzle
from gongzhu.profiles.profile import Profile
from gongzhu.profiles.progress import ProgressEntry

_COINS_A_GRADE = 5


class SolvedPuzzle(ProgressEntry):
    kind = "puzzle"


def prize(puzzle: Puzzle) -> int:
    return _COINS_A_GRADE * (1 + (puzzle.number - 1) // PUZZLES_IN_A_GRADE)


def solved_ids(profile: Profile) -> set[str]:
    return set(profile.progress.all(SolvedPuzzle))


def mark_solved(profile: Profile, puzzle: Puzzle) -> int:
    """The coins earned, which are none a second time."""
    with profile.database.writing():
        profile.progress.put(puzzle.id, SolvedPuzzle())
        return prize(puzzle) if profile.ledger.enter(f"puzzle:{puzzle.id}", prize(puzzle)) else 0
