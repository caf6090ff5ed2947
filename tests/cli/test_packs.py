"""`packs`, and what it reads: a Foundry data folder, an archive, a download."""

import io
import json
import threading
import time
import zipfile
from concurrent.futures import ThreadPoolExecutor
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import pytest

from commands import run
from games.pf2e.builders import adventurer, character, flat, item
from ruleslawyer.sources import settings
from sources.databases import write_database


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    monkeypatch.setenv("RULESLAWYER_HOME", str(tmp_path / "home"))
    return tmp_path / "home"


def effect(name, value):
    return item("effect", name, flat(value)) | {"_id": name.ljust(16, "x")}


def manifest(folder, kind, **fields):
    folder.mkdir(parents=True, exist_ok=True)
    (folder / f"{kind}.json").write_text(json.dumps({"id": folder.name, "version": "1.2", **fields}))


def actor_rows(name, own_id, level=5):
    actor = character(level=level) | {"name": name, "_id": own_id, "items": ["cls"]}
    return {f"!actors!{own_id}": actor, f"!actors.items!{own_id}.cls": adventurer() | {"_id": "cls"}}


@pytest.fixture
def foundry(tmp_path):
    data = tmp_path / "Foundry Données" / "Data"
    system, module, world = data / "systems/pf2e", data / "modules/extra", data / "worlds/isles"
    manifest(system, "system", packs=[{"name": "effects-srd", "path": "packs/effects", "type": "Item"}])
    write_database(system / "packs/effects", {"!items!a": effect("Pluck", 1), "!folders!f": effect("Folder", 9)})
    (system / "packs/effects.db").write_text(json.dumps(effect("Stale", 9)))
    manifest(module, "module", packs=[{"name": "more", "path": "./packs/more.db", "type": "Item"}])
    (module / "packs").mkdir()
    (module / "packs/more.db").write_text(json.dumps(effect("Nerve", 2)) + "\n{broken\n")
    manifest(data / "systems/other", "system", packs=[{"name": "things", "path": "packs/things"}])
    write_database(data / "systems/other/packs/things", {"!items!o": effect("Alien", 9)})
    manifest(world, "world", system="pf2e")
    write_database(
        world / "data/actors", actor_rows("Mira", "m1") | actor_rows("Twin", "t1") | actor_rows("Twin", "t2", 6)
    )
    write_database(world / "data/items", {"!items!w": effect("Pluck", 7) | {"_id": "w"}})
    chosen = {"pf2e.proficiencyVariant": "true", "pf2e.automaticBonusVariant": '"noABP"', "module.token": "hunter2"}
    write_database(world / "data/settings", {f"!settings!{key}": {"key": key, "value": v} for key, v in chosen.items()})
    write_database(world / "data/users", {"!users!u": {"password": "hunter2"}, "!items!u": effect("Private", 9)})
    return data.parent


def will(*arguments):
    return run("why", *arguments[:1], "will", *arguments[1:], "--json").objects[0]["total"]


def test_a_data_folder_is_remembered_listed_and_forgotten(foundry, home):
    before = {path: path.read_bytes() for path in foundry.rglob("*") if path.is_file()}
    assert run("packs", "add", foundry).status == 0
    (listing,) = run("packs", "list", "--json").objects
    assert {(pack["package"], pack["name"]): pack["documents"] for pack in listing["packs"]} == {
        ("module:extra", "more"): 1,
        ("system:pf2e", "effects-srd"): 1,
        ("world:isles", "actors"): 3,
        ("world:isles", "items"): 1,
    }
    assert listing["packs"][0]["version"] == "1.2" and "more.db: line 2" in listing["problems"][0]
    assert json.loads((home / "settings.json").read_text()) == {"format": 1, "sources": [str(foundry)]}
    assert not any(b"hunter2" in index.read_bytes() for index in (home / "index").iterdir())
    assert before == {path: path.read_bytes() for path in foundry.rglob("*") if path.is_file()}
    assert run("packs", "remove", foundry.name).status == 0
    assert run("packs", "list", "--json").objects[0]["packs"] == []


def test_a_worlds_actor_is_named_and_plays_by_its_worlds_variants(foundry):
    run("packs", "add", foundry)
    # Trained is +2 without level. The system's Pluck is meant, and not the world's copy.
    assert [will("mira"), will("isles/Mira", "--with", "pluck", "--with", "nerve"), will("Actor.t2")] == [2, 5, 2]
    assert "could mean isles/t1 (Twin) or isles/t2 (Twin)" in run("sheet", "twin").err
    assert "Did you mean Mira?" in run("sheet", "Miraa").err


@pytest.mark.parametrize("part", ["", "data", "data/actors"])
def test_an_answer_says_that_a_worlds_variant_is_on(foundry, part):
    (answer,) = run("why", "Mira", "will", "--packs", foundry / "Data/worlds/isles" / part, "--json").objects
    assert answer["total"] == 2 and "`proficiency-without-level` is on" in answer["notes"][0]


def test_a_database_that_has_lost_its_current_file_is_reported_and_read(foundry):
    (foundry / "Data/systems/pf2e/packs/effects/CURRENT").unlink()
    (listing,) = run("packs", "add", foundry, "--json").objects
    assert any("effects" in problem and "CURRENT" in problem for problem in listing["problems"])
    assert will("Mira", "--with", "pluck") == 3


def test_an_actor_that_is_not_found_gets_suggestions_from_its_world(foundry):
    rows = actor_rows("Dr. Vex (Level 5)", "v1")
    write_database(foundry / "Data/worlds/isles/data/actors", rows | actor_rows("Mira", "m1"))
    run("packs", "add", foundry)
    assert "Did you mean Dr. Vex (Level 5)?" in run("sheet", "Dr. Vex").err
    assert "Did you mean Mira?" in run("sheet", "isles/Miraa").err
    assert "no such file or folder" in run("sheet", "elsewhere/Mira").err


def test_a_world_that_is_remembered_twice_has_each_actor_once(foundry):
    run("packs", "add", foundry)
    run("packs", "add", foundry / "Data/worlds/isles")
    assert [will("Mira"), will("Isles/Mira")] == [2, 2]


def test_a_module_that_was_cloned_and_not_built_is_read_from_its_sources(foundry):
    module = foundry / "Data/modules/cloned"
    manifest(module, "module", packs=[{"name": "boons-srd", "path": "packs/boons", "type": "Item"}])
    (module / "packs-source/boons").mkdir(parents=True)
    (module / "packs-source/boons/zest.json").write_text(json.dumps(effect("Zest", 3)))
    (listing,) = run("packs", "add", foundry, "--json").objects
    assert [pack["name"] for pack in listing["packs"] if pack["package"] == "module:cloned"] == ["boons-srd"]
    assert will("Mira", "--with", "zest") == 5


def test_changes_to_the_settings_at_once_lose_nothing(home):
    def add_slowly(name):
        settings.change(home, lambda sources: time.sleep(0.02) or [*sources, home / name])

    with ThreadPoolExecutor(4) as pool:
        list(pool.map(add_slowly, "abcd"))
    assert sorted(path.name for path in settings.remembered(home)) == list("abcd")


def test_an_empty_path_is_not_the_current_folder():
    assert "the path is empty" in run("packs", "add", "").err


def test_a_write_to_an_open_world_is_seen(foundry):
    run("packs", "add", foundry)
    assert run("sheet", "Nova").status == 2
    write_database(foundry / "Data/worlds/isles/data/actors", actor_rows("Mira", "m1"), log=[actor_rows("Nova", "n1")])
    assert will("Nova") == 2


def test_a_source_that_is_gone_is_a_warning_and_an_empty_one_is_refused(foundry, tmp_path):
    run("packs", "add", foundry)
    foundry.rename(tmp_path / "moved")
    result = run("sheet", "examples/pf2e/fighter.json")
    assert result.status == 0 and "remembered, but not there" in result.err
    (tmp_path / "empty").mkdir()
    assert "no items or actors" in run("packs", "add", tmp_path / "empty").err


@pytest.mark.parametrize(
    ("text", "words"), [('{"format": 2}', "newer ruleslawyer"), ('{"sources": 3}', "list of paths")]
)
def test_settings_that_cannot_be_read_are_left_alone(foundry, home, text, words):
    home.mkdir()
    (home / "settings.json").write_text(text)
    assert words in run("packs", "add", foundry).err
    assert (home / "settings.json").read_text() == text


def archive(**members):
    stream = io.BytesIO()
    with zipfile.ZipFile(stream, "w", zipfile.ZIP_DEFLATED) as zipped:
        zipped.writestr("packs/effects.json", json.dumps([effect("Pluck", 1), effect("Nerve", 2)]))
        for name, text in members.items():
            zipped.writestr(name, text)
    return stream.getvalue()


def test_an_archive_is_read_without_being_unpacked(tmp_path):
    file = tmp_path / "in" / "json-assets.zip"
    file.parent.mkdir()
    file.write_bytes(archive(**{"packs/bad.json": "[{", "../escape.json": "[]"}))
    (listing,) = run("packs", "list", "--packs", file, "--json").objects
    assert [(pack["name"], pack["documents"]) for pack in listing["packs"]] == [("effects", 2)]
    assert "packs/bad.json" in listing["problems"][0] and not list(tmp_path.rglob("escape.json"))


def test_an_archive_that_unzips_to_too_much_is_refused(tmp_path, monkeypatch):
    monkeypatch.setattr("ruleslawyer.sources.limits.LARGEST_UNZIPPED", 2**20)
    (tmp_path / "a.zip").write_bytes(archive(**{"packs/big.json": " " * 2**21}))
    assert "unzipped, it is larger than the limit of 1 MB" in run("packs", "add", tmp_path / "a.zip").err


@pytest.fixture
def releases(monkeypatch):
    """A server on loopback. Tests may change `routes`, whose values are bodies or functions of the handler."""

    class Handler(BaseHTTPRequestHandler):
        def do_GET(self):
            body = routes.get(self.path.partition("?")[0])
            if callable(body):
                return body(self)
            self.send_response(404 if body is None else 200)
            self.end_headers()
            return self.wfile.write(body or b"")

        def log_message(self, *_):
            pass

    server = ThreadingHTTPServer(("127.0.0.1", 0), Handler)
    address, zipped = f"http://127.0.0.1:{server.server_port}", archive()

    def release(tag, asset="json-assets.zip"):
        return {
            "tag_name": tag,
            "assets": [{"name": asset, "size": len(zipped), "browser_download_url": f"{address}/zip"}],
        }

    listed = [release("sf2e-9.0.0"), release("pf2e-8.0.0", "system.zip"), release("pf2e-7.10.0"), release("7.9.0")]
    routes = {
        "/releases": json.dumps(listed).encode(),
        "/releases/tags/7.9.0": json.dumps(listed[3]).encode(),
        "/zip": zipped,
    }
    monkeypatch.setenv("RULESLAWYER_RELEASES", f"{address}/releases")
    monkeypatch.setenv("no_proxy", "127.0.0.1")
    threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
    yield routes
    server.shutdown()
    server.server_close()


def downloads(home):
    return sorted(path.name for path in home.glob("downloads/*"))


@pytest.mark.usefixtures("releases")
def test_a_download_takes_the_latest_release_that_has_the_asset(home):
    assert "ruleslawyer packs download" in run("sheet", "examples/pf2e/fighter.json", "--with", "nerve").err
    assert run("packs", "download").status == 0
    assert downloads(home) == ["pf2e-7.10.0.zip"] and will("examples/pf2e/fighter.json", "--with", "nerve") == 14
    run("packs", "download", "7.9.0")
    assert run("packs", "list", "--json").objects[0]["sources"] == [str(home / "downloads/pf2e-7.9.0.zip")]
    assert "version 7.9.0" in run("packs", "list").out
    assert "no release 1.0.0 has" in run("packs", "download", "1.0.0").err


@pytest.mark.parametrize(
    ("body", "words"),
    [
        (archive()[:50], "bytes arrived"),
        (bytes(len(archive())), "not a zip archive"),
        (None, "answered 404"),
        (lambda _: time.sleep(1), "no answer for 0.5 seconds"),
    ],
    ids=["cut off", "not a zip", "missing", "silent"],
)
def test_a_failed_download_leaves_nothing(releases, home, body, words):
    releases["/zip"] = body
    result = run("packs", "download", "--timeout", "0.5")
    assert result.status == 2 and words in result.err
    assert downloads(home) == [] and not (home / "settings.json").exists()
