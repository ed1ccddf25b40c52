import gzip
import io
import json
import random
import struct
import threading
import zipfile
import zlib
from pathlib import Path

import pytest

from gongzhu.base import paths
from gongzhu.base.messages import UserError
from gongzhu.skins.exchange import archives
from gongzhu.skins.exchange.bundles import read_bundles
from gongzhu.skins.exchange.plain_svg import as_plain, check_plain
from gongzhu.skins.library.catalogue import Catalogue
from gongzhu.skins.library.installing import install_skins
from gongzhu.skins.library.resolved_skin import ResolvedSkin, own_id
from gongzhu.skins.parts.design import Design
from gongzhu.skins.parts.effect import Effect
from gongzhu.skins.parts.mix import Skin
from tests.bundles import DOT, files_of, own_skin, png, svg, with_json, with_picture, zipped
from tests.decks import contents_of


@pytest.fixture
def catalogue():
    return Catalogue()


@pytest.fixture
def files(catalogue):
    return files_of(own_skin(catalogue), catalogue)


@pytest.fixture
def read(tmp_path, catalogue):
    def read(content):
        path = tmp_path / "their.gzskin"
        path.write_bytes(content if isinstance(content, bytes) else zipped(content))
        return read_bundles(path, catalogue)

    return read


def photo_of(skin, catalogue):
    return catalogue.get(Design, skin.mix.design).layers[1].picture.read()


def test_every_ready_made_skin_survives_export_import_and_export(catalogue, read):
    for skin in [catalogue.get(Skin, skin_id) for skin_id in catalogue.ids(Skin)]:
        first = files_of(ResolvedSkin.of(skin, catalogue), catalogue)
        [installed] = install_skins(read(first), catalogue)
        assert installed.id != skin.id
        assert (installed.name, installed.mix) == (skin.name, skin.mix)
        assert files_of(ResolvedSkin.of(Catalogue().get(Skin, installed.id), catalogue), catalogue) == first


def test_own_parts_survive_with_every_layer_under_plain_names(catalogue, files, read):
    [skin] = install_skins(read(files), catalogue)
    resolved = ResolvedSkin.of(skin, Catalogue())
    assert (skin.name, skin.author, skin.licence, resolved.design.origin) == ("Ours 我們", "Mei", "CC0", "classic")
    assert resolved.effect("hover") is None
    assert resolved.suits.shapes[0].read() == DOT
    assert files_of(resolved, catalogue) == files
    assert all(name.isascii() for name in files)


def test_importing_again_updates_the_art_keeps_the_name_and_drops_unused_parts(catalogue, files, read):
    [first] = install_skins(read(files), catalogue)
    assert photo_of(first, catalogue) == png("#2080c0")
    catalogue.add(first.but(name="Renamed"))
    newer = own_skin(catalogue, name="Second edition", colour="#ff0000").without_effect("land")
    [second] = install_skins(read(files_of(newer, catalogue)), catalogue)
    assert (second.id, catalogue.get(Skin, first.id).name) == (first.id, "Renamed")
    assert photo_of(second, catalogue) == png("#ff0000")
    assert catalogue.find(Effect, first.mix.effects.land) is None
    assert png("#2080c0") in contents_of(paths.library_dir() / "versions").values()


def test_the_same_skin_under_another_name_renames_no_part_and_keeps_no_version(catalogue):
    def named(name):
        resolved = own_skin(catalogue, name=name)
        [design] = [part for part in resolved.own_parts(catalogue) if part.kind == "designs"]
        return resolved.wearing(design.but(name=name))

    install_skins([named("Deck")], catalogue)
    before = contents_of(paths.library_dir())
    install_skins([named("Deck (1)")], catalogue)
    assert contents_of(paths.library_dir()) == before


def test_a_version_survives_a_swap_that_can_be_neither_finished_nor_undone(catalogue, monkeypatch):
    install_skins([own_skin(catalogue)], catalogue)
    rename, blocked = Path.replace, paths.library_dir() / "designs" / own_id("ours", "design")

    def refusing(source, target):
        if target == blocked:
            raise OSError(28, "No space left on device")
        return rename(source, target)

    monkeypatch.setattr(Path, "replace", refusing)
    with pytest.raises(UserError, match="No space"):
        install_skins([own_skin(catalogue, colour="#000000")], catalogue)
    assert png("#2080c0") in contents_of(paths.library_dir() / "versions").values()


def test_a_bundle_cannot_touch_a_namesake_or_a_built_in(catalogue, files, read):
    [first] = install_skins(read(files), catalogue)
    rival = files_of(own_skin(catalogue, "theirs", colour="#00ff00"), catalogue)
    [second] = install_skins(read(with_json(rival, "parts/design.json", id=first.mix.design)), catalogue)
    [third] = install_skins(
        read(with_json(with_json(rival, "parts/design.json", id="classic"), "skin.json", id="jade")), catalogue
    )
    assert len({first.id, second.id, third.id, "jade"}) == 4
    assert [photo_of(skin, Catalogue()) for skin in (first, second, third)] == list(
        map(png, ["#2080c0", "#00ff00", "#00ff00"])
    )


def test_it_imports_when_zipped_again_with_a_top_folder(files, read):
    litter = {"__MACOSX/Ours/._skin.json": b"\0\5", "Ours/.DS_Store": b"", "Ours/": b""}
    assert read({f"Ours/{name}": content for name, content in files.items()} | litter) == read(files)
    assert read({f"我們/{name}".replace("/", "\\"): content for name, content in files.items()}) == read(files)


def test_a_pack_is_read_whole_or_not_at_all(catalogue, files, read):
    other = zipped(files_of(own_skin(catalogue, "other"), catalogue))
    pack = {"top/a.gzskin": zipped(files), "top/b.gzskin": other, "__MACOSX/top/._a.gzskin": b""}
    assert [resolved.skin.id for resolved in read(pack)] == ["ours", "other"]
    with pytest.raises(UserError, match=r"b\.gzskin.*cut short"):
        read(pack | {"top/b.gzskin": other[:-30]})
    with pytest.raises(UserError, match="same id"):
        read(pack | {"top/c.gzskin": other})


def test_a_failure_or_a_stop_leaves_the_library_as_it_was(catalogue, files, read, monkeypatch):
    install_skins(read(files), catalogue)
    before = contents_of(paths.library_dir())
    arriving = [own_skin(catalogue, "new"), own_skin(catalogue, colour="#000000")]
    stop = threading.Event()
    stop.set()
    with pytest.raises(UserError, match="Cancelled"):
        install_skins(arriving, catalogue, stop)
    rename, in_use = Path.replace, paths.library_dir() / "backgrounds" / own_id("ours", "background")

    def refusing(source, target):
        if source == in_use:
            raise PermissionError(16, "The folder is in use")
        return rename(source, target)

    monkeypatch.setattr(Path, "replace", refusing)
    with pytest.raises(UserError, match="in use"):
        install_skins(arriving, catalogue)
    assert contents_of(paths.library_dir()) == before


def claiming_size(content, size):
    at = content.rindex(b"PK\1\2") + 24
    return content[:at] + struct.pack("<I", size) + content[at + 4 :]


def vast_png():
    header = b"IHDR" + struct.pack(">IIBBBBB", 20_000, 20_000, 8, 2, 0, 0, 0)
    small = png("red")
    return small[:12] + header + struct.pack(">I", zlib.crc32(header)) + small[33:]


def needing(files, **parts):
    return with_json(files, "skin.json", parts=json.loads(files["skin.json"])["parts"] | parts)


DOUBLING = '<g id="a0"/>' + "".join(f'<g id="a{n + 1}"><use href="#a{n}"/><use href="#a{n}"/></g>' for n in range(30))
FAULTS = {
    "cut short": lambda files: zipped(files)[:-40],
    "not a zip": lambda files: b"hello",
    "skin.json is missing": lambda files: {"readme.txt": b""},
    "design.json is missing": lambda files: {k: v for k, v in files.items() if k != "parts/design.json"},
    "png is missing": lambda files: {k: v for k, v in files.items() if not k.endswith(".png")},
    "preview.png is missing": lambda files: with_json(files, "skin.json", rendered=True),
    "newer Gong Zhu": lambda files: with_json(files, "skin.json", format=3, novelty=1),
    "at most 32 characters": lambda files: with_json(files, "skin.json", name="n" * 33),
    "id: must match": lambda files: with_json(files, "skin.json", id="../up"),
    "com1 cannot be the name of a folder": lambda files: with_json(files, "skin.json", id="com1"),
    "designs/unheard-of": lambda files: needing(files, design="unheard-of"),
    "another moment": lambda files: needing(files, win="glide"),
    "plain file name": lambda files: with_json(files, "parts/suits.json", shapes=["../a.svg"] * 4),
    "300 MB": lambda files: claiming_size(zipped(files), 310_000_000),
    "120 megapixels": lambda files: with_picture(files, ".png", vast_png()),
    "not a readable PNG": lambda files: with_picture(files, ".png", DOT),
    "uses <image>": lambda files: with_picture(files, ".svg", svg('<image href="secret.png"/>')),
    "outside itself": lambda files: with_picture(files, ".svg", svg('<use href="other.svg#a"/>')),
    "document type": lambda files: with_picture(files, ".svg", b'<!DOCTYPE svg [<!ENTITY a "b">]>' + DOT),
    "style sheet": lambda files: with_picture(files, ".svg", b'<?xml-stylesheet href="a.css"?>' + DOT),
    "million shapes": lambda files: with_picture(files, ".svg", svg(DOUBLING)),
    "SVG is damaged": lambda files: with_picture(files, ".svg", svg('<g id="a"><use href="#a"/></g>')),
    "more than 32 MB": lambda files: with_picture(files, ".svg", gzip.compress(b" " * 33_000_000, 1)),
}


@pytest.mark.parametrize("cause", FAULTS)
def test_a_bad_bundle_is_refused_by_name(cause, files, read):
    with pytest.raises(UserError, match=rf"their\.gzskin.*{cause}"):
        read(FAULTS[cause](files))


def packed(skins, catalogue, allowance):
    def bundle(resolved):
        archives.write_zip(stream := io.BytesIO(), files_of(resolved, catalogue).items(), "pack", allowance)
        return stream.getvalue()

    return {f"{resolved.skin.id}.gzskin": bundle(resolved) for resolved in skins}


def test_a_pack_of_any_size_that_we_write_is_read(catalogue, read, monkeypatch):
    monkeypatch.setattr(archives, "MOST_BYTES", 20_000)
    skins = [own_skin(catalogue, f"skin-{number}") for number in range(101)]
    pack = packed(skins, catalogue, archives.Allowance("pack"))
    archives.write_zip(stream := io.BytesIO(), pack.items(), "pack")
    assert len(stream.getvalue()) > 10 * archives.MOST_BYTES
    assert len(install_skins(read(stream.getvalue()), catalogue)) == 101


def test_too_many_files_are_neither_written_nor_read(files, read, monkeypatch):
    monkeypatch.setattr(archives, "MOST_FILES", len(files) - 1)
    with pytest.raises(UserError, match="000 files"):
        archives.write_zip(io.BytesIO(), files.items(), "ours")
    with pytest.raises(UserError, match=r"their\.gzskin.*000 files"):
        read(files)


def test_only_deflate_is_unpacked(tmp_path, catalogue):
    with zipfile.ZipFile(tmp_path / "a.gzskin", "w", zipfile.ZIP_BZIP2) as archive:
        archive.writestr("skin.json", b"{}")
    with pytest.raises(UserError, match="Deflate"):
        read_bundles(tmp_path / "a.gzskin", catalogue)


def scrambled(content, chance):
    content = bytearray(content)
    for _ in range(chance.randint(1, 4)):
        at = chance.randrange(len(content))
        content[at : at + chance.choice([1, 1, 1, 6])] = chance.randbytes(chance.choice([1, 1, 1, 0, 3]))
    return bytes(content)


def misvalued(value, chance):
    if isinstance(value, dict | list) and value and chance.random() < 0.9:
        key = chance.choice(list(value) if isinstance(value, dict) else range(len(value)))
        value[key] = misvalued(value[key], chance)
        return value
    return chance.choice(
        [None, -1, 0, 1e308, 10**30, float("nan"), "", "\ud800", "{a}", "none", "a.png", [], [[]], {}, True]
    )


def test_mutated_bundles_are_read_or_refused_and_nothing_else(files, read):
    chance, whole, outcomes = random.Random(6), zipped(files), set()
    for turn in range(300):
        member = chance.choice(sorted(files))
        if turn % 3 == 0:
            mutant = scrambled(whole, chance)
        elif turn % 3 == 1 or not member.endswith(".json"):
            mutant = files | {member: scrambled(files[member], chance)}
        else:
            mutant = files | {member: json.dumps(misvalued(json.loads(files[member]), chance)).encode()}
        try:
            outcomes.add(len(read(mutant)))
        except UserError as error:
            assert "their.gzskin" in str(error.message)
            outcomes.add(0)
    assert outcomes == {0, 1}


def test_built_in_art_is_plain_so_that_copies_can_travel(catalogue):
    for design in catalogue.all(Design, pytest.fail):
        drawing = min((asset for asset in design.assets() if asset.is_vector), key=lambda asset: len(asset.read()))
        assert check_plain(drawing.read(), drawing) > 0


def test_an_editors_notes_are_dropped_and_richer_svg_is_not_plain():
    notes = (
        '<metadata><a xmlns="urn:a"/></metadata><b:view xmlns:b="urn:b"/><path xmlns:b="urn:b" b:c="d" d="M0 0h1v1z"/>'
    )
    plain = as_plain(svg(notes), "a.svg")
    assert b"M0 0h1v1z" in plain
    assert b"urn:" not in plain
    assert as_plain(svg('<clipPath id="a"/>'), "a.svg") is None
