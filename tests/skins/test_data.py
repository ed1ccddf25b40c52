import json

import pytest

from gongzhu.base.files import FileError
from gongzhu.profiles.settings import Membership, RoomSeat, Settings
from gongzhu.skins.library.catalogue import Catalogue
from gongzhu.skins.library.folders import manifest_of, parse_part
from gongzhu.skins.parts.assets import MemoryAsset
from gongzhu.skins.parts.data import DataError
from gongzhu.skins.parts.design import Design
from gongzhu.skins.parts.layers import FillLayer
from gongzhu.skins.parts.paint import Box

FILL = {"type": "fill", "paint": "ink"}


def design_with(**changes):
    fields = json.loads(manifest_of(Catalogue().get(Design, "classic"))) | changes
    return parse_part(Design, json.dumps(fields).encode(), "part.json", lambda name: MemoryAsset(name, b""))


@pytest.mark.parametrize(
    ("changes", "said"),
    [
        ({"corner_radius": 401}, "corner_radius: must be at most 400"),
        ({"corner_radius": float("nan")}, "corner_radius: must be at least 0"),
        ({"corner_radius": "round"}, "corner_radius: must be a number"),
        ({"name": None}, "name: must be text in quotes"),
        ({"finished_faces": "maybe"}, "finished_faces: must be true or false"),
        ({"layers": FILL}, "layers: must be a list in square brackets"),
        ({"layers": [FILL | {"group": 1.5}]}, "layers.0.group: must be a whole number"),
        ({"layers": [FILL | {"paint": "red"}]}, "layers.0.paint: must be a colour, such as #c8202f"),
        ({"inks": "red"}, "inks: must be fields in curly brackets"),
        ({"id": "My deck"}, "id: must match [a-z0-9]+(-[a-z0-9]+)*"),
        ({"name": ""}, "name: must not be empty"),
        ({"name": "x" * 33}, "name: must have at most 32 characters"),
        ({"name": "\ud800"}, "its text holds half of a character"),
        ({"\ud800": 1}, "its text holds half of a character"),
        ({"paper": "#ffffff\n"}, "paper: must be a colour, such as #c8202f"),
        (
            {"layers": [{"type": "shape", "outline": "M 0 0 L 1 1 L"}]},
            "layers.0.outline: is not written in the expected form",
        ),
        ({"colour": "red"}, "there is no such field as “colour”"),
        ({"layers": [FILL] * 501}, "layers: must have at most 500 items"),
        ({"layers": [{"type": "fill"}]}, "layers.0: “paint” is missing"),
        ({"layers": [{"type": "blob"}]}, "layers.0.type: cannot be 'blob'"),
        (
            {"layers": [FILL | {"box": {"x": 0, "y": 0, "width": 0, "height": 1}}]},
            "layers.0.box.width: must be more than 0",
        ),
        ({"layers": [FILL | {"paint": {"stops": [[0, "ink"]]}}]}, "layers.0.paint.stops: must have at least 2 items"),
        ({"inks": {"black": "#000000", "red": "#ff0000", "four": []}}, "inks.four: must have 4 items"),
    ],
)
def test_a_fault_is_told_with_its_file_and_field(changes, said):
    with pytest.raises(FileError) as raised:
        design_with(**changes)
    assert str(raised.value) == f"part.json: {said}"


@pytest.mark.parametrize("typed", [True, 1, "1", "true", "True", "yes", "Y", "ON"])
def test_a_flag_is_read_as_people_type_it(typed):
    design = design_with(name="yes", layers=[FILL | {"mirror": typed, "fine": "no", "opacity": "0.5"}])
    assert (design.name, design.layers) == ("yes", (FillLayer(paint="ink", mirror=True, opacity=0.5),))


@pytest.mark.parametrize("typed", [1, 1.0, "1", "1.", "+1", " 1 ", "01", True])
def test_a_number_is_read_as_people_type_it(typed):
    design = design_with(
        name="01", layers=[FILL | {"radius": typed, "paint": {"stops": [[".5", "ink"], [typed, "ink"]]}}]
    )
    [layer] = design.layers
    assert (design.name, layer.radius, layer.paint.stops) == ("01", 1, ((0.5, "ink"), (1, "ink")))


def test_what_code_makes_is_checked_as_what_is_read_is():
    with pytest.raises(DataError, match="width: must be more than 0"):
        Box(x=0, y=0, width=0, height=1)
    with pytest.raises(DataError, match="volume: must be at most 1"):
        Settings().but(volume=2)
    with pytest.raises(DataError, match="rules"):
        Settings().but(rules=None)


@pytest.mark.parametrize("text", ["", "{", "[" * 100_000, '{"x": "\ud800"}'], ids=range(4))
def test_damaged_text_is_an_error_like_any_other(text):
    with pytest.raises(DataError):
        Box.from_json(text)


def test_equal_values_have_one_fingerprint_however_they_were_made():
    layer = FillLayer(paint="ink")
    assert layer.fingerprint == layer.but(opacity=1.0).fingerprint == FillLayer.parse(layer.dump()).fingerprint
    assert layer.fingerprint != layer.but(opacity=0.5).fingerprint


def test_settings_show_no_secret_when_printed():
    member = Membership(server="club.example", name="Mei", token="SECRET", key="c0ffee")
    seat = RoomSeat(server="club.example", code="ROOMCODE", token="SECRET", key="c0ffee", seen_at=1)
    printed = repr(Settings(memberships=(member,), room_seats=(seat,)))
    assert "club.example" in printed
    assert not any(secret in printed for secret in ("SECRET", "c0ffee", "ROOMCODE"))
