"""Writes tests/fixtures/survey.json: the page of heads for tiny checkpoints, by transformers and NumPy."""

import json
from functools import reduce
from itertools import groupby
from pathlib import Path
from typing import Any

import numpy
import torch
import transformers
from tokenizers import Encoding, Tokenizer

FIXTURES = Path(__file__).parents[1] / "fixtures"
TEXT = "el perrito come en el banco"
OTHER = "una cuenta en el banco del perrito"
POLE = "el gato negro"


def rounded(values: Any) -> Any:
    return numpy.asarray(values, dtype=float).round(7).tolist()


def words_of(encoding: Encoding) -> list[list[int]]:
    """The places of each word's pieces, without the special tokens."""
    places = [place for place, word in enumerate(encoding.word_ids) if word is not None]
    return [list(group) for _, group in groupby(places, encoding.word_ids.__getitem__)]


def best(logits: torch.Tensor) -> dict[str, Any]:
    top = logits.softmax(-1).topk(5)
    return {"ids": top.indices.tolist(), "probabilities": rounded(top.values)}


def survey(name: str, kind: str) -> dict[str, Any]:
    folder = FIXTURES / "models" / name
    model = getattr(transformers, kind).from_pretrained(
        folder, dtype=torch.float32, attn_implementation="eager"
    )
    tokenizer = Tokenizer.from_file(str(folder / "tokenizer.json"))

    def run(text: str) -> Any:
        ids = torch.tensor([tokenizer.encode(text).ids])
        return model(ids, output_attentions=True, output_hidden_states=True)

    def states(text: str, word: str) -> torch.Tensor:
        pieces = words_of(tokenizer.encode(text))[text.split().index(word)]
        return torch.cat(run(text).hidden_states)[:, pieces].mean(1)

    def path_of_bench() -> torch.Tensor:
        """Between "banco" in the other sentence, and the mean direction of a text that lacks it."""
        start = ". " if name == "gpt2" else ""
        own = torch.cat(run(TEXT).hidden_states)[:, words_of(tokenizer.encode(TEXT))[-1][0]]
        place = tokenizer.encode(start + OTHER).char_to_token((start + OTHER).index("banco"))
        first = torch.cat(run(start + OTHER).hidden_states)[:, place]
        ordinary = torch.cat(run(start + POLE).hidden_states)[:, 1 : None if start else -1]
        second = torch.nn.functional.normalize(ordinary, dim=-1).mean(1)
        plane = torch.linalg.qr(torch.stack([first, second], -1).double()).Q
        inside = (own.double()[:, None] @ plane).square().sum((1, 2)) / own.square().sum(-1)
        cosines = [torch.cosine_similarity(own, pole) for pole in (first, second)]
        return torch.stack([*cosines, 1 - inside], -1)

    maps = torch.cat(run(TEXT).attentions).double().numpy()  # layers × heads × queries × keys
    words, count = words_of(tokenizer.encode(TEXT)), maps.shape[-1]
    specials = [[place] for place in range(count) if not any(place in word for word in words)]
    rows = sorted(words + specials)
    merged = numpy.array([[maps[:, :, q][..., k].sum(-1).mean(-1) for k in words] for q in rows])
    merged = merged.transpose(2, 3, 0, 1)
    mixed = [(layer.mean(0) + numpy.eye(count)) / 2 for layer in maps]
    causal = name == "gpt2"
    choices = numpy.arange(2, count + 1) if causal else count
    choosing = maps[:, :, 1:] if causal else maps
    entropy = torch.special.entr(torch.tensor(choosing)).sum(-1).numpy() / numpy.log(choices)
    found = {
        "model": name,
        "mean": rounded(maps[1].mean(0)),
        "rollout": rounded(reduce(numpy.matmul, reversed(mixed))),
        "merged": rounded(merged[1, 1]),
        "hidden": rounded(1 - merged[1, 1].sum(-1)),
        "scores": {
            "previous": rounded(maps.diagonal(-1, 2, 3).mean(-1)),
            "self": rounded(maps.diagonal(0, 2, 3)[..., int(causal) :].mean(-1)),
            "entropy": rounded(entropy.mean(-1)),
            "pair": rounded(merged[:, :, 5, 1]),
        },
        "path": rounded(path_of_bench()),
        "similarity": {
            word: rounded(torch.cosine_similarity(states(TEXT, word), states(OTHER, word)))
            for word in ("banco", "perrito")
        },
    }
    asked = TEXT if causal else "el [MASK] come"
    place = -1 if causal else 2
    found |= {"asked": asked, "prediction": best(run(asked).logits[0, place])}
    # Head 2 of layer 1 is switched off by zeroing the part of W_O that reads it.
    if causal:
        model.transformer.h[0].attn.c_proj.weight[8:] = 0
    else:
        model.bert.encoder.layer[0].attention.output.dense.weight[:, 8:] = 0
    return found | {"prediction_off": best(run(asked).logits[0, place])}


def main() -> None:
    torch.set_grad_enabled(False)
    cases = [survey("bert", "BertForMaskedLM"), survey("gpt2", "GPT2LMHeadModel")]
    whole = {"text": TEXT, "other": OTHER, "pole": POLE, "cases": cases}
    (FIXTURES / "survey.json").write_text(json.dumps(whole, separators=(",", ":")) + "\n")


if __name__ == "__main__":
    main()
