"""What a fine-tuned model of transformers answers for a text or a pair, and each head's part in that."""

from typing import Any

import torch
import transformers
from explain_reference import OUTPUT_PROJECTION

LONGEST_ANSWER = 30


def passage_of(encoding: Any) -> list[int]:
    return [place for place, text in enumerate(encoding.sequence_ids()) if text == 1]


def best_span(output: Any, encoding: Any, passage: str) -> dict[str, Any]:
    places = passage_of(encoding)
    starts, ends = (logits[0, places].softmax(-1) for logits in (output.start_logits, output.end_logits))
    spans = torch.outer(starts, ends).triu().tril(LONGEST_ANSWER - 1)
    first, last = (encoding.token_to_chars(places[each]) for each in divmod(int(spans.argmax()), len(places)))
    return {"answer": passage[first.start : last.end].strip(), "probability": float(spans.max())}


def ablation(model: Any, inputs: Any, position: int | None) -> list[list[float]]:
    def logits() -> torch.Tensor:
        output = model(**inputs)
        if "start_logits" in output:
            return torch.stack([output.start_logits[0, place] for place in passage_of(inputs)])
        found: torch.Tensor = output.logits[0]
        return found if position is None else found[position]

    answer = int(logits().argmax())

    def measure() -> float:
        row = logits()
        return float(row[answer] - (row.mean() if len(row) > 1 else 0))

    def effect(projection: Any, head: int) -> float:
        kept = torch.ones(model.config.num_attention_heads).index_fill(0, torch.tensor(head), 0)
        kept = kept.repeat_interleave(projection.in_features // len(kept))
        with projection.register_forward_pre_hook(lambda _, given: (given[0] * kept,)):
            return measure() - intact

    intact = measure()
    projections = [module for name, module in model.named_modules() if OUTPUT_PROJECTION.search(name)]
    return [[effect(each, head) for head in range(model.config.num_attention_heads)] for each in projections]


def reference(folder: str, text: str, pair: str | None) -> tuple[dict[str, Any], Any]:
    """The answers as plain values, and the model's whole output."""
    kind = transformers.AutoConfig.from_pretrained(folder).architectures[0]
    model = getattr(transformers, kind).from_pretrained(
        folder, dtype=torch.float32, attn_implementation="eager"
    )
    inputs = transformers.AutoTokenizer.from_pretrained(folder)(text, pair, return_tensors="pt")
    output = model(**inputs, output_attentions=True)
    found = {"text": text, "pair": pair or "", "ids": inputs["input_ids"][0].tolist()}
    found["ablation"] = ablation(model, inputs, 1 if "Token" in kind else None)
    if "QuestionAnswering" in kind:
        return found | best_span(output, inputs, pair or ""), output
    logits, names = output.logits[0], model.config.id2label
    if "Token" in kind:
        best = logits.softmax(-1).max(-1)
        found["tags"] = [[names[int(id)], float(p)] for p, id in zip(best.values, best.indices, strict=True)]
    elif len(logits) == 1:
        found["score"] = float(logits)
    else:
        found["classes"] = {names[id]: float(p) for id, p in enumerate(logits.softmax(-1))}
    return found, output
