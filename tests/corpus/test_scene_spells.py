"""Scenes in which the iconics cast the packs' own spells."""

from ruleslawyer import KnowledgeBase


def test_bless_radiates_from_its_caster_alone(corpus):
    iconics = corpus / "pf2e" / "packs" / "iconics"
    places = {"kyra": [0, 0], "valeros": [3, 0], "amiri": [5, 0]}
    creatures = {
        who: {"file": str(iconics / f"{who}-level-5.json"), "at": at, "side": "party"} for who, at in places.items()
    }
    scene = {"game": "pf2e", "creatures": creatures, "events": [{"cast": {"by": "kyra", "spell": "bless"}}]}
    after = KnowledgeBase(packs=[corpus / "pf2e"]).play(scene).standing.creatures
    assert [bool(after[who]["effects"]) for who in places] == [True, True, False]
