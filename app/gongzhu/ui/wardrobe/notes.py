"""What the wardrobe says about a page and about the part picked on it. `design` is the one in the preview."""

from gongzhu.base.messages import tr
from gongzhu.profiles.collection import Collection
from gongzhu.qt.wording import listed, number
from gongzhu.skins.parts.design import Design
from gongzhu.skins.parts.marks import NumberStyle, SuitSet
from gongzhu.skins.parts.mix import Skin
from gongzhu.skins.parts.part import Part
from gongzhu.widgets.offers import Offer


def about_category(category: str, design: Design) -> str:
    if category == Skin.kind:
        return tr("A skin changes everything at once. You pay only for the parts of it that you lack.")
    if category == Design.kind:
        return tr("A design changes only the cards: their faces and their backs.")
    if design.finished_faces and category in (SuitSet.kind, NumberStyle.kind):
        return tr("Suits and numbers do not apply to “{name}”: its cards are finished pictures.", name=design.title)
    return ""


def about_next_unlock(collection: Collection) -> str:
    if (price := collection.next_price()) is None:
        return tr("Your collection is complete")
    return tr("Cheapest unlock: {balance} of {price} coins", balance=number(collection.balance), price=number(price))


def about_offer(offer: Offer, design: Design, locked: list[Part], coins_lacking: int, *, is_own: bool) -> str:
    part = offer.part
    lines = [offer.description] if offer.description else []
    if offer.description[-1:].isalnum():
        lines = [tr("{sentence}.", sentence=offer.description)]
    if isinstance(part, Skin | Design) and design.finished_faces:
        lines.append(tr("Its cards are finished pictures, so suits and numbers do not apply."))
    if part is not None and part.author and (is_own or not locked):
        lines.append(tr("By {author}.", author=part.author))
    if isinstance(part, Skin) and part.version:
        lines.append(tr("Version {version}.", version=part.version))
    if is_own and locked:
        lines.append(tr("Still locked: {parts}.", parts=listed([each.title for each in locked])))
    if isinstance(part, Skin | Design) and is_own and locked:
        lines.append(tr("Free parts stand in for now."))
    if coins_lacking > 0:
        lines.append(tr("Earn {coins} more coins to unlock it.", coins=number(coins_lacking)))
    return " ".join(lines)
