"""A list of the characters who could take a seat."""

from PySide6.QtCore import QSize
from PySide6.QtGui import QIcon, QPixmap
from PySide6.QtWidgets import QComboBox

from gongzhu.base.messages import tr
from gongzhu.bots.characters import CHARACTERS
from gongzhu.modes.active_profile import ActiveProfile
from gongzhu.qt.screen_scale import on_scale_change
from gongzhu.qt.wording import level_names
from gongzhu.render import image_requests
from gongzhu.render.image_loader import ImageLoader
from gongzhu.skins.parts.scenery import Avatar

_PORTRAIT = 24


class CharacterChoice(QComboBox):
    """Those who sit elsewhere at the table are not listed."""

    def __init__(self, active: ActiveProfile, seat: int) -> None:
        super().__init__(iconSize=QSize(_PORTRAIT, _PORTRAIT), maxVisibleItems=len(CHARACTERS) + 1)
        elsewhere = {each.character for place, each in enumerate(active.settings.seats) if place != seat}
        free = [character for character in CHARACTERS.values() if character.id not in elsewhere]
        self.addItem(tr("None: a player of my own making"), None)
        for each in free:
            text = tr(
                "{name}  ·  {habit}  ·  {level}", name=each.name, habit=each.habit, level=level_names()[each.rating]
            )
            self.addItem(text, each.id)
        self.select(active.settings.seats[seat].character)
        self._loader = ImageLoader(self)
        self._loader.changed.connect(self._show_portraits)
        self._avatars = {each.id: active.catalogue.get_or_fallback(Avatar, each.avatar, active.report) for each in free}
        self._request_portraits()
        on_scale_change(self, self._request_portraits)

    @property
    def character(self) -> str | None:
        chosen: str | None = self.currentData()
        return chosen

    def select(self, character: str | None) -> None:
        self.setCurrentIndex(max(0, self.findData(character)))

    def _request_portraits(self) -> None:
        size = _PORTRAIT * self.devicePixelRatioF()
        self._loader.want({name: image_requests.avatar(each.picture, size) for name, each in self._avatars.items()})

    def _show_portraits(self) -> None:
        for index in range(self.count()):
            if (image := self._loader.image(self.itemData(index))) is not None:
                self.setItemIcon(index, QIcon(QPixmap.fromImage(image)))
