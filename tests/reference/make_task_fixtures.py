"""Writes tests/fixtures/tasks/: tiny fine-tuned checkpoints, and what transformers answers with them."""

import json
import shutil
from pathlib import Path
from typing import Any

import torch
import transformers
from make_model_fixtures import byte_pairs, randomise, word_pieces
from task_reference import reference

ROOT = Path(__file__).resolve().parents[1] / "fixtures" / "tasks"
TEXT, PAIR = "¿el perro ladra?", "el gato negro come en el banco, ñandú"
TAGS = {"id2label": dict(enumerate(["O", "B-PER", "I-PER", "B-LOC"]))}
CLASSES = {"id2label": dict(enumerate(["bad", "fair", "good"]))}
MODELS: dict[str, tuple[str, dict[str, Any]]] = {
    "bert-score": ("BertForSequenceClassification", {"num_labels": 1}),
    "bert-tags": ("BertForTokenClassification", TAGS),
    "distilbert-class": ("DistilBertForSequenceClassification", CLASSES | {"hidden_dim": 8}),
    "distilbert-span": ("DistilBertForQuestionAnswering", {"hidden_dim": 8}),
    "roberta-class": ("RobertaForSequenceClassification", CLASSES | {"type_vocab_size": 1}),
    "roberta-span": ("RobertaForQuestionAnswering", {"type_vocab_size": 1}),
}


def write(name: str, kind: str, settings: dict[str, Any]) -> dict[str, Any]:
    torch.manual_seed(sum(name.encode()))
    is_roberta = name.startswith("roberta")
    tokenizer = byte_pairs(["<s>", "<pad>", "</s>", "<unk>", "<mask>"]) if is_roberta else word_pieces()
    sizes = dict(hidden_size=8, num_hidden_layers=2, num_attention_heads=2, max_position_embeddings=64)
    sizes |= {"vocab_size": tokenizer.get_vocab_size()} | (
        {} if "Distil" in kind else {"intermediate_size": 8}
    )
    architecture = getattr(transformers, kind)
    model = architecture(architecture.config_class(**sizes, **settings))
    randomise(model)
    model.half().save_pretrained(ROOT / name)
    tokenizer.save(str(ROOT / name / "tokenizer.json"), pretty=False)
    (ROOT / name / "tokenizer_config.json").write_text('{"strip_accents": false}\n')
    found, output = reference(str(ROOT / name), TEXT, PAIR)
    return found | {"last_map": output.attentions[-1][0, -1, 0].tolist()}


def main() -> None:
    torch.set_grad_enabled(False)
    shutil.rmtree(ROOT, ignore_errors=True)
    expected = {name: write(name, *model) for name, model in MODELS.items()}
    (ROOT / "expected.json").write_text(json.dumps(expected) + "\n")


if __name__ == "__main__":
    main()
