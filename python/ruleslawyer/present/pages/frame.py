"""What all pages share. Templates escape every value, and a page may run only its own script and fetch nothing."""

import base64
import hashlib
from collections.abc import Iterable, Sequence
from functools import cache, partial
from pathlib import Path

from jinja2 import Environment, FileSystemLoader, StrictUndefined, Undefined
from markupsafe import Markup

from ruleslawyer.present.text import counted, printable, prose

GENERATOR = '<meta name="generator" content="ruleslawyer">'
"""Near the top of every page, so that a command can tell its own pages from files that it must not replace."""

_HERE = Path(__file__).parent


def render(name: str, *, also: Sequence[str] = (), **values: object) -> str:
    """Fill `templates/NAME.html`. The page gets the styles and scripts called `base`, `also` and `name`."""
    parts = ("base", *also, name)
    style = _joined(_HERE / "styles" / f"{part}.css" for part in parts)
    script = _joined(_HERE / "scripts" / f"{part}.js" for part in parts)
    digest = base64.b64encode(hashlib.sha256(script.encode()).digest()).decode()
    policy = f"default-src 'none'; style-src 'unsafe-inline'; img-src data:; script-src 'sha256-{digest}'"
    frame = {"generator": GENERATOR, "policy": policy, "style": style, "script": script}
    template = _environment().get_template(f"{name}.html")
    return template.render(frame={key: Markup(text) for key, text in frame.items()}, **values)


def _joined(files: Iterable[Path]) -> str:
    return "\n".join(file.read_text(encoding="utf-8") for file in files if file.exists())


@cache
def _environment() -> Environment:
    environment = Environment(
        loader=FileSystemLoader(_HERE / "templates"),
        autoescape=True,
        undefined=StrictUndefined,
        finalize=_shown,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    environment.filters |= {"sentence": _sentence, "phrase": partial(_sentence, capital=False), "counted": counted}
    return environment


def _shown(value: object) -> object:
    """Escaping leaves control characters and the marks that reorder a line, so they are spelt out as in a terminal."""
    if isinstance(value, Markup | Undefined):
        return value
    return "" if value is None else printable(str(value))


def _sentence(text: str, *, capital: bool = True) -> Markup:
    """Prose, with what it quotes from a rule set apart."""
    return Markup().join(_quotation(piece) if quoted else piece for piece, quoted in prose(text, capital=capital))


def _quotation(text: str) -> Markup:
    """A long list of choices may break after each."""
    return Markup("<code>{}</code>").format(Markup("|<wbr>").join(text.split("|")))
