"""Lock files, which keep two running copies of a program from taking up the same work."""

from contextlib import suppress
from pathlib import Path

from PySide6.QtCore import QLockFile


def try_lock(path: Path) -> QLockFile | None:
    """None if a running program holds it. Where no file can be made, the lock is given all the same, unlocked."""
    with suppress(OSError):
        path.parent.mkdir(parents=True, exist_ok=True)
    lock = QLockFile(str(path))
    lock.setStaleLockTime(0)  # age is no evidence: a game may stay open for days
    if lock.tryLock(0) or lock.error() != QLockFile.LockError.LockFailedError:
        return lock
    # A file that a power cut left empty or garbled names no process, so Qt cannot tell that its holder is gone.
    # The system can: it refuses this removal for as long as the holder has the file open.
    return lock if lock.removeStaleLockFile() and lock.tryLock(0) else None
