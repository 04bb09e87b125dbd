"""Times a pass that yields all attention maps, in bench_models and in transformers, and prints a table.

The two sides take turns with the same threads, and each figure is the best of its runs.
Usage: compare_models.py build/tests/bench_models [MODEL...]
"""

import argparse
import os
import subprocess
import tempfile
import time
from pathlib import Path
from typing import Any

import torch
import transformers
from huggingface_hub import snapshot_download
from published_settings import OPUS_MT, PUBLISHED, write_checkpoint

MODELS = [
    "openai-community/gpt2",
    "google-bert/bert-base-uncased",
    "HuggingFaceTB/SmolLM2-135M-Instruct",
    "google-t5/t5-small",
    "google/vit-base-patch16-224",
    "sentence-transformers/all-mpnet-base-v2",
    "facebook/bart-base",
    "facebook/dinov2-small",
]
PICTURE_TOKENS = {"vit": [197], "dinov2": [257]}
# With random weights. The two largest have two layers, so that the peer's float32 copy fits in memory.
GENERATED = PUBLISHED | {"Marian": OPUS_MT | dict(vocab_size=65001, pad_token_id=65000)}
GENERATED |= {name: PUBLISHED[name] | dict(num_hidden_layers=2) for name in ("Gemma 2 2B", "Mistral 7B")}
# PyTorch's idle threads spin for a while, which would slow the side that runs next.
PAUSE_SECONDS = 0.05


class Ours:
    """A running bench_models."""

    def __init__(self, program: Path, folder: str, threads: int) -> None:
        environment = os.environ | {"OMP_NUM_THREADS": str(threads)}
        pipe = subprocess.PIPE
        self.process = subprocess.Popen(
            [program, folder], stdin=pipe, stdout=pipe, text=True, env=environment
        )
        self.load_time = self.answer()

    def answer(self) -> float:
        assert self.process.stdout
        return float(self.process.stdout.readline())

    def ask(self, question: str, count: int) -> float:
        time.sleep(PAUSE_SECONDS)
        print(question, count, file=self.process.stdin, flush=True)
        return self.answer()

    def peak_megabytes(self) -> float:
        status = Path(f"/proc/{self.process.pid}/status").read_text().split()
        return int(status[status.index("VmHWM:") + 1]) * 1024 / 1e6


def peer_time(model: Any, tokens: int) -> float:
    ids = (1000 + torch.arange(tokens) * 37 % 9000)[None]
    inputs: dict[str, Any] = {"input_ids": ids, "use_cache": False}
    if model.config.model_type in PICTURE_TOKENS:
        inputs = {"pixel_values": torch.rand(1, 3, 224, 224)}
    elif model.config.is_encoder_decoder:
        inputs["decoder_input_ids"] = ids
    time.sleep(PAUSE_SECONDS)
    start = time.perf_counter()
    with torch.inference_mode():
        model(**inputs, output_attentions=True)
    return (time.perf_counter() - start) * 1000


def peer_token_time(folder: str, count: int) -> float:
    """Milliseconds for each token that is generated after the first."""
    model = transformers.AutoModelForCausalLM.from_pretrained(folder, dtype=torch.float32)

    def generate(tokens: int) -> float:
        start = time.perf_counter()
        ids = (1000 + torch.arange(16) * 37 % 9000)[None]
        model.generate(ids, max_new_tokens=tokens, min_new_tokens=tokens, do_sample=False)
        return (time.perf_counter() - start) * 1000

    return (min(generate(count + 1) for _ in range(2)) - min(generate(1) for _ in range(2))) / count


def compare(name: str, options: argparse.Namespace) -> str:
    """Prints the model's rows, and returns a line on its loading, memory and generation."""
    if name in GENERATED:
        with tempfile.TemporaryDirectory() as folder:
            write_checkpoint(Path(folder), GENERATED[name])
            return compare_folder(name, folder, options)
    return compare_folder(
        name, snapshot_download(name, allow_patterns=["model.safetensors", "*config.json"]), options
    )


def compare_folder(name: str, folder: str, options: argparse.Namespace) -> str:
    # The bare model has no prediction head, so the peer computes no logits either.
    peer = transformers.AutoModel.from_pretrained(folder, dtype=torch.float32, attn_implementation="eager")
    ours = Ours(options.program, folder, options.threads)
    with ours.process:
        ours.ask("maps", 128)
        note = f"{name}: loads in {ours.load_time:.0f} ms; peak {ours.peak_megabytes():.0f} MB at 128 tokens"
        note += f", for a file of {Path(folder, 'model.safetensors').stat().st_size / 1e6:.0f} MB"
        for tokens in PICTURE_TOKENS.get(peer.config.model_type, options.tokens):
            runs = [
                (peer_time(peer, tokens), ours.ask("maps", tokens), ours.ask("peak", 20))
                for _ in range(options.runs)
            ]
            theirs, mine = min(run[0] for run in runs), min(run[1] for run in runs)
            peak = max(run[2] for run in runs)
            share = f"{ours.ask('work', tokens) / mine / peak:.0%} of {peak:.0f} GFLOP/s"
            print(f"| {name} | {tokens} | {theirs:.1f} | {mine:.1f} | {theirs / mine:.2f}× | {share} |")
        if peer.config.model_type in ("gpt2", "llama"):
            added = min(ours.ask("extend", 500) for _ in range(3))
            theirs, mine = peer_token_time(folder, 20), min(ours.ask("generate", 20) for _ in range(3))
            note += f"; adds a token to 500 in {added:.1f} ms"
            note += f"; generates one in {mine:.1f} ms against {theirs:.1f}, {theirs / mine:.1f}×"
    return note


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("program", type=Path, help="bench_models, from the release build")
    parser.add_argument("models", nargs="*", default=[*MODELS, *GENERATED])
    parser.add_argument("--tokens", type=int, nargs="+", default=[16, 128, 512])
    parser.add_argument("--runs", type=int, default=6)
    parser.add_argument("--threads", type=int, default=torch.get_num_threads())
    options = parser.parse_args()
    torch.set_num_threads(options.threads)
    transformers.logging.set_verbosity_error()
    transformers.logging.disable_progress_bar()
    print(
        f"PyTorch {torch.__version__}, transformers {transformers.__version__}, {options.threads} threads\n"
    )
    print("| Model | Tokens | PyTorch, ms | Miradas, ms | Ratio | Of peak |\n" + "|---" * 6 + "|")
    notes = [compare(name, options) for name in options.models]
    print("", *notes, sep="\n")


if __name__ == "__main__":
    main()
