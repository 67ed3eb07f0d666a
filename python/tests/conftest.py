import os

import pytest


@pytest.fixture(scope="session", autouse=True)
def own_folders(tmp_path_factory):
    """No test may touch the games or the tables of whoever runs it."""
    for name in ("UNSCRAMBLE_DATA_DIR", "UNSCRAMBLE_CACHE_DIR"):
        os.environ[name] = str(tmp_path_factory.mktemp("folder"))
