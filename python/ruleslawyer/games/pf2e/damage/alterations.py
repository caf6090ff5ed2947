"""Takes up DamageAlteration rules, which change the type, the dice or the tags of a roll's parts."""

from collections.abc import Sequence
from contextlib import suppress

from ruleslawyer.games.pf2e.damage.dice import as_faces, shown_value, step_up, stepped
from ruleslawyer.games.pf2e.damage.parts import DamageRoll, Part
from ruleslawyer.games.pf2e.elements.damage import AlterationOffer, DamageAlteration
from ruleslawyer.games.pf2e.elements.modes import MODES
from ruleslawyer.games.pf2e.injection import InjectionError
from ruleslawyer.games.pf2e.rule import Rule
from ruleslawyer.games.pf2e.tables import table
from ruleslawyer.games.slugs import sluggify
from ruleslawyer.model.condition import ALWAYS, NEVER, Condition, Truthy, Worded, all_of, any_of, negation
from ruleslawyer.model.expression import TRUE, ZERO, Constant, Given, Wording, truth_of
from ruleslawyer.model.operators import ADD, EQUAL, GREATER, NUMBER_OR
from ruleslawyer.model.options import Layer, Scope
from ruleslawyer.model.statistic import IRRELEVANT, Gate, Line
from ruleslawyer.model.store import Cell
from ruleslawyer.model.values import ABSENT


class Alterations:
    def __init__(self, roll: DamageRoll, upgraded: Cell) -> None:
        self._roll, self._upgraded = roll, upgraded
        offered: dict[object, tuple[AlterationOffer, Condition]] = {}
        for offer, domain in roll.offered(AlterationOffer):
            offered.setdefault(offer.rule.key, (offer, domain.reach))
        # The game's own, such as a two-hand die, say what the weapon is before anything else changes it.
        self._offers = sorted(offered.values(), key=lambda entry: not entry[0].rule.is_built_in)
        self._tests: dict[Rule[DamageAlteration], list[Condition]] = {offer.rule: [] for offer, _ in self._offers}

    def apply(self, parts: Sequence[Part]) -> None:
        roll = self._roll
        for part in parts if self._offers else ():
            added_tags = Scope()
            for (rule, active), reach in self._offers:
                fields = rule.fields
                suits = not (part.flat and fields.property.startswith("dice-"))
                if suits and sluggify(fields.slug) in ("", part.slug):
                    test = roll.test(fields.predicate, rule.item, Layer(_options_of(part)), Layer(added_tags))
                    self._tests[rule].append(all_of(test, *[gate.condition for gate in part.gates]))
                    guard = all_of(reach, roll.test(fields.only_if, rule.item), active, test)
                    self._change(part, rule, guard, added_tags)

    def _change(self, part: Part, rule: Rule[DamageAlteration], guard: Condition, added_tags: Scope) -> None:
        fields, roots = rule.fields, self._roll.roots
        try:  # Foundry fills in the value only once the predicate has passed.
            value = rule.inject(fields.value)
        except InjectionError as error:
            rule.write(Cell("the value", ZERO), ADD(Given(ABSENT, str(error)), 0), None, guard)
            return
        if fields.relabel:
            part.name.write(Constant(rule.words(fields.relabel)), guard=guard)
        if fields.property == "damage-type":
            rule.write(part.type, rule.value(value, roots), None, guard)
        elif fields.property == "dice-number":
            rule.write(part.number, NUMBER_OR(rule.value(value, roots), ZERO), MODES[fields.mode], guard)
        elif fields.property == "dice-faces":
            self._change_faces(part, rule, guard, value)
        else:
            for tag in value if isinstance(value, list) else [value]:
                added_tags.give([f"{kind}:tag:{tag}" for kind in ("dice", "damage")], truth_of(guard))

    def _change_faces(self, part: Part, rule: Rule[DamageAlteration], guard: Condition, value: object) -> None:
        fields = rule.fields
        steps: Condition = ALWAYS
        if fields.value is not None:
            faces = as_faces(rule.value(value, self._roll.roots))
            # Foundry takes an upgrade to a smaller die for an upgrade by one step.
            is_odd = fields.mode == "upgrade" and not rule.is_built_in
            steps = Truthy(GREATER(part.faces.read(), faces)) if is_odd else NEVER
            rule.write(part.faces, faces, MODES[fields.mode], all_of(guard, negation(steps)))
        if fields.mode == "upgrade" and steps is not NEVER:
            is_base = part in self._roll.bases
            step_up(part, self._upgraded if is_base else Cell("", ZERO), all_of(guard, steps), rule)
            if is_base:
                self._upgraded.write(TRUE, guard=all_of(guard, steps), source=rule.source)
        elif fields.mode == "downgrade" and fields.value is None:
            part.faces.write(stepped(part.faces.read(), -1), guard=guard, source=rule.source)

    def lines(self) -> list[Line]:
        lines = []
        for (rule, active), reach in self._offers:
            fields, tests = rule.fields, self._tests[rule]
            nothing = Worded(NEVER, "", f"this roll has no `{fields.slug or 'dice'}` for it to alter")
            gates = [
                Gate(IRRELEVANT, all_of(reach, self._roll.test(fields.only_if, rule.item))),
                Gate("item-inactive", active),
                Gate("predicate-failed", any_of(*tests) if tests else nothing),
            ]
            slug = sluggify(rule.label)
            lines.append(Line(slug, rule.label, rule.source, gates=gates, text=_in_words(rule, self._roll)))
        return lines


def _options_of(part: Part) -> Scope:
    scope = Scope()
    details = [f"slug:{part.slug}", *(f"tag:{tag}" for tag in part.tags)]
    scope.give(["damage", *(f"{kind}:{detail}" for kind in ("dice", "damage") for detail in details)], TRUE)
    for prefix in ("damage", "dice:damage"):
        scope.measure(f"{prefix}:type", part.type)
        scope.give([f"{prefix}:category:{part.category}"] * bool(part.category), TRUE)
        for category, types in table("damage")["categories"].items():
            is_of = any_of(*[Truthy(EQUAL(part.type.read(), kind)) for kind in types])
            scope.flags[f"{prefix}:category:{category}"] = truth_of(is_of)
    if not part.flat:
        scope.measure("dice:number", part.number)
        scope.measure("dice:faces", part.faces)
        for faces in table("damage")["faces"]:
            scope.flags[f"dice:faces:d{faces}"] = EQUAL(part.faces.read(), faces)
    return scope


def _in_words(rule: Rule[DamageAlteration], roll: DamageRoll) -> Wording:
    fields = rule.fields
    subject = {"damage-type": "the type", "dice-faces": "the die", "dice-number": "the dice", "tags": "the tags"}
    of = f" of {fields.slug}" if fields.slug not in ("", "base") else ""
    value = f"d{fields.value}" if fields.property == "dice-faces" and isinstance(fields.value, int) else fields.value
    with suppress(InjectionError):
        value = rule.inject(value)
    if fields.value is None:
        return f"makes the die{of} a step {'larger' if fields.mode == 'upgrade' else 'smaller'}"
    template = {"add": "adds {0} to {1}", "multiply": "multiplies {1} by {0}", "subtract": "takes {0} from {1}"}
    before, _, after = template.get(fields.mode, "makes {1} {0}").partition("{0}")
    shown = shown_value(rule, roll, value, is_die=fields.property == "dice-faces")
    return (
        before.replace("{1}", subject[fields.property] + of),
        shown,
        after.replace("{1}", subject[fields.property] + of),
    )
