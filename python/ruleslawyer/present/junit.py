"""The answer to `test` as JUnit XML, which CI services show: a suite for each file, a test for each case."""

import io
from xml.etree.ElementTree import Element, SubElement, indent, tostring

from rich.console import Console

from ruleslawyer.present.scenarios import failure, headline
from ruleslawyer.present.terminal import show
from ruleslawyer.present.text import printable
from ruleslawyer.questions.scenarios import CaseResult, ScenarioResults

_WIDTH = 120
_NOT_XML = {0xFFFE: "\\ufffe", 0xFFFF: "\\uffff"}


def junit(answer: ScenarioResults, *, proofs: bool = False) -> bytes:
    # A file that cannot be run has to show as a test, or a report would look green.
    suites = [
        (each.file, each.cases or (CaseResult(name=each.file, line=None, error=each.error),)) for each in answer.files
    ]
    root = Element("testsuites", _counts([case for _, cases in suites for case in cases]), name="ruleslawyer")
    for file, cases in suites:
        suite = SubElement(root, "testsuite", _counts(list(cases)), name=_safe(file))
        for case in cases:
            _add_case(suite, file, case, proofs)
    indent(root)
    document: bytes = tostring(root, encoding="utf-8", xml_declaration=True)
    return document + b"\n"


def _counts(cases: list[CaseResult]) -> dict[str, str]:
    return {
        "tests": str(len(cases)),
        "failures": str(sum(case.outcome == "failed" for case in cases)),
        "errors": str(sum(case.outcome == "error" for case in cases)),
        "time": f"{sum(case.seconds for case in cases):.3f}",
    }


def _add_case(suite: Element, file: str, case: CaseResult, proofs: bool) -> None:
    place = {"classname": _safe(file), "file": _safe(file), **({"line": str(case.line)} if case.line else {})}
    test = SubElement(suite, "testcase", {"name": _safe(case.name), **place, "time": f"{case.seconds:.3f}"})
    if case.error:
        SubElement(test, "error", message=_safe(case.error)).text = _safe(case.error)
    elif case.mismatches:
        page = io.StringIO()
        screen = Console(file=page, width=_WIDTH, color_system=None, markup=False, highlight=False, emoji=False)
        show(screen, *failure(file, case, proofs=proofs))
        message = _safe("; ".join(map(headline, case.mismatches)))
        SubElement(test, "failure", message=message).text = page.getvalue().translate(_NOT_XML)


def _safe(text: str) -> str:
    return printable(text).translate(_NOT_XML)
