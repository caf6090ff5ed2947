"""The child process of a query: takes a request on standard input, bounds itself, and prints one reply."""

import json
import os
import sys
import threading
import time
from contextlib import suppress
from typing import Any

from ruleslawyer.errors import RulesLawyerError
from ruleslawyer.solver.confinement import GRACE, OUT_OF_MEMORY, OUT_OF_TIME, Limits
from ruleslawyer.solver.query_reading import read
from ruleslawyer.solver.query_solving import solve


def _bound(limits: Limits) -> None:
    # Its own timer ends it even if its parent is gone.
    timer = threading.Timer(limits.seconds + GRACE, os._exit, [OUT_OF_TIME])
    timer.daemon = True
    timer.start()
    with suppress(ImportError, ValueError, OSError):  # Not every system has such limits.
        import resource

        resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
        resource.setrlimit(resource.RLIMIT_DATA, (limits.megabytes * 2**20,) * 2)


def _reply(task: str, request: dict[str, Any], limits: Limits) -> dict[str, Any]:
    try:
        if task == "read":
            return read(**request)
        # The parent holds the models as Python objects, which take many times the room of their text.
        return solve(**request, deadline=time.monotonic() + limits.seconds, room=limits.megabytes * 2**20 // 32)
    except RulesLawyerError as error:
        return {"refused": error.cause, "place": error.place}
    except RecursionError:
        return {"refused": "a term in it is nested too deeply", "place": None}


def main() -> None:
    message = json.loads(sys.stdin.buffer.read())
    limits = Limits(*message["limits"])
    try:
        _bound(limits)
        print(json.dumps(_reply(message["task"], message["request"], limits)), flush=True)
    except MemoryError:
        os._exit(OUT_OF_MEMORY)
    os._exit(0)  # Taking a large ground program apart would only cost time.
