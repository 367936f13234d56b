"""Real labelled data, which is not part of the checkout: see docs/data.md."""

import os
import sys
from pathlib import Path


def data_path(within: str) -> Path:
    path = Path(os.environ.get("SUDOKUSNAP_DATA") or os.devnull, within)
    if not path.exists():
        sys.exit(f"Set SUDOKUSNAP_DATA to a folder that holds {within}. See docs/data.md.")
    return path
