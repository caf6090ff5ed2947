import pytest
from hypothesis import given
from hypothesis import strategies as st

from ruleslawyer.sources.leveldb.database import read_database
from sources.databases import log_file, write_database


def read(folder):
    values, problems = read_database(folder)
    return {key.decode(): value.decode() for key, value in values.items()}, [str(each) for each in problems]


def flip(file, place):
    data = bytearray(file.read_bytes())
    data[place] ^= 0xFF
    file.write_bytes(data)


def test_the_latest_write_of_each_key_wins(tmp_path):
    old, new = {"a": 1, "b": 1, "c": 1, "d": 1}, {"a": 2, "b": None, "e": 2}
    write_database(tmp_path, old, new, log=[{"c": None, "e": 3}, {"b": 4}], obsolete={"gone": 0})
    assert read(tmp_path) == ({"a": "2", "b": "4", "d": "1", "e": "3"}, [])


def test_a_record_may_span_blocks_of_the_log(tmp_path):
    write_database(tmp_path, log=[{"big": b"x" * 100_000}, {"after": 1}])
    assert read(tmp_path) == ({"after": "1", "big": "x" * 100_000}, [])


def test_a_write_under_way_is_no_damage(tmp_path):
    log = write_database(tmp_path, log=[{"a": 1}, {"b": 2}]) / "000099.log"
    log.write_bytes(log.read_bytes()[:-2])
    assert read(tmp_path) == ({"a": "1"}, [])


def test_a_damaged_block_is_reported_and_the_others_are_read(tmp_path):
    flip(write_database(tmp_path, {"a": 1, "b": 2}) / "000003.ldb", 3)
    values, (problem,) = read(tmp_path)
    assert values == {"b": "2"} and "000003.ldb: the block at byte 0 fails its checksum" in problem


def test_a_damaged_log_is_reported(tmp_path):
    flip(write_database(tmp_path, {"a": 1}, log=[{"b": 2}]) / "000099.log", 12)
    values, (problem,) = read(tmp_path)
    assert values == {"a": "1"} and "000099.log" in problem


def test_a_missing_table_is_reported(tmp_path):
    (write_database(tmp_path, {"a": 1}, {"b": 2}) / "000003.ldb").unlink()
    values, (problem,) = read(tmp_path)
    assert values == {"b": "2"} and "missing" in problem


def test_without_a_manifest_everything_is_read_with_a_warning(tmp_path):
    (write_database(tmp_path, {"a": 1}) / "MANIFEST-000098").unlink()
    values, (problem,) = read(tmp_path)
    assert values == {"a": "1"} and "may be back" in problem


@pytest.mark.parametrize("name", ["000003.ldb", "000099.log", "MANIFEST-000098", "CURRENT"])
@given(place=st.integers(0, 400), junk=st.binary(max_size=6), cut=st.booleans())
def test_damage_is_never_an_exception_nor_a_wrong_value(tmp_path_factory, name, place, junk, cut):
    file = write_database(tmp_path_factory.mktemp("db"), {"a": "one", "b": "two"}, log=[{"c": "three"}]) / name
    data = file.read_bytes()
    place %= len(data)
    file.write_bytes(data[:place] + junk + (b"" if cut else data[place + len(junk) :]))
    values, problems = read(file.parent)
    assert values.items() <= {"a": '"one"', "b": '"two"', "c": '"three"'}.items()
    assert problems or "a" in values or name.startswith("MANIFEST")


@given(st.lists(st.binary(max_size=40), max_size=3), st.sampled_from(["000099.log", "MANIFEST-000098"]))
def test_nonsense_with_sound_checksums_is_never_an_exception(tmp_path_factory, records, name):
    folder = write_database(tmp_path_factory.mktemp("db"), {"a": 1})
    (folder / name).write_bytes(log_file(records))
    assert all(str(problem) for problem in read_database(folder).problems)
