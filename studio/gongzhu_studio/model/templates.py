"""What a new skin starts from."""

import secrets

from gongzhu.base.messages import tr
from gongzhu.skins.library.catalogue import Catalogue
from gongzhu.skins.library.resolved_skin import ResolvedSkin
from gongzhu.skins.parts.design import Design
from gongzhu.skins.parts.layers import FillLayer, FrameLayer, SuitLayer
from gongzhu.skins.parts.mix import Skin
from gongzhu.skins.parts.paint import Box
from gongzhu.skins.parts.part import LONGEST_NAME
from gongzhu_studio.model.storage import is_own

_LONGEST_DESCRIPTION = 200


def new_id() -> str:
    return f"skin-{secrets.token_hex(10)}"


def renamed(resolved: ResolvedSkin, name: str, catalogue: Catalogue) -> ResolvedSkin:
    """Its own parts are listed in the game under the same name."""
    for part in resolved.own_parts(catalogue):
        if part.name == resolved.skin.name:
            resolved = resolved.wearing(part.but(name=name))
    return resolved.labelled(name=name)


def separate(resolved: ResolvedSkin, catalogue: Catalogue) -> ResolvedSkin:
    """The same art under new ids, for the skin and for its parts, so that it never takes the original's place."""
    return resolved.labelled(id=new_id()).self_contained(catalogue)


def derived(resolved: ResolvedSkin, catalogue: Catalogue, name: str = "") -> ResolvedSkin:
    """A new skin that credits this one, and keeps its licence."""
    skin = resolved.skin
    if catalogue.is_built_in(Skin, skin.id):
        resolved, name = resolved.labelled(origin=skin.id, description=""), name or tr("My {name}", name=skin.title)
    else:
        source = tr("{name} by {author}", name=skin.name, author=skin.author) if skin.author else skin.name
        credit = tr("Based on {source}.", source=source) + " " + skin.description
        resolved = resolved.labelled(author="", version="", description=credit[:_LONGEST_DESCRIPTION].strip())
        name = name or tr("{name}, my version", name=skin.title)
    return renamed(separate(resolved, catalogue), name[:LONGEST_NAME], catalogue)


def starting_from(skin: Skin, catalogue: Catalogue, name: str = "") -> ResolvedSkin:
    """A skin made in this studio is itself edited, and any other is copied. Raises `UserError`."""
    resolved = ResolvedSkin.of(skin, catalogue)
    return resolved.self_contained(catalogue) if is_own(skin) else derived(resolved, catalogue, name)


def usual(catalogue: Catalogue, name: str = "") -> ResolvedSkin:
    return starting_from(catalogue.get(Skin, Skin.fallback_id), catalogue, name)


def blank(catalogue: Catalogue) -> ResolvedSkin:
    resolved = usual(catalogue, name := tr("My cards")).labelled(origin=None)
    inset = Box(x=40, y=40, width=670, height=970)
    layers = (
        FillLayer(name=tr("Back colour"), on=("back",), box=inset, paint="#23507d", radius=18),
        FrameLayer(name=tr("Court frame"), on=("courts",), box=Box.around(375, 525, 420, 780), paint="ink", radius=18),
        SuitLayer(name=tr("Court suit"), on=("courts",), box=Box.around(375, 525, 260, 260)),
    )
    design = Design(id="own-design", name=name, paper="#ffffff", inks=resolved.design.inks, boxes=resolved.design.boxes)
    return resolved.wearing(design.but(no_pips=("courts",), layers=layers))
