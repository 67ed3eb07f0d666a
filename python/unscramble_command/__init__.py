"""The `unscramble` command. It stands apart from the package, so that it starts without NumPy or Gymnasium."""

import signal
import sys
from importlib.machinery import PathFinder
from importlib.util import find_spec, module_from_spec


def main() -> int:
    """Runs the program with this process's arguments, and gives its exit status."""
    package = find_spec("unscramble")
    spec = package and PathFinder.find_spec("unscramble._native", package.submodule_search_locations)
    if spec is None or spec.loader is None:
        sys.exit("error: the package unscramble is not installed")
    native = module_from_spec(spec)
    spec.loader.exec_module(native)
    # Python would note a Ctrl+C and act on it only once the program had ended.
    if signal.getsignal(signal.SIGINT) is signal.default_int_handler:
        signal.signal(signal.SIGINT, signal.SIG_DFL)
    status: int = native.run_program(["unscramble", *sys.argv[1:]])
    return status
