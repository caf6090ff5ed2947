import json
import os
import subprocess
import sys
from pathlib import Path

import pytest

from commands import CHECKOUT, run

FIGHTER = "examples/pf2e/fighter.json"


@pytest.fixture
def offered(monkeypatch):
    """What a shell is offered for the last word of a line. Bash cuts words at `:` and `=` too."""

    def ask(line, shell="bash"):
        monkeypatch.setenv("_RULESLAWYER_COMPLETE", f"{shell}_complete")
        monkeypatch.setenv("COMP_WORDS", f"ruleslawyer {line}")
        monkeypatch.setenv("COMP_CWORD", str(len(line.split(" "))))
        result = run()
        assert result.err == ""
        return [each.removeprefix("plain,") for each in result.out.split()]

    return ask


@pytest.mark.parametrize(
    ("line", "words"),
    [
        ("pl", ["plan", "play"]),
        ("packs d", ["download"]),
        ("why --by", ["--by-the-book"]),
        ("why exam", ["file,exam"]),
        ("packs add exam", ["file,exam"]),
        ("sheet --packs exam", ["file,exam"]),
        (f"why {FIGHTER} ath", ["athletics"]),
        (f"why {FIGHTER} attack : lo", ["longsword"]),
        (f"why {FIGHTER} ac full", ["full-plate"]),
        (f"why {FIGHTER} ac --with frig", ["frightened"]),
        (f"why {FIGHTER} ac --with = frig", ["frightened"]),
        (f"sheet {FIGHTER} --variant free", ["free-archetype"]),
        ("why examples/dnd5e/wolf.yaml stea", ["stealth"]),
        ("plan --class fig", ["fighter"]),
        ("uses x --game p", ["p2v", "pf2e"]),
        ("lint --explain never", ["never-true"]),
        ("schema waiv", ["waivers"]),
        ("why no-such-file.json a", []),
    ],
)
def test_what_is_offered(offered, line, words):
    assert offered(line) == words


def test_zsh_keeps_the_flag_before_an_equals_sign(offered):
    assert "--with=frightened" in offered("sheet --with=frig", "zsh")


def test_a_name_that_a_shell_would_run_is_not_offered(offered, tmp_path):
    for place, slug in enumerate(["zz-fine", "zz;id", "zz$(id)"]):
        feat = {"_id": str(place), "name": f"Feat {place}", "type": "feat", "system": {"slug": slug, "rules": []}}
        (tmp_path / f"{place}.json").write_text(json.dumps(feat))
    words = offered(f"plan --packs {tmp_path} zz")
    assert "zz-fine" in words
    assert not set("".join(words)) & set(";$()")


@pytest.mark.parametrize("shell", ["zsh", "fish"])
def test_each_shell_gets_its_script(shell):
    assert f"_RULESLAWYER_COMPLETE={shell}_complete" in run("completion", shell).out


def test_bash_completes_with_the_script():
    line = f"COMP_WORDS=(ruleslawyer why {FIGHTER} ath); COMP_CWORD=3"
    script = f'{run("completion", "bash").out}\n{line}; _ruleslawyer_completion ruleslawyer; echo "${{COMPREPLY[@]}}"'
    path = f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}"
    shown = subprocess.check_output(["bash", "--norc", "-c", script], cwd=CHECKOUT, env=os.environ | {"PATH": path})
    assert shown == b"athletics\n"
