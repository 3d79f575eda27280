import sys
from pathlib import Path

import pytest
from hypothesis import settings

sys.path.insert(0, str(Path(__file__).parents[2]))

settings.register_profile("repeatable", derandomize=True, deadline=None, database=None, max_examples=500)
settings.load_profile("repeatable")


@pytest.fixture(autouse=True)
def cache(tmp_path, monkeypatch):
    monkeypatch.setenv("GRIDWALK_CACHE", str(tmp_path / "cache"))
    monkeypatch.delenv("GRIDWALK_MASTERS", raising=False)
