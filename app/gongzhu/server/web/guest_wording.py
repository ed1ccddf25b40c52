"""The guest's page in each language."""

import re
from functools import cache, partial
from pathlib import Path
from typing import Any

from gongzhu.base.languages import LANGUAGES, translations_of, translator
from gongzhu.base.messages import Message
from gongzhu.protocol.room_wording import EMOTE_SYMBOLS, PHRASE_TEXTS, REFUSALS
from gongzhu.rules.wording import OPTION_TEXTS, PRESET_NAMES, PRESET_SUMMARIES

PAGE = Path(__file__).with_name("guest")


@cache
def wording(language: str) -> dict[str, Any]:
    """`texts` has the translations that the page's scripts ask for. The rest puts words to the ids in a room."""
    say = partial(Message.translated, translate=translator(language))
    scripts = "".join(path.read_text(encoding="utf-8") for path in PAGE.glob("*.js"))
    used = set(re.findall(r'\btr\(\s*"([^"]+)"', scripts))
    return {
        "language": language,
        "languages": LANGUAGES,
        "texts": {key: text for key, text in translations_of(language).items() if key.partition(" ## ")[0] in used},
        "phrases": {phrase: say(text) for phrase, text in PHRASE_TEXTS.items()},
        "emotes": EMOTE_SYMBOLS,
        "refusals": {reason: say(text) for reason, text in REFUSALS.items()},
        "presets": {name: (say(text), say(PRESET_SUMMARIES[name])) for name, text in PRESET_NAMES.items()},
        "options": {
            option: (say(title), [(value, say(text)) for value, text in values.items()])
            for option, (title, values) in OPTION_TEXTS.items()
        },
    }
