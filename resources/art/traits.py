"""Words for how one face differs from a design's plain one, which `features.py` turns into strokes."""

from dataclasses import dataclass
from typing import Any


@dataclass(frozen=True)
class Face:
    """Numbers that start at 1 scale a feature. Those that start at 0 move it, by a share of its own size."""

    rank: str
    eye_size: float = 1
    upper_lid: float = 1
    lower_lid: float = 1
    eye_slant: float = 0
    shut_arch: float = 0
    """A shut eye curves up in laughter, or down in rest; at 0 the eye is open."""
    wink: bool = False
    gaze: complex = 0
    brow_weight: float = 1
    brow_length: float = 1
    brow_lift: float = 0
    brow_slant: float = 0
    brow_arch: float = 0
    brow_droop: float = 0
    one_brow_lift: float = 0
    nose_length: float = 1
    nose_size: float = 1
    nose_hook: float = 0
    mouth_width: float = 1
    smile: float = 0.14
    smirk: float = 0
    gape: float = 0
    teeth: bool = False
    lips: float = 1
    cheeks: float = 0
    jaw: float = 0
    chin: float = 0
    turn: float = 0
    lined: bool = False
    freckles: bool = False
    mole: bool = False
    dimples: bool = False
    scar: bool = False
    moustache: bool = False
    goatee: bool = False
    spectacles: bool = False


_MARKS = ("wink", "lined", "freckles", "mole", "dimples", "scar", "moustache", "goatee", "spectacles")
_TRAITS: dict[str, dict[str, Any]] = {
    "wide eyes": {"eye_size": 1.04, "upper_lid": 1.22, "lower_lid": 1.12},
    "small eyes": {"eye_size": 0.76, "upper_lid": 1.15, "lower_lid": 1.25},
    "narrow eyes": {"eye_size": 1.04, "upper_lid": 0.6, "lower_lid": 0.55, "eye_slant": 0.1},
    "hooded eyes": {"upper_lid": 0.3, "lower_lid": 1.1, "eye_slant": -0.04},
    "fierce eyes": {"eye_size": 1.06, "upper_lid": 0.7, "lower_lid": 1.5, "eye_slant": 0.2},
    "kind eyes": {"eye_size": 0.92, "upper_lid": 1.15, "lower_lid": 0.25, "eye_slant": -0.12},
    "laughing eyes": {"shut_arch": 0.26, "eye_slant": -0.08},
    "lowered eyes": {"shut_arch": -0.2},
    "looks left": {"gaze": -0.17},
    "looks right": {"gaze": 0.2},
    "looks up": {"gaze": -0.08j},
    "high brows": {"brow_lift": 0.1, "brow_arch": 0.1, "brow_weight": 0.85},
    "level brows": {"brow_arch": -0.1, "brow_lift": -0.03, "brow_weight": 1.35},
    "stern brows": {"brow_slant": 0.3, "brow_arch": -0.06, "brow_weight": 1.25},
    "gentle brows": {"brow_slant": -0.24, "brow_lift": 0.06, "brow_arch": -0.03},
    "bushy brows": {"brow_weight": 1.6, "brow_lift": 0.04, "brow_arch": 0.04},
    "drooping brows": {"brow_weight": 1.3, "brow_length": 1.16, "brow_lift": 0.12, "brow_droop": 0.6},
    "short brows": {"brow_length": 0.55, "brow_weight": 1.7, "brow_lift": 0.14, "brow_slant": -0.1},
    "one brow up": {"one_brow_lift": 0.17, "brow_slant": 0.08},
    "snub nose": {"nose_length": 0.84, "nose_size": 0.95, "nose_hook": -0.08},
    "small nose": {"nose_length": 0.92, "nose_size": 0.72},
    "long nose": {"nose_length": 1.12, "nose_size": 1.08},
    "hooked nose": {"nose_length": 1.1, "nose_size": 1.15, "nose_hook": 0.13},
    "broad nose": {"nose_length": 0.98, "nose_size": 1.45, "nose_hook": -0.03},
    "smile": {"smile": 0.42, "mouth_width": 1.18, "lips": 0.85},
    "grin": {"smile": 0.42, "mouth_width": 1.14, "gape": 0.17, "teeth": True, "lips": 0.6},
    "laugh": {"smile": 0.34, "mouth_width": 1.15, "gape": 0.4, "teeth": True, "lips": 0.5},
    "smirk": {"smile": 0.12, "smirk": 0.3, "mouth_width": 1.05, "lips": 0.85},
    "frown": {"smile": -0.26, "lips": 0.7},
    "thin lips": {"smile": 0, "mouth_width": 1.05, "lips": 0.55},
    "full lips": {"smile": 0.16, "mouth_width": 1.08, "lips": 1.35},
    "pursed lips": {"smile": 0.08, "mouth_width": 0.66, "lips": 1.15},
    "singing": {"smile": -0.4, "mouth_width": 0.5, "gape": 0.75, "lips": 0.6},
    "shout": {"smile": -0.3, "mouth_width": 1.05, "gape": 0.32, "teeth": True, "lips": 0.5},
    "round face": {"cheeks": 0.1, "jaw": 0.08},
    "square jaw": {"jaw": 0.19, "chin": 0.05},
    "long face": {"cheeks": -0.05, "jaw": 0.05, "chin": 0.1},
    "pointed chin": {"cheeks": -0.03, "jaw": -0.11, "chin": 0.04},
    "turns right": {"turn": 0.2},
    **{mark: {mark: True} for mark in _MARKS},
}


def cast(**descriptions: str) -> dict[str, Face]:
    """A face for each card, from its traits with commas between them: `HQ="wide eyes, snub nose, smile"`."""
    return {
        card: Face(card[1], **{field: value for trait in words.split(", ") for field, value in _TRAITS[trait].items()})
        for card, words in descriptions.items()
    }
