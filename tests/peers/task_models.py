"""Fine-tuned checkpoints and pairs of texts against transformers."""

from functools import partial

import numpy
import transformers
from program import Checks, Program
from real_models import ONE_PER_FAMILY, OTHERS, VISION, compare_maps
from safetensors import safe_open
from task_reference import reference

PASSAGE = "The café on Olive St. opened in 1,998 tiny steps. Its owner, Zoë O'Neill-Díaz, lives in Málaga."
CASES = {
    "cross-encoder/ms-marco-MiniLM-L6-v2": ("Who owns the café?", PASSAGE),
    "distilbert/distilbert-base-cased-distilled-squad": ("Who owns the café?", PASSAGE),
    "distilbert/distilbert-base-uncased-finetuned-sst-2-english": ("The plot is thin, but I laughed.", None),
    "dslim/bert-base-NER": ("Zoë flew from Málaga to work for the United Nations.", None),
}


def check_task(program: Program, name: str, text: str, pair: str | None) -> None:
    wanted, output = reference(program.fetch(name), text, pair)
    options = ["--model", name, "--text", text, *(["--pair", pair] if pair else [])]
    program.run("maps", *options, "-o", "maps.safetensors")
    compare_maps(program.folder / "maps.safetensors", output, {"token_ids": wanted["ids"]}, 1e-4)
    found = program.json("predict", *options)
    close = partial(numpy.testing.assert_allclose, atol=1e-4)
    if "answer" in wanted:
        assert found["answer"] == wanted["answer"], found["answer"]
        close(found["candidates"][0]["probability"], wanted["probability"])
    elif "tags" in wanted:
        assert [tag["label"] for tag in found["tags"]] == [label for label, _ in wanted["tags"]]
        close([tag["probability"] for tag in found["tags"]], [p for _, p in wanted["tags"]])
    elif "score" in wanted:
        close(found["score"], wanted["score"])
    else:
        classes = {each["label"]: each["probability"] for each in found["candidates"]}
        close([classes[label] for label in wanted["classes"]], list(wanted["classes"].values()))
    close(program.json("explain", *options, "--method", "ablation")["heads"], wanted["ablation"], atol=1e-3)


def check_pair_ids(program: Program, name: str) -> None:
    tokenizer = transformers.AutoTokenizer.from_pretrained(program.fetch(name))
    program.run("maps", "--model", name, "--text", "Who? ", "--pair", " Zoë, ¿no?", "-o", "maps.safetensors")
    with safe_open(program.folder / "maps.safetensors", "pt") as maps:
        assert maps.get_tensor("token_ids").tolist() == tokenizer("Who? ", " Zoë, ¿no?")["input_ids"]


def task_checks(program: Program, quick: bool) -> Checks:
    for name, (text, pair) in list(CASES.items())[: 1 if quick else None]:
        yield f"{name}: maps, answer and each head's part", partial(check_task, program, name, text, pair)
    for name, kind in (ONE_PER_FAMILY | ({} if quick else OTHERS)).items():
        if kind != VISION:
            yield f"{name}: the ids of a pair", partial(check_pair_ids, program, name)
