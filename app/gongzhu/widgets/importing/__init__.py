"""Importing bundles and decks, for the game and the studio."""

from gongzhu.widgets.importing.import_actions import import_skins, pick_deck_folder, pick_skin

__all__ = ["import_skins", "pick_deck_folder", "pick_skin"]
