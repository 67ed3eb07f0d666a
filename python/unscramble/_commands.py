"""The commands as functions. Each result is the line that the command prints with `--json`."""

from __future__ import annotations

import json
from collections.abc import Iterable, Mapping, Sequence
from typing import TYPE_CHECKING, Any, overload

import numpy as np
from numpy.typing import NDArray

from . import _native
from ._native import Malformed, Position
from ._options import Checking, Dealing, Improving, Reading, Solving, words

if TYPE_CHECKING:
    from typing_extensions import Unpack

Result = dict[str, Any]
#: A position in any form that the command line reads, or a record that has one among its fields.
Input = str | Position | Mapping[str, Any] | Sequence[Any] | NDArray[Any]
Moves = str | Sequence[str]
#: The fields of a position, and moves that take the place of its own.
_Record = tuple[Result, str | None]


def _run(command: str, puzzle: str, options: Mapping[str, object], records: Sequence[_Record] = ()) -> list[Result]:
    encoded = [_encoded(fields) for fields, _ in records]
    inputs = [(text, moves) for (text, _), (_, moves) in zip(encoded, records, strict=True)]
    results: list[Result] = json.loads(_native.report(command, puzzle, words(options), inputs))
    for result, (_, kept) in zip(results, encoded, strict=False):
        result.update({name: value for name, value in kept.items() if name not in result})
    return results


def _encoded(fields: Result) -> tuple[str, Result]:
    """A record as JSON, and the fields that must go round the engine, such as tensors."""
    if text := _json(fields):
        return text, {}
    kept = {name: value for name, value in fields.items() if not _json({name: value})}
    return _json({name: value for name, value in fields.items() if name not in kept}), kept


def _json(fields: Result) -> str:
    try:
        return _whole(json.dumps(fields, default=_plain, allow_nan=False, ensure_ascii=False))
    except (TypeError, ValueError):
        return ""


def _whole(text: str) -> str:
    """A model's reply may hold half of a surrogate pair."""
    return text.encode(errors="replace").decode()


def _plain(value: object) -> object:
    if isinstance(value, Position):
        return str(value)
    if isinstance(value, np.ndarray | np.generic):
        return value.tolist()
    raise TypeError(f"{type(value).__name__} is not JSON")


def _record(puzzle: str, position: Input, moves: Moves | None = None) -> _Record:
    if isinstance(position, Position) and position.puzzle != puzzle.lower():
        raise Malformed(f"the position is of {position.puzzle}, not of {puzzle}")
    record = dict(position) if isinstance(position, Mapping) else {"position": position}
    return record, None if moves is None else _whole(moves if isinstance(moves, str) else " ".join(moves))


def _records(puzzle: str, positions: Iterable[Input], moves: Iterable[Moves] | None = None) -> list[_Record]:
    if isinstance(positions, str | Mapping) or isinstance(moves, str):
        raise TypeError("a batch is a list, with an item for each position")
    if moves is None:
        return [_record(puzzle, position) for position in positions]
    positions, moves = list(positions), list(moves)
    if len(positions) != len(moves):
        raise Malformed(f"there are {len(positions)} positions, but moves for {len(moves)}")
    # A model may have given no reply, which must not let a record's own moves be graded.
    return [_record(puzzle, at, "" if answer is None else answer) for at, answer in zip(positions, moves, strict=True)]


def _one(command: str, puzzle: str, options: Mapping[str, object], record: _Record) -> Result:
    [result] = _run(command, puzzle, options, [record])
    if result.get("status") == "invalid":
        raise Malformed(result["reason"])
    return result


def solve(puzzle: str, position: Input, **options: Unpack[Solving]) -> Result:
    """Solves a position. Its `status` is `solved`, `unsolvable` or `gave_up`.

    Raises `Malformed` if the position cannot be read.
    """
    return _one("solve", puzzle, options, _record(puzzle, position))


def solve_all(puzzle: str, positions: Iterable[Input], **options: Unpack[Solving]) -> list[Result]:
    """Solves positions on all cores, and keeps their order. One that cannot be read has the status `invalid`."""
    return _run("solve", puzzle, options, _records(puzzle, positions))


def check(puzzle: str, position: Input, moves: Moves | None = None, **options: Unpack[Checking]) -> Result:
    """Says whether moves solve a position: `status` is `solved`, `unfinished`, `illegal` or `invalid`.

    `grade=True` adds `end`, `best`, `left` and `proven`. `lenient=True` finds the moves in a model's reply. A record
    may bring its own moves. Unreadable moves are a verdict; an unreadable position raises `Malformed`.
    """
    record = _record(puzzle, position, moves)
    [result] = _run("check", puzzle, options, [record])
    if result["status"] == "invalid":
        _run("show", puzzle, {name: options.get(name) for name in Reading.__annotations__}, [record])
    return result


def check_all(
    puzzle: str, positions: Iterable[Input], moves: Iterable[Moves] | None = None, **options: Unpack[Checking]
) -> list[Result]:
    """Checks each position's moves on all cores, and keeps their order. No position raises an error."""
    return _run("check", puzzle, options, _records(puzzle, positions, moves))


def improve(puzzle: str, position: Input, moves: Moves | None = None, **options: Unpack[Improving]) -> Result:
    """Shortens a solution. The result is as `solve`'s, with `was`, the given length.

    Moves that are no solution have the status `illegal` or `unfinished`. Unreadable input raises `Malformed`.
    """
    return _one("improve", puzzle, options, _record(puzzle, position, moves))


def improve_all(
    puzzle: str, positions: Iterable[Input], moves: Iterable[Moves] | None = None, **options: Unpack[Improving]
) -> list[Result]:
    """Shortens each position's solution on all cores, and keeps their order. No position raises an error."""
    return _run("improve", puzzle, options, _records(puzzle, positions, moves))


@overload
def new(puzzle: str, count: None = None, **options: Unpack[Dealing]) -> Result: ...
@overload
def new(puzzle: str, count: int, **options: Unpack[Dealing]) -> list[Result]: ...
def new(puzzle: str, count: int | None = None, **options: Unpack[Dealing]) -> Result | list[Result]:
    """Makes a position or, with a `count`, a list of them on all cores. Each has `position` and `seed`.

    Raises `Malformed` if the keywords ask for what cannot be had, or if `unique` positions run out.
    """
    results = _run("new", puzzle, {**options, "count": count})
    return results[0] if count is None else results


def prompt(puzzle: str, position: Input, **options: Unpack[Reading]) -> str:
    """The rules, the position and the answer's form, as text for a language model."""
    text: str = _one("show", puzzle, {**options, "prompt": True}, _record(puzzle, position))["prompt"]
    return text


def presets(puzzle: str) -> dict[str, str]:
    """The names that `preset` takes, easiest first, each with a few words on it."""
    return dict(_native.presets(puzzle))
