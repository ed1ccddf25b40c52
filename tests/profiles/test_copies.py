import gzip

import pytest

from gongzhu.profiles.collection import Collection
from gongzhu.rules import PIG
from gongzhu.skins.library.catalogue import Catalogue
from gongzhu.skins.parts.assets import MemoryAsset
from gongzhu.skins.parts.design import Design
from gongzhu.skins.parts.effect import Effect, FlourishEffect
from gongzhu.skins.parts.layers import PictureLayer
from gongzhu.skins.parts.marks import SuitSet
from gongzhu.skins.parts.mix import Mix
from tests.decks import picture

PHOTO = PictureLayer(on=("SQ",), picture=MemoryAsset("photo.png", picture(PIG)))


@pytest.fixture
def catalogue():
    return Catalogue()


@pytest.fixture
def collection(profile, catalogue):
    return Collection(profile.ledger, catalogue)


def test_own_art_on_a_free_design_is_free(catalogue, collection):
    classic = catalogue.get(Design, "classic")
    assert collection.locked([classic.but(id="mine", origin="classic", layers=(*classic.layers, PHOTO))]) == []


@pytest.mark.parametrize("moment", ["pig", "sheep"])
def test_an_effect_made_from_a_flourish_is_free(catalogue, collection, moment):
    props = catalogue.get(FlourishEffect, moment).props
    assert collection.locked([Effect(id="mine", name="Mine", moment=moment, duration=100, props=props)]) == []


def test_a_copy_is_known_by_its_origin_or_by_a_picture(catalogue, collection):
    jade, plain = catalogue.get(Design, "jade"), catalogue.get(Design, "classic").but(id="mine", layers=())
    largest = max((each.read() for each in jade.assets() if each.name.endswith(".svgz")), key=len)
    unpacked = PictureLayer(picture=MemoryAsset("renamed.svg", gzip.decompress(largest)))
    copies = [plain.but(origin="jade"), plain.but(layers=(unpacked,))]
    assert [collection.locked([copy]) for copy in copies] == [[jade], [jade]]
    assert collection.cost([*copies, jade]) == collection.cost([jade]) > 0


def test_the_stand_in_keeps_only_the_users_layers(catalogue, collection):
    jade = catalogue.get(Design, "jade")
    stand_in = collection.stand_in(jade.but(id="mine", origin="jade", layers=(*jade.layers, PHOTO)))
    assert stand_in.layers == (*catalogue.get(Design, "classic").layers, PHOTO)
    assert collection.locked([stand_in]) == []


def test_buying_a_copy_unlocks_its_original(profile, catalogue, collection):
    neon = catalogue.get(SuitSet, "neon")
    catalogue.add(neon.but(id="mine"))
    mix = Mix(suits="mine", design="jade", numbers="roman")
    assert collection.wearable(mix) == Mix(numbers="roman")
    profile.ledger.enter("gift", 5000)
    collection.buy([catalogue.get(SuitSet, "mine")])
    assert collection.wearable(mix) == mix.but(design="classic")
    assert collection.cost([neon]) == 0
