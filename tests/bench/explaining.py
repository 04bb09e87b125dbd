"""Times `miradas explain` beside TransformerLens, and prints a table.

Usage: explaining.py build/miradas
"""

import json
import subprocess
import sys
import time
from collections.abc import Callable
from functools import partial
from typing import Any

import torch
from transformer_lens import TransformerBridge

MODEL = "openai-community/gpt2"
TEXT = "When John and Mary went to the store, John gave a drink to"
COMPARED = "When John and Mary went to the store, Mary gave a drink to"
PREFACE = "It rained all day, so nobody went out. " * 9 + "It was late and dark. It was cold too, and wet.\n"


def timed(work: Callable[[], Any]) -> tuple[float, Any]:
    start = time.perf_counter()
    result = work()
    return time.perf_counter() - start, result


def sweep(model: Any, text: str, compared: str | None) -> torch.Tensor:
    """One run for each head, with its output zeroed or taken from the other sentence."""
    tokens = model.to_tokens(text, prepend_bos=False)
    other = model.run_with_cache(model.to_tokens(compared, prepend_bos=False))[1] if compared else None
    answer, rival = model.to_single_token(" Mary"), model.to_single_token(" John")

    def change(outputs: torch.Tensor, hook: Any, head: int) -> torch.Tensor:
        outputs[:, :, head] = other[hook.name][:, :, head] if other else 0
        return outputs

    def measure(*hooks: Any) -> torch.Tensor:
        logits: torch.Tensor = model.run_with_hooks(tokens, fwd_hooks=list(hooks))[0, -1]
        return logits[answer] - logits[rival]

    changed = [
        measure((f"blocks.{layer}.attn.hook_z", partial(change, head=head)))
        for layer in range(model.cfg.n_layers)
        for head in range(model.cfg.n_heads)
    ]
    return torch.stack(changed) - measure()


def explain(text: str, *method: str) -> tuple[float, Any]:
    """The best of three runs of the whole command, and what it prints."""
    command = [sys.argv[1], "explain", "--model", MODEL, "--text", text, "--answer", " Mary"]
    command += ["--versus", " John", "--method", *method]
    seconds, output = min(timed(partial(subprocess.check_output, command)) for _ in range(3))
    return seconds, json.loads(output)


def main() -> None:
    torch.set_grad_enabled(False)
    model = TransformerBridge.boot_transformers(MODEL, device="cpu")
    print("| Method | Tokens | TransformerLens, s | Miradas, s | Ratio |\n|---|---|---|---|---|")
    for preface in ("", PREFACE):
        text, compared = preface + TEXT, preface + COMPARED
        tokens = model.to_tokens(text, prepend_bos=False).shape[1]
        for method in (("ablation",), ("patching", "--compare", compared)):
            theirs, wanted = timed(partial(sweep, model, text, compared if method[1:] else None))
            mine, found = explain(text, *method)
            torch.testing.assert_close(torch.tensor(found["heads"]).flatten(), wanted, atol=1e-3, rtol=0)
            print(f"| {method[0]} | {tokens} | {theirs:.1f} | {mine:.2f} | {theirs / mine:.1f}× |")
        for name in ("attribution", "lens"):
            print(f"| {name} | {tokens} | | {explain(text, name)[0]:.2f} | |")


if __name__ == "__main__":
    main()
