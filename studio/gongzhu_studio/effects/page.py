"""The effect editor: a looping preview, a timeline, and the things that the effect is made of."""

from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path

from PySide6.QtCore import QPoint, QSignalBlocker, QTimer
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QComboBox, QListWidget, QPushButton, QTabBar, QWidget

from gongzhu.base.messages import tr
from gongzhu.rules import Suit
from gongzhu.skins.parts.assets import Asset
from gongzhu.skins.parts.effect import Effect
from gongzhu.skins.parts.effect_parts import Emitter
from gongzhu.skins.parts.mix import MOMENTS, Moment
from gongzhu.skins.parts.part import Part
from gongzhu.widgets.controls import STRETCH, column, label, named, row
from gongzhu.widgets.inputs import slider
from gongzhu.widgets.own_pictures import PictureSource, pick_picture
from gongzhu_studio import widgets
from gongzhu_studio.card_views import suit_name
from gongzhu_studio.drawing_dialog import DrawingDialog
from gongzhu_studio.effects import elements
from gongzhu_studio.effects.elements import Element
from gongzhu_studio.effects.form import effect_form, fit_to_limits
from gongzhu_studio.effects.key_bar import KeyBar
from gongzhu_studio.effects.keys import channels, halfway_reasons
from gongzhu_studio.effects.path_editor import PathEditor
from gongzhu_studio.effects.sound_choice import SoundChoice
from gongzhu_studio.effects.sound_import import SUFFIXES
from gongzhu_studio.effects.timeline import Timeline
from gongzhu_studio.fields.editors import Words
from gongzhu_studio.model import dotted
from gongzhu_studio.model.document import Document
from gongzhu_studio.model.marks import stock_mark
from gongzhu_studio.model.outlines import shape_names
from gongzhu_studio.model.picture_import import SPRITE_SIDE
from gongzhu_studio.part_gallery import choices_for, titles_of, wear
from gongzhu_studio.picture_actions import read_picture

_REFUSAL_MS = 6000
Addition = Callable[[Effect], tuple[Effect, str]]


class EffectsPage(widgets.StudioPage):
    def __init__(self, document: Document) -> None:
        hint = tr(
            "Drag the gold path to bend it. Double-click a track to add a key. Drop a picture or a sound to use it."
        )
        super().__init__(document, hint)
        self._path = ""
        self._choices: list[Part | None] = []
        self._elements: list[Element] = []
        self.moments = QTabBar(expanding=False, drawBase=False)
        deal, play = tr("Deal", sense="moment of the game"), tr("Play", sense="moment of the game")
        for title in (deal, play, tr("Land"), tr("Take"), tr("Hover"), tr("Win"), tr("Pig taken"), tr("Sheep taken")):
            self.moments.addTab(title)
        self.moments.setCurrentIndex(MOMENTS.index("play"))
        self.starter = named(QComboBox(maxVisibleItems=20), tr("Start from"))
        self.starter.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
        self.preview, self.timeline = PathEditor(), Timeline()
        self.refusal = label(role="refusal", wrap=True)
        self.preview.setLayout(column(self.refusal, STRETCH))
        self._refusal_shown = QTimer(self, singleShot=True, interval=_REFUSAL_MS)
        self.sound = SoundChoice()
        self.parts = named(QListWidget(), tr("Made of"))
        self.parts.setFixedHeight(132)
        self.form = effect_form(document, self._sprite_button(), self.sound)
        self.scrubber = slider(tr("Time"), 0, 1, 10)
        self.play = widgets.action(self, tr("Play or pause"), self._play_or_pause, "pause", "Space")
        self.remove = widgets.action(self, tr("Remove"), self._remove, "delete")
        titles = {name: channel.title for name, channel in channels().items()}
        self.add_track = widgets.menu_button(tr("Track"), widgets.choices(self, titles, self._add_track), "add")
        self.key_bar = KeyBar(self.timeline)

        self._tracks = tracks = widgets.scrolling(self.timeline)
        tracks.setMinimumHeight(110)
        tracks.setMaximumHeight(190)
        transport = column(row(widgets.tool(self.play), self.scrubber, self.add_track), self.key_bar, spacing=4)
        main = column(self.preview, widgets.panel("form", transport, 10, 6), spacing=0)
        main.addWidget(widgets.panel("", row(tracks), 10, 0), 2)
        main.setStretch(0, 5)
        top = widgets.panel("toolbar", row(self.moments, STRETCH), 10, 3)
        self.fill(column(top, row(main, self._side(), spacing=0), spacing=0))
        self._connect()

    @property
    def moment(self) -> Moment:
        return MOMENTS[self.moments.currentIndex()]

    @property
    def effect(self) -> Effect:
        """Where the skin has none, the first edit begins one."""
        resolved, moment = self.document.resolved, self.moment
        return resolved.effect(moment) or elements.first_effect(moment, resolved.skin.name, self.document.catalogue)

    @property
    def element(self) -> Element:
        return next((each for each in self._elements if each.path == self._path), self._elements[0])

    def refresh(self) -> None:
        effect = self.effect
        self._elements = elements.elements_of(effect)
        element = self.element
        self._choices, worn = choices_for(self.document, self.moment)
        self.starter.clear()
        self.starter.addItems(titles_of(self.document, self.moment, self._choices, worn))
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
        self.preview.show_path_of(element)
        self.key_bar.refresh()
        self._show_ending()

    def take_pictures(self, sources: Sequence[PictureSource], at: QPoint | None = None) -> bool:
        if isinstance(sources[0], Path) and sources[0].suffix.lower() in SUFFIXES:
            self._show_element("")
            self.sound.take_file(sources[0])
        elif (sprite := read_picture(self, sources[0], SPRITE_SIDE)) is not None:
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
        self.preview.edited.connect(lambda change: self._edit(change, tr("Change a motion path"), "path"))
        self.preview.finished.connect(self.document.end_gesture)
        self.preview.key_chosen.connect(self._show_key)
        self.parts.itemDoubleClicked.connect(self._begin_renaming)
        self._refusal_shown.timeout.connect(self._show_ending)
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
                each.setEnabled(self.effect.moves_cards)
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
        start = row(label(tr("Start from"), "strong"), self.starter, grows=self.starter)
        side = column(
            widgets.panel("form", column(start, heading, spacing=6), 0, 0),
            self.parts,
            widgets.scrolling(self.form),
            spacing=6,
        )
        return widgets.panel("side", side, 10, 8, width=306)

    def _sprite_button(self) -> QPushButton:
        sources = [
            widgets.action(self, tr("From a picture…"), lambda: pick_picture(self, self.take_picture), "picture"),
            widgets.action(
                self, tr("Draw…"), lambda: DrawingDialog(self, tr("Sprite"), self._use_sprite).open(), "pen"
            ),
        ]
        shapes = widgets.choices(self, shape_names(), lambda shape: self._use_sprite(stock_mark(shape)))
        suits = [widgets.action(self, suit_name(suit), partial(self._use_suit, suit)) for suit in Suit]
        return widgets.menu_button(tr("Choose or draw…"), [*sources, None, *suits, None, *shapes])

    def _show_key(self, key: tuple[str, int] | None) -> None:
        self.timeline.select(key)
        if key is not None:
            self._tracks.ensureVisible(0, round(self.timeline.point_of(key[0], 0, 0).y()), 0, 30)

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
        path = f"{self.element.tracks}.{channel}"
        self._edit(partial(dotted.written, self.effect, path, source), tr("Change a track"), path)

    def _edit(self, change: Callable[[], Effect], text: str, gesture: str) -> None:
        """An effect that was stored with its card left half way may be edited, but made no worse."""
        with self.document.attempt():
            effect, known = change(), halfway_reasons(self.effect)
            if new := [reason for name, reason in halfway_reasons(effect).items() if name not in known]:
                self.refresh()
                self._warn(tr("Not changed. {reason}", reason=new[0]))
                self.document.noted.emit(self.refusal.text())
                self._refusal_shown.start()
            else:
                self.document.edit(effect, text, gesture)

    def _show_ending(self) -> None:
        self._warn(next(iter(halfway_reasons(self.effect).values()), ""))

    def _warn(self, text: str) -> None:
        self.refusal.setText(text)
        self.refusal.setVisible(bool(text))

    def _begin_renaming(self) -> None:
        for name in (tr("Effect name"), "name"):
            if isinstance(field := self.form.editors[name], Words) and field.isVisible():
                field.box.setFocus()
                field.box.selectAll()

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

    def _use_suit(self, suit: Suit) -> None:
        self._use_sprite(self.document.resolved.suits.shapes[suit])

    def _use_sprite(self, sprite: Asset) -> None:
        path = self.element.path
        if not isinstance(dotted.read(self.effect, path), Emitter):
            self._add(lambda effect: elements.with_particles(effect, sprite))
            return
        with self.document.attempt():
            self.document.edit(dotted.written(self.effect, f"{path}.sprites", (sprite,)), tr("Change a sprite"))
