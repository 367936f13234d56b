"""Runs the binary in a scratch folder, on pictures that it has drawn itself."""

import contextlib
import functools
import json
import os
import subprocess
import tempfile
import unittest
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Any

CHECKOUT = Path(__file__).resolve().parents[2]
BINARY = str(Path(os.environ.get("SUDOKUSNAP", CHECKOUT / "build/sudokusnap")).resolve())
# Seconds. Only a hang comes near it, even under the sanitizers.
PATIENCE = 120

PUZZLE = "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79"
SOLUTION = "534678912672195348198342567859761423426853791713924856961537284287419635345286179"
# The same puzzle with its digits renamed.
OTHER_PUZZLE = PUZZLE.translate(str.maketrans("123456789", "234567891"))
OTHER_SOLUTION = SOLUTION.translate(str.maketrans("123456789", "234567891"))
CLASHING = "55" + PUZZLE[2:]
AMBIGUOUS = "." * 18 + PUZZLE[18:]
DIAGONAL = "2.............62....1....7...6..8...3...9...7...6..4...4....8....52.............3"
BLANK_PICTURE = b"P5\n200 200\n255\n" + b"\xff" * 40000

Record = dict[str, Any]


@dataclass
class Run:
    code: int
    out: str
    err: str

    @property
    def records(self) -> list[Record]:
        return [json.loads(line) for line in self.out.splitlines()]

    def column(self, field: str) -> list[Any]:
        return [record[field] for record in self.records]


def run(*arguments: str | Path, stdin: str | bytes = b"", **options: Any) -> Run:
    """Both outputs are decoded strictly, so every test also checks that they are UTF-8."""
    data = stdin.encode() if isinstance(stdin, str) else stdin
    done = subprocess.run([BINARY, *arguments], input=data, capture_output=True, timeout=PATIENCE, **options)
    return Run(done.returncode, done.stdout.decode(), done.stderr.decode())


def run_json(*arguments: str | Path, **options: Any) -> Run:
    return run(*arguments, "--format", "json", **options)


@contextlib.contextmanager
def started(*arguments: str, **options: Any) -> Iterator["subprocess.Popen[bytes]"]:
    pipes: dict[str, Any] = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
    with subprocess.Popen([BINARY, *arguments], bufsize=0, **(pipes | options)) as process:
        try:
            yield process
        finally:
            process.kill()


@functools.cache
def picture(puzzle: str = PUZZLE) -> bytes:
    """A JPEG of the unsolved puzzle."""
    with tempfile.TemporaryDirectory() as folder:
        run(puzzle, "--mistakes-only", "-o", f"{folder}/board.jpg")
        return Path(folder, "board.jpg").read_bytes()


def jpeg_size(jpeg: bytes) -> tuple[int, int]:
    at = 2
    while jpeg[at + 1] not in (0xC0, 0xC2):
        at += 2 + int.from_bytes(jpeg[at + 2 : at + 4], "big")
    return int.from_bytes(jpeg[at + 7 : at + 9], "big"), int.from_bytes(jpeg[at + 5 : at + 7], "big")


def pdf(*pages: list[str]) -> bytes:
    """Pages of up to two puzzles side by side, the second a little larger."""
    objects = [b"<</Type/Catalog/Pages 2 0 R>>", b""]

    def add(entries: str, stream: bytes | None = None) -> str:
        body = b"" if stream is None else b"stream\n" + stream + b"\nendstream"
        objects.append(f"<<{entries}/Length {len(stream or b'')}>>".encode() + body)
        return f"{len(objects)} 0 R"

    kids = []
    for puzzles in pages:
        images, drawing = "", ""
        for place, puzzle in enumerate(puzzles):
            width, height = jpeg_size(picture(puzzle))
            kind = "/Subtype/Image/ColorSpace/DeviceRGB/BitsPerComponent 8/Filter/DCTDecode"
            images += f"/I{place} " + add(f"{kind}/Width {width}/Height {height}", picture(puzzle))
            side = 240 + 40 * place
            drawing += f"q {side} 0 0 {side} {20 + 280 * place} 40 cm /I{place} Do Q\n"
        parts = f"/Resources<</XObject<<{images}>>>>/Contents {add('', drawing.encode())}"
        kids.append(add(f"/Type/Page/Parent 2 0 R/MediaBox[0 0 600 360]{parts}"))
    objects[1] = f"<</Type/Pages/Count {len(kids)}/Kids[{' '.join(kids)}]>>".encode()

    data, table = b"%PDF-1.4\n", f"xref\n0 {len(objects) + 1}\n0000000000 65535 f \n"
    for number, body in enumerate(objects, 1):
        table += f"{len(data):010} 00000 n \n"
        data += b"%d 0 obj\n%s\nendobj\n" % (number, body)
    return data + f"{table}trailer\n<</Size {len(objects) + 1}/Root 1 0 R>>\nstartxref\n{len(data)}\n%%EOF\n".encode()


@functools.cache
def page_picture(*puzzles: str) -> bytes:
    """A JPEG of such a page."""
    command = ["pdftoppm", "-jpeg", "-r", "150", "-"]
    return subprocess.run(command, input=pdf(list(puzzles)), capture_output=True, check=True).stdout


def write(name: str, content: str | bytes) -> str:
    Path(name).parent.mkdir(parents=True, exist_ok=True)
    Path(name).write_bytes(content.encode() if isinstance(content, str) else content)
    return name


def files_in(folder: str = ".") -> list[str]:
    return sorted(str(path.relative_to(folder)) for path in Path(folder).rglob("*") if path.is_file())


def documented_command(page: str, start: str) -> str:
    """The shell block of a manual page that holds a line beginning with `start`."""
    blocks = (CHECKOUT / "docs" / page).read_text().split("```")[1::2]
    (block,) = [block for block in blocks if any(line.startswith(start) for line in block.splitlines())]
    return block.removeprefix("sh\n")


def run_shell(script: str) -> Run:
    environment = os.environ | {"PATH": f"{Path(BINARY).parent}:{os.environ['PATH']}", "HOME": os.getcwd()}
    done = subprocess.run(["bash", "-c", script], capture_output=True, text=True, timeout=PATIENCE, env=environment)
    return Run(done.returncode, done.stdout, done.stderr)


class ScratchTest(unittest.TestCase):
    """Each test starts in an empty folder of its own."""

    maxDiff = None

    def setUp(self) -> None:
        folder = tempfile.TemporaryDirectory()
        self.addCleanup(folder.cleanup)
        self.addCleanup(os.chdir, os.getcwd())
        os.chdir(folder.name)

    def assert_bad_usage(self, result: Run, mention: str) -> None:
        self.assertEqual((result.code, result.out), (2, ""))
        self.assertIn(mention, result.err)
