"""The effect editor: a looping preview, a timeline, and the things that the effect is made of."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Any

from PySide6.QtCore import QPoint, QSignalBlocker
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QComboBox, QListWidget, QPushButton, QTabBar, QWidget

from gongzhu.animation.effect_set import plain_effect
from gongzhu.base.messages import tr
from gongzhu.skins.parts.assets import Asset
from gongzhu.skins.parts.effect import LIMITS, Effect
from gongzhu.skins.parts.effect_parts import Emitter
from gongzhu.skins.parts.mix import MOMENTS, Moment
from gongzhu.skins.parts.part import Part
from gongzhu.widgets.controls import STRETCH, column, label, named, row, slider
from gongzhu.widgets.own_pictures import Source, pick_picture
from gongzhu_studio import widgets
from gongzhu_studio.drawing_dialog import DrawingDialog
from gongzhu_studio.effects import elements
from gongzhu_studio.effects.effect_preview import EffectPreview
from gongzhu_studio.effects.elements import Element
from gongzhu_studio.effects.form import effect_form, fit_to_limits
from gongzhu_studio.effects.keys import channels, easing_names
from gongzhu_studio.effects.timeline import Timeline
from gongzhu_studio.fields.editors import Choice, Number
from gongzhu_studio.model import dotted
from gongzhu_studio.model.document import Document
from gongzhu_studio.model.marks import stock_mark
from gongzhu_studio.model.outlines import shape_names
from gongzhu_studio.model.picture_import import SPRITE_SIDE
from gongzhu_studio.part_gallery import choices_for, wear
from gongzhu_studio.picture_actions import read_picture

Addition = Callable[[Effect], tuple[Effect, str]]


class EffectsPage(widgets.Page):
    def __init__(self, document: Document) -> None:
        hint = tr(
            "Drag a key to change its time and value, and double-click a track to add one. Drop a picture for a sprite."
        )
        super().__init__(document, hint)
        self._path = ""
        self._choices: list[Part | None] = []
        self._elements: list[Element] = []
        self.moments = QTabBar(expanding=False, drawBase=False)
        deal, play = tr("Deal", sense="moment of the game"), tr("Play", sense="moment of the game")
        for title in (deal, play, tr("Land"), tr("Take"), tr("Hover"), tr("Win")):
            self.moments.addTab(title)
        self.moments.setCurrentIndex(MOMENTS.index("play"))
        self.starter = named(QComboBox(maxVisibleItems=20), tr("Effect"))
        self.starter.setFixedWidth(210)
        self.preview, self.timeline = EffectPreview(), Timeline()
        self.parts = named(QListWidget(), tr("Made of"))
        self.parts.setFixedHeight(132)
        self.form = effect_form(document, self._sprite_button())
        self.scrubber = slider(tr("Time"), 0, 1, 10)
        self.play = widgets.action(self, tr("Play or pause"), self._play_or_pause, "pause", "Space")
        self.remove = widgets.action(self, tr("Remove"), self._remove, "delete")
        titles = {name: channel.title for name, channel in channels().items()}
        self.add_track = widgets.menu_button(tr("Track"), widgets.choices(self, titles, self._add_track), "add")
        self.key_time = Number(0, 6000, " ms", slide=False)
        self.key_value = Number(-7200, 7200, decimals=2, slide=False)
        self.key_easing = Choice(easing_names())
        self._key_bar = self._build_key_bar()

        tracks = widgets.scrolling(self.timeline)
        tracks.setFixedHeight(190)
        transport = widgets.panel(
            "form", row(widgets.tool(self.play), self.scrubber, self._key_bar, self.add_track), 10, 6
        )
        top = widgets.panel("toolbar", row(self.moments, STRETCH, label(tr("Effect"), "muted"), self.starter), 10, 3)
        main = column(top, self.preview, transport, widgets.panel("", row(tracks), 10, 0), spacing=0)
        main.setStretch(1, 1)
        self.fill(row(main, self._side(), spacing=0))
        self._connect()

    @property
    def moment(self) -> Moment:
        return MOMENTS[self.moments.currentIndex()]

    @property
    def effect(self) -> Effect:
        """Where the skin has none, the first edit begins one."""
        resolved, moment = self.document.resolved, self.moment
        return resolved.effect(moment) or plain_effect(moment).but(id=f"own-{moment}", name=resolved.skin.name)

    @property
    def element(self) -> Element:
        return next((each for each in self._elements if each.path == self._path), self._elements[0])

    def refresh(self) -> None:
        effect = self.effect
        self._elements = elements.elements_of(effect)
        element = self.element
        self._choices, worn = choices_for(self.document, self.moment)
        self.starter.clear()
        self.starter.addItems([part.title if part else tr("None") for part in self._choices])
        self.starter.setCurrentIndex(worn)
        with QSignalBlocker(self.parts):
            titles = [each.title for each in self._elements]
            if titles != [self.parts.item(place).text() for place in range(self.parts.count())]:
                self.parts.clear()
                self.parts.addItems(titles)
            self.parts.setCurrentRow(self._elements.index(element))
        fit_to_limits(self.form, effect)
        self.form.present(effect, element.path)
        self.remove.setEnabled(bool(element.path))
        self.add_track.setEnabled(element.tracks is not None)
        self.timeline.present(dotted.read(effect, element.tracks) if element.tracks else None, element.length)
        self.preview.present(self.document.resolved)
        self.preview.show_effect(effect)
        self._show_key()

    def take_pictures(self, sources: Sequence[Source], at: QPoint | None = None) -> bool:
        if (sprite := read_picture(self, sources[0], SPRITE_SIDE)) is not None:
            self._use_sprite(sprite)
        return True

    def _connect(self) -> None:
        self.moments.currentChanged.connect(lambda _: self._show_element(""))
        self.starter.activated.connect(lambda place: wear(self.document, self.moment, self._choices[place]))
        self.parts.currentRowChanged.connect(lambda place: self._show_element(self._elements[place].path))
        self.scrubber.valueChanged.connect(self.preview.hold_at)
        self.preview.ticked.connect(self._show_time)
        self.preview.failed.connect(self.document.report)
        self.timeline.edited.connect(self._change_track)
        self.timeline.finished.connect(self.document.end_gesture)
        self.timeline.selected.connect(self._show_key)
        self.timeline.scrubbed.connect(self._scrub)

    def _scrub(self, share: float) -> None:
        self.preview.hold_at(self.element.start + share * self.element.length)

    def _play_or_pause(self) -> None:
        self.preview.loop(not self.preview.is_looping)

    def _side(self) -> QWidget:
        def adding(text: str, addition: Addition) -> QAction:
            return widgets.action(self, text, partial(self._add, addition))

        def offer() -> None:
            for each in of_cards:
                each.setEnabled(LIMITS[self.moment].cards > 0)
            variation.setEnabled(self.element.tracks is not None)

        particles = partial(elements.with_particles, sprite=stock_mark("star"))
        sprites = [
            adding(tr("Particles"), particles),
            adding(tr("A prop on the table"), partial(particles, as_prop=True)),
        ]
        of_cards = [
            adding(tr("A trail"), elements.with_trail),
            adding(tr("Pieces of the card"), elements.with_pieces),
            adding(tr("A formation of all the cards"), elements.with_formation),
        ]
        variation = adding(tr("A variation of this one"), lambda effect: elements.with_variation(effect, self.element))
        add = widgets.menu_button(tr("Add"), [*sprites, *of_cards, variation], "add")
        add.menu().aboutToShow.connect(offer)
        heading = row(label(tr("Made of"), "strong"), STRETCH, add, widgets.tool(self.remove, size=17), spacing=4)
        side = column(widgets.panel("form", heading, 0, 0), self.parts, widgets.scrolling(self.form), spacing=6)
        return widgets.panel("side", side, 10, 8, width=306)

    def _sprite_button(self) -> QPushButton:
        sources = [
            widgets.action(self, tr("From a picture…"), lambda: pick_picture(self, self.take_picture), "picture"),
            widgets.action(
                self, tr("Draw…"), lambda: DrawingDialog(self, tr("Sprite"), self._use_sprite).open(), "pen"
            ),
        ]
        shapes = widgets.choices(self, shape_names(), lambda shape: self._use_sprite(stock_mark(shape)))
        return widgets.menu_button(tr("Choose or draw…"), [*sources, None, *shapes])

    def _build_key_bar(self) -> QWidget:
        def change(field: str, value: Any) -> None:
            if (key := self.timeline.key) is not None:
                value = value / self.timeline.length if field == "time" else value
                self.timeline.change_key(key._replace(**{field: value}))

        fields: dict[str, tuple[Number | Choice, str]] = {
            "time": (self.key_time, tr("Key at")),
            "value": (self.key_value, tr("Value")),
            "easing": (self.key_easing, tr("Easing")),
        }
        bar = row(spacing=6)
        for field, (editor, title) in fields.items():
            editor.edited.connect(partial(change, field))
            editor.finished.connect(self.document.end_gesture)
            editor.setFixedWidth(130 if field == "easing" else 70)
            named(editor.box, title)
            bar.addWidget(label(title, "muted"))
            bar.addWidget(editor)
        delete = widgets.action(self, tr("Delete the key"), self.timeline.delete_key, "delete")
        bar.addWidget(widgets.tool(delete, size=17))
        return widgets.panel("", bar, 0, 0)

    def _show_key(self) -> None:
        key = self.timeline.key
        self._key_bar.setEnabled(key is not None)
        if key is not None:
            self.key_time.show_value(key.time * self.timeline.length)
            self.key_value.show_value(key.value)
            self.key_easing.show_value(key.easing)

    def _show_time(self) -> None:
        with QSignalBlocker(self.scrubber):
            self.scrubber.setMaximum(round(self.preview.length))
            self.scrubber.setValue(round(self.preview.time))
        wanted = widgets.icon("pause" if self.preview.is_looping else "play")
        if self.play.icon().cacheKey() != wanted.cacheKey():
            self.play.setIcon(wanted)
        if self._elements:
            self.timeline.show_playhead((self.preview.time - self.element.start) / self.element.length)

    def _show_element(self, path: str) -> None:
        self._path = path
        self.timeline.select(None)
        self.refresh()

    def _change_track(self, channel: str, source: str | None) -> None:
        with self.document.attempt():
            path = f"{self.element.tracks}.{channel}"
            self.document.edit(dotted.written(self.effect, path, source), tr("Change a track"), path)

    def _add_track(self, channel: str) -> None:
        if channel not in self.timeline.tracks:
            self._change_track(channel, channels()[channel].first_track)
        self.timeline.select((channel, 0))

    def _add(self, addition: Addition) -> None:
        with self.document.attempt():
            effect, path = addition(self.effect)
            self.document.edit(effect, tr("Add to an effect"))
            self._show_element(path)

    def _remove(self) -> None:
        with self.document.attempt():
            self.document.edit(dotted.removed(self.effect, self.element.path), tr("Remove from an effect"))

    def _use_sprite(self, sprite: Asset) -> None:
        path = self.element.path
        if not isinstance(dotted.read(self.effect, path), Emitter):
            self._add(lambda effect: elements.with_particles(effect, sprite))
            return
        with self.document.attempt():
            self.document.edit(dotted.written(self.effect, f"{path}.sprites", (sprite,)), tr("Change a sprite"))
