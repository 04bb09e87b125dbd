"""Writes tests/fixtures/explain.json: each head's part in a tiny model's answer, and reshaped chances."""

import json
from itertools import product
from pathlib import Path
from typing import Any

import torch
import transformers
from explain_reference import Inputs, Question
from make_model_fixtures import pattern
from tokenizers import Tokenizer

FIXTURES = Path(__file__).resolve().parents[1] / "fixtures"
CAUSAL, MASKED, TRANSLATOR = "AutoModelForCausalLM", "AutoModelForMaskedLM", "AutoModelForSeq2SeqLM"
MODELS = {
    "gpt2": CAUSAL,
    "llama": CAUSAL,
    "qwen2": CAUSAL,
    "gpt_neox": CAUSAL,
    "bert": MASKED,
    "distilbert": MASKED,
    "roberta": MASKED,
    "t5": TRANSLATOR,
    "flan-t5": TRANSLATOR,
    "marian": TRANSLATOR,
    "vit": "AutoModelForImageClassification",
}
RIVAL = 1


def rounded(values: Any) -> Any:
    return torch.as_tensor(values, dtype=torch.float64).round(decimals=6).tolist()


def inputs_of(name: str, model: Any, case: dict[str, Any]) -> tuple[Inputs, Inputs | None, int]:
    """The input, another as long, and the position that is read. The case is told their texts."""
    folder = FIXTURES / "models" / name
    if name == "vit":
        processor = transformers.ViTImageProcessorPil.from_pretrained(folder)
        return dict(processor(pattern(45, 23), return_tensors="pt")), None, 0
    tokenizer = Tokenizer.from_file(str(folder / "tokenizer.json"))
    mask = {"roberta": "<mask>"}.get(name, "[MASK]") if MODELS[name] == MASKED else "la"
    case["text"], case["compare"] = f"en el banco {mask} el perro", f"en el perro {mask} el banco"
    ids = [tokenizer.encode(case[key]).ids for key in ("text", "compare")]
    target = {}
    if MODELS[name] == TRANSLATOR:
        case["target"] = "the dog"
        fed = tokenizer.encode(case["target"], add_special_tokens=False).ids
        target = {"decoder_input_ids": torch.tensor([[model.config.decoder_start_token_id, *fed]])}
    own, other = ({"input_ids": torch.tensor([each]), **target} for each in ids)
    return own, other, ids[0].index(tokenizer.token_to_id(mask)) if MODELS[name] == MASKED else -1


def closer_look(name: str, question: Question, text: str) -> dict[str, Any]:
    """Head 2 of layer 1 by source, blocking "banco", and the first layer's lens one token from the end."""
    weights, values = question.sources(1)
    case = {"sizes": rounded(values.norm(dim=-1)), "weights": rounded(weights)}
    if question.norms:
        case["shares"] = rounded(weights * (values @ question.direction()))
    spans = Tokenizer.from_file(str(FIXTURES / "models" / name / "tokenizer.json")).encode(text).offsets
    word = text.index("banco")
    keys = [key for key, (start, end) in enumerate(spans) if start < word + len("banco") and end > word]
    fed = question.inputs.get("decoder_input_ids", question.inputs["input_ids"])[0].tolist()
    wanted = fed if MODELS[name] == MASKED else [*fed[1:], 0]
    wanted[question.position] = question.answer
    for label, blocked, head in (("before", [], None), ("for_all", keys, None), ("for_one", keys, 1)):
        case[label] = rounded(question.blocked(blocked, head).softmax(-1)[range(len(wanted)), wanted])
    question.position = len(fed) - 2
    best = question.lens()[0].max(-1)
    return case | {"lens_id": int(best.indices), "lens_probability": rounded(best.values)}


def explained(name: str, stack: str, versus: int | None) -> dict[str, Any]:
    model = getattr(transformers, MODELS[name]).from_pretrained(
        FIXTURES / "models" / name, dtype=torch.float32, attn_implementation="eager"
    )
    case: dict[str, Any] = {"model": name, "stack": stack or "cross", "versus": versus}
    own, other, position = inputs_of(name, model, case)
    question = Question(model, own, position, stack, versus)
    best = [layer.topk(3) for layer in question.lens()]
    case |= {"answer": question.answer, "measure": rounded(question.measure())}
    case |= {"lens": [{"ids": top.indices.tolist(), "probabilities": rounded(top.values)} for top in best]}
    case |= {"ablation": rounded(question.sweep())}
    if other:
        case |= {"patching": rounded(question.sweep(other))}
    if question.norms and stack != "encoder":
        case |= {"attribution": rounded(question.attribution())}
    if other and versus is None and stack in ("", "cross"):
        case |= {"closer": closer_look(name, question, case["text"])}
    return case


def reshaped() -> dict[str, Any]:
    torch.manual_seed(1)
    logits = (2 * torch.randn(1, 12)).round(decimals=2)
    cases = []
    for temperature, k, p in product((0.5, 1.7), (0, 4), (1.0, 0.8, 0.05)):
        warpers = transformers.LogitsProcessorList(
            [
                transformers.TemperatureLogitsWarper(temperature),
                transformers.TopKLogitsWarper(k or 12),
                transformers.TopPLogitsWarper(p),
            ]
        )
        chances = rounded(warpers(torch.LongTensor(), logits).softmax(-1))
        cases.append({"temperature": temperature, "k": k, "p": p, "chances": chances})
    return {"logits": rounded(logits), "cases": cases}


def main() -> None:
    torch.set_grad_enabled(False)
    cases = [
        explained(name, stack, versus)
        for name, kind in MODELS.items()
        for stack in (("encoder", "decoder", "cross") if kind == TRANSLATOR else ("",))
        for versus in (None, RIVAL)
    ]
    whole = {"cases": cases, "sampling": reshaped()}
    (FIXTURES / "explain.json").write_text(json.dumps(whole, separators=(",", ":")) + "\n")


if __name__ == "__main__":
    main()
