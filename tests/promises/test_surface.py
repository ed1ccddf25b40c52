"""What the user docs show keeps working: the commands and their options, the Python names, and the routes."""

import re
import time
from pathlib import Path

import pytest

from gongzhu import bots, rules
from gongzhu.cli import main
from gongzhu.server.limits import Limits
from tests.server.servers import client_of, server_thread

DOCS = Path(__file__).parents[2] / "docs"
COMMANDS = {
    "": "--profile --deal --rules --language",
    "demo": "--deals --rules --speed --size --skin --profile --screenshot",
    "score": "",
    "bot": "",
    "arena": "--rules --deals --seed --jobs --timeout --json",
    "skin list": "--json",
    "skin preview": "--out",
    "skin export": "--design --suits --numbers --background --effect --resolution --out",
    "skin import": "--json",
    "skin check": "",
    "profile list": "--json",
    "profile create": "",
    "profile export": "--out",
    "profile import": "",
    "serve": "--host --port --database --workers --proxy --sign-ups-per-hour --plays-per-minute --quiet",
    "admin find": "--database",
    "admin rename": "--database",
    "admin remove": "--database",
}
NAMES = {
    rules: """
        ACE_OF_HEARTS CLASSIC DECK EXPOSABLE HEARTS LAST_DEAL_NUMBER LOSING_TOTAL MAINLAND PARTNERS PIG PRESETS
        SCORING_CARDS SEATS SHEEP TRANSFORMER Board Card Cause ColourChange Deal FirstLead Hands HeartValues
        IllegalPlayError Length Match NotationError Reason Rules Score Suit Trick View card_name card_value
        from_record margin numbered_hands parse_cards places random_deal_number read_records record_line score_piles
        secret_hands side_totals to_record winners
    """,
    bots: "LEVELS Hint Mistake Player PlayerError Result Stopped duel hint make_player play_deal review",
}
ROUTES = {
    "/v1/players": "post",
    "/v1/players/me": "patch delete",
    "/v1/deals": "post",
    "/v1/deals/{id}": "get",
    "/v1/deals/{id}/plays": "post",
    "/v1/leaderboard": "get",
}


@pytest.mark.parametrize("command", COMMANDS)
def test_a_documented_command_has_its_options(capsys, command):
    with pytest.raises(SystemExit, match="0"):
        main([*command.split(), "--help"])
    usage = capsys.readouterr().out
    assert f"gongzhu {command}" in usage
    assert set(COMMANDS[command].split()) <= set(re.findall(r"--[a-z-]+", usage))


@pytest.mark.parametrize("module", NAMES)
def test_the_documented_names_are_exported(module):
    assert set(NAMES[module].split()) <= set(module.__all__) <= set(dir(module))


@pytest.mark.parametrize("page", ["commands.md", "computer-players.md"])
def test_the_python_examples_run(capsys, page):
    for example in re.findall(r"```python\n(.*?)```", (DOCS / page).read_text("utf-8"), re.DOTALL):
        exec(example, {})
    assert capsys.readouterr().out


def test_the_documented_routes_are_served(tmp_path):
    with server_thread(str(tmp_path / "s.db"), Limits(), time.time) as address, client_of(address) as http:
        assert [http.get(page).status_code for page in ("/", "/health")] == [200, 200]
        served = http.get("/openapi.json").json()["paths"]
    assert [path for path, methods in ROUTES.items() if not set(methods.split()) <= set(served.get(path, ()))] == []
