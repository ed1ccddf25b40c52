"""Bring the .ts files up to date with the source and the parts, and compile them.

The build runs this too, so it imports only the standard library.
"""

import argparse
import ast
import importlib.util
import json
import re
import shutil
import subprocess
import sys
from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path
from string import Formatter
from typing import NamedTuple
from xml.etree import ElementTree
from xml.sax.saxutils import escape

ROOT = Path(__file__).resolve().parent.parent
CONTEXT = "gongzhu"
LRELEASE_CANNOT_START = 3
_SOURCE_FOLDERS = ("app", "studio")
_DEFINES_TR = "app/gongzhu/base/messages.py"
_LOADER_FAILED = 127
_SCRIPT_TEXT = re.compile(r'(?<!function )\btr\((?:\s*"([^"\\]+)"(?:,\s*\{\s*sense: "([^"]+)")?)?')


class Text(NamedTuple):
    source: str
    sense: str = ""

    def __str__(self) -> str:
        return f"{self.source} ## {self.sense}" if self.sense else self.source


Translations = dict[Text, str]


class TranslationError(Exception):
    pass


def collect(root: Path) -> dict[Text, str]:
    """Every text, with the first file that has it."""
    found: dict[Text, str] = {}
    sources = [path for folder in _SOURCE_FOLDERS for path in sorted((root / folder).rglob("*.py"))]
    for path in [*sources, *sorted(root.glob("resources/*/*/part.json"))]:
        for text in _in_source(path) if path.suffix == ".py" else _in_part(path):
            found.setdefault(text, path.relative_to(root).as_posix())
    for path in sorted(root.glob("app/**/*.js")):
        for text in _in_script(path):
            found.setdefault(text, path.relative_to(root).as_posix())
    for path in root.glob("resources/puzzles/texts.json"):
        for puzzle in json.loads(path.read_bytes()).values():
            found.update(dict.fromkeys(map(Text, puzzle.values()), path.relative_to(root).as_posix()))
    return found


def _in_source(path: Path) -> Iterator[Text]:
    for node in ast.walk(ast.parse(path.read_bytes(), path)):
        match node:
            case ast.Call(func=ast.Name("tr" | "Message") | ast.Attribute(attr="tr" | "Message")):
                match [*node.args, *(each.value for each in node.keywords if each.arg == "sense")]:
                    case [ast.Constant(str(source))]:
                        yield Text(source)
                    case [ast.Constant(str(source)), ast.Constant(str(sense))]:
                        yield Text(source, sense)
                    case _ if not path.match(_DEFINES_TR):
                        raise TranslationError(f"{path}:{node.lineno}: the text and its sense must be literal strings")


def _in_script(path: Path) -> Iterator[Text]:
    for source, sense in _SCRIPT_TEXT.findall(path.read_text(encoding="utf-8")):
        if not source:
            raise TranslationError(f"{path}: a text must be a literal string in double quotes")
        yield Text(source, sense)


def _in_part(path: Path) -> Iterator[Text]:
    part = json.loads(path.read_bytes())
    yield Text(part["name"], path.parent.parent.name)
    if part.get("description"):
        yield Text(part["description"])
    yield from (Text(layer["name"], "layer") for layer in part.get("layers", ()) if layer.get("name"))


def read(path: Path) -> Translations:
    """A translation that Qt Linguist has left marked as unfinished is read like any other."""
    try:
        messages = ElementTree.parse(path).iter("message")
    except ElementTree.ParseError as error:
        raise TranslationError(f"{path}: {error}") from error
    return {
        Text(each.findtext("source", ""), each.findtext("comment", "")): each.findtext("translation", "")
        for each in messages
    }


def write(path: Path, translations: Translations) -> None:
    lines = ['<?xml version="1.0" encoding="utf-8"?>', "<!DOCTYPE TS>"]
    lines += [f'<TS version="2.1" language="{_language(path)}" sourcelanguage="en">', "<context>"]
    lines.append(f"    <name>{CONTEXT}</name>")
    for text, translation in sorted(translations.items()):
        state = "" if translation else ' type="unfinished"'
        lines += ["    <message>", f"        <source>{escape(text.source)}</source>"]
        if text.sense:
            lines.append(f"        <comment>{escape(text.sense)}</comment>")
        lines += [f"        <translation{state}>{escape(translation)}</translation>", "    </message>"]
    content = "\n".join([*lines, "</context>", "</TS>", ""]).encode()
    if content != path.read_bytes():
        draft = path.with_suffix(".part")
        draft.write_bytes(content)
        draft.replace(path)


def faults(texts: Mapping[Text, str], translations: Translations) -> Iterator[str]:
    for text in sorted(translations.keys() - texts.keys()):
        yield f"stale: {text}"
    for text, file in texts.items():
        if not (translation := translations.get(text)):
            yield f"missing: {text} ({file})"
        elif _fields(translation) != _fields(text.source):
            yield f"the fields differ: {text}"
        elif _has_mnemonic(translation) != _has_mnemonic(text.source):
            yield f"the mnemonic differs: {text}"


def _fields(text: str) -> set[str] | None:
    try:
        return {name for _, name, _, _ in Formatter().parse(text) if name is not None}
    except ValueError:
        return None


def _has_mnemonic(text: str) -> bool:
    return re.search(r"&[A-Za-z0-9]", text.replace("&&", "")) is not None


def compile_all(root: Path) -> int:
    """To .qm for the windows, and to .json for the server, which has no Qt."""
    for path in root.glob("translations/gongzhu_*.ts"):
        translated = {str(text): translation for text, translation in read(path).items() if translation}
        path.with_suffix(".json").write_text(json.dumps(translated, ensure_ascii=False), encoding="utf-8")
    files = sorted(root.glob("translations/*.ts"))
    pyside = importlib.util.find_spec("PySide6")
    lrelease = pyside and pyside.origin and shutil.which("lrelease", path=Path(pyside.origin).parent)
    if not lrelease:
        raise TranslationError("lrelease was not found. It comes with PySide6-Essentials.")
    status = subprocess.run([lrelease, "-silent", *files], check=False).returncode
    return LRELEASE_CANNOT_START if status == _LOADER_FAILED else int(status != 0)


def _language(path: Path) -> str:
    return path.stem.removeprefix("gongzhu_")


def _exchange(todo: Path, by_file: Mapping[Path, Translations]) -> None:
    """Take the translations that `todo` has, and leave in it only the texts that still lack one."""
    try:
        given = json.loads(todo.read_bytes()) if todo.exists() else {}
    except ValueError as error:
        raise TranslationError(f"{todo}: {error}") from error
    known = {str(text) for translations in by_file.values() for text in translations}
    left = {key: value for key, value in given.items() if key not in known and any(value.values())}
    for key in left:
        print(f"{todo}: the game has no such text: {key}", file=sys.stderr)
    for path, translations in by_file.items():
        for text in translations:
            translations[text] = given.get(str(text), {}).get(_language(path)) or translations[text]
            if not translations[text]:
                left.setdefault(str(text), {})[_language(path)] = ""
        write(path, translations)
    todo.write_text(json.dumps(left, ensure_ascii=False, indent=1) + "\n", encoding="utf-8")


def _run(arguments: argparse.Namespace, root: Path) -> int:
    files = sorted(root.glob("translations/gongzhu_*.ts"))
    if arguments.compile:
        return compile_all(root)
    texts, by_file = collect(root), {path: read(path) for path in files}
    if not arguments.check:
        by_file = {path: {text: old.get(text, "") for text in texts} for path, old in by_file.items()}
        if arguments.todo:
            _exchange(arguments.todo, by_file)
        for path, translations in by_file.items():
            write(path, translations)
    found = [f"{path.name}: {fault}" for path in files for fault in faults(texts, by_file[path])]
    print("\n".join(found) or f"{len(texts)} texts, all translated.", file=sys.stderr)
    return (0 if arguments.check else compile_all(root)) or int(bool(found))


def main(argv: Sequence[str] | None = None, root: Path = ROOT) -> int:
    parser = argparse.ArgumentParser(description="Update and compile the translations.")
    mode = parser.add_mutually_exclusive_group()
    mode.add_argument("--check", action="store_true", help="change nothing; fail on a missing, stale or broken text")
    mode.add_argument("--compile", action="store_true", help="only make the .qm and .json files")
    mode.add_argument("--todo", type=Path, metavar="FILE", help="take translations from this JSON; list the rest in it")
    try:
        return _run(parser.parse_args(argv), root)
    except (TranslationError, OSError, SyntaxError) as error:
        print(error, file=sys.stderr)
        return 1


if __name__ == "__main__":
    sys.exit(main())
