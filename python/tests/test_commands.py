import json
import multiprocessing
import pickle
import shutil
import subprocess
import sysconfig
import urllib.request
from datetime import timedelta

import numpy as np
import pytest

import unscramble

BOARD = "1 2 3/4 5 6/0 7 8"
ROOM = "#######|#@-$-.#|#######"
COMMAND = shutil.which("unscramble", path=sysconfig.get_path("scripts"))


def command(*words, text=""):
    done = subprocess.run([COMMAND, *words, "--json"], input=text, capture_output=True, encoding="utf-8")
    return [json.loads(line) for line in done.stdout.splitlines()]


def timeless(results):
    return [list({**result, "seconds": 0}.items()) for result in results]


def test_results_are_the_commands_own():
    dealt = unscramble.new("lock", count=3, seed=7, size=(3, 4), distance=4, unique=True)
    assert dealt == command("new", "lock", "--count=3", "--seed=7", "--size=3x4", "--distance=4", "--unique")
    rows = [row | {"id": index, "moves": "r1c1 r2c2 r1c1"} for index, row in enumerate(dealt)]
    text = "\n".join(map(json.dumps, rows))
    solved = unscramble.solve_all("lock", rows, optimal=True, threads=2)
    assert timeless(solved) == timeless(command("solve", "lock", "--optimal", text=text))
    assert [(row["id"], row["length"]) for row in solved] == [(0, 4), (1, 4), (2, 4)]
    assert unscramble.check_all("lock", rows, grade=True) == command("check", "lock", "--grade", text=text)
    longer = [row | {"moves": row["moves"] + " r1c1 r1c1"} for row in solved]
    improved = unscramble.improve_all("lock", longer)
    assert timeless(improved) == timeless(command("improve", "lock", text="\n".join(map(json.dumps, longer))))
    assert {(row["was"], row["length"]) for row in improved} == {(6, 4)}


def test_positions_and_keywords_come_in_pythons_forms():
    grid = [[1, 2, 3], [4, 5, 6], [0, 7, 8]]
    for position in (BOARD, grid, np.array(grid), unscramble.Position("slide", BOARD), {"board": grid}):
        assert unscramble.solve("slide", position, time=timedelta(seconds=5), first=False)["moves"] == "LL"
    assert unscramble.solve("slide", [1, 0, 2, 3, 4, 5], size=(2, 3), goal="gap-first", memory=10**8)["moves"] == "R"
    assert unscramble.solve("slide", BOARD, max_moves=1)["status"] == "gave_up"
    assert unscramble.solve("slide", "2 1/3 0")["status"] == "unsolvable"
    assert unscramble.solve("lock", "HV/VV", method="beginner")["steps"][0]["why"]
    assert unscramble.improve("slide", BOARD, ["D", "U", "L", "L"])["moves"] == "LL"
    room = unscramble.new("crates", size="8x9", crates=5, seed="a")
    assert room == unscramble.new("crates", size=(8, 9), with_={"crates": 5}, seed="a")
    assert "easy" in unscramble.presets("crates")


def test_a_reply_is_graded_and_its_fields_pass_through():
    tensor = object()
    row = {"position": ROOM, "moves": "rRR", "id": np.int64(3), "model": "m", "logits": tensor, "loss": float("inf")}
    grade = unscramble.check("crates", row, "I push.\n<answer>RR</answer>", lenient=True, grade=True)
    assert grade.items() >= {"status": "unfinished", "graded": "RR", "best": 3, "left": 1, "proven": True}.items()
    assert (grade["id"], grade["model"], grade["logits"], grade["loss"]) == (3, "m", tensor, float("inf"))
    replies = ["RRR", "no idea \ud83d", None]
    verdicts = unscramble.check_all("crates", [row] * 3, replies, lenient=True)
    assert [verdict["status"] for verdict in verdicts] == ["solved", "invalid", "invalid"]
    assert unscramble.check("crates", ROOM, "no idea")["status"] == "invalid"
    assert "#@-$-.#" in unscramble.prompt("crates", ROOM)


@pytest.mark.parametrize(
    ("call", "message"),
    [
        (lambda: unscramble.solve("chess", BOARD), "chess"),
        (lambda: unscramble.solve("slide", "1 1/2 0"), "^tile 1 appears twice"),
        (lambda: unscramble.check("slide", "1 1/2 0", "L"), "^tile 1 appears twice"),
        (lambda: unscramble.solve("slide", {"id": 1}), "position"),
        (lambda: unscramble.solve("slide", BOARD, optimum=True), "optimum"),
        (lambda: unscramble.solve("slide", BOARD, file="x"), "file"),
        (lambda: unscramble.solve("slide", BOARD, optimal=True, first=True), "cannot be used with"),
        (lambda: unscramble.solve("slide", BOARD, metric="pushes"), "only crates"),
        (lambda: unscramble.solve("lock", unscramble.Position("slide", BOARD)), "of slide, not of lock"),
        (lambda: unscramble.check_all("slide", [BOARD], []), "1 positions, but moves for 0"),
        (lambda: unscramble.improve("slide", BOARD, "Q"), "not a move"),
        (lambda: unscramble.new("cube", distance=21), "more than 20"),
        (lambda: unscramble.new("lock", 5, size=2, distance=1, unique=True), "only 4 positions"),
    ],
)
def test_errors_are_exceptions_with_our_messages(call, message):
    with pytest.raises(unscramble.Malformed, match=message) as caught:
        call()
    copy = pickle.loads(pickle.dumps(caught.value))
    assert isinstance(copy, ValueError)
    assert str(copy) == str(caught.value)


def test_a_bad_position_does_not_stop_a_batch():
    results = unscramble.solve_all("slide", iter([BOARD, "1 1/2 0", BOARD]))
    assert [(row["index"], row["status"]) for row in results] == [(1, "solved"), (2, "invalid"), (3, "solved")]
    assert unscramble.solve_all("slide", []) == []


def test_another_thread_runs_during_a_search_and_ctrl_c_ends_it(press_ctrl_c_soon):
    endless = unscramble.new("warp", count=4, preset="large", seed=1)
    # The timer needs the GIL, and these proofs would take years.
    press_ctrl_c_soon()
    with pytest.raises(KeyboardInterrupt):
        unscramble.solve_all("warp", endless, optimal=True)
    assert unscramble.solve("slide", BOARD)["moves"] == "LL"


@pytest.mark.filterwarnings("ignore:.*fork:DeprecationWarning")
@pytest.mark.parametrize("method", multiprocessing.get_all_start_methods())
def test_workers_take_positions_and_build_tables_of_their_own(method):
    homes = {"fork": 2, "spawn": 3, "forkserver": 5}
    own, theirs = (unscramble.new("slide", size="2x5", missing=home, seed=1) for home in (1, homes[method]))
    assert unscramble.solve("slide", own)["optimal"]
    position = unscramble.Position("slide", theirs["position"])
    with multiprocessing.get_context(method).Pool(1) as pool:
        result = pool.apply_async(unscramble.solve, ("slide", position)).get(timeout=120)
    assert position.after(result["moves"]).is_solved()


def test_the_command_has_the_programs_exit_status_and_page():
    assert subprocess.run([COMMAND, "check", "slide", BOARD, "L"], capture_output=True).returncode == 1
    version = subprocess.run([COMMAND, "--version"], capture_output=True, text=True, check=True)
    assert version.stdout.split() == ["unscramble", unscramble.__version__]
    with subprocess.Popen([COMMAND, "serve", "--port=0", "--no-open"], stdout=subprocess.PIPE, text=True) as server:
        try:
            direct = urllib.request.build_opener(urllib.request.ProxyHandler({}))
            with direct.open(server.stdout.readline().strip()) as page:
                assert b"<title>Unscramble</title>" in page.read()
        finally:
            server.terminate()
