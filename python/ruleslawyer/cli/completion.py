"""`completion`, and what the Tab key offers. A parameter's placeholder in the help says what kind of thing it takes."""

from collections.abc import Callable, Iterable
from contextlib import suppress
from pathlib import Path
from typing import Any

import click
from click.shell_completion import BashComplete, CompletionItem, ZshComplete, add_completion_class, get_completion_class

from ruleslawyer.api import vocabulary
from ruleslawyer.api.knowledge_base import KnowledgeBase, file_schemas
from ruleslawyer.cli.common import COMPLETING
from ruleslawyer.errors import RulesLawyerError

_Words = Callable[[dict[str, Any]], Iterable[str]]
_PATHS = {"FILE", "PATH", "SCENE", "PROGRAM.lp", "NAME|FILE"}
_WORD_BREAKS = (":", "=")


@click.command()
@click.argument("shell", type=click.Choice(["bash", "zsh", "fish"]), metavar="bash|zsh|fish")
@click.pass_context
def completion(context: click.Context, shell: str) -> None:
    """Print the script for Tab completion in a shell.

    It completes commands, flags, statistics, modifiers and the names of items.

    \b
    Examples:
      ruleslawyer completion bash >> ~/.bashrc
      ruleslawyer completion zsh >> ~/.zshrc
      ruleslawyer completion fish > ~/.config/fish/completions/ruleslawyer.fish
    """
    if completer := get_completion_class(shell):
        click.echo(completer(context.find_root().command, {}, "ruleslawyer", COMPLETING).source())


def teach(command: click.Command) -> None:
    """Let each parameter that takes free text offer what would fit."""
    for parameter in command.params:
        placeholder = (parameter.metavar or str(parameter.name).upper()).strip("[].")
        words = _WORDS.get(f"{command.name} {placeholder}") or _WORDS.get(parameter.opts[0]) or _WORDS.get(placeholder)
        if parameter.type is click.STRING and words:
            parameter.type = _Offering(words)
        elif parameter.type is click.STRING and placeholder in _PATHS:
            parameter.type = click.Path(readable=False)
    for part in command.commands.values() if isinstance(command, click.Group) else ():
        teach(part)


class _Offering(click.types.StringParamType):
    def __init__(self, words: _Words) -> None:
        self._words = words

    def shell_complete(self, ctx: click.Context, param: click.Parameter, incomplete: str) -> list[CompletionItem]:
        # The command itself will say what is wrong.
        with suppress(RulesLawyerError):
            fitting = {word for word in self._words(ctx.params) if word.startswith(incomplete.lower())}
            return [CompletionItem(word) for word in sorted(fitting) if _is_one_word(word)]
        return []


def _is_one_word(word: str) -> bool:
    """A shell puts a completion on the line unquoted, and users' files can name a thing anything."""
    return all(letter.isalnum() or letter in "-:_." for letter in word)


def _base(given: dict[str, Any]) -> KnowledgeBase:
    return KnowledgeBase(given.get("packs") or ())


def _file(given: dict[str, Any]) -> Path:
    return Path(given.get("file") or given.get("name") or "").expanduser()


def _statistics(given: dict[str, Any]) -> Iterable[str]:
    with _base(given) as base:
        return list(base.load(_file(given)).sheet().statistics)


def _modifiers(given: dict[str, Any]) -> Iterable[str]:
    with _base(given) as base:
        return [modifier.slug for modifier in base.load(_file(given)).why(given.get("statistic") or "").modifiers]


def _items(*types: str) -> _Words:
    def slugs(given: dict[str, Any]) -> Iterable[str]:
        with _base(given) as base:
            return vocabulary.item_slugs(base, types)

    return slugs


_WORDS: dict[str, _Words] = {
    "STATISTIC": _statistics,
    "SLUG": _modifiers,
    "NAME[=N": _items(),
    "FEAT": _items("feat", "talent"),
    "FEAT[=CLAUSE": _items("feat", "talent"),
    "CLASS": _items("class"),
    "CODE": lambda _: vocabulary.lint_codes(),
    "GAME": lambda _: vocabulary.games(),
    "--ancestry": _items("ancestry", "species"),
    "--variant": lambda _: vocabulary.variants(),
    "overlaps NAME": _items(),
    "schema NAME": lambda _: file_schemas(),
}


@add_completion_class
class _Bash(BashComplete):
    """Bash cuts `attack:lo` into three words, and replaces only the last."""

    def get_completion_args(self) -> tuple[list[str], str]:
        pieces, last = super().get_completion_args()
        words: list[str] = []
        for before, piece in zip(["", *pieces], [*pieces, last], strict=True):
            if words and (piece in _WORD_BREAKS or before in _WORD_BREAKS):
                words[-1] += piece
            else:
                words.append(piece)
        return words[:-1], words[-1]

    def get_completions(self, args: list[str], incomplete: str) -> list[CompletionItem]:
        typed = incomplete.rpartition("=")[2]
        kept = len(typed) - len(typed.rpartition(":")[2])
        items = super().get_completions(args, incomplete)
        return [CompletionItem(item.value[kept:], item.type) for item in items]


@add_completion_class
class _Zsh(ZshComplete):
    """Zsh replaces the whole of `--with=fr`, so the flag has to be offered with its value."""

    def get_completions(self, args: list[str], incomplete: str) -> list[CompletionItem]:
        flag = "".join(incomplete.partition("=")[:2]) if incomplete.startswith("--") and "=" in incomplete else ""
        items = super().get_completions(args, incomplete)
        return [CompletionItem(flag + item.value, item.type, item.help) for item in items]
