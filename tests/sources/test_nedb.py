import json

from ruleslawyer import KnowledgeBase
from ruleslawyer.sources.nedb import parse_nedb


def parsed(*lines, ending="\n"):
    text = ending.join(line if isinstance(line, str) else json.dumps(line, ensure_ascii=False) for line in lines)
    return parse_nedb(text.encode(), "feats.db")


def test_a_later_line_replaces_an_earlier_one():
    lines = [{"_id": "a", "name": "Old"}, {"_id": "b"}, {"_id": "a", "name": "New"}]
    assert parsed(*lines) == ([lines[2], lines[1]], [])


def test_a_deleted_document_is_gone_until_it_is_written_again():
    document, deletion = {"_id": "a"}, {"_id": "a", "$$deleted": True}
    assert parsed(document, deletion) == ([], [])
    assert parsed(deletion, document, deletion, document) == ([document], [])


def test_documents_without_an_id_are_all_kept():
    assert parsed({"name": "A"}, {"name": "B"}) == ([{"name": "A"}, {"name": "B"}], [])


def test_only_a_newline_ends_a_line():
    document = {"_id": "a", "name": "one\u2028two"}
    assert parsed(document, "", {"_id": "b"}, "", ending="\r\n") == ([document, {"_id": "b"}], [])


def test_a_damaged_line_is_reported_and_loses_no_other():
    documents, (problem,) = parsed({"_id": "a"}, '{"_id": "b", "na', {"_id": "c"})
    assert documents == [{"_id": "a"}, {"_id": "c"}]
    assert (problem.file, problem.place) == ("feats.db", "line 2")


def test_a_damaged_line_becomes_a_warning(tmp_path):
    feat = {"_id": "a", "name": "Whistler", "type": "feat", "system": {"benefit": "You whistle."}}
    (tmp_path / "feats.db").write_text(json.dumps(feat) + "\n{oops\n", encoding="utf-8")
    with KnowledgeBase([tmp_path]) as knowledge:
        (warning,) = knowledge.warnings
    assert "feats.db" in warning
    assert "line 2" in warning
