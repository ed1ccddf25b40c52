"""Kills a playing process at random moments. `GONGZHU_KILLS=500` makes it the long trial."""

import json
import os
import random
import sqlite3
import subprocess
import sys
import time
from contextlib import closing
from pathlib import Path

from gongzhu.profiles.database import Database, database_file
from gongzhu.profiles.ledger import DEAL
from gongzhu.profiles.match_state import MatchState
from gongzhu.profiles.store import ProfileStore
from tests.commands import environment

KILLS = int(os.environ.get("GONGZHU_KILLS", "20"))
PLAYER = Path(__file__).with_name("autoplayer.py")


def play_until_killed(chance):
    words = [sys.executable, PLAYER, chance.choice(["classic", "partners"])]
    with subprocess.Popen(
        words, stdout=subprocess.PIPE, text=True, env=environment(QT_QPA_PLATFORM="offscreen")
    ) as game:
        lines = [game.stdout.readline() for _ in range(chance.randrange(1, 70))]
        time.sleep(chance.random() / 200)
        game.kill()
        lines += game.stdout.readlines()
    assert lines[0], "the game did not start"
    return [json.loads(line) for line in lines if line.endswith("\n")]


def test_nothing_is_lost_or_doubled_when_the_game_is_killed():
    with closing(Database.open()) as database:
        profile = ProfileStore(database).current()
        profile.change_settings(
            profile.settings(), profile.settings().but(speed="instant", muted=True, low_resolution=True)
        )
    chance, finished, unfinished = random.Random(5), set(), None
    for kill in range(4 * KILLS):
        if kill >= KILLS and len(finished) >= KILLS // 4:  # how far a game gets before its kill varies
            break
        events = play_until_killed(chance)
        assert unfinished in (None, tuple(events[0][1:])), "it resumes at the very card"
        finished |= {key for _, key, ply in events if ply == 52}
        with closing(sqlite3.connect(f"{database_file().as_uri()}?mode=ro", uri=True)) as connection:
            assert connection.execute("PRAGMA integrity_check").fetchall() == [("ok",)]
            stored = [key for [key] in connection.execute("SELECT key FROM deal")]
            paid = [
                key.removeprefix(DEAL) for [key] in connection.execute("SELECT key FROM ledger WHERE key LIKE 'deal:%'")
            ]
            saved = [MatchState.from_json(state) for [state] in connection.execute("SELECT state FROM sitting")]
        assert sorted(set(stored)) == sorted(stored) == sorted(paid)
        assert finished <= set(stored)
        assert len(saved) <= 1
        unfinished = next(
            ((each.deal_key, len(each.deal.board.plays)) for each in saved if not each.deal.board.is_over), None
        )
        _, key, ply = events[-1]
        assert key in stored or (unfinished[0] == key and unfinished[1] >= ply)
    assert len(finished) >= KILLS // 4
