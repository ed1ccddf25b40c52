from tests.promises.surface import offered, released


def test_nothing_that_a_release_offered_has_gone():
    assert sorted(released() - offered()) == []


def test_every_name_flag_and_route_is_on_the_list():
    """`python -m tests.promises.surface` adds it."""
    assert sorted(fact for fact in offered() - released() if not fact.startswith("part ")) == []
