"""Runs the real program in a scratch folder."""

import json
import subprocess
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Any

# Each check has a name, and raises if it fails. It must be run before the next one is asked for.
Checks = Iterator[tuple[str, Callable[[], None]]]


@dataclass
class Program:
    path: Path
    folder: Path

    def attempt(self, *words: str | Path) -> subprocess.CompletedProcess[str]:
        command = [self.path, "--lang", "en", *words]
        return subprocess.run(command, cwd=self.folder, capture_output=True, encoding="utf-8")

    def run(self, *words: str | Path) -> str:
        outcome = self.attempt(*words)
        assert outcome.returncode == 0, f"status {outcome.returncode}: {outcome.stderr.strip()}"
        return outcome.stdout

    def json(self, *words: str | Path) -> Any:
        return json.loads(self.run(*words))

    def fetch(self, model: str) -> str:
        """The model's folder; it is downloaded only if the cache lacks it."""
        return self.run("models", "get", model).splitlines()[-1]
