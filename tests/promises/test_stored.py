"""What a release stored must open whole. Each fixture was written by that release, and is never made again."""

import json
import shutil
import tarfile
import zipfile
from contextlib import closing

import pytest

from gongzhu.base import paths
from gongzhu.cli import main
from gongzhu.profiles.database import Database, database_file
from gongzhu.profiles.history import EVERYTHING, Statistics
from gongzhu.profiles.ledger import ACHIEVEMENT, Coins
from gongzhu.profiles.match_state import MatchState
from gongzhu.profiles.store import ProfileStore
from gongzhu.render.cards import render_card
from gongzhu.rules import Card, read_records, record_line
from gongzhu.server.database import MIGRATIONS
from gongzhu.server.limits import Limits
from gongzhu.skins.library.catalogue import Catalogue
from gongzhu.skins.library.deck import Deck
from gongzhu.skins.library.folders import MANIFEST, manifest_of
from gongzhu.skins.library.resolved_skin import ResolvedSkin
from gongzhu.skins.parts.formats import NEWEST_FORMAT
from gongzhu.skins.parts.kinds import KINDS
from gongzhu.skins.parts.mix import Mix, Skin
from gongzhu.skins.parts.part import built_in_ids
from tests.deals import FIXTURES
from tests.server.members import Member, play_deal
from tests.server.servers import Caller, client_of, server_thread

WHEN_STORED = 1_800_000_000.0


@pytest.fixture(scope="module")
def released(tmp_path_factory):
    """A folder of files that the first release wrote."""
    folder = tmp_path_factory.mktemp("released")
    with tarfile.open(FIXTURES / "released-1.tar.xz") as archive:
        archive.extractall(folder, filter="data")
    return folder


@pytest.mark.parametrize("source", ["database", "export"])
def test_a_profile_opens_whole_and_its_practice_no_longer_counts(released, home, source):
    """It holds a loss, nine winning replays, an abandoned replay and an abandoned deal."""
    if source == "database":
        home.mkdir()
        shutil.copy(released / "profiles.sqlite3", database_file())
    else:
        assert main(["profile", "import", str(released / "mei.gzprofile")]) == 0
        assert Catalogue().get(KINDS["avatars"], "own-avatar").assets()
    with closing(Database.open()) as database:
        mei = ProfileStore(database).named("小美")
        settings, [saved] = mei.settings(), map(MatchState.from_json, mei.saved_matches().values())
        [sign_in], [favourite] = settings.memberships, settings.favourites
        assert (sign_in.server, sign_in.token, *sign_in.unpaid) == (
            "http://club.invalid:8437",
            "not-a-real-token",
            "a1",
        )
        assert (favourite.name, favourite.mix.design, settings.west.name) == ("翠", "clear", "虎")
        assert (saved.match.totals, len(saved.deal.board.plays), saved.number) == ((-20, -30, -60, 0), 17, 2)
        assert (saved.levels, saved.assisted, saved.deal.board.exposed) == (
            ("normal", "hard", "easy"),
            True,
            {Card.parse("SQ")},
        )
        assert (mei.ledger.coins(), mei.ledger.entries(ACHIEVEMENT)) == (Coins(65, 65), {"first-deal": 60})
        assert [len(past.deal.board.plays) for past in mei.history.page()] == [9, 9, *[52] * 10]
        assert mei.history.statistics() == Statistics(1, 9, 1, 0, -223, -223, 1, 0, 0, 0)
        assert mei.history.recent_scores(EVERYTHING, 100) == [-223]


@pytest.mark.parametrize("name", ["low.gzskin", "high.gzskin", "pack.zip", "studio.gzskin"])
def test_a_bundle_installs_with_every_part_layer_and_picture(qapp, released, capsys, name):
    assert main(["skin", "import", str(released / name), "--json"]) == 0
    installed, catalogue = list(map(json.loads, capsys.readouterr().out.splitlines())), Catalogue()
    assert [each["name"] for each in installed] == ["Ours 我們", *["Second"] * (name == "pack.zip")]
    with zipfile.ZipFile(released / name.replace("pack.zip", "low.gzskin")) as bundle:
        members = {member: bundle.read(member) for member in bundle.namelist()}
    for each in installed:
        resolved = ResolvedSkin.of(catalogue.get(Skin, each["id"]), catalogue)
        assert (resolved.skin.author, resolved.skin.licence) == ("Mei", "CC0")
        for slot, member in json.loads(members["skin.json"])["parts"].items():
            if member in members:
                part = resolved.parts[slot]
                assert json.loads(manifest_of(part)) | {"id": ""} == json.loads(members[member]) | {"id": ""}
                assert all(picture.read() == members[f"pictures/{picture.name}"] for picture in part.assets())
        photo = render_card(resolved.deck, Card.parse("HQ"), 100).pixelColor(50, 66)
        assert photo.getRgb() == pytest.approx((32, 128, 192, 255), abs=2)


def test_records_are_read_whole_and_score_the_same(released, capsys):
    file = released / "records.jsonl"
    assert list(map(record_line, read_records(file.read_bytes(), file))) == file.read_text().splitlines()
    assert main(["score", str(file)]) == 0
    assert capsys.readouterr().out == (released / "scores.jsonl").read_text()


def test_the_built_in_parts_that_stored_files_name_are_still_there():
    offered = {f"{kind}/{name}" for kind in KINDS for name in built_in_ids(kind)}
    assert set((FIXTURES / "built-in-parts.txt").read_text().split()) <= offered


@pytest.mark.parametrize("version", range(1, NEWEST_FORMAT + 1))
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
        if version >= 2:
            host = Member(http, answers["room"]["code"], mei.token)
            assert host.read() == answers["room"]
            assert host.ask("GET", "/deals/1").json() == answers["finished"]
            guest = Member(http, host.code, answers["guest"])
            assert len(play_deal([host, guest])["results"]) == 2
