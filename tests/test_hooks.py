"""The pre-commit hooks, run as pre-commit runs them: at the top of a module's repository, with no file names."""

import shlex

import pytest
import yaml

from commands import CHECKOUT
from manual import Desk, read

HOOKS = {hook["id"]: hook for hook in yaml.safe_load((CHECKOUT / ".pre-commit-hooks.yaml").read_bytes())}
FEAT = "packs/feats/keeper-of-the-flame.yaml"


def command_of(hook):
    return f"{hook['entry']} {shlex.join(hook['args'])}"


@pytest.fixture
def module(tmp_path):
    desk = Desk(tmp_path)
    desk.folder /= "examples/module"
    settings = next(block.text for block in read(CHECKOUT / "docs/ci.md").blocks if block.text.startswith("repos:"))
    (desk.folder / ".pre-commit-config.yaml").write_text(settings, encoding="utf-8")
    return desk


@pytest.mark.parametrize(
    ("name", "complaint"), [("ruleslawyer-lint", "unknown-selector"), ("ruleslawyer-test", "✗ a raised lantern")]
)
def test_a_hook_passes_a_sound_module_and_stops_a_slip(module, name, complaint):
    assert module.run(command_of(HOOKS[name])).status == 0

    feat = module.folder / FEAT
    feat.write_text(feat.read_text(encoding="utf-8").replace("attack-roll", "atack-roll"), encoding="utf-8")
    result = module.run(command_of(HOOKS[name]))
    assert result.status == 1
    assert complaint in result.out


def test_the_manual_shows_each_hook_with_its_command():
    page = (CHECKOUT / "docs/ci.md").read_text(encoding="utf-8")
    assert [name for name, hook in HOOKS.items() if f"| `{name}` | `{command_of(hook)}` |" not in page] == []
