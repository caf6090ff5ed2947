"""What an item's choices can put into its rules."""

import json
import re
from collections.abc import Iterator, Mapping, Sequence
from itertools import combinations, islice, product
from typing import Any

from ruleslawyer.games.pf2e.audit.fields import pattern
from ruleslawyer.games.pf2e.inventory.menus import foundry_choices, listed_choices
from ruleslawyer.games.pf2e.predicates import options_in
from ruleslawyer.games.slugs import camel_case
from ruleslawyer.model.survey import Piece, SurveyedRule

_SELECTION = re.compile(r"(?:\{item\||@item\.)flags\.(?:pf2e|system)\.rulesSelections\.(\w+)((?:\.\w+)*)\}?")
_MOST_VARIANTS = 24


def flagged_choices(piece: Piece) -> Iterator[tuple[str, SurveyedRule]]:
    """Each ChoiceSet, with the name that `--choose` has for it."""
    choices = [rule for rule in piece.rules if rule.key == "ChoiceSet" and rule.phase]
    for rule in choices:
        flag = rule.raw.get("flag")
        if not (isinstance(flag, str) and flag):
            flag = camel_case(str(rule.raw.get("slug") or piece.slug))
            if any(other.raw.get("flag") == flag for other in choices):
                flag = camel_case(str(rule.raw.get("rollOption") or f"{flag}-kind"))
        yield flag, rule


def choice_sets(piece: Piece) -> dict[str, SurveyedRule]:
    return dict(flagged_choices(piece))


def answers(choice: SurveyedRule) -> list[Any]:
    """None are known of a choice among feats or a creature's own things."""
    if choice.piece.owner and choice.raw.get("selection") is not None:
        return [choice.raw["selection"]]
    return [each["value"] for each in listed_choices(choice.raw) or foundry_choices(choice.raw)]


def variants(rule: SurveyedRule) -> Iterator[tuple[dict[str, Any], dict[str, Any]]]:
    """A rule for each set of answers that gives it another selector or value, with those answers."""
    if "rulesSelections" not in str(rule.raw):
        yield rule.raw, {}
        return
    menus = {flag: answers(choice) for flag, choice in choice_sets(rule.piece).items()}
    deciding = {flag for flag, _ in _SELECTION.findall(str([rule.raw.get("selector"), rule.raw.get("value")]))}
    flags = [flag for flag in dict.fromkeys(flag for flag, _ in _SELECTION.findall(str(rule.raw))) if menus.get(flag)]
    for chosen in islice(product(*[menus[f] if f in deciding else menus[f][:1] for f in flags]), _MOST_VARIANTS):
        picked = dict(zip(flags, chosen, strict=True))
        yield _filled(rule.raw, picked), picked


def _filled(data: Any, picked: Mapping[str, Any]) -> Any:
    def text_of(match: re.Match[str]) -> str:
        value = picked.get(match[1])
        for name in match[2].split(".")[1:]:
            value = value.get(name) if isinstance(value, dict) else None
        if not isinstance(value, str | int):
            return match[0]
        return f"max({value}, min({value}, @_))" if match[0].startswith("@") else str(value)

    if isinstance(data, dict):
        return {key: _filled(part, picked) for key, part in data.items()}
    if isinstance(data, list):
        return [_filled(part, picked) for part in data]
    return _SELECTION.sub(text_of, data) if isinstance(data, str) else data


def typed(answer: Any) -> str:
    return answer if isinstance(answer, str) else json.dumps(answer, default=str)


def _prefixes(piece: Piece) -> Iterator[str]:
    for rule in piece.rules:
        raw = rule.raw
        is_toggle = rule.key == "RollOption" and raw.get("suboptions")
        prefix = raw.get("option") if is_toggle else raw.get("rollOption", raw.get("slug"))
        if (is_toggle or rule.key == "ChoiceSet") and isinstance(prefix, str):
            yield f"{pattern(prefix, rule)}:"


def one_answer_each(pieces: Sequence[Piece], predicate: Sequence[Any]) -> list[Any]:
    """Statements that keep a predicate from supposing two answers to one choice, or two suboptions of one toggle."""
    prefixes = [prefix for piece in dict.fromkeys(pieces) for prefix in _prefixes(piece)]
    options = list(dict.fromkeys(options_in(predicate))) if prefixes else []
    rivals = (
        [each for each in options if each.startswith(p)] for p in dict.fromkeys(prefixes) if prefixes.count(p) < 2
    )
    return [{"nand": list(pair)} for each in rivals for pair in combinations(each[:_MOST_VARIANTS], 2)]
