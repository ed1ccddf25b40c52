"""What a release stored must open whole. Profiles, bundles and records are tested beside their own packages."""

import json
import shutil

import pytest

from gongzhu.base import paths
from gongzhu.render.cards import render_card
from gongzhu.rules import Card
from gongzhu.server.database import MIGRATIONS
from gongzhu.server.players import Limits
from gongzhu.skins.library.catalogue import Catalogue
from gongzhu.skins.library.deck import Deck
from gongzhu.skins.library.folders import MANIFEST, manifest_of
from gongzhu.skins.parts.kinds import KINDS
from gongzhu.skins.parts.mix import Mix
from gongzhu.skins.parts.part import PART_FORMAT
from tests.deals import FIXTURES
from tests.server.servers import Caller, client_of, server_thread

WHEN_STORED = 1_800_000_000.0


@pytest.mark.parametrize("version", range(1, PART_FORMAT + 1))
def test_a_library_of_every_format_opens_whole(qapp, version):
    shutil.unpack_archive(FIXTURES / f"library-{version}.zip", library := paths.library_dir())
    catalogue, manifests = Catalogue(), list(library.glob(f"*/*/{MANIFEST}"))
    assert {file.parent.parent.name for file in manifests} == KINDS.keys()
    for file in manifests:
        part = catalogue.get(KINDS[file.parent.parent.name], file.parent.name)
        assert json.loads(manifest_of(part)) == json.loads(file.read_bytes())
    deck = Deck.of(Mix(design="every-layer", numbers="own-numbers"), catalogue, pytest.fail)
    assert render_card(deck, Card.parse("HQ"), 100).pixelColor(50, 66).name() == "#2080c0"


@pytest.mark.parametrize("version", range(1, len(list(MIGRATIONS.glob("[0-9]*.py"))) + 1))
def test_a_server_database_of_every_version_gives_the_same_answers_and_plays_on(tmp_path, version):
    file = shutil.copy(FIXTURES / f"leaderboard-{version}.sqlite3", tmp_path)
    answers = json.loads((FIXTURES / f"leaderboard-{version}.json").read_bytes())
    with server_thread(file, Limits(), lambda: WHEN_STORED) as address, client_of(address) as http:
        mei = Caller(http, token=answers["token"])
        assert mei.deal() == answers["deal"]
        assert {board: mei.board(board=board) for board in answers["boards"]} == answers["boards"]
        assert mei.play_until()["plays"][:30] == answers["deal"]["plays"]
        assert mei.board()["me"]["deals"] == 4
