import json

import pytest

from ruleslawyer.errors import RulesLawyerError
from ruleslawyer.sources.documents import parse_document, parse_json, read_document

DOUBLING = "a0: &a0 [x, x]\n" + "".join(f"a{n + 1}: &a{n + 1} [*a{n}, *a{n}]\n" for n in range(40))
BROKEN = {
    "empty.json": (b" \n", None, "empty"),
    "comma.json": (b'{\n  "a": 1\n  "b": 2}', "line 3, column 3", "not valid JSON"),
    "cut.json": (b'{"a": [1, 2', "line 1, column 12", "cut off"),
    "cut-in-text.json": (b'{"a": "unfini', "line 1, column 7", "cut off"),
    "binary.json": (b'{"a": "caf\xe9\0"}', "byte 10", "not UTF-8"),
    "deep.json": (b"[" * 200_000, None, "nested too deeply"),
    "digits.json": (b"9" * 5000, None, "too many digits"),
    "indent.yaml": (b"a: 1\n b: 2\n", "line 2, column 3", "not valid YAML"),
    "code.yaml": (b"!!python/name:os.getcwd", "line 1, column 1", "not valid YAML"),
    "deep.yaml": (b"[" * 300 + b"]" * 300, "line 1, column 101", "nested too deeply"),
    "loop.yaml": (b"a: &a [*a]", "line 1, column 8", "contains it"),
    "doubling.yaml": (DOUBLING.encode(), "line 18, column 12", "repeat too much"),
    "twice.yaml": (b"levels:\n  3: a\n  '3': b\n", "line 3, column 3", "“3” is given on line 2 already"),
    "tab.yaml": (b"a:\n\tb: 1\n", "line 2, column 1", "a tab indents"),
    "pasted.yaml": ("a:\xa0b\nc: d\n".encode(), "line 2, column 2", "no-break space"),
    "date.yaml": (b"2020-01-01: a", None, "key that is not text"),
}


@pytest.mark.parametrize("name", BROKEN)
def test_an_error_names_the_file_the_place_and_the_cause(tmp_path, name):
    contents, place, cause = BROKEN[name]
    (file := tmp_path / name).write_bytes(contents)
    with pytest.raises(RulesLawyerError, match=cause) as raised:
        read_document(file)
    assert (raised.value.file, raised.value.place) == (str(file), place)


@pytest.mark.parametrize("name", ["missing.json", "."])
def test_what_cannot_be_opened(tmp_path, name):
    with pytest.raises(RulesLawyerError, match=r"no such file or folder|cannot be read") as raised:
        read_document(tmp_path / name)
    assert raised.value.file == str(tmp_path / name)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
@pytest.mark.parametrize("name", ["hero.json", "hero.YML"])
def test_files_as_windows_saves_them(tmp_path, name, encoding):
    (tmp_path / name).write_bytes('{"name": "Éowyn"}\r\n'.encode(encoding))
    assert read_document(tmp_path / name) == {"name": "Éowyn"}


def test_yaml_gives_only_what_json_could(tmp_path):
    (tmp_path / "a.yaml").write_text("5: &day [2020-01-01]\nagain: *day")
    assert read_document(tmp_path / "a.yaml") == {"5": ["2020-01-01"], "again": ["2020-01-01"]}


def test_a_key_may_override_one_that_is_merged_in(tmp_path):
    (file := tmp_path / "merge.yaml").write_text("a: &a {x: 1, y: 2}\nb: {<<: *a, x: 3}\n")
    assert read_document(file)["b"] == {"x": 3, "y": 2}


@pytest.mark.parametrize(
    "text",
    [
        r'{"half a pair": "\ud800", "pair": "\ud83d\ude00", "nul": "\u0000"}',
        "[1, 1.0, -0, -0.0, 1e2, 0.1, 1e999, NaN, -Infinity, 123456789012345678901234567890]",
        '{"twice": 1, "other": 2, "twice": 3}',
        "[" * 250 + "]" * 250,
    ],
    ids=["escapes", "numbers", "repeated key", "deep"],
)
def test_json_means_what_the_standard_library_takes_it_for(text):
    expected = repr(json.loads(text))
    assert repr(parse_document(text.encode(), "a.json")) == repr(parse_json(text, "a.db")) == expected
