"""Runs the binary on folders of labelled pictures."""

import json
import os
import platform
import subprocess
import tempfile
import unittest
from pathlib import Path

from render import typefaces

CHECKOUT = Path(__file__).resolve().parents[2]
BINARY = Path(os.environ.get("SUDOKUSNAP", CHECKOUT / "build/sudokusnap")).resolve()
FACES = typefaces.held_out_faces()
# The floors were set on Debian 12. Elsewhere the typefaces differ, so the same seeds draw other pictures.
IS_AS_MEASURED = platform.freedesktop_os_release().get("VERSION_CODENAME") == "bookworm"


def run(*arguments: object) -> subprocess.CompletedProcess:
    return subprocess.run([BINARY, *map(str, arguments)], capture_output=True, text=True, timeout=900)


def records(*arguments: object) -> list[dict]:
    return [json.loads(line) for line in run(*arguments, "--format", "json").stdout.splitlines()]


class RecognitionTest(unittest.TestCase):
    def setUp(self) -> None:
        scratch = tempfile.TemporaryDirectory()
        self.addCleanup(scratch.cleanup)
        self.scratch = Path(scratch.name)

    def assert_passes(self, folder: Path, least: int, pictures: int, *options: str) -> None:
        """`check` also fails on any wrong answer."""
        if not IS_AS_MEASURED and folder.is_relative_to(self.scratch):
            least -= (pictures + 5) // 10
        done = run("check", folder, "--require-labels", "--min-accuracy", max(0, least - 0.01) / pictures, *options)
        print(
            folder.name, *options, *(line for line in done.stdout.splitlines() if "passed" in line.lower()), flush=True
        )
        self.assertEqual(done.returncode, 0, done.stdout + done.stderr)
