"""The window that restores replaced and removed skins."""

from contextlib import suppress
from functools import partial

from PySide6.QtCore import QSize
from PySide6.QtGui import QIcon, QImage, QPixmap
from PySide6.QtWidgets import QListWidget, QListWidgetItem, QWidget

from gongzhu.base.messages import UserError, tr
from gongzhu.modes.active_profile import ActiveProfile
from gongzhu.qt.images import blank
from gongzhu.qt.screen_scale import on_scale_change
from gongzhu.qt.tasks import Task
from gongzhu.qt.wording import date_and_time
from gongzhu.render.scenery import render_avatar, render_background
from gongzhu.render.thumbnails import deck_thumbnail
from gongzhu.skins.library.catalogue import Catalogue
from gongzhu.skins.library.resolved_skin import ResolvedSkin
from gongzhu.skins.library.versions import Version, kept_versions
from gongzhu.skins.parts.kinds import parts_named_by
from gongzhu.skins.parts.mix import Mix, Skin
from gongzhu.skins.parts.scenery import Avatar, Background
from gongzhu.widgets.controls import STRETCH, Dialog, button, label, named, row
from gongzhu.widgets.questions import confirm, wait_for

_PICTURE = QSize(148, 108)


class VersionsDialog(Dialog):
    def __init__(self, parent: QWidget, active: ActiveProfile) -> None:
        super().__init__(parent, tr("Earlier versions"))
        self._active = active
        self._versions: list[Version] = []
        self.list = named(QListWidget(), tr("Earlier versions"))
        self.list.setIconSize(_PICTURE)
        self.restore = button(tr("Restore"), self._restore, primary=True)
        self.delete = button(tr("Delete for good…"), self._ask_to_delete)
        self.note = label(role="muted", wrap=True)
        answers = row(self.delete, STRETCH, button(tr("Close"), self.reject), self.restore)
        self.fill(label(tr("Earlier versions"), "title"), self.note, self.list, answers)
        self.prefer_size(600, 560)
        self._show([])
        Task(self, lambda _: kept_versions(Catalogue()), self._show)
        on_scale_change(self, self._draw_pictures)

    def _show(self, versions: list[Version]) -> None:
        self._versions = versions
        for version in versions:
            QListWidgetItem(_icon(blank(*_PICTURE.toTuple())), version.parts[-1].name, self.list)
        self._draw_pictures()
        self.list.setCurrentRow(0)
        self.list.setFocus()
        self._refresh()

    def _draw_pictures(self) -> None:
        size = _PICTURE * self.devicePixelRatioF()
        for place, version in enumerate(self._versions):
            Task(self, partial(_describe, version, size), partial(_fill_in, self.list.item(place)))

    def _refresh(self) -> None:
        self.restore.setEnabled(bool(self._versions))
        self.delete.setEnabled(bool(self._versions))
        self.note.setText(
            tr("When you restore a version, the one that it replaces is kept here in turn.")
            if self._versions
            else tr("Skins that you replace or remove are kept here. There are none yet.")
        )

    def _restore(self) -> None:
        version, catalogue = self._versions[self.list.currentRow()], self._active.catalogue

        def work(*_: object) -> bool:
            version.restore(catalogue)
            return True

        with self._active.library.own_change():
            is_restored = wait_for(self, tr("Restoring"), work)
        if is_restored:
            self._active.review_mix()
            self.accept()

    def _ask_to_delete(self) -> None:
        name = self._versions[self.list.currentRow()].parts[-1].name
        text = tr("This version of “{name}” cannot be brought back.", name=name)
        confirm(self, tr("Delete it for good?"), text, tr("Delete"), self._delete)

    def _delete(self) -> None:
        self._versions.pop(self.list.currentRow()).delete()
        self.list.takeItem(self.list.currentRow())
        self._refresh()


def _fill_in(item: QListWidgetItem, description: tuple[str, QImage]) -> None:
    item.setText(description[0])
    item.setIcon(_icon(description[1]))


def _icon(image: QImage) -> QIcon:
    """Untinted when selected."""
    icon = QIcon(pixmap := QPixmap.fromImage(image))
    icon.addPixmap(pixmap, QIcon.Mode.Selected)
    return icon


def _describe(version: Version, size: QSize, _stop: object) -> tuple[str, QImage]:
    pixels = version.resolution()
    resolution = (
        tr("Pictures of up to {width} × {height} pixels", width=pixels[0], height=pixels[1])
        if pixels
        else tr("Drawn, and sharp at any size")
    )
    text = "\n".join((version.parts[-1].name, tr("Kept on {date}", date=date_and_time(version.kept_at)), resolution))
    with suppress(UserError):
        return text, _picture(version, size)
    return text, blank(size.width(), size.height())


def _picture(version: Version, size: QSize) -> QImage:
    main, catalogue = version.parts[-1], Catalogue()
    if isinstance(main, Avatar):
        return render_avatar(main.picture, size.height())
    if isinstance(main, Background):
        return render_background(main, size.width(), size.height())
    skin = main if isinstance(main, Skin) else Skin(id=main.id, name=main.name, mix=Mix())
    others = [catalogue.get_or_fallback(*place, lambda _: None) for place in parts_named_by(skin.mix)]
    resolved = ResolvedSkin.assemble(skin, [*others, *(part for part in version.parts if part is not skin)])
    return deck_thumbnail(resolved.deck, resolved.background, size, resolved.skin.cover_faces)
