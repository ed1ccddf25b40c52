import json
import subprocess

import pytest
from PIL import Image

from gongzhu.cli import main
from gongzhu.profiles.match_state import MatchState
from gongzhu.rules import Match, read_records
from tests.commands import COMMAND, environment, gongzhu


def test_with_no_display_it_plays_prints_records_and_takes_a_picture(tmp_path, home):
    picture = tmp_path / "table.png"
    done = gongzhu(
        "demo",
        "--deals",
        2,
        "--rules",
        "mainland",
        "--speed",
        "instant",
        "--size",
        "640x480",
        "--skin",
        "clear",
        "--screenshot",
        picture,
    )
    assert (done.returncode, done.stderr) == (0, "")
    assert [deal.rules.preset for deal in read_records(done.stdout.encode(), "output")] == ["mainland"] * 2
    with Image.open(picture) as image:
        assert image.size == (640, 480)
        assert min(image.convert("RGB").crop((200, 400, 440, 470)).resize((1, 1)).getpixel((0, 0))) > 90, (
            "the hand shows"
        )
    assert not (home / "profiles.sqlite3").exists()


def test_several_at_once_store_each_deal_once_for_no_coins_and_leave_the_saved_game(profile):
    profile.save_match("mine", MatchState.begin(Match(), ["normal"] * 3))
    saved = profile.saved_matches()
    words = [*COMMAND, "demo", "--deals", "2", "--speed", "instant", "--size", "320x320", "--profile", "player"]
    demos = [subprocess.Popen(words, stdout=subprocess.PIPE, text=True, env=environment()) for _ in range(2)]
    printed = [line for demo in demos for line in demo.communicate(timeout=120)[0].splitlines()]
    assert len(printed) == 4
    assert sorted(past.record for past in profile.history.page()) == sorted(printed)
    assert json.loads(gongzhu("profile", "list", "--json").stdout) == [{"name": "Player", "points": 0, "deals": 4}]
    assert profile.saved_matches() == saved


@pytest.mark.parametrize(
    ("flag", "cause"), [("--skin", "skins/nobody is not installed"), ("--profile", "no profile named “nobody”")]
)
def test_unknown_names_are_refused(flag, cause, capsys):
    assert main(["demo", flag, "nobody"]) == 1
    assert cause in capsys.readouterr().err
