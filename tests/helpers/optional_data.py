"""Real labelled data, which is not part of the checkout: see docs/data.md."""

import os
import unittest
from pathlib import Path

OPTIONAL_DATA = Path(os.environ.get("SUDOKUSNAP_DATA") or os.devnull).absolute()
needs_optional_data = unittest.skipUnless(
    (OPTIONAL_DATA / "corpus").exists() or "SUDOKUSNAP_REQUIRE_DATA" in os.environ, "SUDOKUSNAP_DATA names no data"
)
