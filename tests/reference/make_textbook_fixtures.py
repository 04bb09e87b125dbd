"""Writes tests/fixtures/textbook.json: layers with a textbook's shapes, computed by PyTorch."""

import json
from pathlib import Path
from typing import Any

import torch
from torch.nn import Linear
from torch.nn.functional import scaled_dot_product_attention


def case(width: int, heads: int, d_k: int, d_v: int, options: list[str]) -> dict[str, Any]:
    x = torch.randn(4, width)
    sizes = {"q": (width, heads * d_k), "k": (width, heads * d_k), "v": (width, heads * d_v)}
    layers = {name: Linear(*size, bias=False) for name, size in (sizes | {"o": (heads * d_v, width)}).items()}
    identity = "identity" in options
    q, k, v = (
        (x if identity else 2 * layers[name](x)).unflatten(1, (heads, -1)).transpose(0, 1) for name in "qkv"
    )
    mixed = scaled_dot_product_attention(q, k, v, scale=1 if "--no-scaling" in options else None)
    concat = mixed.transpose(0, 1).flatten(1)
    stored = {f"w_{name}": (1 if name == "o" else 2) * layer.weight for name, layer in layers.items()}
    tables = {name: w if "--transposed" in options else w.T for name, w in stored.items() if not identity}
    wanted = {"head1.q": q[0], "head1.v": v[0], "concat": concat}
    wanted["output"] = concat if identity else layers["o"](concat)
    return {
        "options": options,
        "tables": {name: values.tolist() for name, values in ({"x": x} | tables).items()},
        "stages": {name: values.tolist() for name, values in wanted.items()},
    }


def main() -> None:
    torch.manual_seed(3)
    torch.set_grad_enabled(False)
    cases = [
        case(3, 1, 2, 2, []),
        case(3, 1, 2, 2, ["--transposed"]),
        case(3, 1, 2, 4, ["--no-scaling"]),
        case(4, 1, 3, 3, []),
        case(4, 2, 3, 5, ["--heads", "2"]),
        case(5, 2, 2, 3, ["--heads", "2"]),
        case(5, 3, 1, 2, ["--heads", "3", "--d-k", "1", "--d-v", "2", "--transposed"]),
        case(4, 2, 2, 2, ["--weights", "identity"]),
        case(3, 1, 3, 3, ["--weights", "identity", "--no-scaling"]),
    ]
    path = Path(__file__).parents[1] / "fixtures" / "textbook.json"
    path.write_text(json.dumps(cases, separators=(",", ":")) + "\n")


if __name__ == "__main__":
    main()
