"""Chooses an effect's sound, and plays it."""

from pathlib import Path

from PySide6.QtGui import QHideEvent

from gongzhu.base.messages import tr
from gongzhu.profiles.settings import Settings
from gongzhu.qt.sound import Speaker, samples_of
from gongzhu.skins.parts.assets import Asset
from gongzhu.skins.parts.effect_sound import SAMPLE_RATE, EffectSound, Sound
from gongzhu.widgets.controls import row
from gongzhu.widgets.file_pickers import pick_file
from gongzhu.widgets.questions import wait_for
from gongzhu_studio import widgets
from gongzhu_studio.effects.sound_import import SUFFIXES, take_sound
from gongzhu_studio.fields.editors import ChoiceEditor, Editor


class SoundChoice(Editor):
    def __init__(self) -> None:
        super().__init__()
        self.speaker = Speaker()
        self.speaker.volume = Settings().volume
        self._sound: Sound | None = None
        self._choice = ChoiceEditor(
            {
                None: tr("As usual"),
                "shuffle": tr("A shuffle"),
                "deal": tr("Dealing"),
                "play": tr("A card's snap"),
                "take": tr("A sweep"),
                "oink": tr("An oink"),
                "bleat": tr("A bleat"),
                "hum": tr("A hum"),
                "win": tr("A fanfare"),
                "unlock": tr("A chime"),
            }
        )
        self.box = self._choice.box
        self._choice.edited.connect(self._choose)
        self._listen = widgets.action(self, tr("Listen"), self._play, "sound")
        from_file = widgets.action(self, tr("Use a sound file…"), self._pick, "open")
        self.fill(row(self._choice, *(widgets.tool(each, size=17) for each in (from_file, self._listen)), spacing=0))

    def take_file(self, path: Path) -> None:
        if sound := wait_for(self, tr("Reading the sound"), lambda *_: take_sound(path)):
            self._choose(sound)

    def hideEvent(self, event: QHideEvent) -> None:
        self.speaker.close()

    def _pick(self) -> None:
        kinds = tr("Sounds ({patterns});;All files (*)", patterns=" ".join(f"*{suffix}" for suffix in SUFFIXES))
        pick_file(self, tr("Choose a sound"), kinds, self.take_file)

    def _choose(self, sound: Sound | None) -> None:
        self.offer(sound)
        self._play()

    def _play(self) -> None:
        if self._sound:
            self.speaker.play(self._sound)

    def _show(self, sound: EffectSound | None) -> None:
        self._sound = value = sound.source if sound else None
        self._listen.setEnabled(value is not None)
        if isinstance(value, Asset):
            seconds = len(samples_of(value)) / SAMPLE_RATE
            self.box.setPlaceholderText(tr("Yours, {seconds} s", seconds=f"{seconds:.1f}"))
        self._choice.show_value(value)
