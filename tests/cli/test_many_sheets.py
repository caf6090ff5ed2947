"""A long list of sheets is shared among forks, and comes out as it would from one process."""

import json
import multiprocessing
import os
import sys

import pytest

from commands import CHECKOUT, run
from ruleslawyer import KnowledgeBase
from ruleslawyer.api import workers

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="only Linux forks")
JOBS = list(range(20))


def with_process(batch):
    return [(job, os.getpid()) for job in batch]


def shared(work=with_process, in_fork=with_process):
    return workers.shared_out(workers.even_batches(JOBS, 3, 4), 3, work, lambda: in_fork)


def test_each_process_takes_its_turn_and_the_order_is_kept():
    jobs, processes = zip(*shared(), strict=True)
    assert list(jobs) == JOBS
    assert len(set(processes)) == 3


def test_the_share_of_a_fork_that_dies_is_still_done():
    assert list(shared(in_fork=lambda _: os._exit(1))) == with_process(JOBS)


def test_an_error_in_a_fork_is_raised_once_by_the_parent(capfd):
    def work(batch):
        return [1 / (job - 5) for job in batch]

    with pytest.raises(ZeroDivisionError):
        list(shared(work, work))
    assert capfd.readouterr().err == ""


def test_no_fork_outlives_a_reader_who_stops_early():
    results = shared(in_fork=lambda _: [bytes(1_000_000)])  # More than a pipe holds, so the forks wait.
    next(results)
    assert len(multiprocessing.active_children()) == 2
    results.close()
    assert multiprocessing.active_children() == []


def test_sheets_and_errors_are_the_same_from_several_processes(tmp_path, monkeypatch):
    files = []
    for number in range(7):
        system = {"attributes": {"ac": {"value": 10 + number}, "hp": {"max": 5}}, "details": {"level": {"value": 1}}}
        files.append(tmp_path / f"{number}.json")
        files[-1].write_text(json.dumps({"name": f"Rat {number}", "type": "npc", "system": system, "items": []}))
    files[5].write_text("{")
    arguments = ["sheet", *files, "--with", "frightened=1", "--json"]
    alone = run(*arguments)
    monkeypatch.setattr(workers, "processes_for", lambda _: 2)
    assert run(*arguments) == alone
    assert [each["statistics"]["ac"]["total"] for each in alone.objects[:5]] == [9, 10, 11, 12, 13]
    assert "5.json" in json.dumps(alone.objects[5])


def test_one_name_is_one_sheet():
    with KnowledgeBase() as base:
        assert [sheet.name for sheet in base.sheets(str(CHECKOUT / "examples/pf2e/rogue.json"))] == [
            "Pip Nettlewhistle"
        ]
