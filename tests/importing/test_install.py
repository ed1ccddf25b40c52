import gzip
import json
import os
import random
import sys
import threading
import zipfile

import pytest
from PIL import Image

from gongzhu.base.messages import UserError
from gongzhu.base.progress import CancelledError
from gongzhu.cli import main
from gongzhu.importing import svg_cards
from gongzhu.importing.install import install
from gongzhu.importing.layouts import layouts_in
from gongzhu.importing.order import Order
from gongzhu.importing.sources import open_source
from gongzhu.render.cards import render_card
from gongzhu.render.mini_cards import render_mini_card
from gongzhu.rules import DECK, PIG, Card
from gongzhu.skins.exchange import bundles, child
from gongzhu.skins.library.catalogue import Catalogue
from gongzhu.skins.library.deck import Deck
from gongzhu.skins.library.resolved_skin import ResolvedSkin
from gongzhu.skins.parts.mix import Mix, Skin
from tests import decks
from tests.decks import as_folder, as_zip, assert_right_cards, colour_at, colour_of, contents_of, deck_of


@pytest.fixture
def catalogue(qapp, monkeypatch):
    monkeypatch.setattr("gongzhu.importing.install.DRAWN_SIDE", 42)
    return Catalogue()


def test_a_landscape_kde_deck_shows_whole_and_reads_no_other_file(tmp_path, catalogue):
    (secret := tmp_path / "secret.png").write_bytes(decks.picture(PIG))
    files = decks.kde(f'<image width="70" height="50" preserveAspectRatio="none" xlink:href="{secret}"/>')
    [skin] = install(as_folder(tmp_path / "deck", files) / "index.desktop", catalogue)
    assert (skin.name, skin.author) == ("Wide", "José Müller")
    deck = deck_of(skin, catalogue)
    assert_right_cards(deck)
    for layer in deck.design.layers:
        assert layer.box.width / layer.box.height == pytest.approx(70 / 50)
        assert 0 < layer.box.x < layer.box.x + layer.box.width < 750


def test_a_gnome_sheet_is_cut_by_its_grid_and_reads_no_other_file(tmp_path, catalogue):
    (secret := tmp_path / "secret.png").write_bytes(decks.picture(PIG))
    sheet = decks.gnome(f'<image width="650" height="350" preserveAspectRatio="none" href="{secret}"/>')
    (path := tmp_path / "Атласные_&_co.svgz").write_bytes(gzip.compress(b"<!-- Copyright 2005 Ada -->" + sheet))
    [skin] = install(path, catalogue)
    assert (skin.name, skin.author, skin.licence) == ("Атласные & co", "Ada", "Copyright 2005 Ada")
    assert_right_cards(deck_of(skin, catalogue))


@pytest.mark.parametrize("heading", ["PySolFC solitaire cardset;4;.gif;1;78;0", "PySol solitaire cardset;2"])
def test_a_pysol_set_keeps_its_credit(tmp_path, catalogue, heading):
    files = decks.pysol(heading, "Copyright (C) 1999 王小明\n版權所有".encode("big5"))
    [skin] = install(as_zip(tmp_path / "a.zip", {f"set/{name}": each for name, each in files.items()}), catalogue)
    assert (skin.name, skin.author, skin.licence[-4:]) == ("Tiny Set", "王小明", "版權所有")
    assert_right_cards(deck_of(skin, catalogue))


OLD_NAMES = [
    ("big5", "許功蓋的牌/", "黑桃 紅心 方塊 梅花", "背面"),
    ("big5", "許功蓋\\", "黑桃 紅心 方塊 梅花", "背面"),
    ("gbk", "", "黑桃 红心 方块 梅花", "背面"),
    ("cp850", "", "pique coeur carreau trèfle", "Rückseite"),
    ("utf-8", "", "♠ ♥ ♦ ♣", "back"),
]


@pytest.mark.parametrize(("encoding", "folder", "suits", "back"), OLD_NAMES)
def test_a_zip_that_does_not_say_how_its_names_are_encoded(tmp_path, catalogue, encoding, folder, suits, back):
    class OldName(zipfile.ZipInfo):
        def _encodeFilenameFlags(self):
            return self.orig_filename.encode(encoding), 0  # newer Pythons would flag it as UTF-8

    files = decks.loose(lambda card: f"{suits.split()[card.suit]}{card.rank}.png", f"{back}.png")
    path = as_zip(tmp_path / "a.zip", {OldName(folder + name): each for name, each in files.items()})
    [skin] = install(path, catalogue)
    assert_right_cards(deck_of(skin, catalogue))


@pytest.mark.skipif(sys.platform != "linux", reason="elsewhere a name is always Unicode")
def test_a_folder_unzipped_with_its_big5_names(tmp_path, catalogue):
    files = decks.loose(lambda card: f"許功蓋的牌/{['黑桃', '紅心', '方塊', '梅花'][card.suit]}{card.rank}.png")
    folder = as_folder(tmp_path / "♠♥", {os.fsdecode(name.encode("big5")): each for name, each in files.items()})
    [skin] = install(folder, catalogue)
    assert skin.name == "♠♥"
    assert_right_cards(deck_of(skin, catalogue))


def test_pictures_may_be_svg(tmp_path, catalogue):
    files = decks.loose()
    del files["SQ.png"]
    files["SQ.svg"] = decks.svg(decks.rectangle(PIG, 0, 0, 5, 7), "0 0 5 7")
    [skin] = install(as_folder(tmp_path / "deck", files), catalogue)
    assert colour_at(render_card(deck_of(skin, catalogue), PIG, 20)) == pytest.approx(colour_of(PIG), abs=4)


def test_finished_faces_get_no_marks_but_have_tokens_and_our_back(tmp_path, catalogue):
    [skin] = install(as_folder(tmp_path / "deck", decks.loose(back=None)), catalogue)
    deck, five = deck_of(skin, catalogue), Card.parse("H5")
    for each in (deck, deck_of(skin, catalogue, low_resolution=True)):
        card = render_card(each, five, 200)
        assert {colour_at(card, x / 50, y / 50) for x in range(2, 49) for y in range(2, 49)} == {colour_of(five)}
    assert render_mini_card(deck, five, 30) != render_mini_card(deck, Card.parse("H6"), 30)
    ours = render_card(Deck.of(Mix(), catalogue, print), None, 40)
    assert render_card(deck, None, 40).copy(5, 5, 30, 40) == ours.copy(5, 5, 30, 40)


def test_the_command_makes_one_skin_of_a_deck_imported_twice(tmp_path, catalogue, capsys):
    folder = as_folder(tmp_path / "my_deck", decks.loose())
    for _ in range(2):
        assert main(["skin", "import", str(folder), "--json"]) == 0
    first, second = map(json.loads, capsys.readouterr().out.splitlines())
    assert first == second == {"id": catalogue.ids(Skin)[-1], "name": "My deck"}


def test_an_unzipped_bundle_is_read_as_a_bundle(tmp_path, catalogue):
    resolved = ResolvedSkin.of(catalogue.get(Skin, "classic"), catalogue).labelled(id="mine")
    folder = as_folder(tmp_path / "unzipped", dict(bundles.members(resolved, catalogue, "high", rendered=False)))
    assert [skin.id for skin in install(folder, catalogue)] == ["mine"]
    (folder / "skin.json").write_text("{")
    with pytest.raises(UserError, match=r"unzipped: skin\.json: it is not valid JSON"):
        install(folder, catalogue)


def place(card, suits):
    return suits.index(card.suit.letter)


NUMBERED = {
    "SHCD": lambda card: f"{place(card, 'SHCD')}_{decks.ace_low(card)}.png",
    "hearts, clubs, spades, diamonds": lambda card: f"card {card.rank}-{place(card, 'HCSD') + 1}.png",
    "♦♣♥♠": lambda card: f"{place(card, 'DCHS') + 1}{decks.ace_low(card):02}.png",
    "CDSH 2-A": lambda card: f"{place(card, 'CDSH')}_{card.rank - 2}.png",
    "2-A": lambda card: f"{card.suit.name}{card.rank - 2}.png",
    "CDHS A-K": lambda card: f"{13 * place(card, 'CDHS') + decks.ace_low(card)}.png",
    "DHSC 2-A": lambda card: f"{13 * place(card, 'DHSC') + card.rank - 2}.png",
    "SHDC K-A": lambda card: f"scan {1013 + 13 * place(card, 'SHDC') - decks.ace_low(card)}.png",
    "CSHD A-2 by rank": lambda card: f"{4 * (14 - card.rank) + place(card, 'CSHD') + 1}.png",
}


@pytest.mark.parametrize("order", NUMBERED)
def test_the_command_asks_for_an_order_that_names_leave_open(tmp_path, home, catalogue, capsys, order):
    command = ["skin", "import", str(as_zip(tmp_path / "deck.zip", decks.loose(NUMBERED[order])))]
    assert main(command) == 1
    assert "--order" in capsys.readouterr().err
    assert contents_of(home) == {}
    assert main([*command, "--order", order]) == 0
    assert_right_cards(deck_of(Catalogue().get(Skin, capsys.readouterr().out.split()[-1]), Catalogue()))


@pytest.mark.parametrize("half", ["CDHS", "A-K"])
def test_half_an_order_does_not_settle_one_series(tmp_path, catalogue, half):
    with pytest.raises(UserError, match=r"starting at 1\.png"):
        install(as_zip(tmp_path / "deck.zip", decks.loose(NUMBERED["CDHS A-K"])), catalogue, order=Order.parse(half))


def test_pokerths_order_is_known_by_its_back(tmp_path, catalogue):
    [skin] = install(as_zip(tmp_path / "deck.zip", decks.loose(NUMBERED["DHSC 2-A"], "flipside.png")), catalogue)
    assert_right_cards(deck_of(skin, catalogue))


@pytest.mark.parametrize(
    ("name", "size"),
    [("{}.jpg", (40, 30)), ("Holiday ({}).jpg", (30, 40)), ("IMG_40{:02}.jpg", (20, 30)), ("a{0}x{0}.jpg", (40, 30))],
)
def test_photos_are_not_a_deck(tmp_path, catalogue, name, size):
    files = {name.format(card + 1): decks.picture(card, size, "JPEG") for card in DECK}
    with pytest.raises(UserError, match=r"not a deck.*studio.*Family photos"):
        install(as_folder(tmp_path / "summer", files), catalogue)


def test_cards_scanned_on_white_are_not_photos(tmp_path, catalogue):
    Image.new("RGB", (40, 30), "ivory").save(scan := tmp_path / "scan.jpg")
    files = {f"IMG_{4000 + card}.jpg": scan.read_bytes() for card in DECK}
    with pytest.raises(UserError, match="--order"):
        install(as_folder(tmp_path / "scans", files), catalogue)


@pytest.mark.parametrize(
    ("licence", "author"),
    [
        ("GNU LESSER GENERAL PUBLIC LICENSE\n Copyright (C) 1991, 1999 Free Software Foundation, Inc.", ""),
        ("Copyright (C) <year>  <name of author>\nCopyright (C) 19yy Ty Coon\nCopyright (c) [year] [fullname]", ""),
        ("Copyright © 2020 Ada. All rights reserved.\n\nCopyright (C) 2004 Sam Hocevar <sam@hocevar.net>", "Ada"),
    ],
)
def test_a_licences_own_text_names_no_author(tmp_path, catalogue, licence, author):
    [skin] = install(as_zip(tmp_path / "deck.zip", decks.loose() | {"LICENSE": licence.encode()}), catalogue)
    assert skin.author == author
    assert skin.licence.split() == licence.split()


def test_large_scans_and_working_files_are_within_the_limits(tmp_path, catalogue):
    folder = as_folder(tmp_path / "scans", decks.loose() | {"working/deck.psd": b"", "exported.gzskin": b""})
    for file in folder.glob("*.png"):
        os.truncate(file, 6_000_000)
    os.truncate(folder / "working/deck.psd", 301_000_000)
    [skin] = install(folder, catalogue)
    assert_right_cards(deck_of(skin, catalogue))


def test_a_zip_may_unpack_to_more_than_a_bundle_may(tmp_path, catalogue):
    with zipfile.ZipFile(path := as_zip(tmp_path / "scans.zip", decks.loose()), "a") as archive:
        archive.writestr("deck.psd", b"")
        archive.getinfo("deck.psd").file_size = 2_000_000_000
    [skin] = install(path, catalogue)
    assert_right_cards(deck_of(skin, catalogue))


def lacking(files, *names):
    return {name: content for name, content in files.items() if name not in names}


REFUSALS = {
    r"missing: ♠Q \(SQ\), ♥10 \(HT\)$": lambda: lacking(decks.loose(), "SQ.png", "HT.png"),
    "no cards were found": lambda: {"notes.txt": b"hello"},
    "CA.png: the picture is damaged": lambda: decks.loose() | {"CA.png": decks.picture(PIG, (99, 99))[:60]},
    "CA.png: it is too long and thin": lambda: decks.loose() | {"CA.png": decks.picture(PIG, (1, 99))},
    "type 3": lambda: decks.pysol("PySolFC solitaire cardset;4;.gif;3;78;0"),
    r"\.\./wide\.svg is missing": lambda: {"index.desktop": b"[KDE Backdeck]\nSVG=../wide.svg"},
}


@pytest.mark.parametrize("cause", REFUSALS)
def test_a_refusal_names_its_cause_and_changes_nothing(tmp_path, home, catalogue, cause):
    with pytest.raises(UserError, match=cause):
        install(as_zip(tmp_path / "deck.zip", REFUSALS[cause]()), catalogue)
    assert contents_of(home) == {}


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (decks.kde(without=[PIG])["wide.svg"], r"missing: ♠Q \(SQ\)$"),
        (decks.gnome().replace(decks.rectangle(PIG, 541, 210, 50, 70).encode(), b""), r"missing: ♠Q \(SQ\)$"),
        (decks.svg(decks.rectangle(PIG, 0, 0, 650, 350)), "not a sheet"),
    ],
    ids=["kde", "gnome", "drawing"],
)
def test_an_svg_that_lacks_cards_is_refused(qapp, content, cause):
    with pytest.raises(UserError, match=cause):
        list(svg_cards.deck_in(content, "deck.svg", 28, by_id=False))


def test_the_grid_divides_the_page_and_not_the_view_box():
    sheet = decks.gnome().replace(b'viewBox="-9 0 650 350"', b'width="650" height="350" viewBox="91 0 450 350"')
    _, *cards = svg_cards.deck_in(sheet, "sheet", 28, by_id=False)
    assert {face: picture.edge for face, picture in cards} == {face: colour_of(face) for face in decks.FACES}


@pytest.mark.skipif(sys.platform == "win32", reason="only an administrator may make a link")
def test_a_link_may_not_lead_out_of_the_folder(tmp_path, catalogue):
    folder = as_folder(tmp_path / "deck", decks.loose())
    (folder / "SQ.png").symlink_to((folder / "SQ.png").rename(tmp_path / "private.png"))
    with pytest.raises(UserError, match="missing: ♠Q"):
        install(folder, catalogue)


def test_a_drawing_that_does_not_end_is_stopped(tmp_path, catalogue, monkeypatch):
    monkeypatch.setattr(child, "SECONDS_A_STEP", 0.3)
    noise = '<filter id="f"><feTurbulence baseFrequency="0.1" numOctaves="2000000000"/></filter>'
    (path := tmp_path / "slow.svg").write_bytes(decks.gnome(noise + '<rect width="600" height="70" filter="url(#f)"/>'))
    with pytest.raises(UserError, match="takes too long"):
        install(path, catalogue)


def test_stopping_halfway_changes_nothing(tmp_path, home, catalogue):
    stop = threading.Event()
    with pytest.raises(CancelledError):
        install(as_folder(tmp_path / "deck", decks.loose()), catalogue, stop, lambda done, _: done == 20 and stop.set())
    assert contents_of(home) == {}


def mutated(content, chance):
    content = bytearray(content)
    for _ in range(chance.randint(1, 3)):
        start = chance.randrange(len(content) or 1)
        end = start + chance.choice([0, 1, 1, 1, 9, 999])
        content[start:end] = chance.choice([b"", b";", b"\n", b"=", b"/", b"\0", b"9", b"-", chance.randbytes(1)])
    return bytes(content)


def outcomes_of(attempt, count):
    """Any exception but a `UserError` fails the test."""
    outcomes = set()
    for seed in range(count):
        try:
            attempt(random.Random(seed))
            outcomes.add("read")
        except UserError:
            outcomes.add("refused")
    return outcomes


@pytest.mark.parametrize(("make", "manifest"), [(decks.pysol, "config.txt"), (decks.kde, "index.desktop")])
def test_mutated_manifests(tmp_path, make, manifest):
    files = make()
    folder = as_folder(tmp_path / "deck", files)

    def attempt(chance):
        (folder / manifest).write_bytes(mutated(files[manifest], chance))
        with open_source(folder) as source:
            layouts_in(source, None)

    assert outcomes_of(attempt, 60) == {"read", "refused"}


def test_mutated_zips_and_pictures(tmp_path, catalogue):
    files, path = decks.loose(), tmp_path / "deck.zip"
    whole = as_zip(path, files).read_bytes()

    def attempt(chance):
        if chance.random() < 0.5:
            path.write_bytes(mutated(whole, chance))
        else:
            cut = chance.choice([0, 0, -4])
            as_zip(path, files | {"S2.png": files["S2.png"][:cut] + mutated(files["S2.png"][cut:], chance)})
        [skin] = install(path, catalogue)
        assert len(deck_of(skin, catalogue).design.layers) > len(DECK)

    assert outcomes_of(attempt, 24) == {"read", "refused"}


def test_mutated_sheets():
    sheet = decks.gnome()

    def attempt(chance):
        cut = chance.choice([130, len(sheet)])
        list(svg_cards.deck_in(mutated(sheet[:cut], chance) + sheet[cut:], "sheet", 14, by_id=False))

    assert outcomes_of(attempt, 50) == {"read", "refused"}


def test_a_folder_of_too_many_files_is_refused(catalogue, tmp_path):
    folder = as_folder(tmp_path / "deck", {f"{number}.txt": b"" for number in range(2001)})
    with pytest.raises(UserError, match="more than 2,000 files"):
        install(folder, catalogue)
