"""The options that the checks, damage and actions written into a text give to their rolls."""

import re
from collections.abc import Iterator

_LINK = re.compile(r"@(?:Check|Damage)\[((?:[^\[\]]|\[(?:[^\[\]]|\[[^\[\]]*\])*\])*)\]")
_LINK_LISTS = re.compile(r"\|(options|traits):((?:[^|{]|\{[^{}]*\})*)")
_ACTION = re.compile(r"\[\[/act ([\w-]+)([^\[\]]*)\]\]")
_ACTION_LISTS = re.compile(r"""\b(options|traits|variant)=["']?([^\s"']+)""")


def inline_options(text: str) -> Iterator[str]:
    if "|options:" in text or "|traits:" in text:
        for link in _LINK.findall(text):
            for name, entries in _LINK_LISTS.findall(link):
                yield from _listed(name, entries)
    if "[[/act " in text:
        for action, parameters in _ACTION.findall(text):
            yield f"action:{action}"
            for name, entries in _ACTION_LISTS.findall(parameters):
                yield from [f"action:{action}:{entries}"] if name == "variant" else _listed(name, entries)


def _listed(name: str, entries: str) -> Iterator[str]:
    for entry in filter(None, map(str.strip, entries.split(","))):
        yield entry
        if name == "traits" and ":" not in entry:
            yield f"item:trait:{entry}"
