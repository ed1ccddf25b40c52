"""The languages of the windows, and the one chosen on this computer."""

import json
import re
from collections.abc import Iterable
from contextlib import suppress
from functools import cache
from pathlib import Path

from gongzhu.base import paths
from gongzhu.base.files import FileError, decode_text, read_bytes, write_whole
from gongzhu.base.messages import Translate

ENGLISH = "en"
LANGUAGES = {ENGLISH: "English", "zh_TW": "繁體中文", "zh_CN": "简体中文"}
_TRADITIONAL = {"hant", "tw", "hk", "mo"}


def language_for(locale: str) -> str | None:
    """The language that serves a locale such as `zh-Hant-HK` or `en_GB.UTF-8`, if one does."""
    language, *rest = re.split(r"[-_.@]", locale.strip().lower())
    if language == "zh":
        return "zh_TW" if "hans" not in rest and _TRADITIONAL.intersection(rest) else "zh_CN"
    return language if language in LANGUAGES else None


def best_language(locales: Iterable[str]) -> str:
    return next(filter(None, map(language_for, locales)), ENGLISH)


def chosen_language() -> str | None:
    """None means the system's."""
    with suppress(FileError):
        return language_for(decode_text(read_bytes(_file(), limit=1000), _file()))
    return None


def choose_language(language: str | None) -> None:
    """It is kept outside the profiles because it is needed before one is open. Raises `FileError`."""
    write_whole(_file(), f"{language or 'system'}\n".encode())


def translator(language: str) -> Translate:
    translations = translations_of(language)
    return lambda source, sense: translations.get(f"{source} ## {sense}" if sense else source, source)


@cache
def translations_of(language: str) -> dict[str, str]:
    """As a build compiles them to JSON, for use without Qt or beside the language of the windows. English has none."""
    path = paths.data_dir("translations") / f"gongzhu_{language}.json"
    return json.loads(path.read_bytes()) if path.exists() else {}


def _file() -> Path:
    return paths.home() / "language.txt"
