"""Reads an affliction from a description in the usual form: Saving Throw, Onset, Maximum Duration, Stage 1…"""

import html
import re
from collections.abc import Callable, Iterator

from ruleslawyer.errors import RulesLawyerError
from ruleslawyer.games.pf2e.damage.notation import instances
from ruleslawyer.games.pf2e.scenes.magic import notation
from ruleslawyer.model.scene import Compound

_ENTRY = re.compile(
    r"<strong>\s*(Saving Throw|Onset|Maximum Duration|Level|Stage \d+)\s*</strong>(.*?)(?=</p>|<strong>|$)", re.S
)
_SAVE = re.compile(r"@Check\[(?:type:)?(fortitude|reflex|will)\b[^\]]*?\|dc:(\d{1,2})\b")
_DAMAGE = re.compile(r"@Damage\[((?:[^\[\]]|\[[^\[\]]*\])*)\](?:\{[^}]*\})?(?: damage)?")
_LABELLED = re.compile(r"(?:@\w+\[[^\]]*\]|\[\[.*?\]\])\{([^}]*)\}")
_LINK = re.compile(r"@UUID\[[^\]]*\.([^.\]]*)\]")
_CHECK = re.compile(r"@Check\[(\w+)\|dc:(\d+)[^\]]*\]")
_INTERVAL = re.compile(r"(.*?)\s*\(([^()]*)\)((?:[.;] .*)?)")
_ROLL = re.compile(r"\[\[/\w+ (\w+)[^\]]*\]\]")
_AS_STAGE = re.compile(r"as stage (\d+)")
_SEPARATOR = re.compile(r",? (?:and|plus) |, ")
_NO_EFFECT = re.compile(r"(carrier(?: with)? ?)?(no (ill )?effects?)?")
_TIMES = {"Onset": "onset", "Maximum Duration": "maximum"}


def read_affliction(name: str, description: str, is_condition: Callable[[str], bool]) -> list[Compound]:
    """Its save, times and stages. What a stage says besides damage and conditions is kept as `prose`."""
    entries = _ENTRY.findall(description)
    stages = [_plain(text) for label, text in entries if label.startswith("Stage")]
    numbers = [label for label, _ in entries if label.startswith("Stage")]
    if not stages or numbers != [f"Stage {number + 1}" for number in range(len(stages))]:
        raise _refusal(name, "it does not list one run of stages from Stage 1")
    named = dict(entries)
    found: list[Compound] = [("stages", len(stages))]
    if save := _SAVE.search(named.get("Saving Throw", description.partition("Stage 1")[0])):
        found += [("save", save[1]), ("dc", int(save[2]))]
    for label, fact in _TIMES.items():
        if label in named:
            found.append((fact, _time(name, label, _plain(named[label]))))
    if (level := _plain(named.get("Level", ""))).isdecimal():
        found.append(("level", int(level)))
    effects: dict[int, list[Compound]] = {}
    for number, text in enumerate(stages, 1):
        timed = _INTERVAL.fullmatch(text)
        if timed and (interval := notation.span(timed[2])):
            found.append(("interval", number, interval))
            text = timed[1] + timed[3]
        elif number < len(stages):
            raise _refusal(name, f"stage {number} does not end with its interval, such as “(1 round)”")
        effects[number] = list(_effects(text, effects, is_condition))
        found += [("stage", number, place, effect) for place, effect in enumerate(effects[number])]
    return found


def _refusal(name: str, cause: str) -> RulesLawyerError:
    return RulesLawyerError(f"{name} cannot be read as an affliction: {cause}. Define it under `afflictions`.")


def _time(name: str, label: str, text: str) -> Compound:
    if not (found := notation.span(text)):
        raise _refusal(name, f"its {label} is “{text}”")
    return found


def _plain(text: str) -> str:
    text = _LINK.sub(r"\1", _LABELLED.sub(r"\1", _DAMAGE.sub(_damage_in_words, text)))
    text = html.unescape(re.sub(r"<[^>]*>", "", _CHECK.sub(r"DC \2 \1 check", _ROLL.sub(r"\1", text))))
    return " ".join(text.split()).strip(".,; ").lower()


def _damage_in_words(link: re.Match[str]) -> str:
    return ", ".join(
        f"{each.formula.strip('()')} {'persistent ' * (each.category == 'persistent')}{each.type}"
        for each in instances(link[1])
    )


def _effects(text: str, earlier: dict[int, list[Compound]], is_condition: Callable[[str], bool]) -> Iterator[Compound]:
    """Reading stops at the first clause of prose, since it may qualify whatever follows it."""
    text, _, remark = text.replace(". ", "; ").partition("; ")
    clauses = _SEPARATOR.split(text)
    for place, clause in enumerate(clauses):
        effect = notation.consequence(clause)
        if (same := _AS_STAGE.fullmatch(clause)) and int(same[1]) in earlier:
            yield from earlier[int(same[1])]
        elif effect and effect[0] != "share" and (effect[0] != "gain" or is_condition(effect[1])):
            yield effect
        elif not _NO_EFFECT.fullmatch(clause):
            remark = "; ".join(filter(None, (_SEPARATOR.split(text, maxsplit=place)[-1] if place else text, remark)))
            break
    if remark:
        yield ("prose", remark)
