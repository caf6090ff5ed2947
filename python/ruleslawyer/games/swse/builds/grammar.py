"""Reads the text of Saga's prerequisites. Whole names are tried before a phrase is split, as some contain "or"."""

import re
from collections.abc import Callable, Iterator, Sequence

from ruleslawyer.games.swse.build import common_weapon
from ruleslawyer.games.swse.builds import names
from ruleslawyer.games.swse.builds.lexicon import KINDS, Lexicon
from ruleslawyer.games.swse.builds.names import ADVANCEMENT, plain, squashed
from ruleslawyer.games.swse.tables import ABILITIES, SKILLS, TERMS, skill_named, table
from ruleslawyer.model.career import LEVEL
from ruleslawyer.model.requirement import AtLeast, Clause, Lacks, Owns, Requirement, Story, either, every

_TABLE = table("prerequisites")
_MEANS = {squashed(phrase): meaning for phrase, meaning in _TABLE["means"].items()}
_STORIES = {squashed(phrase) for phrase in _TABLE["stories"]}
_POWERS = {squashed(name): plain(name) for name in _TABLE["powers"]}
_OWN_CHOICE = {squashed(phrase) for phrase in _TABLE["own_choice"]}
_DROID_PARTS = tuple(f"-{plain(ending)}" for ending in _TABLE["droid_parts"])
_ABILITIES = {spelling.lower(): key for key, label in ABILITIES.items() for spelling in (key, label)}
_NUMBERS = {"a": 1, "any": 1, "one": 1, "two": 2, "three": 3, "four": 4, "five": 5}
_NUMERALS = ("I", "II", "III", "IV", "V")
_COUNT = rf"(?:at least |any )?(\d{{1,2}}|{'|'.join(_NUMBERS)})"
_LONGEST = 300
"""No real clause is longer, and splitting one takes time that grows faster than its length."""
_MOST_PIECES = 8
_NONE = ("", "none")


def _outside_brackets(text: str, separator: str) -> Iterator[re.Match[str]]:
    for match in re.finditer(separator, text, re.I):
        if text.count("(", 0, match.start()) <= text.count(")", 0, match.start()):
            yield match


def _split(text: str, separator: str) -> list[str]:
    cuts = list(_outside_brackets(text, separator))
    bounds = zip([0, *(cut.end() for cut in cuts)], [*(cut.start() for cut in cuts), len(text)], strict=True)
    return [piece for start, end in bounds if (piece := text[start:end].strip(" ."))]


def _alternatives(text: str) -> list[str]:
    return _split(re.sub(r"(?i)^either ", "", text), r",? or |, |/")


def _number(word: str) -> int:
    return _NUMBERS.get(word.lower()) or int(word)


def _joined(join: Callable[..., Requirement], parts: Sequence[Requirement | None]) -> Requirement | None:
    return join(*parts) if parts and None not in parts else None


class Grammar:
    """For the prerequisites of one kind of thing, given the choice that was made for it."""

    def __init__(self, lexicon: Lexicon, kind: str, choice: str = "") -> None:
        self._lexicon, self._kind, self._choice = lexicon, kind, choice
        self._read: dict[str, Requirement | None] = {}

    def clauses(self, text: str) -> list[Clause]:
        text = re.sub(r"(?i)^prerequisites?:", "", " ".join(re.sub("<[^<>]*>", " ", text).split()))
        return [clause for part in _split(text, ";") for clause in self._listed(_split(part, ","))]

    def _listed(self, pieces: list[str]) -> Iterator[Clause]:
        """A comma ends a clause, unless the pieces on both sides make sense as one."""
        while pieces:
            ends = range(min(len(pieces), _MOST_PIECES), 1, -1)
            size = next((end for end in ends if self._is_one_clause(pieces[:end])), 1)
            text, pieces = ", ".join(pieces[:size]), pieces[size:]
            if plain(text) not in _NONE:
                found = self._phrase(text)
                if found is None:
                    yield Clause(text, "unparsed", Story(text))
                else:
                    yield Clause(text, "story" if isinstance(found, Story) else "checked", found)

    def _is_one_clause(self, pieces: Sequence[str]) -> bool:
        text = ", ".join(pieces)
        if pieces[-1].lower().startswith("or "):
            return bool(self._phrase(text))
        return any(self._lexicon.has_name(kind, text) for kind in KINDS)

    def _phrase(self, text: str) -> Requirement | None:
        if text not in self._read and len(text) <= _LONGEST:
            self._read[text] = None  # A phrase of the table that means itself is not understood.
            self._read[text] = self._tabled(text) or self._named(text) or self._shaped(text) or self._compound(text)
        return self._read.get(text)

    def _tabled(self, text: str) -> Requirement | None:
        if squashed(text) in _MEANS:
            return self._phrase(_MEANS[squashed(text)])
        return Story(text) if squashed(text) in _STORIES else None

    def _named(self, text: str, kinds: Sequence[str] = KINDS) -> Requirement | None:
        base, choice = names.split_choice(text)
        if re.search(r"\)(,| or | and )", choice):  # The brackets are those of two names.
            return None
        if squashed(choice) in _OWN_CHOICE or squashed(choice) == "any":
            text = f"{base} ({self._choice})" if self._choice and squashed(choice) != "any" else base
        terms = [term for kind in kinds if (term := self._lexicon.find(kind, text))]
        terms = [term for term in terms if self._lexicon.versions(term)] or terms
        # A feat that names a feat and a talent alike means the feat.
        if terms := terms if self._kind == "talent" else terms[:1]:
            return either(*(Owns(term.key) for term in terms))
        if len(kinds) < len(KINDS):
            return None
        if plain(text) in self._lexicon.records.species:
            return Owns(f"species:{plain(text)}")
        if squashed(text) in _POWERS:
            return every(Owns(names.POWERS), Owns(f"power:{_POWERS[squashed(text)]}"))
        return AtLeast(names.trained(skill), 1) if (skill := skill_named(text)) and skill in SKILLS else None

    def _shaped(self, text: str) -> Requirement | None:
        for pattern, read in _SHAPES:
            if (match := pattern.fullmatch(text)) and (found := read(self, *match.groups())):
                return found
        return Story(text) if plain(text).endswith(_DROID_PARTS) and not self._compound(text) else None

    def _compound(self, text: str) -> Requirement | None:
        if len(pieces := _split(text, ",")) > 1:
            *others, last = pieces
            is_list = last.lower().startswith("or ")
            return _joined(either, [*map(self._phrase, [*others, last[3:]])]) if is_list else None
        for word, join in ((" or ", either), (" and ", every)):
            for cut in _outside_brackets(text, word):
                if found := _joined(join, [self._phrase(text[: cut.start()]), self._phrase(text[cut.end() :])]):
                    return found
        return self._phrase(text[1:-1]) if text.startswith("(") and text.endswith(")") else None

    # The shapes

    def _score(self, ability: str, amount: str) -> Requirement | None:
        key = _ABILITIES.get(ability.lower())
        return AtLeast(names.score(key), int(amount)) if key else None

    def _skill(self, name: str, option: Callable[[str], Requirement]) -> Requirement | None:
        if squashed(name) in _OWN_CHOICE:
            return option(self._choice) if self._choice else either(*map(option, SKILLS))
        skill = skill_named(name)
        return option(skill) if skill and len(_split(name, r" or | and |,")) == 1 else None

    def _training(self, skills: str) -> Requirement | None:
        join, parts = (every, _split(skills, " and ")) if " and " in skills else (either, _alternatives(skills))
        return _joined(join, [self._skill(part, lambda skill: AtLeast(names.trained(skill), 1)) for part in parts])

    def _class_skill(self, name: str) -> Requirement | None:
        return self._skill(name, lambda skill: Owns(f"class-skill:{skill}"))

    def _proficiency(self, weapon: str) -> Requirement | None:
        group, exotic = (TERMS["proficiency_feats"][each] for each in ("group", "weapon"))
        is_own = squashed(weapon) in _OWN_CHOICE
        choice = self._choice if is_own else names.choice_slug("", weapon)
        if not choice:
            return _joined(either, [self._named(group, ["feat"]), self._named(exotic, ["feat"])])
        if choice == names.EXOTIC:
            return self._named(exotic, ["feat"])
        common = common_weapon(choice)
        if common or choice in TERMS["weapon_groups"]:
            return self._named(f"{group} ({common.group if common else choice})", ["feat"])
        # The packs list no weapons, so this one may be in a group after all.
        doubt = Story(f"proficiency with {choice.replace('-', ' ')} through its weapon group")
        return _joined(either, [self._named(f"{exotic} ({choice})", ["feat"]), doubt]) if is_own else None

    def _with(self, name: str, choices: str) -> Requirement | None:
        listed = [choices] if squashed(choices) in _OWN_CHOICE else _alternatives(choices)
        slugs = [names.choice_slug(name, re.sub(r"(?i)^an? ", "", each)) for each in listed]
        if all(slug in TERMS["weapon_groups"] or squashed(slug) in _OWN_CHOICE for slug in slugs):
            return _joined(either, [self._named(f"{name} ({slug})") for slug in slugs])
        return None

    def _talents(self, count: str, trees: str) -> Requirement | None:
        known, slugs = self._lexicon.records.trees, []
        for tree in _alternatives(trees):
            slug = squashed(re.sub(r"(?i)^the | (talent )?trees?$", "", tree))
            if slug not in known and slug != "force":
                return None
            slugs.append(slug)
        return AtLeast(names.TALENTS_FROM + "|".join(sorted(slugs)), _number(count))

    def _feats(self, count: str, group: str) -> Requirement | None:
        is_known = any(plain(group) in item.groups for item in self._lexicon.records.items if item.kind == "feat")
        return AtLeast(names.FEATS_TAGGED + plain(group), _number(count)) if is_known else None

    def _feature(self, count: str, feature: str) -> Requirement | None:
        is_known = feature.lower() in ADVANCEMENT["counted_features"].values()
        return AtLeast(f"force:{feature.lower()}", _number(count)) if is_known else None

    def _size(self, size: str, direction: str) -> Requirement | None:
        if size.lower() not in names.SIZE_ORDER:
            return None
        place = names.SIZE_ORDER.index(size.lower()) + 1
        return AtLeast(names.SIZE, place) if direction.lower() == "larger" else Lacks(AtLeast(names.SIZE, place + 1))

    def _trait(self, name: str) -> Requirement | None:
        is_known = any(plain(name) in traits for _, traits in self._lexicon.records.species.values())
        return Owns(f"trait:{plain(name)}") if is_known else None

    def _series(self, name: str, first: str, last: str) -> Requirement | None:
        numerals = _NUMERALS[_NUMERALS.index(first.upper()) : _NUMERALS.index(last.upper()) + 1]
        return _joined(every, [self._named(f"{name} {numeral}") for numeral in numerals])

    def _negated(self, text: str) -> Requirement | None:
        found = self._phrase(text)
        return found and Lacks(found)


_NUMERAL = f"({'|'.join(_NUMERALS)})"
_READERS: dict[str, Callable[..., Requirement | None]] = {
    r"(?:base attack(?: bonus)?|bab) \+?(\d{1,3})": lambda _, amount: AtLeast(names.BASE_ATTACK, int(amount)),
    r"(?:character )?level (\d{1,3})": lambda _, level: AtLeast(LEVEL, int(level)),
    r"(\d{1,3})(?:st|nd|rd|th) (?:character )?level": lambda _, level: AtLeast(LEVEL, int(level)),
    r"(\w+) (\d{1,3})\+?": Grammar._score,
    r"trained in (.+?)(?: skills?(?<!chosen skill))?": Grammar._training,
    r"(.+) as a class skill": Grammar._class_skill,
    r"proficient with (.+)": Grammar._proficiency,
    _COUNT + r" talents? from (.+)": Grammar._talents,
    _COUNT + r" (.+) talents?": Grammar._talents,
    _COUNT + r" (.+) feats?": Grammar._feats,
    _COUNT + r" force (\w+?)s?": Grammar._feature,
    r"(\w+)(?: size)? or (larger|smaller)(?: size)?": Grammar._size,
    r"(.+) species trait": Grammar._trait,
    r"(.+) (feat|talent)": lambda grammar, name, kind: grammar._named(name, [kind.lower()]),
    r"(.+) (?:species|power)": Grammar._named,
    r"must be an? (.+)": Grammar._phrase,
    r"(?:cannot be|not) an? (.+)": Grammar._negated,
    rf"(.+) {_NUMERAL}[-–]{_NUMERAL}": Grammar._series,
    r"(.+?) with (.+)": Grammar._with,
    r"(member of [^,]+)": lambda _, text: Story(text),
}
_SHAPES = [(re.compile(pattern, re.I), read) for pattern, read in _READERS.items()]
