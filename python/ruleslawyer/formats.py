"""The file formats that are ours, as JSON Schema."""

from importlib import import_module
from typing import Any

_FORMATS = {
    "pf2e-character": ("games.pf2e.schemas.written", "WrittenCharacter"),
    "swse-character": ("games.swse.schemas.character", "Character"),
    "waivers": ("questions.builds.waivers", "Waivers"),
    "scenario": ("questions.scenarios.schema", "Scenario"),
    "lint-settings": ("questions.audit.linting.settings", "SettingsFile"),
    "lint-baseline": ("questions.audit.linting.baselines", "BaselineFile"),
    "pf2e-phrases": ("games.pf2e.prerequisites.phrases", "PhraseTable"),
}


def json_schemas() -> dict[str, dict[str, Any]]:
    dialect = {"$schema": "https://json-schema.org/draft/2020-12/schema"}
    return {
        name: dialect | getattr(import_module(f"ruleslawyer.{module}"), model).model_json_schema() | {"title": name}
        for name, (module, model) in _FORMATS.items()
    }
