"""Observations as RGB pictures, in the colours of the game."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any

import numpy as np
from numpy.typing import NDArray

Grid = NDArray[np.integer[Any]]
Pixels = NDArray[np.uint8]

#: The side of a cell in pixels.
CELL = 16
#: Each digit is 3 pixels wide and 5 high, with an octal figure for each row.
DIGITS = ["75557", "26227", "71747", "71717", "55711", "74717", "74757", "71111", "75757", "75717"]

_rows, _columns = np.abs(np.indices((CELL, CELL)) - (CELL - 1) / 2)
_radius = np.hypot(_rows, _columns)
_inset = np.maximum(_rows, _columns)
TILE = _inset < 7
RING = (_radius > 2.5) & (_radius < 4.5)
BOX = TILE & ((_inset > 5) | (_rows == _columns))
BAR = (_rows < 6) & (_columns < 2)


def _sprite(ground: str, *layers: tuple[NDArray[np.bool_], str]) -> Pixels:
    sprite = np.empty((CELL, CELL, 3), np.uint8)
    for where, colour in ((np.ones_like(TILE), ground), *layers):
        sprite[where] = tuple(bytes.fromhex(colour))
    return sprite


def _tiled(grid: Grid, sprites: list[Pixels]) -> Pixels:
    rows, columns = grid.shape
    return np.stack(sprites)[grid].transpose(0, 2, 1, 3, 4).reshape(rows * CELL, columns * CELL, 3)


def _panels(panels: Grid, places: list[tuple[int, int]], ground: str, colours: list[str]) -> Pixels:
    """Square panels at their rows and columns, with a cell of ground around each."""
    side = panels.shape[1]
    rows, columns = (np.max(places, axis=0) + 1) * (side + 1) + 1
    grid = np.full((rows, columns), len(colours))
    for panel, (row, column) in zip(panels, places, strict=True):
        grid[1 + row * (side + 1) :, 1 + column * (side + 1) :][:side, :side] = panel
    return _tiled(grid, [*(_sprite(ground, (TILE, colour)) for colour in colours), _sprite(ground)])


def _warp(squares: Grid) -> Pixels:
    places = [divmod(square, 2 if len(squares) == 4 else 3) for square in range(len(squares))]
    return _panels(squares, places, "4a3a86", ["0d0b14", "f7f4ee", "dc3a34", "4fdde3", "2f4ff0", "fbd935"])


def _cube(faces: Grid) -> Pixels:
    places = [(0, 1), (1, 2), (1, 1), (2, 1), (1, 0), (1, 3)]
    return _panels(faces, places, "0b0b12", ["f7f7f2", "e8262d", "16c653", "ffe01a", "ff8a14", "2468f5"])


def _number(tile: int) -> NDArray[np.bool_]:
    digits = [DIGITS[int(digit)] for digit in str(tile)]
    pixels = [[int(digit[row]) >> bit & 1 for digit in digits for bit in (2, 1, 0, 3)] for row in range(5)]
    where, width = np.zeros((CELL, CELL), np.bool_), 4 * len(digits)
    where[5:10, (CELL + 1 - width) // 2 :][:, :width] = pixels
    return where


def _slide(tiles: Grid) -> Pixels:
    numbered = (_sprite("1d1a3a", (TILE, "fff1d6"), (_number(tile), "1d1a3a")) for tile in range(1, tiles.size + 1))
    return _tiled(tiles, [_sprite("1d1a3a"), *numbered]).repeat(2, axis=0).repeat(2, axis=1)


def _crates(squares: Grid) -> Pixels:
    target, player = (RING, "1ee8f0"), ((_radius < 2.5) | (TILE & ((_rows < 1) | (_columns < 1))), "ffffff")
    layers = [[(TILE, "2438e8")], [], [target], [(BOX, "2bf052")], [(BOX, "ffe600")], [player], [target, player]]
    return _tiled(squares, [_sprite("000000", *each) for each in layers])


def _lock(keys: Grid) -> Pixels:
    dial = (_radius < 7.5, "1b2028")
    return _tiled(keys, [_sprite("39424e", dial, (BAR, "dfe7ef")), _sprite("39424e", dial, (BAR.T, "f0a63c"))])


PAINTERS: dict[str, Callable[[Grid], Pixels]] = {
    "warp": _warp,
    "slide": _slide,
    "cube": _cube,
    "crates": _crates,
    "lock": _lock,
}
