import pytest
from PySide6.QtCore import QRectF

from gongzhu.bots import make_player
from gongzhu.bots.characters import CHARACTERS, Occasion
from gongzhu.profiles.settings import SeatSettings
from gongzhu.rules import CLASSIC, EXPOSABLE, MAINLAND, numbered_hands
from gongzhu.ui.dialogs.seat import SeatDialog


def seat(game, place, character):
    game.command(f"seat-{place}")
    dialog = game.dialog(SeatDialog)
    dialog.character.select(character)
    dialog.accept()


def test_a_seated_character_brings_its_name_cards_and_play_and_counts_as_a_level(open_game):
    game = open_game()
    seat(game, 1, "plough")
    west = game.appearance.seats[1]
    assert (west.name, west.caption) == ("Old Plough", "Easy")
    game.command("new")
    game.play_cards()
    deal = game.deal
    turns = [deal.rewound(deal.board.plays.index(card)).view(1) for card in deal.board.played_by(1)]
    assert tuple(map(make_player("plough").play, turns)) == deal.board.played_by(1)
    assert game.state.levels == ("easy", "normal", "normal")
    assert game.profile.settings().west.character == "plough"
    seat(game, 1, None)
    assert game.appearance.seats[1].name == "Big Tiger"


def test_a_character_that_this_release_lacks_leaves_the_seat_as_it_was(open_game):
    game = open_game(west=SeatSettings(name="Mei", level="hard", character="phoenix"))
    assert (game.appearance.seats[1].name, game.active.players[0]) == ("Mei", "hard")


def test_a_character_greets_the_table(open_game):
    game = open_game(north=SeatSettings(character="bao"))
    assert game.speech == {2: str(CHARACTERS["bao"].remarks[Occasion.SAT_DOWN])}


@pytest.mark.parametrize("size", [(800, 600), (1440, 900), (820, 1100), (1900, 620)])
def test_a_bubble_covers_no_card(open_game, size):
    game = open_game(7)
    game.resize(*size)
    game.play_cards(1)
    longest = max((str(text) for each in CHARACTERS.values() for text in each.remarks.values()), key=len)
    for place in range(4):
        game.let_seat_say(place, longest)
        assert game.speech == {place: longest}
        [bubble] = game.bubbles
        assert game.table.rect().contains(bubble.geometry())
        assert game.cards_under(QRectF(bubble.geometry()).adjusted(3, 3, -3, -3)) == []
        bubble.hide()


@pytest.mark.parametrize("has_notice", [False, True])
@pytest.mark.parametrize("rules", [CLASSIC, MAINLAND], ids=["classic", "exposing"])
def test_on_a_crowded_small_table_a_long_remark_leaves_every_name_and_score_showing(open_game, rules, has_notice):
    number = next(n for n in range(999) if all(EXPOSABLE & hand for hand in numbered_hands(n)))
    game = open_game(number, rules=rules, **dict.fromkeys(("west", "north", "east"), SeatSettings(character="dawn")))
    game.resize(800, 600)
    if has_notice:
        game.notices.post("A notice", "An offer")
    game.wait_for_turn()
    if rules.exposing:
        game.offer.click()
    game.play_cards(1)
    game.dismiss_bubbles()
    headers = [game.layout.header(place) for place in range(4)]
    longest = max((str(text) for each in CHARACTERS.values() for text in each.remarks.values()), key=len)
    for place in range(4):
        game.let_seat_say(place, longest)
        [bubble] = game.bubbles
        body = QRectF(bubble.geometry()).adjusted(8, 8, -8, -8)
        assert (place, any(map(body.intersects, headers)), game.cards_under(body)) == (place, False, [])
        bubble.hide()


@pytest.mark.parametrize("place", [1, 2, 3])
def test_a_bubble_makes_way_for_cards_that_are_exposed_while_it_shows(open_game, place):
    number = next(n for n in range(999) if all(EXPOSABLE & numbered_hands(n)[each] for each in (0, place)))
    game = open_game(number, rules=MAINLAND, **{("west", "north", "east")[place - 1]: SeatSettings(character="dawn")})
    game.wait_for_turn()
    game.let_seat_say(place, "Look, everyone! Look!")
    [bubble] = game.bubbles
    game.offer.click()
    game.wait(lambda: game.snapshot.view.board.exposed)
    assert game.cards_under(QRectF(bubble.geometry()).adjusted(3, 3, -3, -3)) == []
