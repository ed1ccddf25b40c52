import pytest

from gongzhu.rules import SEATS
from gongzhu.skins.library.catalogue import Catalogue
from gongzhu.skins.library.deck import Deck
from gongzhu.skins.parts.mix import Effects, Mix
from gongzhu.skins.parts.scenery import Avatar, Background
from gongzhu.table.appearance import Appearance, SeatAppearance
from gongzhu.table.view import TableView


@pytest.fixture
def view(qtbot):
    """A table by itself, whose animations move only when a test lets time pass."""
    catalogue = Catalogue()
    deck, portrait = Deck.of(Mix(), catalogue, pytest.fail), catalogue.get(Avatar, "pig").picture
    seats = tuple(SeatAppearance(f"Seat {seat}", "", portrait, deck) for seat in SEATS)
    view = TableView(Appearance(deck, catalogue.get(Background, "green-felt"), seats))
    qtbot.addWidget(view)
    view.table_scene.animator.keeps_time = False
    view.table_scene.animator.wear(Effects(), catalogue, pytest.fail)
    view.resize(800, 570)
    view.show()
    yield view
    view.stop()
