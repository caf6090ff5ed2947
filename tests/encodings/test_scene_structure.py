"""The rules for scenes, as texts. Their steps ignore unknown predicates, so a typo shows only here."""

import re
from collections import Counter
from functools import cache
from pathlib import Path

import pytest
import yaml

import ruleslawyer
from encoding_text import rules_of, with_includes
from ruleslawyer.questions.scenes.wording import phrases
from ruleslawyer.resources import ENCODINGS, KB
from ruleslawyer.solver.step_statements import statements_for

GAMES = sorted(folder.parent.name for folder in ENCODINGS.glob("*/scenes"))
PACKAGE = Path(ruleslawyer.__file__).parent
OUTPUTS = {name for rule in rules_of((ENCODINGS / "scenes/outputs.lp").read_text("utf-8")) for name in rule.positive}
GIVEN_TO_EVERY_STEP = {"happens", "answer", "answered", "step_number"}


@cache
def files_of(game):
    return sorted(
        file for top in (ENCODINGS, KB) for part in ("", game) for file in (top / part / "scenes").rglob("*.lp")
    )


FILES = sorted({file for game in GAMES for file in files_of(game)})
each_file = pytest.mark.parametrize("file", FILES, ids=lambda file: "/".join(file.parts[-3:]))
each_game = pytest.mark.parametrize("game", GAMES)


@cache
def code(file):
    return re.sub(r'"[^"\n]*"|%.*', "", file.read_text("utf-8"))


@cache
def rules(file):
    return rules_of(file.read_text("utf-8"))


@cache
def derived(file):
    return {head for rule in rules(file) for head in rule.heads} - OUTPUTS


@cache
def read(file):
    return {predicate for rule in rules(file) for predicate in rule.positive | rule.guarded} - OUTPUTS


def names(predicates):
    return {predicate.partition("/")[0] for predicate in predicates}


@cache
def opening(file):
    return file.read_text("utf-8").partition("\n\n")[0]


@cache
def words(text):
    return set(re.findall(r"\b[a-z]\w*", text))


def concluded(game, pattern):
    return {name for file in files_of(game) for name in re.findall(pattern + r"\s*([a-z]\w*)", code(file))}


def pooled(text):
    """The name of each alternative in a `marks(a(X); b(Y))`, and likewise for `sets` and `starts`."""
    for start in re.finditer(r"\b(?:sets|starts|marks)\(", text):
        depth, is_first = 1, True
        for token in re.findall(r"\w+|\S", text[start.end() :].partition(":-")[0]):
            if is_first:
                yield token
            depth += (token == "(") - (token == ")")
            is_first = depth == 1 and token == ";"
            if depth == 0:
                break


def tabled(game):
    """The keys of a game's tables, which its set-up may put in the state."""
    return {name for file in KB.glob(f"{game}/scenes/*.yaml") for name in yaml.safe_load(file.read_bytes())}


def python_names(game):
    files = [*PACKAGE.glob(f"games/{game}/scenes/**/*.py"), *PACKAGE.glob("*/scenes/*.py")]
    return {name for file in files for name in re.findall(r'"([a-z]\w*)"', file.read_text("utf-8"))}


@cache
def given_at_run_time(game):
    """The state, what steps mark, and the facts of events."""
    marked = {name for file in files_of(game) for name in pooled(code(file))}
    return marked | tabled(game) | python_names(game) | GIVEN_TO_EVERY_STEP


@each_file
def test_the_header_names_what_the_file_reads_from_other_rules(file):
    assert re.search(r"(?ms)^% Reads .*^% Derives ", opening(file))
    from_outside = read(file).difference(*map(derived, with_includes(file)))
    assert names(from_outside).difference(words(opening(file)), *map(given_at_run_time, GAMES)) == set()


@each_file
def test_variables_are_whole_words_or_axes(file):
    assert re.findall(r"\b(?![XYZ]\b)[A-Z]\w?\b", code(file)) == []


def test_no_name_stands_for_another_term():
    """A step takes each name for itself when it picks the rules that could fire."""
    assert [file.name for file in FILES if "#const" in code(file)] == []


@each_game
def test_what_a_header_does_not_name_is_private(game):
    """The files of a step share one namespace, so two helpers of one name would feed each other's rules."""
    files = files_of(game)
    private = {file: {each for each in derived(file) if not names([each]) & words(opening(file))} for file in files}
    clashes = {
        (file.name, other.name, name)
        for file in files
        for other in files
        for name in private[file] & (derived(other) | read(other))
        if other != file
    }
    assert clashes == set()


@each_game
def test_whatever_a_game_reads_is_provided(game):
    """The neutral files may read inputs that only some games give."""
    provided = given_at_run_time(game) | names(name for file in files_of(game) for name in derived(file))
    own = [file for file in files_of(game) if game in file.parts[-4:]]
    assert {(file.name, name) for file in own for name in names(read(file)) - provided} == set()


@each_game
def test_every_happening_that_a_game_handles_can_happen(game):
    handled = {name for file in files_of(game) for name in re.findall(r"\bhappens\(([a-z]\w*)", code(file))}
    elsewhere = " ".join(re.sub(r"\bhappens\([a-z]\w*", "", code(file)) for file in files_of(game))
    own = {name for file in files_of(game) if game in file.parts[-4:] for name in words(code(file))}
    assert (handled & own) - words(elsewhere) - python_names(game) == set()
    assert all(statements_for(game, name) for name in handled & own if f"not happens({name}" not in elsewhere)


@each_game
def test_every_sentence_has_words_and_every_broken_rule_its_section(game):
    known, broken = phrases(game), concluded(game, r"\bbreaks\(")
    told = concluded(game, r"\btells\([^,()]*(?:\([^()]*\))?,") | concluded(game, r"\bdoubts\(")
    assert (told | broken) - known.keys() == set()
    assert {name for name in broken if not isinstance(known[name], dict)} == set()


@each_game
def test_no_two_files_of_a_game_word_one_sentence(game):
    files = KB.glob(f"{game}/scenes/words/*.yaml")
    counts = Counter(name for file in files for name in yaml.safe_load(file.read_bytes()))
    assert [name for name, count in counts.items() if count > 1] == []
