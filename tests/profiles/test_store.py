import json

import pytest

from gongzhu.base.messages import UserError
from gongzhu.profiles.models import SettingRow
from gongzhu.profiles.settings import Favourite, Membership, Settings
from gongzhu.rules import PARTNERS
from gongzhu.skins.parts.mix import Mix


@pytest.mark.parametrize(
    "name", ["王小明", "👨\u200d👩\u200d👧 family", "<b>x</b>", "'; DROP TABLE profile; --", "../CON", "{name}"]
)
def test_any_text_is_a_name(store, name):
    store.create(name)
    assert store.named(name).name == name


@pytest.mark.parametrize(
    ("name", "cause"),
    [
        (" ", "empty"),
        ("\u200b", "empty"),
        ("x" * 33, "32"),
        ("a\0b", "control"),
        ("\udc80", "control"),
        ("PLAYER", "already"),
    ],
)
def test_bad_names_are_refused(store, profile, name, cause):
    with pytest.raises(UserError, match=cause):
        store.create(name)


def test_a_deleted_profile_comes_back_whole_even_if_its_name_was_taken(store):
    mei = store.create("Mei")
    mei.ledger.enter("deal:1", 70)
    store.delete(mei)
    store.create("Mei")
    store.restore(mei)
    assert [(each.rank, each.profile.name, each.coins.balance) for each in store.standings()] == [
        (1, "Mei 2", 70),
        (2, "Mei", 0),
    ]


def test_a_long_name_that_is_cut_at_a_space_can_still_be_found(store):
    first = store.create("x" * 29 + " yz")
    store.delete(first)
    store.create(first.name)
    store.restore(first)
    assert store.named("x" * 29 + " 2").id == first.id


def test_the_profile_used_last_is_the_current_one(store, profile):
    store.use(store.create("Mei"))
    assert store.current().name == "Mei"


def test_two_games_changing_different_settings_both_last(profile):
    before = profile.settings()
    profile.change_settings(before, before.but(rules=PARTNERS, west=before.west.but(name="虎")))
    profile.change_settings(before, before.but(speed="fast", west=before.west.but(level="hard")))
    after = profile.settings()
    assert (after.rules, after.speed, after.west.name, after.west.level, after.west.avatar) == (
        PARTNERS,
        "fast",
        "虎",
        "hard",
        "tiger",
    )


def test_a_setting_that_cannot_be_read_costs_no_other_and_is_not_overwritten(profile):
    with profile.database.writing() as db:
        for name, value in (("speed", '"warp"'), ("volume", "{"), ("future", "1"), ("muted", "true")):
            SettingRow.insert(profile=profile.id, name=name, value=value).execute(db)
    assert profile.settings() == Settings(muted=True)
    profile.change_settings(profile.settings(), profile.settings().but(muted=False))
    assert SettingRow.select().where(SettingRow.name == "speed").first(db).value == '"warp"'


HOME, CLUB = (Membership(server=f"http://{name}", name="Mei", token=name) for name in ("home", "club"))
JADE, OPERA = (Favourite(name=name, mix=Mix(design=name)) for name in ("jade", "opera"))


@pytest.mark.parametrize(
    ("name", "before", "first", "second", "wanted"),
    [
        ("favourites", [], [JADE], [OPERA], [JADE, OPERA]),
        ("favourites", [JADE], [], [JADE, OPERA], [OPERA]),
        ("favourites", [JADE], [JADE, OPERA], [], [OPERA]),
        ("favourites", [], [JADE], [JADE], [JADE]),
        ("favourites", [], [JADE], [OPERA.but(name="jade")], [JADE, OPERA.but(name="jade 2")]),
        ("memberships", [], [HOME], [CLUB], [HOME, CLUB]),
        ("memberships", [], [HOME], [HOME.but(token="late")], [HOME, HOME.but(token="late")]),
        ("memberships", [HOME], [HOME.but(token="new")], [], [HOME.but(token="new")]),
        ("memberships", [HOME], [], [HOME.but(name="May")], []),
        (
            "memberships",
            [HOME.but(unpaid=["a"])],
            [HOME.but(name="May", unpaid=["b"])],
            [HOME.but(unpaid=["a", "c"])],
            [HOME.but(name="May", unpaid=["b", "c"])],
        ),
    ],
)
def test_two_games_changing_one_list_lose_no_item(profile, name, before, first, second, wanted):
    stale = profile.change_settings(Settings(), Settings(**{name: before}))
    profile.change_settings(stale, stale.but(**{name: first}))
    assert (
        profile.change_settings(stale, stale.but(**{name: second})) == profile.settings() == Settings(**{name: wanted})
    )


def test_a_sign_in_that_cannot_be_read_costs_no_other_and_is_not_overwritten(profile):
    unknown = {**CLUB.dump(), "future": 1}
    with profile.database.writing() as db:
        value = json.dumps([unknown, HOME.dump()])
        SettingRow.insert(profile=profile.id, name="memberships", value=value).execute(db)
    assert profile.settings().memberships == (HOME,)
    profile.change_settings(profile.settings(), Settings())
    assert json.loads(SettingRow.select().first(db).value) == [unknown]
