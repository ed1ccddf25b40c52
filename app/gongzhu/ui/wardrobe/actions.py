"""The actions that change how the game looks. What they need is imported when first wanted."""

from pathlib import Path

from PySide6.QtCore import QMimeData, QObject, QTimer, Signal
from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QWidget

from gongzhu.base.messages import UserError, tr
from gongzhu.modes.active_profile import ActiveProfile
from gongzhu.qt.wording import listed
from gongzhu.skins.parts.kinds import KINDS
from gongzhu.skins.parts.mix import Skin
from gongzhu.skins.parts.part import Part
from gongzhu.ui.overlays.chrome import Notices
from gongzhu.widgets.questions import tell, wait_for


class WardrobeActions(QObject):
    unlocked = Signal()

    def __init__(self, parent: QWidget, active: ActiveProfile, notices: Notices) -> None:
        super().__init__(parent)
        self._parent, self._active, self._notices = parent, active, notices
        active.library.arrived.connect(self._offer_skins)

    def open(self, showing: Part | None = None, *, only_affordable: bool = False) -> None:
        from gongzhu.ui.wardrobe.window import Wardrobe

        if not wait_for(self._parent, tr("Wardrobe"), lambda *_: self._read_parts()):
            return
        wardrobe = Wardrobe(self._parent, self._active)
        wardrobe.unlocked.connect(self.unlocked)
        wardrobe.open()
        if showing is not None:
            wardrobe.show_part(showing)
        if only_affordable:
            wardrobe.show_affordable()

    def pick_skin(self) -> None:
        from gongzhu.widgets.importing.import_actions import pick_skin

        pick_skin(self._parent, self.import_skins)

    def pick_deck_folder(self) -> None:
        from gongzhu.widgets.importing.import_actions import pick_deck_folder

        pick_deck_folder(self._parent, self.import_skins)

    def import_skins(self, path: Path) -> None:
        from gongzhu.skins.exchange.bundles import pack_name
        from gongzhu.ui.wardrobe.own_skins import import_and_wear

        skins = import_and_wear(self._parent, self._active, path)
        if len(skins) > 1:
            if name := pack_name(path):
                self._notices.post(tr("Installed {names}.", names=name))
            self.open(skins[0])
        elif skins:
            self._name_locked_parts(skins[0])

    def open_studio(self) -> None:
        from gongzhu.qt.programs import start_studio

        try:
            start_studio()
        except UserError as error:
            tell(self._parent, tr("That did not work"), error.message.translated())

    def paste_background(self) -> None:
        from gongzhu.widgets.own_pictures import source_in, wear_as_background

        wear_as_background(self._parent, self._active, source_in(QGuiApplication.clipboard().mimeData()))

    def use_dropped(self, data: QMimeData) -> None:
        """A skin or deck is imported, and anything else is tried as a background, once the drop is over."""
        from gongzhu.importing.sources import looks_like_skin
        from gongzhu.widgets.own_pictures import source_in, wear_as_background

        source = source_in(data)
        if isinstance(source, Path) and looks_like_skin(source):
            QTimer.singleShot(0, self, lambda: self.import_skins(source))
        else:
            QTimer.singleShot(0, self, lambda: wear_as_background(self._parent, self._active, source))

    def _read_parts(self) -> list[str]:
        """The first gallery prices and draws whole skins, and so needs nearly every part and its fingerprint."""
        return [part.fingerprint for kind in KINDS.values() for part in self._active.catalogue.built_in(kind)]

    def _offer_skins(self, skins: list[Skin]) -> None:
        post, first = self._notices.post, skins[0]
        if len(skins) > 1:
            text = tr("{count} skins have been installed.", count=len(skins))
            post(text, tr("Wardrobe"), lambda: self.open(first))
        elif self._active.collection().wearable(first.mix) != self._active.settings.mix:
            post(tr("“{name}” is ready.", name=first.title), tr("Wear it"), lambda: self.wear(first.id))
        elif not self._name_locked_parts(first):
            post(tr("“{name}” has been updated.", name=first.title))

    def wear(self, skin_id: str) -> None:
        """The skin may have changed again, or gone, since it was offered."""
        if skin := self._active.catalogue.find(Skin, skin_id):
            self._active.wear(skin.mix)
            self._name_locked_parts(skin)

    def _name_locked_parts(self, skin: Skin) -> bool:
        """Says whether there were any."""
        if locked := self._active.collection().locked_in(skin.mix):
            text = tr(
                "“{name}” uses art that is still locked: {parts}. Free parts stand in for now.",
                name=skin.title,
                parts=listed([part.title for part in locked]),
            )
            self._notices.post(text, tr("Unlock…"), lambda: self.open(skin))
        return bool(locked)
