"""A driver for a game's window in a room with friends."""

from PySide6.QtWidgets import QApplication

from gongzhu.profiles.database import Database
from gongzhu.profiles.ledger import DEAL
from gongzhu.profiles.settings import Membership
from gongzhu.profiles.store import ProfileStore
from gongzhu.ui.main_window import open_window
from gongzhu.ui.online.room.friends_dialog import FriendsDialog
from gongzhu.ui.online.room.screens import RoomScreens
from gongzhu.widgets.startup import start_application
from tests.driver import GameDriver
from tests.server.servers import Caller, client_of


class Friend(GameDriver):
    def __init__(self, qtbot, name, **settings):
        """Opens the game as the profile of that name, which is made if need be."""
        start_application()
        database = Database.open()
        store = ProfileStore(database)
        profile = store.create(name) if store.free_name(name) == name else store.named(name)
        before = profile.settings()
        profile.change_settings(before, before.but(**{"speed": "instant", "muted": True, "welcomed": True, **settings}))
        database.close()
        super().__init__(qtbot, open_window(name))
        qtbot.addWidget(self.window)
        self.resize(800, 600)

    @property
    def room(self):
        return self.window.friends.room

    @property
    def screens(self):
        return self.room.findChild(RoomScreens)

    @property
    def lobby(self):
        return self.screens.lobby

    @property
    def lobby_title(self):
        return self.lobby.title.text()

    @property
    def lobby_seats(self):
        return self.lobby.table.seats

    @property
    def phone_link(self):
        return self.lobby.invitation.ways.phone_link

    @property
    def badges(self):
        return self.screens.badges

    @property
    def room_state(self):
        return self.room.state

    @property
    def stage(self):
        return self.room.state.stage if self.room and self.room.state else None

    @property
    def names(self):
        return [seat.name for seat in self.appearance.seats]

    @property
    def is_asked(self):
        return not self.is_local and self.is_idle and self.request is not None

    def open_dialog(self):
        self.command("friends")
        return self.dialog(FriendsDialog)

    def open_room(self, *, here=False):
        """Gives the invitation, as it is copied."""
        dialog = self.open_dialog()
        (dialog.open_here if here else dialog.open_there).click()
        self.wait(lambda: self.stage == "lobby")
        self.lobby.invitation.copy.click()
        return QApplication.clipboard().text()

    def paste(self, invitation):
        dialog = self.open_dialog()
        dialog.invitation.setText(invitation)
        dialog.join.click()
        return dialog

    def join(self, invitation):
        self.paste(invitation)
        self.wait(lambda: self.stage)

    def pick(self, box, text):
        box.setCurrentText(text)
        box.activated.emit(box.currentIndex())

    def change_seat(self, place, text):
        [action] = [each for each in self.lobby.table.menu_for(place).actions() if each.text() == text]
        action.trigger()

    def say(self, phrase):
        self.screens.phrases.buttons[phrase].click()

    def result_button(self, text):
        return next((each for each in self.result.buttons if each.text() == text), None) if self.result else None

    def answer_request(self):
        """Exposes all that can be, or plays the first legal card."""
        if self.request == "expose":
            for card in self.view.exposable:
                self.table.play_or_pick(card)
            self.offer.click()
        else:
            self.click_card(self.view.legal[0])


def play_until(friends, condition):
    while not condition():
        friends[0].wait(lambda: condition() or any(each.is_asked for each in friends))
        for each in friends:
            if each.is_asked and not condition():
                each.answer_request()


def finish_deal(*friends):
    play_until(friends, lambda: all(each.result for each in friends))


def member_of(qtbot, address, **settings):
    with client_of(address) as http:
        membership = Membership(server=address, name="Mei", token=Caller(http, "Mei").token)
    return Friend(qtbot, "Mei", server=address, memberships=(membership,), **settings)


def start(host, *others):
    host.lobby.start.click()
    host.wait(lambda: not any(each.is_local or each.lobby for each in (host, *others)))


def deals_paid(friend):
    return len(friend.history.page()), friend.ledger.count(DEAL)
