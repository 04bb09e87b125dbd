"""Changes, one at a time, every setting that transformers looks up in each tiny checkpoint.

Whatever changes transformers' numbers must change the program's in the same way, or be refused.
"""

import json
import shutil
from functools import partial
from pathlib import Path
from typing import Any
from unittest.mock import patch

import torch
import transformers
from program import Checks, Program
from real_models import compare_maps
from safetensors.torch import load_file

MODELS = Path(__file__).resolve().parents[1] / "fixtures" / "models"


def attentions(folder: Path, inputs: dict[str, torch.Tensor]) -> Any:
    name = json.loads((folder / "config.json").read_text())["architectures"][0]
    model = getattr(transformers, name).from_pretrained(
        folder, dtype=torch.float32, attn_implementation="eager"
    )
    return model(**inputs, output_attentions=True)


def settings_read(folder: Path, inputs: dict[str, torch.Tensor]) -> dict[str, Any]:
    """Each plain setting that is looked up, with its value; None if it is looked up in vain."""
    seen: dict[str, Any] = {}
    look_up = transformers.PreTrainedConfig.__getattribute__

    def spy(config: Any, key: str) -> Any:
        seen.setdefault(key, None)
        seen[key] = look_up(config, key)
        return seen[key]

    with patch.object(transformers.PreTrainedConfig, "__getattribute__", spy):
        attentions(folder, inputs)
    plain = (bool, int, float, str, type(None))
    return {key: value for key, value in seen.items() if isinstance(value, plain) and not key.startswith("_")}


def others(value: Any) -> list[Any]:
    if isinstance(value, bool):
        return [not value]
    if isinstance(value, int | float):
        return [value * 2 if isinstance(value, int) else 0.25]
    return ["silu"] if isinstance(value, str) else [False, True, 4]


def check_family(program: Program, source: Path) -> None:
    folder = Path(shutil.copytree(source, program.folder / source.name))
    config = json.loads((source / "config.json").read_text())
    command = [
        "maps",
        "--model",
        str(folder),
        "--text",
        "el perro ladra en el banco",
        "-o",
        "maps.safetensors",
    ]
    command += ["--target", "the dog in"] if config.get("is_encoder_decoder") else []
    program.run(*command)
    written = load_file(program.folder / "maps.safetensors")
    names = {"token_ids": "input_ids", "target_ids": "decoder_input_ids"}
    inputs = {name: written[key][None].clone() for key, name in names.items() if key in written}
    settings = settings_read(folder, inputs)
    assert len(settings) > 20, "the settings were not seen"
    for key, value in ((name, other) for name, usual in settings.items() for other in others(usual)):
        (folder / "config.json").write_text(json.dumps(config | {key: value}))
        outcome = program.attempt(*command)
        assert outcome.returncode in (0, 2), outcome.stderr
        if outcome.returncode == 2:
            continue
        try:
            output = attentions(folder, inputs)
        except Exception:
            continue  # transformers has no numbers for this value.
        try:
            compare_maps(program.folder / "maps.safetensors", output, {}, 1e-4)
        except (AssertionError, TypeError) as failure:
            raise AssertionError(f"with {key} = {value}: {failure}") from failure


def settings_checks(program: Program, quick: bool) -> Checks:
    for source in sorted(MODELS.iterdir()):
        if (source / "tokenizer.json").exists() and (not quick or source.name in ("gpt2", "llama", "t5")):
            yield (
                f"{source.name}: every setting that transformers reads",
                partial(check_family, program, source),
            )
