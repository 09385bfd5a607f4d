"""Keep the developer's own house rules out of the tests, and out of the kernels that they start."""

import os
import tempfile
from uuid import uuid4

import pytest

_EMPTY_CONFIG = tempfile.TemporaryDirectory(prefix="uu-explore-config-")
os.environ["UU_EXPLORE_CONFIG"] = _EMPTY_CONFIG.name


@pytest.fixture(autouse=True)
def no_house_rules(monkeypatch):
    """The house rules that one test saves do not reach the next."""
    monkeypatch.setenv("UU_EXPLORE_CONFIG", os.path.join(_EMPTY_CONFIG.name, uuid4().hex))


@pytest.fixture(autouse=True)
def own_folder(monkeypatch):
    """What a test saves under a bare name does not land in the clone."""
    with tempfile.TemporaryDirectory(prefix="uu-explore-test-") as folder:
        monkeypatch.chdir(folder)
        yield
        monkeypatch.undo()


def pytest_unconfigure():
    _EMPTY_CONFIG.cleanup()
