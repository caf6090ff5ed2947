"""The faults that the Saga system's species rules are known to have are found."""

import pytest

from ruleslawyer import KnowledgeBase


@pytest.fixture(scope="module")
def findings(corpus):
    with KnowledgeBase() as base:
        answer = base.lint([corpus / "swse"])
    assert (answer.crashed, answer.skipped) == ((), ())
    return answer.findings


def species(findings, code, **witness):
    return {each.item for each in findings if each.code == code and witness.items() <= each.witness.items()}


def test_rules_that_cannot_be_evaluated_are_the_only_errors(findings):
    errors = {(each.item, each.code) for each in findings if each.severity == "error"}
    assert errors == {(name, "invalid-rule") for name in ("Bith", "Ryn", "Herglic", "Replica Droid", "Yuuzhan Vong")}


def test_departures_from_the_schema_are_notes(findings):
    assert len(species(findings, "invalid-rule", field="description")) == 6
    assert {each.item for each in findings if "skill" in each.witness} == {"Arkanian", "Cerean", "Ithorian", "Kaminoan"}


def test_rules_that_differ_from_their_text(findings):
    def differing(aspect):
        return species(findings, "differs-from-text", aspect=aspect)

    assert differing("condition") >= {"Dashade", "Toydarian", "Talz", "Jawa"}
    assert len(differing("condition")) >= 17
    assert differing("omission") >= {"Sullustan", "Noghri", "Ewok"}
    assert differing("damage") == {"Togorian", "Trandoshan", "Mantellian Savrip"}
    assert differing("statistic") >= {"Besalisk", "Codru-Ji", "Wroonian"}


def test_the_second_claws_and_the_placeholder(findings):
    assert species(findings, "slug-collision") == {"Mantellian Savrip"}
    assert species(findings, "dangling-reference") == {"Human"}
