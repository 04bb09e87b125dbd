"""Writes tests/fixtures/attention.json: every stage of attention for every mask, computed by PyTorch."""

import json
import math
from pathlib import Path

import torch

MASKS = [
    "none", "causal", "padding:2", "local:0", "local:2", "window:3", "shifted:3", "shifted:4", "sparse:3",
    "prefix:3", "window:50", "causal+local:1", "causal+padding:1", "padding:3+local:1", "prefix:2+sparse:2",
]  # fmt: skip


def allowed(mask: str, count: int) -> torch.Tensor:
    i, j = torch.arange(count)[:, None], torch.arange(count)[None, :]
    result = torch.ones(count, count, dtype=torch.bool)
    for rule in mask.split("+"):
        name, _, digits = rule.partition(":")
        n = int(digits or 0)
        if name == "causal":
            result &= j <= i
        elif name == "padding":
            result &= j < count - n
        elif name == "local":
            result &= (i - j).abs() <= n
        elif name == "window":
            result &= i // n == j // n
        elif name == "shifted":
            result &= (i + n // 2) // n == (j + n // 2) // n
        elif name == "sparse":
            result &= ((i - j).abs() < n) | ((i - j) % n == 0)
        elif name == "prefix":
            result &= (j < n) | (j <= i)
    return result


def stages_of(given: dict[str, torch.Tensor], heads: int, allow: torch.Tensor) -> dict[str, torch.Tensor]:
    """Every stage, with the output cross-checked against scaled_dot_product_attention."""
    stages = dict(given)
    q, k, v = ((given["x"] @ given[f"w_{n}"]).unflatten(1, (heads, -1)).transpose(0, 1) for n in "qkv")
    scores = q @ k.transpose(1, 2)
    scaled = scores / math.sqrt(q.shape[-1])
    masked = scaled.masked_fill(~allow, -math.inf)
    weights = masked.softmax(-1).nan_to_num(0.0)
    output = weights @ v
    torch.testing.assert_close(output, torch.nn.functional.scaled_dot_product_attention(q, k, v, allow))
    per_head = dict(
        q=q, k=k, v=v, scores=scores, scaled=scaled, masked=masked, weights=weights, output=output
    )
    for head in range(heads):
        stages |= {f"head{head + 1}.{name}": values[head] for name, values in per_head.items()}
    stages["concat"] = output.transpose(0, 1).flatten(1)
    stages["output"] = stages["concat"] @ given["w_o"]
    return stages


def rows_of(values: torch.Tensor) -> list[list[float | None]]:
    return [[float(f"{v:.8g}") if math.isfinite(v) else None for v in row] for row in values.tolist()]


def main() -> None:
    torch.manual_seed(0)
    lines = []
    for index, mask in enumerate(MASKS):
        heads, width = [(2, 4), (1, 3), (3, 6)][index % 3]
        given = {"x": torch.randn(7, width)} | {f"w_{n}": torch.randn(width, width) for n in "qkvo"}
        given = {name: values.double().round(decimals=2) for name, values in given.items()}
        stages = stages_of(given, heads, allowed(mask, 7))
        case = {"mask": mask, "heads": heads, "stages": {name: rows_of(v) for name, v in stages.items()}}
        lines.append(json.dumps(case, separators=(",", ":")))
    (Path(__file__).parents[1] / "fixtures/attention.json").write_text("[\n" + ",\n".join(lines) + "\n]\n")


if __name__ == "__main__":
    main()
