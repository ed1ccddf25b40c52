import json
import shlex
import subprocess
import sys

import pytest

from gongzhu.bots import duel, make_player
from gongzhu.cli import main
from gongzhu.rules import MAINLAND

LISTENER = """
import sys
from gongzhu.bots import make_player, protocol
with open(sys.argv[1], "w", buffering=1) as log:
    for line in sys.stdin:
        log.write(line)
        print(protocol.answer(make_player("easy"), line), flush=True)
"""


def python(*words):
    join = subprocess.list2cmdline if sys.platform == "win32" else shlex.join
    return join([sys.executable, *words])


def test_a_command_on_two_cores_scores_as_its_level_does_on_one(capsys):
    command = python("-m", "gongzhu", "bot", "normal")
    assert main(["arena", command, "easy", "--rules=mainland", "--deals=3", "--seed=2", "--jobs=2", "--json"]) == 0
    output, progress = capsys.readouterr()
    figures, expected = json.loads(output), duel(make_player("normal"), make_player("easy"), MAINLAND, 3, seed=2)
    assert (figures["margin"], figures["error"]) == pytest.approx((expected.margin, expected.error), abs=0.01)
    assert 0 < figures["ms_per_move"] <= figures["slowest_ms"]
    assert "3 of 3 deals" in progress


@pytest.mark.parametrize(
    ("command", "cause"),
    [
        (python("-c", "raise SystemExit(3)"), "ended without answering, with exit status 3"),
        (python("-c", "import time; time.sleep(600)"), "no answer in 2 seconds"),
        (python("-c", "input(); print('hello')"), "it answered 'hello': the line is not a JSON object"),
        (python("-uc", 'import sys\nfor _ in sys.stdin: print(\'{"card": "S2"}\')'), "it played S2 in trick"),
        ("grandmaster", "it is not a level or a character, and does not run as a command"),
    ],
    ids=["crashes", "hangs", "babbles", "cheats", "missing"],
)
def test_a_broken_player_ends_the_run_and_is_named(capsys, command, cause):
    patience = "2" if "sleep" in command else "60"
    assert main(["arena", "easy", command, "--deals=1", "--timeout", patience]) == 1
    errors = capsys.readouterr().err
    assert f"player “{command}”" in errors
    assert cause in errors


def test_a_characters_style_shows_in_its_habits(capsys):
    assert main(["arena", "Plough", "--deals=12", "easy", "--jobs=1", "--json"]) == 0
    habits = json.loads(capsys.readouterr().out)["habits"]
    assert habits["a"]["early_tricks"]["mean"] > 1.5 * habits["b"]["early_tricks"]["mean"]
    assert habits["a"]["pigs"]["mean"] + 3 * habits["b"]["pigs"]["mean"] == pytest.approx(1, abs=0.01)


def test_a_table_of_the_tour_has_the_same_tries_whichever_others_are_played(capsys):
    def tables(*numbers):
        assert (
            main(["arena", "easy", "tour", "--tries=2", "--jobs=1", "--json", *(f"--table={n}" for n in numbers)]) == 0
        )
        return json.loads(capsys.readouterr().out)["tables"]

    both = tables(2, 3)
    assert [(row["table"], row["tries"]) for row in both] == [(2, 2), (3, 2)]
    assert tables(3) == both[1:]


def arena_json(capsys, *arguments):
    assert main(["arena", *arguments, "--jobs=1", "--json"]) == 0
    return json.loads(capsys.readouterr().out)


@pytest.mark.parametrize(("rules", "par"), [("classic", 0.25), ("partners", 0.5)])
def test_equal_players_share_the_matches(capsys, rules, par):
    figures = arena_json(capsys, "easy", "easy", "--matches=2", "--length=4", "--rules", rules)
    assert (figures["wins"], figures["wins_error"], figures["matches"], figures["deals"]) == (par, 0, 2, 8)


def test_the_stronger_player_wins_the_matches(capsys):
    assert arena_json(capsys, "normal", "easy", "--matches=3", "--rules=partners")["wins"] > 0.8


@pytest.mark.parametrize("hidden", [False, True])
def test_a_command_is_told_the_totals_unless_they_are_hidden(capsys, tmp_path, hidden):
    script, log = tmp_path / "listener.py", tmp_path / "asked.jsonl"
    script.write_text(LISTENER)
    options = ["--matches=1", "--rules=partners", *["--hide-totals"] * hidden]
    arena_json(capsys, "easy", python(str(script), str(log)), *options)
    told = [json.loads(line).get("match") for line in log.read_text().splitlines()]
    if hidden:
        assert told == [None] * 2 * 4 * 26
    else:
        assert told[0] == {"totals": [0, 0, 0, 0], "deals_played": 0}
        assert told[-1]["deals_played"] == 3
        assert any(told[-1]["totals"])


def test_options_for_matches_are_refused_without_matches(capsys):
    assert main(["arena", "easy", "easy", "--length=4"]) == 1
    assert "need --matches" in capsys.readouterr().err
