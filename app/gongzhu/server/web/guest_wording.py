"""The guest's page in each language. The translations are the game's, which a build also compiles to JSON."""

import json
import re
from functools import cache, partial
from pathlib import Path
from typing import Any

from gongzhu.base.languages import LANGUAGES
from gongzhu.base.messages import Message, Translate
from gongzhu.base.paths import data_dir
from gongzhu.protocol.room_wording import EMOTE_SYMBOLS, PHRASE_TEXTS, REFUSALS
from gongzhu.rules.wording import OPTION_TEXTS, PRESET_NAMES, PRESET_SUMMARIES

PAGE = Path(__file__).with_name("guest")


def translator(language: str) -> Translate:
    translations = _translations(language)
    return lambda source, sense: translations.get(f"{source} ## {sense}" if sense else source, source)


@cache
def wording(language: str) -> dict[str, Any]:
    """`texts` has the translations that the page's scripts ask for. The rest puts words to the ids in a room."""
    say = partial(Message.translated, translate=translator(language))
    scripts = "".join(path.read_text(encoding="utf-8") for path in PAGE.glob("*.js"))
    used = set(re.findall(r'\btr\(\s*"([^"]+)"', scripts))
    return {
        "language": language,
        "languages": LANGUAGES,
        "texts": {key: text for key, text in _translations(language).items() if key.partition(" ## ")[0] in used},
        "phrases": {phrase: say(text) for phrase, text in PHRASE_TEXTS.items()},
        "emotes": EMOTE_SYMBOLS,
        "refusals": {reason: say(text) for reason, text in REFUSALS.items()},
        "presets": {name: (say(text), say(PRESET_SUMMARIES[name])) for name, text in PRESET_NAMES.items()},
        "options": {
            option: (say(title), [(value, say(text)) for value, text in values.items()])
            for option, (title, values) in OPTION_TEXTS.items()
        },
    }


@cache
def _translations(language: str) -> dict[str, str]:
    """English has none."""
    path = data_dir("translations") / f"gongzhu_{language}.json"
    return json.loads(path.read_bytes()) if path.exists() else {}
