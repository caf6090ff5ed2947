"""Rules that no statistic lists, such as adjustments and grants, laid out as lines so that they get verdicts too."""

from ruleslawyer.games.slugs import sluggify
from ruleslawyer.model.condition import Condition, any_of
from ruleslawyer.model.expression import Choose
from ruleslawyer.model.preparation import Preparation
from ruleslawyer.model.source import Source
from ruleslawyer.model.statistic import Gate, Line
from ruleslawyer.model.store import stated_value


def rule_lines(preparation: Preparation, slug: str) -> list[Line]:
    """One for each such rule of the item of this name, or that grants one. It applies if it acts in any place."""
    guards = [(write.source, write.guard, "") for write in preparation.writes]
    for assumption in preparation.assumptions:
        if isinstance(grant := assumption.expression, Choose):
            link = str(stated_value(grant.then)[0])
            guards.append((assumption.source, grant.condition, link.rpartition(".")[2]))
    by_rule: dict[str, tuple[Source, list[Condition]]] = {}
    for source, guard, granted in guards:
        if source and source.index is not None and slug in (sluggify(source.carrier.name), sluggify(granted)):
            by_rule.setdefault(source.title, (source, []))[1].append(guard)
    return [
        Line(slug, source.carrier.name, source, gates=[Gate("predicate-failed", any_of(*tests))], text=source.key)
        for source, tests in by_rule.values()
    ]
