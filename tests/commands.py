"""Runs the command line in this process, as a shell in the checkout would."""

import contextlib
import io
import json
import sys
from pathlib import Path
from typing import NamedTuple
from unittest import mock

from ruleslawyer.cli.main import main

CHECKOUT = Path(__file__).resolve().parents[1]


class Result(NamedTuple):
    status: int
    out: str
    err: str

    @property
    def objects(self):
        return [json.loads(line) for line in self.out.splitlines()]


def _stream():
    return io.TextIOWrapper(io.BytesIO(), encoding="utf-8", write_through=True)


def run(*arguments):
    out, err, status = _stream(), _stream(), 0
    with (
        contextlib.chdir(CHECKOUT),
        contextlib.redirect_stdout(out),
        contextlib.redirect_stderr(err),
        mock.patch.object(sys, "argv", ["ruleslawyer", *map(str, arguments)]),
        mock.patch.dict("os.environ", {"RULESLAWYER_DEBUG": "1", "COLUMNS": "100", "FORCE_COLOR": ""}),
    ):
        try:
            main()
        except SystemExit as stop:
            status = stop.code
    return Result(status, out.buffer.getvalue().decode(), err.buffer.getvalue().decode())
