"""The Pathfinder creature as evaluation sees it, and the facts that are drawn from it."""

from dataclasses import replace

from ruleslawyer.errors import RulesLawyerError
from ruleslawyer.games.pf2e.creature import Creature
from ruleslawyer.games.pf2e.subject import Actor
from ruleslawyer.model.conversion import Derivation
from ruleslawyer.model.expression import Expression
from ruleslawyer.model.preparation import Preparation, Settled
from ruleslawyer.model.situation import Situation
from ruleslawyer.model.statistic import Line, Statistic
from ruleslawyer.model.values import is_number
from ruleslawyer.solver.program import Program
from ruleslawyer.solver.search import Facts
from ruleslawyer.solver.settling import Inquiry, settle

_WITHOUT_LEVEL = "proficiency-without-level"


class Original:
    """`sources` has the derivation of each figure that a fact names."""

    creature: Creature

    def __init__(self, actor: Actor, situation: Situation) -> None:
        kind = actor.record.common.type
        if kind not in ("npc", "character"):
            raise RulesLawyerError(f"only an NPC or a character converts, and this is a {kind}", file=actor.record.file)
        if kind == "character":  # A stat block ignores the variant, so its level comes off later.
            situation = replace(situation, variants=tuple(dict.fromkeys([*situation.variants, _WITHOUT_LEVEL])))
        self._actor = actor
        outcome = settle(Inquiry(self, situation, self._ask))
        self.solution = outcome.solution
        self.statistics = {name: each for name, each in outcome.asked.items() if self.solution.holds(each.exists)}
        self.facts = Facts()
        self.sources: dict[str, Derivation] = {}
        self.not_converted: list[tuple[str, str]] = []

    def prepare(self, situation: Situation, settled: Settled) -> Preparation:
        self.creature = self._actor.prepared(situation, settled)
        return self.creature.preparation

    def _ask(self, preparation: Preparation, program: Program) -> dict[str, Statistic]:
        abilities = tuple(
            f"{kind}:{item.slug}" for item in self.creature.of_type("action") for kind in ("dc", "damage")
        )
        extra = {name: build for name, build in preparation.off_sheet.items() if name.startswith(abilities)}
        statistics = {name: build() for name, build in (extra | preparation.statistics).items()}
        for statistic in statistics.values():
            program.ask(statistic)
            program.ask(statistic.exists)
            for wording in statistic.details.values():
                program.ask_wording(wording)
            for line in statistic.lines:
                program.ask(line)
                program.ask_wording(line.label)
                program.ask_wording(line.text)
                for part in (*(line.portion or ()), line.amount, *line.details.values()):
                    if part is not None:
                        program.ask(part)
        return statistics

    def number(self, part: Expression | Statistic | None) -> int:
        value = None if part is None else self.solution.value(part)
        return int(value) if value is not None and is_number(value) else 0

    def lines(self, name: str) -> list[Line]:
        """Those of a statistic that apply."""
        lines = self.statistics[name].lines if name in self.statistics else []
        return [line for line in lines if self.solution.verdict(line) == "applies"]

    def detail(self, name: str, key: str) -> str:
        return self.solution.words(self.statistics[name].details.get(key, ""))

    def source(self, name: str, text: str, *because: Derivation) -> str:
        self.sources[name] = Derivation("original", text, because)
        return name

    def total(self, name: str) -> tuple[str, int]:
        """A statistic as a source, and its total."""
        statistic = self.statistics[name]
        total = self.number(statistic)
        parts = [
            Derivation("modifier", f"{self.solution.words(line.label)} {self.number(line.amount):+}")
            for line in self.lines(name)
            if line.amount is not None
        ]
        shown = f"{total:+}" if statistic.form == "modifier" else f"{total} {statistic.unit}".strip()
        return self.source(name, f"{statistic.label} is {shown}", *(parts if len(parts) > 1 else ())), total

    def skip(self, name: str, reason: str) -> None:
        if (name, reason) not in self.not_converted:
            self.not_converted.append((name, reason))
