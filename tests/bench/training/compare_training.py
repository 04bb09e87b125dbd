"""Times training steps in bench_training and in PyTorch, on the same model and batches, and prints a table.

PyTorch runs the checkpoint that bench_training writes, with its faster attention and fused AdamW, on batches
that are padded and ready. Our time includes making the sentences. Each figure is the best of its runs.
Usage: compare_training.py build/tests/bench_training [--threads N]
"""

import argparse
import json
import os
import subprocess
import tempfile
import time
from pathlib import Path

import torch
import transformers

TASKS = ["reverse", "repeat", "next", "translate"]
STEPS = 60
RUNS = 3


def run(program: Path, threads: int, *arguments: str) -> list[str]:
    environment = os.environ | {"OMP_NUM_THREADS": str(threads)}
    return subprocess.check_output([program, *arguments], env=environment, text=True).splitlines()


def our_speed(program: Path, threads: int, task: str, folder: str) -> float:
    lines = run(program, threads, "run", task, f"steps={STEPS * RUNS}", f"reports={RUNS}", f"out={folder}")
    ends = [float(line.split()[3]) for line in lines]
    return STEPS / min(end - start for start, end in zip([0.0, *ends], ends, strict=False))


def padded(rows: list[list[int]], filler: int) -> torch.Tensor:
    return torch.nn.utils.rnn.pad_sequence([torch.tensor(row) for row in rows], True, filler)


def batch_of(line: str) -> tuple[dict[str, torch.Tensor], torch.Tensor]:
    """The model's arguments, and the labels. Padding after a causal text needs no mask."""
    examples = json.loads(line)
    text = padded([example["text"] for example in examples], 0)
    labels = padded([example["labels"] for example in examples], -1)
    if not examples[0]["source"]:
        return {"input_ids": text}, labels
    source = padded([example["source"] for example in examples], 0)
    return {"input_ids": source, "attention_mask": source != 0, "decoder_input_ids": text}, labels


def torch_speed(folder: str, lines: list[str], attention: str) -> float:
    batches = [batch_of(line) for line in lines]
    encodes = "decoder_input_ids" in batches[0][0]
    loader = transformers.AutoModelForSeq2SeqLM if encodes else transformers.AutoModelForCausalLM
    model = loader.from_pretrained(folder, attn_implementation=attention).train()
    parameters = [each for each in model.parameters() if each.requires_grad]
    optimizer = torch.optim.AdamW(parameters, lr=1e-3, betas=(0.9, 0.98), weight_decay=0.05, fused=True)
    best = 0.0
    for _ in range(RUNS):
        start = time.perf_counter()
        for arguments, labels in batches:
            # Logits are computed only where there is a label, which spares PyTorch the padding.
            states = model.base_model(**arguments, use_cache=False).last_hidden_state
            loss = torch.nn.functional.cross_entropy(model.lm_head(states[labels >= 0]), labels[labels >= 0])
            optimizer.zero_grad()
            loss.backward()
            torch.nn.utils.clip_grad_norm_(parameters, 1.0, foreach=True)
            optimizer.step()
        best = max(best, len(batches) / (time.perf_counter() - start))
    return best


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("program", type=Path)
    parser.add_argument("--threads", type=int, default=2)
    options = parser.parse_args()
    torch.set_num_threads(options.threads)
    transformers.logging.set_verbosity_error()
    transformers.logging.disable_progress_bar()
    print("| Task | Miradas, steps/s | PyTorch | Ratio |\n|---|---|---|---|")
    for task in TASKS:
        with tempfile.TemporaryDirectory() as folder:
            ours = our_speed(options.program, options.threads, task, folder)
            lines = run(options.program, 1, "batches", task, str(STEPS))
            theirs = max(torch_speed(folder, lines, attention) for attention in ("sdpa", "eager"))
        print(f"| `{task}` | {ours:.0f} | {theirs:.0f} | {ours / theirs:.1f}× |", flush=True)


if __name__ == "__main__":
    main()
