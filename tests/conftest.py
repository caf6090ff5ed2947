import gc
import os
from pathlib import Path

import pytest
from hypothesis import HealthCheck, settings

# Seeded, so a run that passes once passes always. `--hypothesis-profile=thorough` tries new cases.
settings.register_profile(
    "seeded", derandomize=True, database=None, deadline=None, max_examples=40, suppress_health_check=list(HealthCheck)
)
settings.register_profile("thorough", settings.get_profile("seeded"), derandomize=False, max_examples=1000)
settings.load_profile("seeded")


def pytest_collection_finish():
    """Preparations make many objects, and each full collection would walk every test and every cached compendium."""
    gc.freeze()
    gc.set_threshold(100_000, 20, 20)


@pytest.fixture(scope="session", autouse=True)
def ruleslawyer_home(tmp_path_factory):
    """Keeps the tests, and the commands that they start, away from the user's own index and settings."""
    home = tmp_path_factory.mktemp("home")
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("RULESLAWYER_HOME", str(home))
        # No test may reach the real releases. Those that download start a server and name it.
        patch.setenv("RULESLAWYER_RELEASES", "nowhere")
        yield home


@pytest.fixture(scope="session")
def corpus():
    """The folder of real files, which are not part of the repository."""
    folder = os.environ.get("RULESLAWYER_CORPUS")
    if not folder:
        pytest.skip("RULESLAWYER_CORPUS is not set")
    if not Path(folder).is_dir():
        pytest.fail(f"RULESLAWYER_CORPUS is {folder}, which is not a folder")
    return Path(folder)
