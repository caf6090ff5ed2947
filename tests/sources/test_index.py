import json
import multiprocessing
import os
import sqlite3
from contextlib import closing
from types import SimpleNamespace

import pytest

from ruleslawyer.errors import RulesLawyerError
from ruleslawyer.sources import indexing
from ruleslawyer.sources.entries import Listing
from ruleslawyer.sources.library import Library

needs_fork = pytest.mark.skipif(not hasattr(os, "fork"), reason="starts processes by forking")


def describe(document):
    name = document.get("name")
    return Listing("game", "item", document.get("id", ""), name, name, name, name) if name else None


@pytest.fixture
def source(tmp_path):
    """A folder with two items. `open()` indexes it, and `read` lists the files that the last opening read."""
    root, home, read, libraries = tmp_path / "source", tmp_path / "home", [], []

    def write(name, contents):
        (root / name).parent.mkdir(parents=True, exist_ok=True)
        (root / name).write_text(json.dumps(contents))

    def note(files, _):
        read.extend(files)
        return files

    def open_library(progress=note, starters=()):
        read.clear()
        libraries.append(Library(starters, [root], describe, progress, home))
        return libraries[-1]

    write("gear/axe.json", {"name": "axe", "id": "A1"})
    write("gear/bow.json", {"name": "bow"})
    yield SimpleNamespace(root=root, home=home, read=read, write=write, open=open_library)
    for library in libraries:
        library.close()


@pytest.fixture(params=["small", "large"])
def either_size(request, monkeypatch):
    """A large source has only its folders watched."""
    if request.param == "large":
        monkeypatch.setattr(indexing, "_MOST_FILES_WATCHED", 0)


def names(library):
    return sorted(entry.listing.name for entry in library.entries("game"))


def test_documents_are_found_by_slug_or_id_and_read_once(source):
    source.open()
    assert len(source.read) == 2
    library = source.open()
    (entry,) = library.find("game", "axe")
    assert (entry.pack, library.document(entry)) == ("gear", {"name": "axe", "id": "A1"})
    assert library.find("game", "A1") == [entry]
    assert library.find("other", "axe") == library.find("game", "' OR 1 --") == library.find("game", "\ud800") == []
    assert source.read == []


@pytest.mark.usefixtures("either_size")
class TestChanges:
    def test_an_added_file(self, source):
        source.open()
        source.write("gear/new/club.json", {"name": "club"})
        assert len(source.open().find("game", "club")) == 1
        assert source.read == [str(source.root / "gear/new/club.json")]

    def test_a_removed_file(self, source):
        source.open()
        (source.root / "gear/axe.json").unlink()
        assert source.open().find("game", "axe") == []

    @pytest.mark.parametrize(("name", "found"), [("axe", 0), ("hatchet", 1)])
    def test_a_file_edited_in_place(self, source, name, found):
        source.open()
        source.write("gear/axe.json", {"name": "hatchet"})
        assert len(source.open().find("game", name)) == found

    def test_an_edited_file_of_several_documents(self, source):
        source.write("all.json", [{"name": "club", "bulk": 1}, "stray"])
        source.open()
        source.write("all.json", [{"name": "club", "bulk": 10}])
        library = source.open()
        assert [library.document(entry)["bulk"] for entry in library.find("game", "club")] == [10]

    def test_an_edited_language_file(self, source):
        source.write("lang/de.json", {"Gear": {"Axe": "Axt"}})
        source.write("lang/en.json", {"Gear": {"Axe": "Axe"}})
        assert source.open().label("Gear.Axe") == "Axe"
        source.write("lang/en.json", {"Gear": {"Axe": "Hatchet"}})
        assert source.open().label("Gear.Axe") == "Hatchet"

    def test_a_broken_file_is_reported_until_it_is_mended(self, source):
        (source.root / "gear/bow.json").write_text('{"name": ')
        source.open()
        library = source.open()
        (warning,) = library.warnings()
        assert "bow.json: line 1, column 10" in warning
        assert names(library) == ["axe"]
        source.write("gear/bow.json", {"name": "bow"})
        assert source.open().warnings() == []


def test_an_open_library_lists_what_another_has_indexed_since(source):
    library = source.open()
    assert names(library) == ["axe", "bow"]
    source.write("gear/club.json", {"name": "club"})
    source.open()
    assert names(library) == ["axe", "bow", "club"]


def test_the_users_document_replaces_a_starter_of_the_same_name(source, tmp_path):
    (starter := tmp_path / "starter.json").write_text('[{"name": "axe", "id": "S1"}, {"name": "club"}]')
    library = source.open(starters=[starter])
    assert [[entry.source for entry in library.find("game", key)] for key in ("axe", "S1", "club")] == [[1], [1], [0]]


def test_a_source_that_is_not_there(tmp_path):
    with pytest.raises(RulesLawyerError, match="lost: no such file or folder"):
        Library([], [tmp_path / "lost"], describe, lambda files, _: files, tmp_path)


def test_with_nowhere_to_keep_an_index_the_answers_are_the_same(source):
    source.home.write_text("a file where the folder should be")
    assert names(source.open()) == ["axe", "bow"]


def overwrite_page_of(name):
    def damage(file):
        with closing(sqlite3.connect(file)) as database:
            query = "SELECT rootpage, page_size FROM sqlite_master, pragma_page_size WHERE name = ?"
            page, size = database.execute(query, (name,)).fetchone()
        with file.open("r+b") as stream:
            stream.seek((page - 1) * size)
            stream.write(b"\xff" * size)

    return damage


DAMAGE = {
    "garbage": lambda file: file.write_bytes(b"not a database" * 100),
    "emptied": lambda file: file.write_bytes(b""),
    "truncated": lambda file: os.truncate(file, 5000),
    "documents": overwrite_page_of("documents"),
    "files": overwrite_page_of("files"),
}


@pytest.mark.parametrize("damage", DAMAGE)
@pytest.mark.parametrize("question", [names, lambda library: library.find("game", "axe")], ids=["all", "one"])
def test_a_damaged_index_is_rebuilt_on_disk(source, damage, question):
    with closing(source.open()) as library:
        expected = question(library)
    (file,) = source.home.rglob("*.sqlite")
    DAMAGE[damage](file)
    assert question(source.open()) == expected
    assert question(source.open()) == expected
    assert source.read == []


@needs_fork
@pytest.mark.parametrize("indexed_before", [False, True])
def test_a_killed_process_leaves_no_half_index(source, indexed_before, monkeypatch):
    def die_halfway(files, _):
        yield from files[: len(files) // 2]
        os._exit(9)

    if indexed_before:
        source.open().close()
    # Enough to overflow SQLite's page cache, so that the unfinished transaction has reached the file.
    monkeypatch.setattr(indexing, "_CACHE_KILOBYTES", 100)
    for number in range(8):
        source.write(f"more/{number}.json", [{"name": f"item-{number}", "text": "x" * 100_000}])
    process = multiprocessing.get_context("fork").Process(target=source.open, args=(die_halfway,))
    process.start()
    process.join(60)
    assert process.exitcode == 9
    assert len(names(source.open())) == 10
    assert len(source.read) == (8 if indexed_before else 10)


@needs_fork
def test_processes_that_start_at_once_share_one_indexing(source):
    def start():
        together.wait(60)
        answers.put((len(names(source.open())), len(source.read)))

    for number in range(198):
        source.write(f"more/{number}.json", {"name": f"item-{number}"})
    context = multiprocessing.get_context("fork")
    together, answers = context.Barrier(3), context.Queue()
    processes = [context.Process(target=start) for _ in range(3)]
    for process in processes:
        process.start()
    seen = sorted(answers.get(timeout=60) for _ in processes)
    for process in processes:
        process.join(60)
    assert seen == [(200, 0), (200, 0), (200, 200)]


@pytest.mark.parametrize("is_noticed_elsewhere", [False, True])
def test_a_library_that_outlives_an_edit_stores_nothing_stale(source, is_noticed_elsewhere):
    def powers(library):
        return library.digest("powers", [], lambda: [library.document(e).get("power") for e in library.entries("game")])

    source.write("sword.json", {"name": "sword", "power": 1})
    old = source.open()
    assert 1 in powers(old)
    source.write("sword.json", {"name": "sword", "power": 22})
    (source.open() if is_noticed_elsewhere else old).find("game", "sword")
    assert 22 in powers(old)
    assert 22 in powers(source.open())


def test_a_digest_is_read_once_and_until_an_input_changes(source, tmp_path):
    source.write("sword.json", {"name": "sword"})
    phrases = tmp_path / "phrases.txt"
    phrases.write_text("old")

    def words(library):
        return library.digest("words", [phrases], lambda: [phrases.read_text()])

    maker, reader = source.open(), source.open()
    assert words(maker) is words(maker)
    assert words(reader) is words(reader)
    phrases.write_text("newer")
    assert words(maker) == words(reader) == ["newer"]
