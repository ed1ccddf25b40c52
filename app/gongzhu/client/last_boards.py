"""The last page seen of each board, for when the server is away."""

import hashlib
import time
from contextlib import suppress
from pathlib import Path
from typing import Annotated

from pydantic import Field

from gongzhu.base import paths
from gongzhu.base.files import FileError, read_bytes, write_whole
from gongzhu.profiles.settings import Membership
from gongzhu.protocol.ranked import BOARD_NAMES, BoardName, Page, Wire


class Seen(Wire):
    page: Page
    at: Annotated[float, Field(ge=0, lt=2**35)]


def remember(member: Membership, board: BoardName, page: Page) -> None:
    with suppress(FileError):
        write_whole(_file(member, board), Seen(page=page, at=time.time()).model_dump_json().encode(), durable=False)


def recall(member: Membership, board: BoardName) -> Seen | None:
    try:
        return Seen.model_validate_json(read_bytes(_file(member, board)))
    except (FileError, ValueError):
        return None


def forget(member: Membership) -> None:
    for board in BOARD_NAMES:
        with suppress(OSError):
            _file(member, board).unlink()


def _file(member: Membership, board: BoardName) -> Path:
    owner = hashlib.sha256(f"{member.server} {member.token}".encode()).hexdigest()[:24]
    return paths.cache_dir() / "leaderboard" / f"{owner}-{board}.json"
