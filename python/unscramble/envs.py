"""A Gymnasium environment for each puzzle, and a vector environment that steps all its boards in Rust."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING, Any

import gymnasium
import numpy as np
from gymnasium.vector import AutoresetMode, VectorEnv
from gymnasium.vector.utils import batch_space
from numpy.typing import NDArray

from ._episodes import RENDER_MODES, Episodes, Settings, checked_mode
from ._native import Malformed, Position
from ._render import Grid

if TYPE_CHECKING:
    from typing_extensions import Unpack

__all__ = ["PuzzleEnv", "PuzzleVectorEnv"]

Info = dict[str, Any]

#: The steps after which an episode is truncated, unless `max_episode_steps` says otherwise.
EPISODE_STEPS = {"warp": 200, "slide": 500, "cube": 200, "crates": 200, "lock": 500}


class PuzzleEnv(gymnasium.Env[Grid, Any]):
    """One board. `moves[action]` is the move that an action makes; an illegal one leaves the board as it is."""

    metadata = {"render_modes": RENDER_MODES, "render_fps": 8}  # noqa: RUF012

    def __init__(self, puzzle: str, render_mode: str | None = None, **settings: Unpack[Settings]) -> None:
        self.render_mode = checked_mode(render_mode)
        self._episodes = Episodes(puzzle, 1, None, False, **settings)
        self.observation_space, self.action_space, self.moves = self._episodes.describe()
        self._seeded = False

    @property
    def position(self) -> Position:
        """The board as it stands."""
        return self._episodes.boards.positions()[0]

    def action_masks(self) -> NDArray[np.bool_]:
        """Which actions are legal, under the name that Stable-Baselines3 looks for."""
        return np.array(self._episodes.boards.observe()[1][0], dtype=np.bool_)

    def reset(self, *, seed: int | None = None, options: Info | None = None) -> tuple[Grid, Info]:
        """Begins the seed's first episode, or the next. `options={"position": …}` names the start."""
        super().reset(seed=seed)
        if seed is None and not self._seeded:
            seed = int(self.np_random.integers(2**63))
        self._episodes.reset([None if seed is None else str(seed)], options)
        self._seeded = True
        return self._observe()

    def step(self, action: Any) -> tuple[Grid, float, bool, bool, Info]:
        """Makes a move. The episode terminates when the puzzle is solved."""
        rewards, solved, _ = self._episodes.boards.step(_actions(action))
        observation, info = self._observe()
        return observation, float(rewards[0]), bool(solved[0]), False, info

    def render(self) -> Any:
        """A diagram in text, or an RGB picture."""
        return self.render_mode and self._episodes.render(self.render_mode)[0]

    def _observe(self) -> tuple[Grid, Info]:
        observations, info = self._episodes.observe(with_position=True)
        return observations[0], {name: rows[0] if rows.ndim > 1 else rows.item(0) for name, rows in info.items()}


class PuzzleVectorEnv(VectorEnv[Grid, Any, NDArray[Any]]):
    """Many boards. It gives what `SyncVectorEnv` would, but `step` names the positions only with `info_position`."""

    metadata = {**PuzzleEnv.metadata, "autoreset_mode": AutoresetMode.NEXT_STEP}  # noqa: RUF012

    def __init__(
        self,
        puzzle: str,
        num_envs: int = 1,
        max_episode_steps: int | None = None,
        render_mode: str | None = None,
        info_position: bool = False,
        **settings: Unpack[Settings],
    ) -> None:
        if num_envs < 1:
            raise Malformed(f"num_envs is {num_envs}, but must be at least 1")
        self.num_envs, self.render_mode = num_envs, checked_mode(render_mode)
        limit = max_episode_steps if max_episode_steps and max_episode_steps > 0 else None
        self._episodes = Episodes(puzzle, num_envs, limit, True, **settings)
        self.single_observation_space, self.single_action_space, self.moves = self._episodes.describe()
        self.observation_space = batch_space(self.single_observation_space, num_envs)
        self.action_space = batch_space(self.single_action_space, num_envs)
        self._info_position = info_position
        self._seeded = False

    @property
    def positions(self) -> list[Position]:
        """The boards as they stand."""
        return self._episodes.boards.positions()

    def action_masks(self) -> NDArray[np.bool_]:
        """Which actions are legal on each board."""
        return self._episodes.boards.observe()[1].astype(np.bool_)

    def reset(
        self, *, seed: int | Sequence[int | None] | None = None, options: Info | None = None
    ) -> tuple[Grid, Info]:
        """Begins an episode on each board. Board `i` has the seed `seed + i`, or the `i`th of a list."""
        if isinstance(seed, int | np.integer):
            super().reset(seed=int(seed))
            seed = range(seed, seed + self.num_envs)
        seeds: Sequence[int | None] = [None] * self.num_envs if seed is None else list(seed)
        if not self._seeded:
            seeds = [int(self.np_random.integers(2**63)) if own is None else own for own in seeds]
        self._episodes.reset([None if own is None else str(own) for own in seeds], options)
        self._seeded = True
        return self._observe(with_position=True)

    def step(self, actions: Any) -> tuple[Grid, NDArray[Any], NDArray[Any], NDArray[Any], Info]:
        """Makes a move on each board. One whose episode has ended begins the next instead, with no reward."""
        rewards, terminated, truncated = self._episodes.boards.step(_actions(actions))
        observations, info = self._observe(self._info_position)
        return observations, rewards, terminated, truncated, info

    def render(self) -> Any:
        """A diagram in text, or an RGB picture, of each board."""
        return self.render_mode and self._episodes.render(self.render_mode)

    def _observe(self, with_position: bool) -> tuple[Grid, Info]:
        observations, info = self._episodes.observe(with_position)
        return observations, info | {f"_{name}": np.ones(self.num_envs, np.bool_) for name in info}


def _actions(actions: Any) -> NDArray[np.int64]:
    array = np.asarray(actions)
    if array.dtype.kind not in "iu":
        raise Malformed(f"an action is an integer, not {array.dtype.name}")
    return np.ascontiguousarray(array, np.int64).reshape(-1)


for _puzzle, _steps in EPISODE_STEPS.items():
    gymnasium.register(
        f"unscramble/{_puzzle.capitalize()}-v0",
        entry_point=f"{__name__}:PuzzleEnv",
        vector_entry_point=f"{__name__}:PuzzleVectorEnv",
        max_episode_steps=_steps,
        kwargs={"puzzle": _puzzle},
    )
