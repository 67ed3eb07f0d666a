import pickle
from xml.etree import ElementTree

import numpy as np
import pytest

import unscramble
from unscramble import Position


@pytest.mark.parametrize("puzzle", ["warp", "slide", "cube", "crates", "lock"])
def test_a_position_is_a_value_with_moves_an_array_and_a_picture(puzzle):
    position = Position(puzzle, unscramble.new(puzzle, preset="easy", seed=1)["position"])
    assert {position, pickle.loads(pickle.dumps(position)), eval(repr(position))} == {position}
    assert position != str(position)
    after = [position.after(move) for move in position.legal_moves()]
    assert position not in after
    assert len({np.asarray(each).tobytes() for each in after}) == len(set(after)) > 0
    assert ElementTree.fromstring(position._repr_svg_()).tag.endswith("svg")


def test_arrays_have_the_documented_codes():
    assert Position("slide", "1 2/0 3").to_numpy().tolist() == [[1, 2], [0, 3]]
    assert Position("lock", "HV/VV").to_numpy().tolist() == [[1, 0], [0, 0]]
    assert Position("warp", "KK/KW WW/WK RR/RR").to_numpy()[:, 1, 1].tolist() == [1, 0, 2]
    assert Position("cube", "R").to_numpy()[0].tolist() == [[0, 0, 2]] * 3
    room = Position("crates", "-######|#+$-$.#|#*#####|###")
    assert room.to_numpy().tolist() == [[0] * 7, [0, 6, 4, 1, 4, 2, 0], [0, 3, 0, 0, 0, 0, 0], [0] * 7]
    assert np.asarray(room, dtype=float).dtype == float


def test_each_fault_has_its_exception():
    board = Position("slide", "2 1/3 0")
    with pytest.raises(unscramble.Illegal, match=r"move 2 \(R\) is illegal"):
        board.after("RR")
    with pytest.raises(unscramble.Malformed, match="not a move"):
        board.after("Q")
    with pytest.raises(unscramble.Unsolvable, match="parity"):
        board.check_solvable()


def test_a_file_is_read(tmp_path):
    path = tmp_path / "rooms.sok"
    path.write_bytes(b"\xef\xbb\xbfFirst\r\n#####\r\n#@$.#\r\n#####\r\n\r\n#####\r\n#.$@#\r\n#####\r\n")
    assert [room.legal_moves() for room in unscramble.read("crates", path)] == [["R"], ["L"]]
    with pytest.raises(FileNotFoundError, match=r"none\.sok"):
        unscramble.read("crates", tmp_path / "none.sok")
