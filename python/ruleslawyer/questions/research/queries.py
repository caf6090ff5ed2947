"""`query`: a user's own program, solved over the view."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Any, Unpack

from ruleslawyer.errors import RulesLawyerError, near_names
from ruleslawyer.model.preparation import Subject
from ruleslawyer.model.situation import Situation
from ruleslawyer.questions.research.answers import Model, QueryAnswer, QuerySettings
from ruleslawyer.questions.research.creature import CreatureView
from ruleslawyer.questions.research.exports import CONTENT, game_of_creature
from ruleslawyer.questions.research.misspellings import Literal
from ruleslawyer.questions.research.view import chosen_game, games_left_out, view_text
from ruleslawyer.questions.research.vocabulary import VIEW, names_in
from ruleslawyer.solver.confinement import Limits, confined
from ruleslawyer.sources.library import Library

_SIGNATURES = {predicate.signature: predicate for predicate in VIEW.values()}
_INPUTS = {VIEW[name].signature for name in names_in("input")}
_LONGEST_TIME, _LEAST_MEMORY, _MOST = 1_000_000, 64, 1_000_000_000


def query_content(library: Library, program: str, **settings: Unpack[QuerySettings]) -> QueryAnswer:
    game = chosen_game(settings.get("game"), library)
    answer = _Query(program, settings, has_creature=False).answer(game, library, None, "")
    return answer if settings.get("game") else replace(answer, notes=(*answer.notes, *games_left_out(game, library)))


def query_creature(
    subject: Subject, file: str, library: Library, program: str, situation: Situation, **settings: Unpack[QuerySettings]
) -> QueryAnswer:
    game = game_of_creature(subject, file, settings.get("game"))
    return _Query(program, settings, has_creature=True).answer(game, library, CreatureView(subject, situation), file)


class _Query:
    """A program is checked when this is made, so that a mistake in it does not wait for the content to be read."""

    def __init__(self, program: str, settings: QuerySettings, *, has_creature: bool) -> None:
        self._program, self._name = program, settings.get("program_name", "the query")
        self._models = settings.get("models", 1)
        self._limits = Limits(settings.get("time_limit", 30), settings.get("memory_limit", 1024))
        _check_settings(self._models, self._limits)
        constants = {name: str(value) for name, value in settings.get("constants", {}).items()}
        self._outline = confined("read", {"program": program, "constants": constants}, self._limits, self._name)
        if "ran_out" not in self._outline:
            self._check_vocabulary(has_creature)

    def answer(self, game: str, library: Library, creature: CreatureView | None, file: str) -> QueryAnswer:
        reply, notes = (self._outline, []) if "ran_out" in self._outline else self._solve(game, library, creature)
        models = tuple(Model(each["atoms"], tuple(each["cost"])) for each in reply.get("models", ()))
        shown = dict.fromkeys(signature for model in models for signature in model.atoms)
        left_out, remarks = creature.remarks if creature else ((), ())
        return QueryAnswer(
            name=creature.preparation.name if creature else CONTENT,
            summary=creature.preparation.summary if creature else game,
            file=file,
            game=game,
            models=models,
            columns={signature: names for signature in shown if any(names := self._columns(signature))},
            optimal=reply["optimal"] if models and models[0].cost else None,
            has_more=reply.get("has_more", True),
            ran_out=reply["ran_out"],
            unevaluated=left_out,
            notes=(*remarks, *notes, *(f"In {self._name}, {each}" for each in reply.get("warnings", ()))),
        )

    def _solve(self, game: str, library: Library, creature: CreatureView | None) -> tuple[dict[str, Any], list[str]]:
        outline = self._outline
        wanted = [_SIGNATURES[signature].name for signature in outline["reads"] if signature in _SIGNATURES]
        literals = [Literal(*each) for each in outline["literals"]]
        view, notes = view_text(wanted, game, library, creature, outline["texts"], literals)
        own = [] if outline["has_show"] else [each for each in outline["derives"] if each not in _INPUTS]
        view += "#show.\n" + "".join(f"#show {signature}.\n" for signature in own)
        request = {"program": self._program, "view": view, "arguments": outline["arguments"], "models": self._models}
        return confined("solve", request, self._limits, self._name), notes

    def _columns(self, signature: str) -> list[str]:
        known = _SIGNATURES.get(signature)
        return list(known.arguments if known else self._outline["columns"].get(signature, ()))

    def _check_vocabulary(self, has_creature: bool) -> None:
        derives, reads = self._outline["derives"], self._outline["reads"]
        for signature, line in derives.items():
            if (known := _SIGNATURES.get(signature.lstrip("-"))) and signature not in _INPUTS:
                raise self._error(f"{known} belongs to the view, so a query cannot derive it; use another name", line)
        for signature, line in reads.items():
            known = _SIGNATURES.get(signature)
            if known and known.part == "creature" and not has_creature:
                raise self._error(f"{known} is about a creature; name its file after the program", line)
            if not (known or signature in derives or signature in self._outline["declares"]):
                raise self._error(f"there is no predicate {signature}.{_hint(signature, derives)}", line)
        if (line := reads.get(VIEW["satisfied"].signature)) and VIEW["ask"].signature not in derives:
            raise self._error(f"{VIEW['satisfied']} holds only where the query derives {VIEW['ask']}", line)

    def _error(self, cause: str, line: int) -> RulesLawyerError:
        return RulesLawyerError(cause, file=self._name, place=f"line {line}")


def _hint(signature: str, derived: Mapping[str, int]) -> str:
    name = signature.partition("/")[0]
    known = {each.partition("/")[0]: each for each in derived} | {each: str(VIEW[each]) for each in VIEW}
    near = [name] if name in known else near_names(name, known, limit=2)
    if near:
        return f" Did you mean {' or '.join(known[each] for each in near)}?"
    return f" The view has {', '.join(VIEW)}."


def _check_settings(models: int, limits: Limits) -> None:
    if not 0 <= models <= _MOST:
        raise RulesLawyerError(f"it should be from 1 to {_MOST:,}, or 0 for all, not {models}", place="--models")
    if not 0 < limits.seconds <= _LONGEST_TIME:
        cause = f"it should be above 0 and at most {_LONGEST_TIME:,} seconds, not {limits.seconds:g}"
        raise RulesLawyerError(cause, place="--time-limit")
    if not _LEAST_MEMORY <= limits.megabytes <= _MOST:
        cause = f"it should be from {_LEAST_MEMORY} to {_MOST:,} megabytes, not {limits.megabytes}"
        raise RulesLawyerError(cause, place="--memory-limit")
