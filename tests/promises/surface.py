"""What programs may rely on, a fact to a line. `python -m tests.promises.surface` adds today's to the released list."""

import argparse
import importlib
import inspect
from dataclasses import is_dataclass

from gongzhu import bots, cli, rules
from gongzhu.server.app import ROUTERS
from gongzhu.skins.parts.kinds import KINDS
from gongzhu.skins.parts.part import built_in_ids
from tests.deals import FIXTURES

RELEASED = FIXTURES / "public-surface.txt"


def released():
    return set(RELEASED.read_text("utf-8").splitlines())


def offered():
    facts = {f"part {kind}/{name}" for kind in KINDS for name in built_in_ids(kind)}
    facts |= {f"route {method} {route.path}" for each in ROUTERS for route in each.routes for method in route.methods}
    for command in ("play", *cli.COMMANDS):
        parser = argparse.ArgumentParser(add_help=False)
        importlib.import_module(f"gongzhu.cli.{command}").configure(parser)
        facts |= set(_command_facts("gongzhu" if command == "play" else f"gongzhu {command}", parser))
    for module in (rules, bots):
        for name in module.__all__:
            facts |= set(_python_facts(f"{module.__name__}.{name}", getattr(module, name)))
    return facts


def _command_facts(command, parser):
    yield command
    for action in parser._actions:
        yield from (f"{command} {flag}" for flag in action.option_strings if action.dest != "help")
        if isinstance(action, argparse._SubParsersAction):
            for word, below in action.choices.items():
                yield from _command_facts(f"{command} {word}", below)


def _python_facts(name, thing):
    yield name
    if inspect.isfunction(thing) or inspect.ismethod(thing) or (inspect.isclass(thing) and is_dataclass(thing)):
        for place, each in enumerate(inspect.signature(thing).parameters.values()):
            where = "by name" if each.kind is each.KEYWORD_ONLY else f"at {place}"
            yield f"{name} takes {each.name} {where}"
            if each.default is not each.empty:
                yield f"{name} does without {each.name}"
    if inspect.isclass(thing):
        for member in {*vars(thing), *inspect.get_annotations(thing)}:
            if not member.startswith("_"):
                value = getattr(thing, member, None)
                yield from _python_facts(f"{name}.{member}", value if inspect.isroutine(value) else None)


if __name__ == "__main__":
    RELEASED.write_text("".join(f"{fact}\n" for fact in sorted(released() | offered())), "utf-8")
