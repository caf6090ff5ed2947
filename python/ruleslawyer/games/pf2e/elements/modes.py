"""The change modes that several elements share. `encodings/pf2e/modes.lp` defines them."""

from typing import Literal

from ruleslawyer.model.expression import Operator

Mode = Literal["add", "subtract", "remove", "multiply", "upgrade", "downgrade", "override"]

_TEMPLATES = {
    "add": "{0} + {1}",
    "subtract": "{0} − {1}",
    "remove": "{0} − {1}",
    "multiply": "{0} × {1}",
    "upgrade": "max({0}, {1})",
    "downgrade": "min({0}, {1})",
    "override": "{1}",
}
MODES = {mode: Operator(f"mode({mode})", template, "pf2e/modes") for mode, template in _TEMPLATES.items()}
