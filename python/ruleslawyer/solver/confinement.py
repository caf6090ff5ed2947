"""Runs a user's program in a child process, since nothing else can stop clingo while it grounds."""

import json
import os
import signal
import subprocess
import sys
from pathlib import Path
from typing import Any, NamedTuple

from ruleslawyer.errors import RulesLawyerError

GRACE = 1.0
"""The seconds that a child has, beyond its limit, to start and to hand over what it found."""
OUT_OF_TIME, OUT_OF_MEMORY = 3, 4
"""A child's exit statuses."""
# The package's own `__init__` imports the whole API, which takes longer than most queries, so a bare one stands in.
_START = """
import sys, types
package = sys.modules["ruleslawyer"] = types.ModuleType("ruleslawyer")
package.__path__ = sys.argv[1:]
from ruleslawyer.solver.query_worker import main
main()
"""


class Limits(NamedTuple):
    seconds: float
    megabytes: int


def confined(task: str, request: dict[str, Any], limits: Limits, file: str) -> dict[str, Any]:
    """The reply of `query_worker`, or only `ran_out` if there was none. `file` names the program in errors."""
    # The child imports what this process does, and nothing from the folder that it happens to be in.
    paths = os.pathsep.join(path for path in sys.path if path)
    try:
        child = subprocess.run(
            [sys.executable, "-P", "-c", _START, str(Path(__file__).parents[1])],
            input=json.dumps({"task": task, "limits": limits, "request": request}).encode(),
            capture_output=True,
            timeout=limits.seconds + 10 * GRACE,  # It ends itself sooner, by a clock that starts after its imports.
            env=os.environ | {"PYTHONPATH": paths},
            check=False,
        )
    except subprocess.TimeoutExpired:
        return {"ran_out": "time"}
    except OSError as error:
        raise RulesLawyerError(f"could not start Python to run it ({error.strerror})", file=file) from None
    complaint = child.stderr.decode(errors="replace").strip()
    if child.returncode == OUT_OF_TIME:
        return {"ran_out": "time"}
    if child.returncode and (child.returncode == OUT_OF_MEMORY or "alloc" in complaint or "MemoryError" in complaint):
        return {"ran_out": "memory"}
    if child.returncode == -signal.SIGSEGV:
        raise RulesLawyerError("clingo crashed on it; a term may be nested too deeply", file=file)
    if child.returncode:
        last = complaint.rpartition("\n")[2] or f"status {child.returncode}"
        raise RulesLawyerError(f"clingo stopped without an answer ({last})", file=file)
    reply: dict[str, Any] = json.loads(child.stdout)
    if "refused" in reply:
        raise RulesLawyerError(reply["refused"], file=file, place=reply["place"])
    return reply
