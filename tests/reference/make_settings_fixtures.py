"""Writes tests/fixtures/settings.json: what transformers makes of the tiny fixtures under other settings."""

import json
import shutil
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

import torch
import transformers
from hard_texts import HARD_TEXTS
from make_model_fixtures import pattern
from safetensors.torch import load_file

FIXTURES = Path(__file__).resolve().parents[1] / "fixtures"
# The Llama fixture lacks a byte of the text in Chinese, which transformers would drop.
TEXTS = [
    *(text for text in HARD_TEXTS if "東京" not in text),
    "喜喜",
    "The <extra_id_0> sat ",
    "a wug<new>The WUG [GAP] <x>",
]
NEW = {"9000": {"content": "wug", "special": False}, "9001": {"content": "<new>", "special": True}}
Settings = dict[str, Any]

TOKENIZERS: list[tuple[str, str, Settings]] = [
    ("bert", "bert", {"do_lower_case": False}),
    ("bert", "distilbert", {"strip_accents": False, "tokenize_chinese_chars": False}),
    ("cased", "bert", {"model_max_length": 512}),
    ("cased", "bert", {"do_lower_case": False, "strip_accents": True, "mask_token": "[GAP]"}),
    ("bert", "bert", {"added_tokens_decoder": NEW, "additional_special_tokens": ["<x>"]}),
    ("bert", "bert", {"tokenizer_class": "PreTrainedTokenizerFast", "do_lower_case": False}),
    ("gpt2", "gpt2", {"add_prefix_space": True}),
    (
        "gpt2",
        "gpt2",
        {"tokenizer_class": "GPT2TokenizerFast", "added_tokens_decoder": NEW, "pad_token": "<x>"},
    ),
    ("roberta", "roberta", {"add_prefix_space": True}),
    ("../models/t5", "t5", {"tokenizer_class": "T5Tokenizer", "extra_ids": 0}),
    ("../models/xlm-roberta", "xlm-roberta", {"add_prefix_space": False}),
    ("llama2", "llama", {"tokenizer_class": "LlamaTokenizer"}),
    ("llama2", "llama", {"tokenizer_class": "LlamaTokenizer", "legacy": True}),
    ("llama2", "llama", {"tokenizer_class": "LlamaTokenizer", "add_prefix_space": False}),
    ("llama3", "llama", {"tokenizer_class": "PreTrainedTokenizerFast", "added_tokens_decoder": NEW}),
]
MODELS: list[tuple[str, Settings]] = [
    ("t5", {"dense_act_fn": "gelu"}),
    ("flan-t5", {"feed_forward_proj": "relu", "dense_act_fn": "silu", "is_gated_act": True}),
    ("llama", {"original_max_position_embeddings": 16}),
    ("llama", {"rope_scaling": {}}),
    ("vit", {"problem_type": "multi_label_classification"}),
]


@contextmanager
def copy_of(fixture: str) -> Iterator[Path]:
    with tempfile.TemporaryDirectory() as parent:
        yield Path(shutil.copytree(FIXTURES / fixture, Path(parent) / "copy"))


def tokenizer_case(name: str, family: str, settings: Settings) -> Settings:
    with copy_of(f"tokenizers/{name}") as folder:
        # transformers takes any ByteLevel step to mean that the class is not Llama's after all.
        changes = {"post_processor": None} if name == "llama2" else {}
        description = json.loads((folder / "tokenizer.json").read_text())
        (folder / "tokenizer.json").write_text(json.dumps(description | changes))
        (folder / "config.json").write_text(json.dumps({"model_type": family}))
        (folder / "tokenizer_config.json").write_text(json.dumps(settings))
        tokenizer = transformers.AutoTokenizer.from_pretrained(folder)
    ids = [tokenizer(text).input_ids for text in TEXTS]
    return {"tokenizer": name, "model_type": family, "settings": settings, "changes": changes, "ids": ids}


def probabilities(folder: Path) -> list[float]:
    """Of the classes, in their order, or of the first tokens of the vocabulary."""
    config = json.loads((folder / "config.json").read_text())
    architecture = getattr(transformers, config["architectures"][0])
    model = architecture.from_pretrained(folder, dtype=torch.float32, attn_implementation="eager")
    if config["model_type"] == "vit":
        processor = transformers.ViTImageProcessorPil.from_pretrained(folder)
        classify = transformers.pipeline("image-classification", model, image_processor=processor)
        scores = {each["label"]: each["score"] for each in classify(pattern(45, 23))}
        return [scores[label] for label in model.config.id2label.values()]
    stored = load_file(folder / "expected.safetensors")
    inputs = {
        key.removeprefix("short."): ids[None]
        for key, ids in stored.items()
        if "short." in key and "ids" in key
    }
    output = model(**inputs)
    return list(output.logits[0, -1].softmax(-1).tolist()) if "logits" in output else []


def model_case(name: str, settings: Settings) -> Settings:
    with copy_of(f"models/{name}") as folder:
        config = json.loads((folder / "config.json").read_text())
        (folder / "config.json").write_text(json.dumps(config | settings))
        best = sorted(enumerate(probabilities(folder)), key=lambda pair: -pair[1])[:5]
    return {"model": name, "settings": settings, "best": best}


def main() -> None:
    torch.set_grad_enabled(False)
    cases = {
        "texts": TEXTS,
        "tokenizers": [tokenizer_case(*case) for case in TOKENIZERS],
        "models": [model_case(*case) for case in MODELS],
    }
    (FIXTURES / "settings.json").write_text(json.dumps(cases, separators=(",", ":")) + "\n")


if __name__ == "__main__":
    main()
