"""The file formats that are ours, as JSON Schema."""

from importlib import import_module
from typing import Any

_FORMATS = {
    "pf2e-character": ("games.pf2e.schemas.written", "WrittenCharacter"),
    "swse-character": ("games.swse.schemas.character", "Character"),
    "p2v-card": ("games.p2v.schemas.card", "Card"),
    "p2v-party": ("games.p2v.schemas.party", "Party"),
    "p2v-campaign-creature": ("games.p2v.schemas.party", "CampaignCreature"),
    "dnd5e-creature": ("games.dnd5e.schemas.creature", "Creature"),
    "dnd5e-feature": ("games.dnd5e.schemas.features", "WrittenFeature"),
    "pf2e-scene": ("games.pf2e.scenes.schema", "whole_file"),
    "p2v-scene": ("games.p2v.scenes.schema", "whole_file"),
    "dnd5e-scene": ("games.dnd5e.scenes.schema", "whole_file"),
    "waivers": ("questions.builds.waivers", "Waivers"),
    "scenario": ("questions.scenarios.schema", "Scenario"),
    "lint-settings": ("questions.audit.linting.settings", "SettingsFile"),
    "lint-baseline": ("questions.audit.linting.baselines", "BaselineFile"),
    "pf2e-phrases": ("games.pf2e.prerequisites.phrases", "PhraseTable"),
}


def json_schemas() -> dict[str, dict[str, Any]]:
    dialect = {"$schema": "https://json-schema.org/draft/2020-12/schema"}
    return {
        name: dialect | _model(module, model).model_json_schema() | {"title": name}
        for name, (module, model) in _FORMATS.items()
    }


def _model(module: str, name: str) -> Any:
    """A scene's model is put together from its kinds of event, so a function stands for it."""
    found = getattr(import_module(f"ruleslawyer.{module}"), name)
    return found if isinstance(found, type) else found()
