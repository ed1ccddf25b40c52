import pytest

from gongzhu.base.messages import UserError
from gongzhu.profiles.models import SettingRow
from gongzhu.profiles.settings import Settings
from gongzhu.rules import PARTNERS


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
    assert [(each.rank, each.profile.name, each.points.balance) for each in store.standings()] == [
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
