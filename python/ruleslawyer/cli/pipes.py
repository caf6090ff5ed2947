"""What happens when the reader of the output goes away, as `head` does."""

import io
import os
import sys
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, redirect_stdout
from typing import Any

# As a shell reports a process that SIGPIPE has ended. Click and rich would give 1, which here is an answer.
_PIPE_CLOSED = 141
_WRITING_FLAGS = {"--html", "--save", "--output", "--sarif", "--junit", "--write-baseline"}


@contextmanager
def minding_the_pipe(arguments: Sequence[str]) -> Iterator[None]:
    """A command ends quietly, unless it has a file to write: then it goes on, and only its printing is lost."""
    writes = any(argument.partition("=")[0] in _WRITING_FLAGS for argument in arguments)
    try:
        with redirect_stdout(_outlasting() if writes and _is_pipe() else sys.stdout):
            try:
                yield
            finally:
                sys.stdout.flush()
    except BrokenPipeError:
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())  # Python flushes once more as it exits.
        sys.exit(_PIPE_CLOSED)


def _is_pipe() -> bool:
    return not (sys.stdout.isatty() or sys.stdout.seekable())


def _outlasting() -> io.TextIOWrapper:
    pipe = _Forgiving(sys.stdout.fileno(), "w", closefd=False)
    return io.TextIOWrapper(io.BufferedWriter(pipe), sys.stdout.encoding, sys.stdout.errors)


class _Forgiving(io.FileIO):
    def write(self, data: Any, /) -> int:
        try:
            return super().write(data)
        except BrokenPipeError:
            return len(data)
