import copy
import pickle

import gymnasium
import numpy as np
import pytest
from gymnasium.utils.env_checker import check_env, data_equivalence

import unscramble

#: Near enough to solved that random actions win some episodes.
NEAR = {
    "Warp": {"preset": "tiny", "scramble": 1},
    "Slide": {"size": (2, 3), "distance": 2},
    "Cube": {"scramble": 1},
    "Crates": {"positions": ["######|#@-$.#|######", "####|#.-#|#$-#|#-@#|####", "#####|#+$-#|#---#|#####"]},
    "Lock": {"preset": "tiny"},
}
ROOM = "#######|#@-$-.#|#######"


def make(name, **settings):
    return gymnasium.make(f"unscramble/{name}-v0", **settings)


@pytest.mark.parametrize("name", NEAR)
def test_gymnasiums_checker_passes(name):
    check_env(make(name).unwrapped)


@pytest.mark.parametrize("name", NEAR)
def test_a_seed_deals_what_new_does_in_every_preset(name):
    puzzle = name.lower()
    for preset in set(unscramble.presets(puzzle)) - {"hard"}:
        env = make(name, preset=preset)
        starts = [env.reset(seed=5), env.reset()]
        assert all(observation in env.observation_space for observation, _ in starts)
        if preset != "random":
            dealt = unscramble.new(puzzle, count=2, preset=preset, seed=5)
            assert [info["position"] for _, info in starts] == [row["position"] for row in dealt]


@pytest.mark.parametrize("name", NEAR)
def test_steps_masks_and_observations_follow_the_rules(name):
    env = make(name)
    env.action_space.seed(1)
    _, info = env.reset(seed=1)
    for _ in range(150):
        before, action = unscramble.Position(name, info["position"]), env.action_space.sample()
        legal = {move.lower() for move in before.legal_moves()}
        assert info["action_mask"].tolist() == [move.lower() in legal for move in env.unwrapped.moves]
        after = before.after(env.unwrapped.moves[action]) if info["action_mask"][action] else before
        observation, _, terminated, _, info = env.step(action)
        assert (info["position"], terminated) == (str(after), after.is_solved())
        assert np.array_equal(observation, after)


@pytest.mark.parametrize("name", NEAR)
def test_the_vector_in_rust_agrees_with_gymnasiums_own(name):
    settings = {"id": f"unscramble/{name}-v0", "num_envs": 4, "max_episode_steps": 7, "piece_reward": 0.5, **NEAR[name]}
    ours = gymnasium.make_vec(**settings, info_position=True, render_mode="rgb_array")
    theirs = gymnasium.make_vec(**settings, vectorization_mode="sync", render_mode="rgb_array")
    assert isinstance(ours, unscramble.envs.PuzzleVectorEnv)
    assert (ours.observation_space, ours.action_space) == (theirs.observation_space, theirs.action_space)
    assert data_equivalence(ours.reset(seed=3), theirs.reset(seed=3), exact=True)
    ours.action_space.seed(0)
    ends = np.zeros(2)
    for count in range(100):
        if count == 50:
            ours = pickle.loads(pickle.dumps(ours))
        actions = ours.action_space.sample()
        result = ours.step(actions)
        assert data_equivalence(result, theirs.step(actions), exact=True)
        ends += result[2].sum(), result[3].sum()
    assert ends.all()
    assert np.array_equal(ours.render(), theirs.render())


def test_rewards_and_distances_are_as_documented():
    env = make("Crates", info_distance=True, render_mode="ansi")
    _, info = env.reset(options={"position": ROOM})
    assert (info["distance"], info["proven"]) == (3, True)
    assert env.render().splitlines()[1] == "#@ $ .#"
    twin = copy.deepcopy(env)
    steps = [env.step(env.unwrapped.moves.index(move)) for move in "urrr"]
    assert [step[1] for step in steps] == pytest.approx([-0.1, -0.1, -0.1, 10.9])
    assert [(step[2], step[4]["distance"]) for step in steps] == [(False, 3), (False, 2), (False, 1), (True, 0)]
    assert twin.unwrapped.position == unscramble.Position("crates", ROOM)
    _, info = env.reset(options={"position": "#####|#$@.#|#####"})
    assert (info["distance"], info["proven"]) == (-1, True)
    _, info = gymnasium.make_vec("unscramble/Lock-v0", 3, distance=5, info_distance={"optimal": True}).reset()
    assert info["distance"].tolist() == [5, 5, 5]


def test_rooms_come_from_a_file(tmp_path):
    (tmp_path / "rooms.txt").write_text("; 0\n#####\n#@$.#\n#####\n\n; 1\n###\n#@#\n#$#\n#.#\n###\n")
    envs = gymnasium.make_vec("unscramble/Crates-v0", 20, positions=tmp_path / "rooms.txt")
    observations, info = envs.reset(seed=0)
    assert observations.shape == (20, 5, 5)
    assert len(set(info["position"])) == 2


@pytest.mark.parametrize(
    ("call", "message"),
    [
        (lambda: make("Lock", preset="none"), "not a preset"),
        (lambda: make("Lock", sise=3), "sise"),
        (lambda: make("Lock", positions=[]), "no positions"),
        (lambda: make("Lock", positions=["HV/VV"], size=2), "take no size"),
        (lambda: make("Lock", positions=["HV/VV", "HVV/VVV"]), "2×3 does not fit"),
        (lambda: make("Lock").reset(options={"position": "HV/VV"}), "does not fit"),
        (lambda: make("Lock").unwrapped.step(0), "reset the environment first"),
    ],
)
def test_bad_settings_are_refused(call, message):
    with pytest.raises(unscramble.Malformed, match=message):
        call()


@pytest.mark.parametrize("actions", [[0, 4], [-1, 0], [0], [0.5, 1]])
def test_bad_actions_change_no_board(actions):
    envs = gymnasium.make_vec("unscramble/Slide-v0", 2)
    envs.reset(seed=0)
    before = envs.positions
    with pytest.raises(unscramble.Malformed, match="action"):
        envs.step(actions)
    assert envs.positions == before


def test_ctrl_c_ends_a_long_reset(press_ctrl_c_soon):
    envs = gymnasium.make_vec("unscramble/Crates-v0", 50_000, preset="hard", size=10)
    press_ctrl_c_soon()
    with pytest.raises(KeyboardInterrupt):
        envs.reset(seed=0)
