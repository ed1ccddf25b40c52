"""What a new skin starts from."""

import secrets

from gongzhu.base.messages import tr
from gongzhu.profiles.names import LONGEST_NAME
from gongzhu.skins.library.catalogue import Catalogue
from gongzhu.skins.library.resolved_skin import ResolvedSkin
from gongzhu.skins.parts.design import Design
from gongzhu.skins.parts.layers import FillLayer, FrameLayer, SuitLayer
from gongzhu.skins.parts.mix import Skin
from gongzhu.skins.parts.paint import Box


def new_id() -> str:
    return f"skin-{secrets.token_hex(10)}"


def starting_from(skin: Skin, catalogue: Catalogue, name: str = "") -> ResolvedSkin:
    """A built-in skin is copied. One of the user's own is itself edited. Raises `UserError`."""
    resolved = ResolvedSkin.of(skin, catalogue)
    if catalogue.is_built_in(Skin, skin.id):
        name = name or tr("My {name}", name=skin.title)
        resolved = resolved.labelled(id=new_id(), name=name[:LONGEST_NAME], origin=skin.id, description="")
    return resolved.self_contained(catalogue)


def usual(catalogue: Catalogue, name: str = "") -> ResolvedSkin:
    return starting_from(catalogue.get(Skin, Skin.fallback_id), catalogue, name)


def blank(catalogue: Catalogue) -> ResolvedSkin:
    resolved = usual(catalogue, tr("My cards")).labelled(origin=None)
    inset = Box(x=40, y=40, width=670, height=970)
    layers = (
        FillLayer(name=tr("Back colour"), on=("back",), box=inset, paint="#23507d", radius=18),
        FrameLayer(name=tr("Court frame"), on=("courts",), box=Box.around(375, 525, 420, 780), paint="ink", radius=18),
        SuitLayer(name=tr("Court suit"), on=("courts",), box=Box.around(375, 525, 260, 260)),
    )
    design = Design(
        id="own-design",
        name=resolved.skin.name,
        paper="#ffffff",
        inks=resolved.design.inks,
        boxes=resolved.design.boxes,
        no_pips=("courts",),
        layers=layers,
    )
    return resolved.wearing(design)
