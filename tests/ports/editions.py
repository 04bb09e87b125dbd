"""Where the editions are, and the Linux program that the others are compared with."""

import base64
import json
import pathlib
import subprocess
import time
import zlib
from collections.abc import Callable
from typing import Any

ROOT = pathlib.Path(__file__).resolve().parents[2]
BUILD = ROOT / "build"
FIXTURES = ROOT / "tests/fixtures"
SENTENCE = "la niña comió piña y después se sentó en el banco frío"


def linux(*arguments: object) -> bytes:
    return subprocess.run([BUILD / "miradas", *map(str, arguments)], check=True, capture_output=True).stdout


def numbers_in(csv: bytes) -> list[float]:
    rows = csv.decode("utf-8-sig").splitlines()[1:]
    return [float(cell) for row in rows for cell in row.split(",")[1:]]


def packed(document: object) -> str:
    """As docs/editions.md describes a link's value."""
    text = json.dumps(document).encode()
    return base64.urlsafe_b64encode(len(text).to_bytes(4, "big") + zlib.compress(text)).decode().rstrip("=")


def eventually(find: Callable[[], Any], seconds: float = 30) -> Any:
    """What `find` gives, as soon as that is anything."""
    deadline = time.monotonic() + seconds
    while not (found := find()):
        assert time.monotonic() < deadline, "it never happened"
        time.sleep(0.05)
    return found
