"""The build backend of the repository's root: maturin, run in the package's own folder."""

import os
from pathlib import Path

from maturin import build_editable, build_wheel, prepare_metadata_for_build_wheel

__all__ = ["build_editable", "build_wheel", "prepare_metadata_for_build_wheel"]

os.chdir(Path(__file__).resolve().parents[1])
