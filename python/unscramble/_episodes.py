"""What the single and the vector environment share: their keywords, boards, spaces, `info` and rendering."""

from __future__ import annotations

import os
from collections.abc import Iterable, Mapping
from typing import TYPE_CHECKING, Any

import numpy as np
from gymnasium import spaces

from . import _native
from ._commands import Input, _one, _record, check_all
from ._native import Malformed, Position
from ._options import Effort, Recipe, words
from ._render import PAINTERS, Grid, Pixels

if TYPE_CHECKING:
    from typing_extensions import Unpack

RENDER_MODES = ["ansi", "rgb_array"]
#: With no recipe, rooms have the size and the crates of Boxoban's.
USUAL_ROOMS: Recipe = {"size": "10x10", "crates": 4}


class Settings(Recipe, total=False):
    """The keywords of `gymnasium.make` and `gymnasium.make_vec`."""

    positions: str | os.PathLike[str] | Iterable[Input] | None
    step_reward: float
    piece_reward: float | None
    solved_reward: float
    info_distance: bool | Effort


def position_of(puzzle: str, position: Input) -> Position:
    """Reads a position in any form that `solve` takes."""
    if isinstance(position, Position):
        return position
    return Position(puzzle, _one("show", puzzle, {}, _record(puzzle, position))["position"])


def _own_positions(puzzle: str, given: str | os.PathLike[str] | Iterable[Input]) -> list[Position]:
    if isinstance(given, str | os.PathLike):
        return _native.read(puzzle, given)
    if isinstance(given, Position | Mapping):
        raise TypeError("positions is a list of positions, or the path of a file")
    return [position_of(puzzle, position) for position in given]


class Episodes:
    """Boards in Rust, each in an episode of its own."""

    def __init__(
        self, puzzle: str, count: int, max_steps: int | None, autoreset: bool, **settings: Unpack[Settings]
    ) -> None:
        own, piece = settings.pop("positions", None), settings.pop("piece_reward", None)
        piece = float(puzzle == "crates") if piece is None else piece
        rewards = (settings.pop("step_reward", -0.1), piece, settings.pop("solved_reward", 10.0))
        asked = settings.pop("info_distance", False)
        recipe = {name: value for name, value in settings.items() if value is not None}
        if own is not None and recipe:
            raise Malformed(f"positions of your own take no {', '.join(recipe)}")
        if puzzle == "crates" and own is None and recipe.keys() <= {"distance"}:
            recipe |= USUAL_ROOMS
        positions = None if own is None else _own_positions(puzzle, own)
        self.puzzle = puzzle
        self._effort: Effort | None = asked if isinstance(asked, Mapping) else {} if asked else None
        self._arguments = (puzzle, count, words(recipe), positions, rewards, max_steps, autoreset)
        self.boards = _native.Boards(*self._arguments)

    def __getstate__(self) -> dict[str, Any]:
        return self.__dict__ | {"boards": self.boards.save()}

    def __setstate__(self, state: dict[str, Any]) -> None:
        self.__dict__.update(state)
        self.boards = _native.Boards(*self._arguments)
        self.boards.restore(state["boards"])

    def describe(self) -> tuple[spaces.Space[Any], spaces.Space[Any], tuple[str, ...]]:
        """The spaces of one board's observations and actions, and the move that each action makes."""
        shape, highest, moves = self.boards.layout()
        dtype: type[np.integer[Any]] = np.int16 if self.puzzle == "slide" else np.uint8
        return spaces.Box(0, highest, shape, dtype), spaces.Discrete(len(moves)), tuple(moves)

    def reset(self, seeds: list[str | None], options: Mapping[str, Any] | None) -> None:
        """Begins an episode on each board. One that is given no seed goes on with its last."""
        options = dict(options or {})
        given = options.pop("position", None)
        if options:
            raise Malformed(f"reset takes the option position, not {', '.join(options)}")
        self.boards.reset(seeds, None if given is None else position_of(self.puzzle, given))

    def observe(self, with_position: bool) -> tuple[Grid, dict[str, Any]]:
        """The observations, and the entries of `info`, each with a row for each board."""
        observations, masks = self.boards.observe()
        info: dict[str, Any] = {"action_mask": masks}
        if with_position:
            info["position"] = np.array([str(position) for position in self.boards.positions()], dtype=object)
        if self._effort is not None:
            grades = check_all(self.puzzle, self.boards.positions(), [""] * len(masks), grade=True, **self._effort)
            info["distance"] = np.array([-1 if grade["left"] is None else grade["left"] for grade in grades])
            info["proven"] = np.array([grade["proven"] for grade in grades])
        return observations, info

    def render(self, mode: str) -> tuple[str, ...] | tuple[Pixels, ...]:
        """A diagram or a picture of each board."""
        if mode == "ansi":
            return tuple(position.diagram() for position in self.boards.positions())
        return tuple(map(PAINTERS[self.puzzle], self.boards.observe()[0]))


def checked_mode(mode: str | None) -> str | None:
    """Refuses a mode of rendering that is not offered."""
    if mode is not None and mode not in RENDER_MODES:
        raise Malformed(f"“{mode}” is not a render_mode: try {', '.join(RENDER_MODES)}")
    return mode
