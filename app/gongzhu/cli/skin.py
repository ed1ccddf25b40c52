"""`gongzhu skin`: the parts of skins."""

import argparse
import json
from pathlib import Path

from gongzhu.cli.arguments import warn
from gongzhu.importing.order import Order
from gongzhu.qt.preflight import require_drawing
from gongzhu.skins.library.catalogue import Catalogue
from gongzhu.skins.library.resolved_skin import SLOTS, ResolvedSkin, digest
from gongzhu.skins.parts.effect import Effect
from gongzhu.skins.parts.kinds import KINDS
from gongzhu.skins.parts.mix import CAPTURES, Skin
from gongzhu.skins.parts.part import LONGEST_NAME, Part

_MIX = " mix"
_ORDER_HELP = 'all four suits, the ranks (A-K, 2-A, A-2 or K-A), or both, as in "CDHS A-K"'
_PART_OPTIONS = ("design", "suits", "numbers", "background")


def configure(parser: argparse.ArgumentParser) -> None:
    actions = parser.add_subparsers(required=True)
    listing = actions.add_parser("list", help="every part, by kind")
    listing.add_argument("--json", action="store_true")
    listing.set_defaults(act=_list)
    preview = actions.add_parser("preview", help="write DIR/ID.png for each part of a kind")
    preview.add_argument("kind", choices=KINDS, metavar="KIND", help=", ".join(KINDS))
    preview.add_argument("--out", type=Path, required=True, metavar="DIR")
    preview.set_defaults(act=_preview)
    export = actions.add_parser("export", help="write a bundle, or the files for a card printer")
    export.add_argument("skin", nargs="?", metavar="SKIN", help="the skin to start from; by default, classic")
    for slot in _PART_OPTIONS:
        export.add_argument(f"--{slot}", metavar="ID")
    export.add_argument("--effect", action="append", default=[], metavar="ID", help="may be given for each moment")
    export.add_argument(
        "--resolution", choices=("high", "low", "print"), default="high", help="print makes a zip of PNGs with a bleed"
    )
    export.add_argument("--out", type=Path, required=True, metavar="FILE")
    export.set_defaults(act=_export)
    importing = actions.add_parser("import", help="install a bundle, a pack, or a deck from another game")
    importing.add_argument("path", type=Path, metavar="PATH")
    importing.add_argument("--order", type=_order, help=f"for numbered pictures: {_ORDER_HELP}")
    importing.add_argument("--json", action="store_true")
    importing.set_defaults(act=_import)
    check = actions.add_parser("check", help="validate a bundle or a pack")
    check.add_argument("file", type=Path, metavar="FILE")
    check.set_defaults(act=_check)


def run(arguments: argparse.Namespace) -> int | None:
    status: int | None = arguments.act(arguments, Catalogue())
    return status


def _list(arguments: argparse.Namespace, catalogue: Catalogue) -> None:
    entries = {name: [_entry(part) for part in catalogue.all(kind, warn)] for name, kind in KINDS.items()}
    if arguments.json:
        print(json.dumps(entries))
        return
    for name, parts in entries.items():
        print(f"{name} ({len(parts)})")
        for part in parts:
            print(f"  {part['id']:23} {part['name']:23} {part.get('moment', '')}".rstrip())


def _entry(part: Part) -> dict[str, str]:
    return {"id": part.id, "name": part.name} | ({"moment": part.moment} if isinstance(part, Effect) else {})


def _preview(arguments: argparse.Namespace, catalogue: Catalogue) -> int:
    require_drawing()
    from gongzhu.cli.part_previews import preview_of
    from gongzhu.qt.headless import save_picture, start_offscreen
    from gongzhu.render.pictures import PictureError

    start_offscreen()
    status = 0
    for part in catalogue.all(KINDS[arguments.kind], warn):
        try:
            save_picture(preview_of(part, catalogue, warn), arguments.out / f"{part.id}.png")
        except PictureError as error:
            warn(error.message)
            status = 1
    return status


def _export(arguments: argparse.Namespace, catalogue: Catalogue) -> None:
    resolved = _chosen_skin(arguments, catalogue)
    require_drawing()
    from gongzhu.qt.headless import start_offscreen
    from gongzhu.render.exporting import export
    from gongzhu.render.printing import export_for_print, print_warning

    start_offscreen()
    if arguments.resolution != "print":
        export([resolved], arguments.out, arguments.resolution, catalogue)
        return
    export_for_print(resolved.deck, arguments.out)
    if warning := print_warning(resolved.deck):
        warn(warning)


def _chosen_skin(arguments: argparse.Namespace, catalogue: Catalogue) -> ResolvedSkin:
    """A changed mix is another skin, whose id follows from the mix."""
    resolved = base = ResolvedSkin.of(catalogue.get(Skin, arguments.skin or Skin.fallback_id), catalogue)
    parts = [(SLOTS[slot], getattr(arguments, slot)) for slot in _PART_OPTIONS]
    parts += [(Effect, effect_id) for effect_id in arguments.effect]
    for kind, part_id in parts:
        if part_id is not None:
            resolved = resolved.wearing(catalogue.get(kind, part_id))
    if resolved.skin.mix == base.skin.mix:
        return base
    mix = json.loads(resolved.skin.mix.to_json())
    for unused in (each for each in CAPTURES if not resolved.effect(each)):  # so that released ids stay the same
        del mix["effects"][unused]
    mix_id = f"mix-{digest(json.dumps(mix, separators=(',', ':')).encode())}"
    named_after = (base.skin if arguments.skin else resolved.design).name
    return resolved.labelled(id=mix_id, name=named_after[: LONGEST_NAME - len(_MIX)] + _MIX, description="")


def _order(text: str) -> Order:
    try:
        return Order.parse(text)
    except ValueError:
        raise argparse.ArgumentTypeError(f"{text!r} is not an order; give {_ORDER_HELP}") from None


def _import(arguments: argparse.Namespace, catalogue: Catalogue) -> None:
    require_drawing()
    from gongzhu.importing.install import install

    for skin in install(arguments.path, catalogue, order=arguments.order):
        print(json.dumps(_entry(skin)) if arguments.json else f"Installed {skin.name} as {skin.id}")


def _check(arguments: argparse.Namespace, catalogue: Catalogue) -> None:
    require_drawing()
    from gongzhu.importing.install import open_skins
    from gongzhu.skins.exchange.bundles import pack_name

    skins = open_skins(arguments.file, catalogue)
    if name := pack_name(arguments.file):
        print(f"{arguments.file}: the pack {name}")
    for resolved in skins:
        print(f"{arguments.file}: {resolved.skin.name} ({resolved.skin.id}) is valid")
