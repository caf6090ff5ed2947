"""Reads YAML as the data that a JSON file could hold."""

import json
from typing import Any

import yaml

from ruleslawyer.errors import RulesLawyerError
from ruleslawyer.sources.limits import DEEPEST, MOST_REPEATED_BY_ALIASES

_LOADER = getattr(yaml, "CSafeLoader", yaml.SafeLoader)


def parse_yaml(text: str, file: str) -> Any:
    try:
        _check_shape(text, file)
        document = _load(text, file)
    except yaml.MarkedYAMLError as error:
        cause = _unseen_cause(text, error.problem_mark) or error.problem
        raise RulesLawyerError(f"not valid YAML ({cause})", file=file, place=_place(error.problem_mark)) from None
    except (yaml.YAMLError, ValueError, LookupError, AttributeError, TypeError) as error:
        raise RulesLawyerError(
            f"not valid YAML ({next(iter(str(error).splitlines()), 'a value cannot be read')})", file=file
        ) from None
    try:
        return json.loads(json.dumps(document, default=str))
    except (TypeError, ValueError):
        raise RulesLawyerError("it has a key that is not text, or a number with too many digits", file=file) from None


class YamlOutline:
    """Where the parts of valid YAML are."""

    def __init__(self, text: str) -> None:
        self.root = yaml.compose(text, Loader=_LOADER)
        self.first_line: int = self.root.start_mark.line + 1 if self.root else 1

    def part(self, node: Any, name: str) -> tuple[int, Any] | None:
        if isinstance(node, yaml.SequenceNode) and name.isdecimal() and int(name) < len(node.value):
            return node.value[int(name)].start_mark.line + 1, node.value[int(name)]
        fields = node.value if isinstance(node, yaml.MappingNode) else ()
        return next(((key.start_mark.line + 1, value) for key, value in fields if key.value == name), None)


def _unseen_cause(text: str, mark: Any) -> str | None:
    """What looks like a space in an editor, and is none to YAML. The parser may only stumble a line later."""
    lines = text.splitlines()[max(mark.line - 1, 0) : mark.line + 1] if mark else []
    if any(line.lstrip(" ").startswith("\t") for line in lines):
        return "a tab indents a line; use spaces"
    if any(line.lstrip(" ").startswith("\xa0") or ":\xa0" in line for line in lines):
        return "this line or the one before has a no-break space; type an ordinary one"
    return None


def _load(text: str, file: str) -> Any:
    loader = _LOADER(text)
    try:
        root = loader.get_single_node()
        _check_keys(root, file)
        return None if root is None else loader.construct_document(root)
    finally:
        loader.dispose()


def _check_keys(root: yaml.Node | None, file: str) -> None:
    """PyYAML keeps the last of two equal keys, and would lose the first without a word."""
    waiting = [root]
    while waiting:
        node = waiting.pop()
        if isinstance(node, yaml.SequenceNode):
            waiting += node.value
        elif isinstance(node, yaml.MappingNode):
            lines: dict[str, int] = {}
            for key, value in node.value:
                waiting.append(value)
                if isinstance(key, yaml.ScalarNode) and key.value != "<<":
                    if key.value in lines:
                        cause = f"“{key.value}” is given on line {lines[key.value]} already; keep one, or join them"
                        raise RulesLawyerError(cause, file=file, place=_place(key.start_mark))
                    lines[key.value] = key.start_mark.line + 1


def _check_shape(text: str, file: str) -> None:
    """Refuse deep nesting, which crashes the C loader, and aliases that never end or grow without bound."""
    sizes: dict[str, int] = {}
    opened: list[tuple[str | None, int]] = []
    repeated = 0
    for count, event in enumerate(yaml.parse(text, Loader=_LOADER)):
        problem = None
        if isinstance(event, yaml.CollectionStartEvent):
            opened.append((event.anchor, count + repeated))
            problem = "it is nested too deeply" if len(opened) > DEEPEST else None
        elif isinstance(event, yaml.CollectionEndEvent):
            anchor, start = opened.pop()
            if anchor:
                sizes[anchor] = count + repeated - start
        elif isinstance(event, yaml.AliasEvent):
            repeated += sizes.get(event.anchor or "", 0)
            if any(anchor == event.anchor for anchor, _ in opened):
                problem = "an alias refers to something that contains it"
            elif repeated > MOST_REPEATED_BY_ALIASES:
                problem = "its aliases repeat too much"
        if problem:
            raise RulesLawyerError(problem, file=file, place=_place(event.start_mark))


def _place(mark: Any) -> str | None:
    return f"line {mark.line + 1}, column {mark.column + 1}" if mark else None
