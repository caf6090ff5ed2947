"""Changes to what an item has by name: traits, tags, runes, its category and its type of damage."""

from collections.abc import Callable

from ruleslawyer.games.pf2e.elements.properties.request import REMOVING, Apply, Outcome, Request, checked_damage_type
from ruleslawyer.games.pf2e.item_edits import Edit, so_far
from ruleslawyer.games.pf2e.statistics.weapons import ACTION_TRAITS
from ruleslawyer.games.pf2e.steps.arms import BASIC_UNARMED
from ruleslawyer.games.pf2e.tables import table
from ruleslawyer.games.slugs import sluggify
from ruleslawyer.model import operators as op
from ruleslawyer.model.condition import Truthy, Worded, any_of
from ruleslawyer.model.expression import FALSE, TRUE, Choose, Constant
from ruleslawyer.model.values import plain


def _text(request: Request) -> Apply:
    request.allow("override")
    text = request.text()
    text = request.rule.words(text) if request.known["kind"] == "name" else text

    def apply(edit: Edit) -> Outcome:
        edit.write(edit.item.cell(request.known["path"]), Constant(text))
        if "option" in request.known:
            edit.replace_flag(request.known["option"], text)
        return request.becomes(edit, Constant(text))

    return apply


def _ladder(request: Request) -> Apply:
    """A text from a list that runs from worst to best."""
    request.allow("upgrade", "downgrade", "override")
    known, text = request.known, request.text()
    place = known["choices"].index(text)
    replaced = {"upgrade": known["choices"][:place], "downgrade": known["choices"][place:]}

    def apply(edit: Edit) -> Outcome:
        cell = edit.item.cell(known["path"])
        old = op.OTHERWISE(so_far(cell), known.get("default"))
        edit = edit.only_if(Worded(Truthy(old), "", f"{edit.item.name} has no {known['label']}"))
        gives_way = any_of(*[Truthy(op.EQUAL(old, rung)) for rung in replaced.get(request.mode, known["choices"])])
        new = Choose(gives_way, Constant(text), old)
        edit.write(cell, new)
        return request.becomes(edit, new, lambda value: known.get("words", {}).get(value, plain(value)))

    return apply


def _damage_type(request: Request) -> Apply:
    request.allow("override")
    damage_type = checked_damage_type(request.text())

    def apply(edit: Edit) -> Outcome:
        edit.set_damage_type(damage_type)
        return request.becomes(edit, Constant(damage_type))

    return apply


def _flag(request: Request) -> Apply:
    request.allow("add", *REMOVING)
    name = request.text()

    def apply(edit: Edit) -> Outcome:
        edit.set_flag(f"{request.known['option']}:{name}", FALSE if request.mode in REMOVING else TRUE)
        return request.gains_or_loses(edit, name)

    return apply


def _trait(request: Request) -> Apply:
    request.allow("add", "override", *REMOVING)
    if isinstance(request.raw, dict) and "trait" in request.raw:
        size = request.rule.value(request.rule.inject(request.raw.get("annotation")))
        trait = f"{request._replace(raw=request.raw['trait']).text()}-{plain(request.rule.known('annotation', size))}"
    else:
        trait = request.text()

    def apply(edit: Edit) -> Outcome:
        if request.mode in REMOVING:
            edit.remove_trait(trait)
            return request.gains_or_loses(edit, trait)
        if request.rule.source.key == "AdjustStrike" and trait.startswith(("modular", "versatile")):
            edit = _if_it_offers_a_choice(edit, trait)
        return request.gains_or_loses(edit.add_trait(trait, even_if_smaller=request.mode == "override"), trait)

    return apply


def _if_it_offers_a_choice(edit: Edit, trait: str) -> Edit:
    weapon = edit.item
    is_basic = Worded(Truthy(Constant(weapon.record is not BASIC_UNARMED)), "", "the basic unarmed attack is exempt")
    offered = table("weapons")["damage_letters"].get(trait.rpartition("-")[2], "")
    differs = Truthy(op.UNEQUAL(weapon.read("system.damage.damageType"), offered))
    return edit.only_if(is_basic, Worded(differs, "", f"{weapon.name} already deals {offered} damage"))


def _action_trait(request: Request) -> Apply:
    request.allow("add", *REMOVING)
    trait = request.text()

    def apply(edit: Edit) -> Outcome:
        cell = edit.item.cell(ACTION_TRAITS + trait)
        cell.label, cell.initial = f"the Strike’s {trait} trait", FALSE
        edit.write(cell, FALSE if request.mode in REMOVING else TRUE)
        return request.gains_or_loses(edit, trait, "a Strike with it")

    return apply


def _property_rune(request: Request) -> Apply:
    request.allow("add", *REMOVING)
    rune = sluggify(request.text())

    def apply(edit: Edit) -> Outcome:
        if request.mode in REMOVING:
            edit.set_flag(f"rune:property:{rune}", FALSE)
        return request.gains_or_loses(edit if request.mode in REMOVING else edit.add_property_rune(rune), rune)

    return apply


KINDS: dict[str, Callable[[Request], Apply]] = {
    "action-trait": _action_trait,
    "damage-type": _damage_type,
    "flag": _flag,
    "ladder": _ladder,
    "name": _text,
    "property-rune": _property_rune,
    "text": _text,
    "trait": _trait,
}
