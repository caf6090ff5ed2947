"""Writes a plan as a character's file, which every command reads."""

from collections import defaultdict
from collections.abc import Sequence
from typing import Any

from ruleslawyer.games.pf2e.builds.profiles import ANY_ATTRIBUTE, HALF_LEVEL_FLAG, Choice, Profile
from ruleslawyer.games.pf2e.builds.raises import MODIFIERS
from ruleslawyer.games.pf2e.builds.slots import CLASS_ARCHETYPE
from ruleslawyer.games.pf2e.builds.syllabus import Syllabus
from ruleslawyer.games.pf2e.catalogue import GAME
from ruleslawyer.games.pf2e.tables import RANKS, table
from ruleslawyer.model.career import Gain, Pick
from ruleslawyer.model.prospect import Move
from ruleslawyer.model.requirement import NOTHING

_FIRST_BOOSTS = {"ancestry-boost": "alternate-ancestry", "background-boost": "background"}


def written(
    syllabus: Syllabus, owned: Sequence[Pick], variants: Sequence[str], moves: Sequence[Move]
) -> dict[str, Any]:
    writer = _Writer(syllabus)
    for pick in owned:
        writer.file[syllabus.profile(pick.key).term.type] = pick.name
    # A choice is written under its feat, so the feats go in first.
    for move in sorted(moves, key=lambda move: ("#" in move.kind, not move.kind.endswith(HALF_LEVEL_FLAG))):
        writer.add(move)
    for level, _, taken, *_ in moves:
        if taken and (key := taken.stands_for or taken.key) in syllabus and syllabus.profile(key).grants:
            writer.answer_somehow(syllabus.profile(key), level, syllabus.profile(key).choices)
    writer.complete_origins([move.pick.key for move in moves if move.pick])
    head = {"game": GAME, "name": "Planned character", "level": max([1, *writer.levels])}
    levels = {level: _tidied(writer.levels[level]) for level in sorted(writer.levels)}
    return head | ({"variants": list(variants)} if variants else {}) | writer.file | {"levels": levels}


def _tidied(advance: dict[str, Any]) -> dict[str, Any]:
    def short(feat: dict[str, Any]) -> Any:
        return feat if feat.get("choices") else feat["name"]

    feats = {
        slot: [*map(short, each)] if slot == "bonus" else short(each) for slot, each in advance.get("feats", {}).items()
    }
    return advance | ({"feats": feats} if feats else {})


class _Writer:
    def __init__(self, syllabus: Syllabus) -> None:
        self._syllabus = syllabus
        self.file: dict[str, Any] = {}
        self.levels: dict[int, dict[str, Any]] = defaultdict(dict)
        self._feats: dict[tuple[str, int], dict[str, Any]] = {}

    def add(self, move: Move) -> None:
        level, kind, pick = move.level, move.kind, move.pick
        if pick is None:
            self._add_raise(move)
        elif not pick.name:
            return
        elif kind.startswith("own-"):
            self.file[kind.removeprefix("own-")] = pick.name
        elif "#" in kind and not kind.endswith(HALF_LEVEL_FLAG):
            self._add_answer(move, pick)
        else:
            feats = self.levels[level].setdefault("feats", {})
            feat = self._feats[pick.stands_for or pick.key, level] = {"name": self._name(pick)}
            if "#" in kind or kind == CLASS_ARCHETYPE:
                feats.setdefault("bonus", []).append(feat)
            else:
                feats[kind] = feat

    def _name(self, pick: Pick) -> str:
        profile = self._syllabus.profile(pick.stands_for or pick.key)
        has_namesake = self._syllabus.has_namesake(profile)
        return profile.link if has_namesake else pick.name

    def _choices_of(self, owner: Profile, level: int) -> tuple[dict[str, str], str]:
        """Where an item's answers go, and what starts their keys."""
        feat = self._feats.get((owner.key, level))
        place = self.levels[level] if feat is None else feat
        return place.setdefault("choices", {}), f"{owner.term.slug}:" * (feat is None)

    def answer_somehow(self, owner: Profile, level: int, open_choices: Sequence[Choice]) -> None:
        """The rules after an open choice do not run, so it needs some answer if the plan counts on them."""
        for choice in open_choices:
            plain = [answer for answer in choice.answers if answer.condition == NOTHING] or choice.answers
            if plain and choice.condition == NOTHING:
                choices, start = self._choices_of(owner, level)
                choices.setdefault(start + choice.flag, plain[0].typed)

    def _add_answer(self, move: Move, pick: Pick) -> None:
        owner, choice = self._syllabus.choice(move.kind)
        self.answer_somehow(owner, move.level, owner.choices[: owner.choices.index(choice)])
        choices, start = self._choices_of(owner, move.level)
        if choice.item_type:
            choices[start + choice.flag] = self._syllabus.profile(pick.stands_for or pick.key).link
        else:
            choices[start + choice.flag] = choice.answers[int(pick.key.rpartition("=")[2])].typed

    def _add_raise(self, move: Move) -> None:
        name = MODIFIERS.get(move.quantity) or move.quantity.split(":")[1]
        name = table("builds")["some_lore"] if name == "lore" else name
        if move.kind == "key-boost":
            self.file.setdefault("boosts", {})["class"] = name
        elif move.kind in _FIRST_BOOSTS:
            self.file.setdefault("boosts", {}).setdefault(_FIRST_BOOSTS[move.kind], []).append(name)
        elif move.kind == "boost":
            self.levels[move.level].setdefault("boosts", []).append(name)
        elif move.kind == "training":
            self.file.setdefault("trained", []).append(name)
        else:
            self.levels[move.level].setdefault("skill-increases", []).append({"name": name, "to": RANKS[move.step]})

    def complete_origins(self, taken: Sequence[str]) -> None:
        """The plan holds for any ancestry and background that it does not name, but a file has to have them."""
        if "ancestry" not in self.file:
            usual = table("builds")["usual_ancestry"]
            found = sorted(self._syllabus.profiles("self:ancestry:"), key=lambda each: each.term.slug != usual)
            self.file["ancestry"] = found[0].term.name if found else usual
        boosts = self.file.get("boosts", {})
        if boosts or any("boosts" in advance for advance in self.levels.values()):
            self._replace_own_boosts(self.file.setdefault("boosts", {}))
        if "background" not in self.file and boosts.get("background"):
            fitting = (each for each in self._syllabus.profiles("background:") if _is_plain(each, boosts, taken))
            if background := next(fitting, None):
                self.file["background"] = background.term.name

    def _replace_own_boosts(self, boosts: dict[str, Any]) -> None:
        """The plan counts on no flaw, which takes the two free boosts."""
        if not boosts.get("alternate-ancestry"):
            boosts["alternate-ancestry"] = ["con"]


def _is_plain(background: Profile, boosts: dict[str, Any], taken: Sequence[str]) -> bool:
    allows = {Gain(f"background-boost:{each}") for each in (boosts["background"][0], ANY_ATTRIBUTE)}
    repeats = any(grant.key in taken for grant in background.grants)
    return allows <= set(background.gains) and not (background.rarity or background.choices or repeats)
