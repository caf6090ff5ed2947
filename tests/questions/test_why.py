import pytest

from commands import CHECKOUT
from ruleslawyer import KnowledgeBase, Situation


@pytest.fixture(scope="module")
def fighter():
    with KnowledgeBase() as base:
        yield base.load(CHECKOUT / "examples/pf2e/fighter.json")


def texts(reason):
    return [reason.text, *(text for part in reason.because for text in texts(part))]


def line(answer, slug):
    return next(modifier for modifier in answer.modifiers if modifier.slug == slug)


def test_every_total_is_its_base_and_the_modifiers_that_apply(fighter):
    situation = Situation(with_items=["heroism=9", "bless", "frightened=2", "clumsy=1", "prone"])
    for name, figure in fighter.sheet(situation).statistics.items():
        if figure.total is not None:
            answer = fighter.why(name, situation)
            counted = [each.value or 0 for each in answer.modifiers if each.verdict == "applies"]
            assert answer.total == figure.total == answer.base + sum(counted), name


def test_a_proof_follows_a_grant_back_to_the_question(fighter):
    proof = texts(line(fighter.why("ac", Situation(with_items="prone")), "off-guard").because)
    assert any("granted by Prone" in text for text in proof)
    assert "the question adds Prone, with `--with`" in proof


def test_a_proof_shows_how_a_value_was_computed(fighter):
    proof = texts(line(fighter.why("will", Situation(with_items="heroism=6")), "heroism").because)
    assert any("a level of 6" in text for text in proof)


def test_a_loser_points_at_the_winner(fighter):
    answer = fighter.why("attack:longsword", Situation(with_items=["bless", "heroism=6"]))
    assert line(answer, "bless").beaten_by.id == line(answer, "heroism").id


def test_a_slug_of_another_statistic_says_where_it_belongs(fighter):
    bless = line(fighter.why("ac", Situation(with_items="bless"), slug="bless"), "bless")
    assert bless.verdict == "other-statistic" and "attack:longsword" in bless.because.text


def test_a_question_leaves_the_creature_as_it_was(fighter):
    before = fighter.sheet().to_json()
    fighter.sheet(Situation(with_items=["drained=2"], without_items=["full-plate"], at_level=9))
    assert fighter.sheet().to_json() == before
