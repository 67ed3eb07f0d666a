"""Five classic puzzles, with solvers, a grader and Gymnasium environments.

The puzzles are `warp`, `slide`, `cube`, `crates` and `lock`. Keywords and the keys of results are those of the
`unscramble` command. Importing this registers `unscramble/Warp-v0`, `Slide`, `Cube`, `Crates` and `Lock`.

>>> solve("slide", "1 2 3/4 5 6/7 0 8", optimal=True)["moves"]
'L'
"""

from . import envs
from ._commands import Result, check, check_all, improve, improve_all, new, presets, prompt, solve, solve_all
from ._native import Error, Illegal, Malformed, Position, Unsolvable, __version__, read

__all__ = [
    "Error",
    "Illegal",
    "Malformed",
    "Position",
    "Result",
    "Unsolvable",
    "__version__",
    "check",
    "check_all",
    "envs",
    "improve",
    "improve_all",
    "new",
    "presets",
    "prompt",
    "read",
    "solve",
    "solve_all",
]
