"""Steps a second of 1,024 boards on one core, beside Jumanji and gym-sokoban.

Usage: python benches/environments.py --rooms boxoban.txt [--seconds N]

It needs Linux, a release build of the package, and `pip install jumanji dm-tree gym-sokoban "setuptools<80"`.
Actions are random and drawn beforehand. Each figure is the best of three runs, by the process's CPU time.
"""

import argparse
import itertools
import os
import time
from collections.abc import Callable, Iterator
from typing import Any

import gymnasium
import numpy as np

import unscramble

BOARDS = 1024
#: The steps of one call, and of an episode in Crates. Jumanji and gym-sokoban both end theirs there.
STEPS = 120
SLIDE_STEPS = 500
ACTIONS = np.random.default_rng(0).integers(4, size=(STEPS, BOARDS))

#: A row's name, and a function that takes some steps and says how many.
Row = tuple[str, Callable[[], int]]


def rate(run: Callable[[], int], seconds: float) -> float:
    """The first call is left out, as it may compile."""

    def once() -> float:
        began, steps = time.process_time(), 0
        while time.process_time() - began < seconds:
            steps += run()
        return steps / (time.process_time() - began)

    run()
    return max(once() for _ in range(3))


def ours(name: str, **settings: Any) -> Callable[[], int]:
    """Steps from Python, with observations, masks, rewards and new episodes."""
    envs = gymnasium.make_vec(f"unscramble/{name}-v0", BOARDS, **settings)
    envs.reset(seed=0)

    def run() -> int:
        for actions in ACTIONS:
            envs.step(actions)
        return ACTIONS.size

    return run


def jumanji_rows(env: Any) -> Iterator[Row]:
    """Each way to run it, from the usual one to one that leaves out all that it can."""
    import jax
    from jumanji.wrappers import AutoResetWrapper, VmapAutoResetWrapper, VmapWrapper

    actions = jax.numpy.asarray(ACTIONS, "int32")
    rows = list(actions)

    def runner(batch: Any, scanned: bool) -> Callable[[], int]:
        state, _ = jax.jit(batch.reset)(jax.random.split(jax.random.PRNGKey(0), BOARDS))
        step = jax.jit(batch.step)
        rollout = jax.jit(lambda state: jax.lax.scan(batch.step, state, actions))

        def run() -> int:
            nonlocal state
            if scanned:
                state, _ = jax.block_until_ready(rollout(state))
            else:
                for row in rows:
                    state, _ = jax.block_until_ready(step(state, row))
            return ACTIONS.size

        return run

    for name, batch in [
        ("VmapAutoResetWrapper", VmapAutoResetWrapper(env)),
        ("AutoResetWrapper", VmapWrapper(AutoResetWrapper(env))),
        ("never reset", VmapWrapper(env)),
    ]:
        yield f"Jumanji, {name}, a call for each step", runner(batch, False)
        yield f"Jumanji, {name}, inside lax.scan", runner(batch, True)


def jumanji_sokoban(rooms: list[unscramble.Position]) -> Any:
    """With the same rooms, and no download."""
    import jax
    from jumanji.environments import Sokoban
    from jumanji.environments.routing.sokoban.generator import DeepMindGenerator, convert_level_to_array

    fixed, variable = zip(*(convert_level_to_array(room.diagram().splitlines()) for room in rooms), strict=True)
    generator = DeepMindGenerator.__new__(DeepMindGenerator)
    generator._fixed_grids = jax.numpy.asarray(fixed, "uint8")
    generator._variable_grids = jax.numpy.asarray(variable, "uint8")
    return Sokoban(generator, time_limit=STEPS)


def gym_sokoban() -> Callable[[], int]:
    """One board, as it has no batches: with its smallest observation, and no time for making rooms."""
    from gym_sokoban.envs import SokobanEnv

    env = SokobanEnv(dim_room=(10, 10), num_boxes=4)

    def run() -> int:
        for action in ACTIONS[:, 0].tolist():
            env.step(action + 1, observation_mode="tiny_rgb_array")
        return STEPS

    return run


def crates_rows(path: str) -> Iterator[Row]:
    """Crates, 10×10, with four crates."""
    rooms = unscramble.read("crates", path)
    yield "Unscramble, the file's rooms", ours("Crates", positions=rooms, max_episode_steps=STEPS)
    for preset in ("easy", "medium"):
        settings = {"preset": preset, "size": "10x10", "crates": 4, "max_episode_steps": STEPS}
        yield f"Unscramble, a new {preset} room for each episode", ours("Crates", **settings)
    yield from jumanji_rows(jumanji_sokoban(rooms))
    yield "gym-sokoban, never reset", gym_sokoban()


def slide_rows() -> Iterator[Row]:
    """The 15-puzzle."""
    from jumanji.environments import SlidingTilePuzzle
    from jumanji.environments.logic.sliding_tile_puzzle.generator import RandomWalkGenerator

    yield "Unscramble, a new board for each episode", ours("Slide", max_episode_steps=SLIDE_STEPS)
    generator = RandomWalkGenerator(grid_size=4, num_random_moves=200)
    yield from jumanji_rows(SlidingTilePuzzle(generator, time_limit=SLIDE_STEPS))


def main() -> None:
    """Prints a table in Markdown."""
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rooms", required=True, help="a file of Boxoban's 10×10 rooms")
    parser.add_argument("--seconds", type=float, default=1, help="the least time of one run")
    arguments = parser.parse_args()
    os.sched_setaffinity(0, {min(os.sched_getaffinity(0))})
    os.environ["JAX_PLATFORMS"] = "cpu"
    rows = itertools.chain(
        (("Crates", *row) for row in crates_rows(arguments.rooms)),
        (("Slide", *row) for row in slide_rows()),
    )
    print("| Puzzle | Environment | Steps a second |\n| --- | --- | --- |")
    for puzzle, name, run in rows:
        print(f"| {puzzle} | {name} | {rate(run, arguments.seconds):,.0f} |", flush=True)


if __name__ == "__main__":
    main()
