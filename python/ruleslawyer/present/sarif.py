"""Findings as SARIF 2.1.0, which code hosts show on the lines of a change."""

import os
from importlib.metadata import version
from pathlib import Path
from typing import Any
from urllib.parse import quote

from ruleslawyer.questions.audit.linting.answers import Finding, Lint
from ruleslawyer.questions.audit.linting.codes import Code, codes

_ROOT = "SRCROOT"


def sarif(answer: Lint, root: Path) -> dict[str, Any]:
    """Files are named from `root`. Suppressed findings are left out, since not every host would hide them."""
    used = sorted({finding.code for finding in answer.findings})
    notices = [
        {"level": level, "message": {"text": _literal(f"{', '.join(each.codes)} not checked: {each.reason}")}}
        for level, not_run in (("note", answer.skipped), ("error", answer.crashed))
        for each in not_run
    ] + [{"level": "error", "message": {"text": _literal(reason)}} for reason in answer.refused.values()]
    driver = {
        "name": "ruleslawyer",
        "version": version("ruleslawyer"),
        "rules": [_rule(codes()[each]) for each in used],
    }
    run = {
        "tool": {"driver": driver},
        "originalUriBaseIds": {_ROOT: {"uri": root.resolve().as_uri().removesuffix("/") + "/"}},
        "invocations": [{"executionSuccessful": answer.is_complete, "toolExecutionNotifications": notices}],
        "results": [_result(finding, used.index(finding.code), root) for finding in answer.findings],
    }
    return {"$schema": "https://json.schemastore.org/sarif-2.1.0.json", "version": "2.1.0", "runs": [run]}


def _literal(text: str) -> str:
    """In a message, braces make a placeholder and square brackets a link."""
    return text.replace("{", "{{").replace("}", "}}").replace("[", "\\[").replace("]", "\\]")


def _rule(code: Code) -> dict[str, Any]:
    return {
        "id": code.code,
        "shortDescription": {"text": _literal(code.summary.strip())},
        "fullDescription": {"text": _literal(code.why.strip())},
        "help": {"text": _literal(" ".join(each.strip() for each in (code.why, code.fix, code.limits) if each))},
        "defaultConfiguration": {"level": code.severity},
        "properties": {"tags": [code.family]},
    }


def _artifact(file: str, root: Path) -> dict[str, str]:
    path = Path(file).resolve()
    if not path.is_relative_to(root.resolve()):
        return {"uri": path.as_uri()}
    return {"uri": quote(os.fsencode(path.relative_to(root.resolve()).as_posix())), "uriBaseId": _ROOT}


def _result(finding: Finding, rule_index: int, root: Path) -> dict[str, Any]:
    place: dict[str, Any] = {"artifactLocation": _artifact(finding.file, root)}
    if finding.line:
        place["region"] = {"startLine": finding.line}
    subject = finding.item + (f", rule {finding.rule}" if finding.rule else "")
    fix = f"\nFix: {finding.fix}" if finding.fix else ""
    within = "/".join(filter(None, (finding.pack, finding.actor, finding.id or finding.item)))
    return {
        "ruleId": finding.code,
        "ruleIndex": rule_index,
        "level": finding.severity,
        "message": {"text": _literal(f"{subject}: {finding.message}{fix}")},
        "locations": [
            {"physicalLocation": place, "logicalLocations": [{"name": finding.item, "fullyQualifiedName": within}]}
        ],
        "partialFingerprints": {"ruleslawyer/v1": finding.fingerprint},
        "properties": {"witness": dict(finding.witness)},
    }
