"""A file states the oldest format that can hold it, so that an older game opens all that it can and names the rest."""

from gongzhu.skins.parts.data import Data

NEWEST_FORMAT = 2
FORMAT_1_MOMENTS = ("deal", "play", "land", "take", "hover", "win")
_FORMAT_1_FIELDS = {
    "Part": "id name description author licence origin",
    "Skin": "mix",
    "Mix": "design suits numbers background effects",
    "Effects": " ".join(FORMAT_1_MOMENTS),
    "Design": "paper corner_radius inks boxes no_pips finished_faces layers",
    "Inks": "black red four",
    "Boxes": "rank suit pips pip_size ace second_index turn_pips",
    "Box": "x y width height",
    "Gradient": "type start end stops",
    "BaseLayer": "name on not_on box rotation opacity mirror fine hidden",
    "FillLayer": "paint radius",
    "FrameLayer": "paint thickness radius",
    "PatternLayer": "picture tile radius",
    "OutlineLayer": "outline fill stroke thickness",
    "TextLayer": "text font bold",
    "PictureLayer": "picture crop mask stroke thickness",
    "SuitSet": "shapes index_shapes four_colour",
    "NumberStyle": "glyphs",
    "Background": "layers blur dim vignette",
    "Backdrop": "paint picture fit size anchor opacity",
    "Avatar": "picture",
    "Effect": "moment duration delay stagger packet motion formation emitters props trails pieces poster",
    "Channels": "travel settle turn x y ahead side radius angle spin aim flip tilt scale wide tall skew height opacity",
    "Variation": "by",
    "Motion": "vary",
    "Emitter": "sprites frame_rate inks size layer count burst delay period life variety anchor follow towards reach "
    "reach_at axes at area extent even direction spread speed drag gravity motion",
    "Trail": "colours length width side opacity",
    "Pieces": "cut columns rows during hinged lag order motion",
}
"""By the model that declares them. This is what was released, so a field that is added later is never added here."""


def format_of(value: object) -> int:
    """A field at its default is not written, and so needs nothing."""
    if isinstance(value, tuple):
        return max(map(format_of, value), default=1)
    if not isinstance(value, Data):
        return 1
    known = {name for each in type(value).__mro__ for name in _FORMAT_1_FIELDS.get(each.__name__, "").split()}
    written = value.changed_fields()
    if not written.keys() <= known or written.get("moment", "deal") not in FORMAT_1_MOMENTS:
        return NEWEST_FORMAT
    return format_of(tuple(written.values()))
