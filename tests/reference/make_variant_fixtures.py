"""Writes tests/fixtures/variants.json and version1.json: what PyTorch computes for each variant.

Usage: make_variant_fixtures.py build/miradas. The program supplies only the invented inputs.
"""

import json
import math
import sys
from pathlib import Path

import torch
from toy_reference import VARIANTS, Stages, complete, reference

FIXTURES = Path(__file__).parents[1] / "fixtures"


def spelled(value: float) -> float | str | None:
    return "nan" if math.isnan(value) else None if value == -math.inf else float(f"{value:.6g}")


def line_of(stages: Stages, **more: object) -> str:
    rows = {name: [list(map(spelled, row)) for row in values.tolist()] for name, values in stages.items()}
    return json.dumps(more | {"stages": rows}, separators=(",", ":"))


def main() -> None:
    torch.set_grad_enabled(False)
    program = Path(sys.argv[1])
    scenes = {name: complete(variant) for name, variant in VARIANTS.items()}
    lines = [line_of(reference(program, scene), name=name, scene=scene) for name, scene in scenes.items()]
    (FIXTURES / "variants.json").write_text("[\n" + ",\n".join(lines) + "\n]\n")
    stages = reference(program, json.loads((FIXTURES / "version1.miradas").read_text())["scene"])
    kept = {name: stages[name] for name in ("head1.weights", "head4.weights", "output", "z")}
    (FIXTURES / "version1.json").write_text(line_of(kept) + "\n")


if __name__ == "__main__":
    main()
