"""The keywords of the functions, and the words of the command line that they stand for."""

from __future__ import annotations

from collections.abc import Mapping
from datetime import timedelta
from typing import Literal, TypedDict

from ._native import Position

Size = str | int | tuple[int, int]

#: These stand for `--with NAME=VALUE`.
CHOICES = ("crates", "missing", "squares", "stage")


class Reading(TypedDict, total=False):
    """How a position is read."""

    column: str | None
    size: Size | None
    goal: str | Position | None
    gap: int | None
    order: str | None
    x2: Literal["rotation", "twice"] | None
    link: Literal["start", "end"] | None


class Effort(TypedDict, total=False):
    """How hard a search works. A number is a time in seconds, or a memory in bytes."""

    time: float | str | timedelta | None
    first: bool
    max_moves: int | None
    optimal: bool
    threads: int | None
    memory: int | str | None
    metric: Literal["steps", "pushes"] | None


class Solving(Reading, Effort, total=False):
    """The keywords of `solve`."""

    method: Literal["beginner", "cfop"] | None


class Improving(Reading, Effort, total=False):
    """The keywords of `improve`."""

    moved: Literal["tile", "gap"] | None
    ignore_case: bool


class Checking(Improving, total=False):
    """The keywords of `check`."""

    grade: bool
    lenient: bool


class Recipe(TypedDict, total=False):
    """What kind of position is made."""

    preset: str | None
    size: Size | None
    scramble: int | str | None
    distance: int | None
    with_: Mapping[str, str | int] | None
    crates: int | None
    missing: int | Literal["random", "last"] | None
    squares: int | None
    stage: str | None


class Dealing(Recipe, total=False):
    """The keywords of `new`."""

    seed: int | str | None
    unique: bool
    threads: int | None


def spelled(value: object) -> str:
    """A keyword's value as the command line takes it."""
    if isinstance(value, timedelta):
        return str(value.total_seconds())
    if isinstance(value, tuple | list):
        return "x".join(map(str, value))
    return str(value)


def words(options: Mapping[str, object]) -> list[str]:
    """The options of the command line that these keywords stand for."""
    found = []
    for name, value in options.items():
        flag = "--" + name.rstrip("_").replace("_", "-")
        if value is None or value is False:
            continue
        if name in CHOICES:
            found.append(f"--with={name}={value}")
        elif isinstance(value, Mapping):
            found += [f"{flag}={key}={item}" for key, item in value.items()]
        else:
            found.append(flag if value is True else f"{flag}={spelled(value)}")
    return found
