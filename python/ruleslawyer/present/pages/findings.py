"""The pages of `lint`: findings that can be filtered, and what their codes mean."""

from collections import Counter
from collections.abc import Sequence

from ruleslawyer.present import lint_wording
from ruleslawyer.present.pages.frame import render
from ruleslawyer.questions.audit.linting.answers import Finding, Lint
from ruleslawyer.questions.audit.linting.codes import SEVERITIES, Code, codes


def findings_page(answer: Lint, paths: Sequence[str]) -> str:
    counts = Counter(finding.severity for finding in answer.findings)
    sources = Counter(map(_source_of, answer.findings))
    return render(
        "findings",
        also=("codes",),
        paths=paths,
        answer=answer,
        findings=sorted(answer.findings, key=lambda finding: SEVERITIES.index(finding.severity)),
        severities={severity: counts[severity] for severity in SEVERITIES if counts[severity]},
        by_code=sorted(Counter(finding.code for finding in answer.findings).items()),
        sources=sorted(sources.items()),
        source_of=_source_of,
        codes={each.code: codes()[each.code] for each in (*answer.findings, *answer.suppressed)},
        failures=[*answer.refused.values(), *map(lint_wording.crash_of, answer.crashed)],
        wording=lint_wording,
    )


def codes_page(chosen: Sequence[Code]) -> str:
    return render("codes", codes=chosen, wording=lint_wording)


def _source_of(finding: Finding) -> str:
    return finding.pack or finding.file
