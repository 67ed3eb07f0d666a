import _thread
import os
import signal
import threading

import pytest


@pytest.fixture(scope="session", autouse=True)
def own_folders(tmp_path_factory):
    """No test may touch the games or the tables of whoever runs it."""
    for name in ("UNSCRAMBLE_DATA_DIR", "UNSCRAMBLE_CACHE_DIR"):
        os.environ[name] = str(tmp_path_factory.mktemp("folder"))


@pytest.fixture
def press_ctrl_c_soon():
    """A run that a shell starts in the background ignores Ctrl+C, so this sets the handler too."""
    inherited = signal.signal(signal.SIGINT, signal.default_int_handler)
    timer = threading.Timer(0.3, _thread.interrupt_main)
    yield timer.start
    timer.cancel()
    signal.signal(signal.SIGINT, inherited)
