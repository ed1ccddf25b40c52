"""A way of playing that the window has never heard of needs nothing but its own class."""

from gongzhu.modes.local_game import LocalGame
from gongzhu.modes.mode import Choice, Command, Confirmation, Failure, Mode, TableMessage
from gongzhu.modes.occupants import Occupant
from gongzhu.table.arrangement import Badge
from gongzhu.widgets.questions import Question
from tests.deals import scored_deal
from tests.driver import opened

DEAL = scored_deal("classic", lambda board: board.leader == 0)


class LastTrick(Mode):
    def start(self):
        self.game = LocalGame(DEAL.rewound(48), (None, "easy", "easy", "easy"))
        self.started.emit()

    @property
    def occupants(self):
        return tuple(Occupant(name, "", "ox") for name in ("Me", "One", "Two", "Three"))

    @property
    def cost_of_leaving(self):
        return Confirmation("Give up?", "The trick is not played.", "Give up")

    def commands(self):
        return super().commands() | {"again": Command(self.start)}

    def caption(self, gathered):
        return ["One trick"]

    def result_choices(self):
        return [Choice("Once more", "again")]


class Talking(LastTrick):
    def commands(self):
        return super().commands() | {"retry": Command(self.start)}

    def message(self, gathered):
        if gathered.is_over:
            return TableMessage("Done", choices=(Choice("Stop", "leave"), Choice("Retry", "retry")))
        return TableMessage("Play this", cards=tuple(self.game.view.hand))


class Waiting(Mode):
    def start(self):
        self._set_status("Waiting for a deal")


def test_a_new_mode_gives_the_table_its_players_caption_commands_and_result(open_game):
    game = open_game(7)
    game.switch_to(LastTrick)
    assert ([seat.name for seat in game.appearance.seats], game.caption) == (["Me", "One", "Two", "Three"], "One trick")
    assert [name for name in ("undo", "hint", "next", "again", "leave") if game.action(name).isEnabled()] == [
        "again",
        "leave",
    ]
    game.play_cards(1)
    game.press_main_button()
    assert (game.result, len(game.view.hand)) == (None, 1)


def test_the_local_game_waits_and_leaving_a_mode_asks_what_that_mode_says(open_game):
    game = open_game(7)
    game.play_cards(2)
    waiting = game.deal
    game.switch_to(LastTrick)
    game.command("leave")
    opened(Question).reject()
    assert not game.is_local
    game.command("leave")
    opened(Question).accept()
    assert (game.is_local, game.view) == (True, waiting.view(0))


def test_a_mode_that_fails_before_it_has_a_deal_never_takes_the_table(open_game):
    game = open_game(7)
    game.wait_for_turn()
    usual = game.prompt
    coming = game.switch_to(Waiting)
    assert (game.is_local, game.prompt) == (True, "Waiting for a deal")
    coming.failed.emit(Failure("No deal", "Nobody came."))
    assert (game.is_local, game.prompt, opened(Question).text.text()) == (True, usual, "Nobody came.")
    opened(Question).accept()


def test_a_message_marks_its_cards_takes_room_from_the_table_and_replaces_the_result(open_game):
    game = open_game(7, welcomed=True)
    game.wait_for_turn()
    whole, size = game.table.height(), game.size
    game.switch_to(Talking)
    game.wait_for_turn()
    assert [p.card for p in game.placements if Badge.HINTED in p.badges] == list(game.view.hand)
    assert (game.table.height() < whole, game.size) == (True, size)
    game.play_any_card()
    game.wait(lambda: game.message.text == "Done" and game.is_idle)
    assert not game.is_showing_result
    game.answer("Retry")
    assert game.message.text == "Play this"
    game.command("leave")
    opened(Question).accept()
    game.wait(lambda: game.table.height() == whole)
