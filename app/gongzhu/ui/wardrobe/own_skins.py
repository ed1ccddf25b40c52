"""The skins in the user's library, for the game: taking them in, renaming them and removing them."""

from pathlib import Path

from PySide6.QtWidgets import QWidget

from gongzhu.modes.active_profile import ActiveProfile
from gongzhu.profiles.copies import stand_in_id
from gongzhu.profiles.names import clean_name
from gongzhu.skins.library.catalogue import Catalogue
from gongzhu.skins.library.installing import replace_parts
from gongzhu.skins.library.resolved_skin import Place, own_id, places_of
from gongzhu.skins.parts.design import Design
from gongzhu.skins.parts.kinds import without
from gongzhu.skins.parts.mix import Skin
from gongzhu.skins.parts.part import Part
from gongzhu.widgets.importing.import_actions import import_skins


def import_and_wear(parent: QWidget, active: ActiveProfile, path: Path) -> list[Skin]:
    """Of several skins, none is put on."""
    with active.library.own_change():
        skins = import_skins(parent, active.catalogue, path)
    if len(skins) == 1:
        active.wear(skins[0].mix)
    return skins


def skin_with(part: Part, catalogue: Catalogue) -> Skin | None:
    """The installed skin that this is, or that this came with."""
    if catalogue.is_built_in(type(part), part.id):
        return None
    owners = (skin_id for skin_id in catalogue.ids(Skin) if (type(part), part.id) in places_of(skin_id))
    return next((catalogue.find(Skin, skin_id) for skin_id in owners), None)


def rename(active: ActiveProfile, skin: Skin, text: str) -> None:
    """Parts that were named after the skin follow it. Raises `UserError`."""
    name = clean_name(text)
    with active.library.own_change():
        for part in _parts_of(skin, active.catalogue):
            if part.name == skin.name:
                active.catalogue.add(part.but(name=name))


def remove(active: ActiveProfile, removed: Part) -> None:
    """A skin's parts go with it, off the table, the seats and the favourites. Raises `UserError`."""
    parts = _parts_of(removed, active.catalogue) if isinstance(removed, Skin) else [removed]
    settings = active.settings
    for part in parts:
        favourites = tuple(each.but(mix=without(each.mix, part)) for each in settings.favourites)
        settings = settings.but(mix=without(settings.mix, part), favourites=favourites)
        for seat, choice in enumerate(settings.seats):
            if choice.back == part.id:
                settings = settings.with_seat(seat, choice.but(back=None))
    active.replace_settings(settings)
    with active.library.own_change():
        replace_parts([], active.catalogue, remove=parts)


def _parts_of(skin: Skin, catalogue: Catalogue) -> list[Part]:
    places: list[Place] = [(Design, stand_in_id(own_id(skin.id, "design"))), *places_of(skin.id)]
    return [part for place in places if (part := catalogue.find(*place))]
