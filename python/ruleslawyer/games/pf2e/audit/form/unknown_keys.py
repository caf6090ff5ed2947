"""`unknown-key`: a rule that is no rule element of Foundry's."""

from collections.abc import Iterator

from ruleslawyer.games.pf2e.audit.form.content import asking, checked_pieces, meant, writing
from ruleslawyer.games.pf2e.audit.form.retirements import retirement
from ruleslawyer.games.pf2e.tables import table
from ruleslawyer.model.fault import Fault, Severity
from ruleslawyer.model.survey import Survey


def unknown_keys(survey: Survey) -> Iterator[Fault]:
    known = table("elements")["elements"]
    for piece in survey.shared(checked_pieces):
        for rule in piece.rules:
            if rule.key in known or rule.raw.get("ignored") is True or retirement("key", rule.key):
                continue
            if not rule.key:
                message = "A rule is an object with a `key`, and this one has none."
                yield Fault("unknown-key", piece, rule.index, message, {"fields": list(map(str, rule.raw))})
                continue
            near = meant(rule.key, known)
            message = f"Foundry has no rule element `{rule.key}`.{asking(near) or ' Only a module could add it.'}"
            severity: Severity | None = None if near else "warning"
            yield Fault("unknown-key", piece, rule.index, message, {"key": rule.key}, writing(near), severity, "key")
