"""A feature whose numbers the solver has still to give."""

from typing import Any

from ruleslawyer.games.p2v.conversion import prose
from ruleslawyer.games.p2v.conversion.original import Original
from ruleslawyer.games.p2v.conversion.tables import APPENDIX, CARD_TYPES
from ruleslawyer.games.slugs import sluggify
from ruleslawyer.solver.search import Term


class Draft:
    def __init__(self, original: Original, name: str, **fields: Any) -> None:
        self.original = original
        self.name = name
        self.key = sluggify(name)
        self.fields = fields
        """Those that need no ruling."""
        self.shape = ""
        self.is_in_spellbook = False
        """The game has its own version of the spell, so the card only names it."""
        self.rider: Draft | None = None

    def state(self, predicate: str, words: str, *arguments: Term) -> None:
        """A fact about the feature, with a source that says it in words."""
        source = self.original.source(f"{self.key}: {words}", words)
        self.original.facts.add(predicate, self.key, source, *arguments)

    def distance(self, kind: str, feet: int, words: str) -> None:
        source = self.original.source(f"{self.key}: {kind}", f"{words} {feet} feet")
        self.original.facts.add("distance", self.key, kind, source, feet)

    def area(self, shape: str, feet: int) -> None:
        if shape in APPENDIX["shapes"]:
            self.shape = APPENDIX["shapes"][shape]
            self.distance("area", feet, f"a {shape} of")
        else:
            self.original.skip(f"{self.name}: its {shape}", "the game has no area of that shape")

    def inflicts(self, text: str) -> None:
        for slug, value in prose.conditions(text):
            self.state("inflicts", f"{self.name} inflicts {slug} {value or ''}".strip(), slug, value)

    def deals(self, statistic: str, *, only_persistent: bool = False) -> None:
        original = self.original
        formulas: dict[Term, list[str]] = {}
        for index, line in enumerate(original.lines(statistic)):
            if not (portion := line.portion) or not original.number(portion.on_hit):
                continue
            dice, faces, flat = map(original.number, (portion.dice, portion.faces, line.amount))
            if not (dice and faces) and not flat:
                continue
            kind, part = str(original.solution.value(portion.type) or ""), ("field", self.key, "damage")
            if original.solution.value(portion.category) == "persistent":
                part = ("persistent", self.key, CARD_TYPES.get(kind, "untyped"))
            elif only_persistent:
                continue
            else:
                original.facts.add("dealt_as", self.key, kind)
            source = "/".join(part)
            original.facts.add("rolled", part, source, index, dice if faces else 0, faces, flat)
            rolled = f"{dice}d{faces}" + f"{flat:+}" * bool(flat) if dice and faces else str(flat)
            formulas.setdefault(part, []).append(f"{rolled} {kind}".strip())
            original.source(source, f"it deals {' + '.join(formulas[part]).replace('+ -', '− ')}")
