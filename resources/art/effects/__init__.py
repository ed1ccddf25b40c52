"""The built-in effects. Each module has a list of them, and their drawings are in `sprites`."""

import importlib

from gongzhu.skins.parts.effect import Effect

GROUPS = {
    "deal": ("deal",),
    "play": ("play_throws", "play_rides"),
    "land": ("land_impacts", "land_nature"),
    "take": ("take_moves", "take_props"),
    "hover": ("hover",),
    "win": ("win_displays", "win_parades"),
    "flourishes": ("flourishes",),
}


def named(name: str) -> list[Effect]:
    """The effects of a group, the effect with an id, or `all`."""
    modules = GROUPS.get(name) or [module for group in GROUPS.values() for module in group]
    effects = [effect for module in modules for effect in importlib.import_module(f"art.effects.{module}").EFFECTS]
    chosen = [effect for effect in effects if name in ("all", *GROUPS, effect.id)]
    if not chosen:
        raise SystemExit(f"{name} is not an effect's id, nor one of all, {', '.join(GROUPS)}")
    return chosen
