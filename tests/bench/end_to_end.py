"""Times whole commands beside transformers with matplotlib, and prints a table.

Usage: end_to_end.py build/miradas
"""

import os
import subprocess
import sys
import tempfile
import time
from itertools import product
from pathlib import Path

MODEL = "openai-community/gpt2"
TEXT = "The teacher opened the window because the room was too warm for the class to think."

PEER = """
import sys, time
import matplotlib
matplotlib.use("Agg")
import matplotlib.pyplot as plt, torch, transformers
name, text, count, folder = sys.argv[1:]
tokenizer = transformers.AutoTokenizer.from_pretrained(name)
model = transformers.AutoModel.from_pretrained(name, attn_implementation="eager")
inputs = tokenizer(text, return_tensors="pt")
with torch.inference_mode():
    maps = torch.cat(model(**inputs, output_attentions=True).attentions).flatten(0, 1)
labels = tokenizer.convert_ids_to_tokens(inputs.input_ids[0])
start = time.perf_counter()
for index in range(int(count)):
    figure, axes = plt.subplots(figsize=(12, 10), dpi=100)
    figure.colorbar(axes.imshow(maps[index]))
    axes.set_xticks(range(len(labels)), labels, rotation=45)
    axes.set_yticks(range(len(labels)), labels)
    figure.savefig(f"{folder}/peer{index}.png")
    plt.close(figure)
print(time.perf_counter() - start)
"""


# For each line that it is sent, it prints the seconds of a pass and of writing its maps.
PEER_MAPS = """
import sys, time
import torch, transformers
from safetensors.torch import save_file
name, text, path = sys.argv[1:]
inputs = transformers.AutoTokenizer.from_pretrained(name)(text, return_tensors="pt")
model = transformers.AutoModel.from_pretrained(name, attn_implementation="eager")
for _ in sys.stdin:
    start = time.perf_counter()
    with torch.inference_mode():
        layers = model(**inputs, output_attentions=True, use_cache=False).attentions
    save_file({f"layer{n}": weights[0] for n, weights in enumerate(layers, 1)}, path)
    print(time.perf_counter() - start, flush=True)
"""


# By the file's suffix, it draws one head's map under the transcript or saves every map.
PEER_SPEECH = """
import sys
import soundfile, torch, transformers
name, sound, path = sys.argv[1:]
processor = transformers.WhisperProcessor.from_pretrained(name)
model = transformers.WhisperForConditionalGeneration.from_pretrained(name, attn_implementation="eager")
features = processor(soundfile.read(sound)[0], sampling_rate=16000, return_tensors="pt").input_features
with torch.inference_mode():
    ids = model.generate(features, task="transcribe", return_dict_in_generate=True).sequences
    output = model(features, decoder_input_ids=ids[:, :-1], output_attentions=True)
if path.endswith("png"):
    import matplotlib
    matplotlib.use("Agg")
    import matplotlib.pyplot as plt
    plt.imshow(output.cross_attentions[-1][0, 0], aspect="auto")
    plt.title(processor.decode(ids[0], skip_special_tokens=True))
    plt.savefig(path)
else:
    from safetensors.torch import save_file
    stacks = {stack: output[stack + "_attentions"] for stack in ("encoder", "decoder", "cross")}
    save_file({f"{s}{n}": w[0] for s, layers in stacks.items() for n, w in enumerate(layers)}, path)
"""


def timed(command: list[str]) -> tuple[float, float, str]:
    """Seconds, peak megabytes and standard output."""
    start = time.perf_counter()
    environment = os.environ | {"HF_HUB_OFFLINE": "1"}
    pipe, quiet = subprocess.PIPE, subprocess.DEVNULL
    process = subprocess.Popen(command, stdout=pipe, stderr=quiet, text=True, env=environment)
    assert process.stdout
    output = process.stdout.read()
    _, status, usage = os.wait4(process.pid, 0)
    if status != 0:
        sys.exit(f"{command[0]} failed")
    return time.perf_counter() - start, usage.ru_maxrss / 1024, output


def compare_maps(program: str) -> None:
    """Both write to memory, in turn. Loading is left out of ours by subtracting a run on two tokens."""
    text = "the" + " the" * 499
    with tempfile.TemporaryDirectory(dir="/dev/shm") as folder:
        path = f"{folder}/maps.safetensors"
        ours = [program, "maps", "--model", MODEL, "-o", path, "--text"]
        pipe = subprocess.PIPE
        command = [sys.executable, "-c", PEER_MAPS, MODEL, text, f"{folder}/peer.safetensors"]
        with subprocess.Popen(command, stdin=pipe, stdout=pipe, stderr=subprocess.DEVNULL, text=True) as peer:
            assert peer.stdin and peer.stdout
            rounds = []
            for _ in range(8):
                print("\n", file=peer.stdin, flush=True)
                theirs = min(float(peer.stdout.readline()) for _ in range(2))
                short = min(timed([*ours, "the the"])[0] for _ in range(2))
                rounds.append((theirs, short, min(timed([*ours, text])[0] for _ in range(2))))
    theirs, short, long = map(min, zip(*rounds, strict=True))
    mine = long - short
    print(f"| The maps of 500 tokens, to a file | {theirs:.2f} s | {mine:.2f} s | {theirs / mine:.1f}× |")


def compare_speech(program: str) -> None:
    sound = str(Path(__file__).parents[2] / "resources" / "sounds" / "sample-es.flac")
    for name, (command, suffix) in product(
        ("whisper-tiny", "whisper-base"), (("export", "png"), ("maps", "safetensors"))
    ):
        with tempfile.TemporaryDirectory(dir="/dev/shm") as folder:
            peer = [sys.executable, "-c", PEER_SPEECH, f"openai/{name}", sound, f"{folder}/peer.{suffix}"]
            ours = [program, command, "--model", name, "--audio", sound, "-o", f"{folder}/ours.{suffix}"]
            theirs, mine = map(min, zip(*((timed(peer)[0], timed(ours)[0]) for _ in range(3)), strict=True))
        print(f"| {name}, from launch to {suffix} | {theirs:.2f} s | {mine:.2f} s | {theirs / mine:.1f}× |")


def main() -> None:
    print("| Work | Peer | Miradas | Ratio |\n|---|---|---|---|")
    with tempfile.TemporaryDirectory() as folder:
        ours = [sys.argv[1], "export", "--model", MODEL, "--text", TEXT, "--size", "1200x1000"]
        peer = [sys.executable, "-c", PEER, MODEL, TEXT]
        theirs = min(timed([*peer, "1", folder]) for _ in range(3))
        mine = min(timed([*ours, "--head", "1", "-o", f"{folder}/one.png"]) for _ in range(3))
        print(
            f"| Launch to one PNG | {theirs[0]:.2f} s, {theirs[1]:.0f} MB "
            f"| {mine[0]:.2f} s, {mine[1]:.0f} MB | {theirs[0] / mine[0]:.1f}× |"
        )
        drawing = float(timed([*peer, "144", folder])[2])
        whole = min(timed([*ours, "--each", "png", "--overwrite", "-o", folder])[0] for _ in range(3))
        print(
            f"| 144 PNGs | {drawing:.1f} s, drawing alone "
            f"| {whole:.2f} s, the whole command | {drawing / whole:.1f}× |"
        )
    compare_maps(sys.argv[1])
    compare_speech(sys.argv[1])


if __name__ == "__main__":
    main()
