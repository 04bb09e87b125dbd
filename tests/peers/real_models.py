"""Real checkpoints against tokenizers and transformers: ids, every attention weight and predictions."""

from functools import partial
from pathlib import Path
from typing import Any

import numpy
import torch
import transformers
from explain_reference import Question
from hard_texts import HARD_TEXTS
from PIL import Image, ImageOps
from program import Checks, Program
from safetensors import safe_open
from tokenizers import Tokenizer

CAUSAL, MASKED, PLAIN = "AutoModelForCausalLM", "AutoModelForMaskedLM", "AutoModel"
TRANSLATOR, VISION = "AutoModelForSeq2SeqLM", "AutoModelForImageClassification"
ONE_PER_FAMILY = {
    "distilbert/distilgpt2": CAUSAL,
    "sentence-transformers/all-MiniLM-L6-v2": PLAIN,
    "HuggingFaceTB/SmolLM2-135M-Instruct": CAUSAL,
    "EleutherAI/pythia-70m": CAUSAL,
    "google-t5/t5-small": TRANSLATOR,
    "google/vit-base-patch16-224": VISION,
    "facebook/dinov2-small": VISION,
}
OTHERS = {
    "openai-community/gpt2": CAUSAL,
    "google-bert/bert-base-uncased": MASKED,
    "google-bert/bert-base-multilingual-cased": MASKED,
    "distilbert/distilbert-base-uncased": MASKED,
    "FacebookAI/roberta-base": MASKED,
    "FacebookAI/xlm-roberta-base": MASKED,
    "sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2": PLAIN,
    "google/flan-t5-small": TRANSLATOR,
    "sentence-transformers/all-mpnet-base-v2": PLAIN,
    "facebook/bart-large-cnn": TRANSLATOR,
}
TEXTS = [text for text in HARD_TEXTS if text.strip()]
TARGET = "Das Haus ist schön."
MOST_TOKENS = 2048


def loaded(folder: str, kind: str, dtype: torch.dtype = torch.float32) -> Any:
    return getattr(transformers, kind).from_pretrained(folder, dtype=dtype, attn_implementation="eager")


def compare_maps(path: Path, output: Any, ids: dict[str, list[int]], tolerance: float) -> None:
    stacks = {"": output.attentions} if "attentions" in output else {}
    stacks = stacks or {f"{name}.": output[f"{name}_attentions"] for name in ("encoder", "decoder", "cross")}
    wanted = {f"{name}layer{n}": w[0] for name, layers in stacks.items() for n, w in enumerate(layers, 1)}
    with safe_open(path, "pt") as maps:
        assert {name for name in maps.keys() if "layer" in name} == set(wanted)
        for name, values in ids.items():
            assert maps.get_tensor(name).tolist() == values, f"{name} differ"
        for name, weights in wanted.items():
            found = maps.get_tensor(name)
            assert found.shape == weights.shape, f"{name} has the shape {found.shape}"
            assert (error := (found - weights).abs().max()) <= tolerance, f"{name} is off by {error:.2g}"


def compare_candidates(prediction: Any, logits: torch.Tensor) -> None:
    probabilities = logits.softmax(-1)
    found = torch.tensor([candidate["probability"] for candidate in prediction["candidates"]])
    ids = [candidate["id"] for candidate in prediction["candidates"]]
    torch.testing.assert_close(found, probabilities.topk(10).values, atol=1e-3, rtol=0)
    torch.testing.assert_close(found, probabilities[ids], atol=1e-3, rtol=0)


class TextModel:
    def __init__(self, program: Program, name: str, kind: str) -> None:
        folder = program.fetch(name)
        self.program, self.name, self.kind, self.model = program, name, kind, loaded(folder, kind)
        # Pythia's scores are so large that float32 itself is off by more than the usual tolerance.
        self.exact = loaded(folder, kind, torch.float64) if "pythia" in name else None
        # AutoTokenizer drops the step that splits SmolLM2's digits, which the model was trained with.
        self.tokenizer = (
            Tokenizer.from_file(f"{folder}/tokenizer.json")
            if "SmolLM2" in name
            else transformers.AutoTokenizer.from_pretrained(folder).backend_tokenizer
        )
        self.tokenizer.no_padding()
        self.tokenizer.no_truncation()
        self.start = [2, 0] if "bart" in name else [0]

    def options(self, text: str) -> list[str]:
        if "\0" not in text:
            return ["--model", self.name, "--text", text]
        (self.program.folder / "text.txt").write_bytes(text.encode())
        return ["--model", self.name, "--text-file", "text.txt"]

    def rounding_error(self, text: str) -> float:
        """How far the reference's weights in float32 are from its own in float64."""
        ids = torch.tensor([self.tokenizer.encode(text).ids])
        rounded, exact = (
            torch.cat(model.base_model(ids, output_attentions=True).attentions)
            for model in (self.model, self.exact)
            if model
        )
        return float((rounded - exact).abs().max())

    def check_maps(self, text: str) -> None:
        ids = {"token_ids": self.tokenizer.encode(text).ids}
        inputs, options = {"input_ids": torch.tensor([ids["token_ids"]])}, self.options(text)
        if self.kind == TRANSLATOR:
            ids["target_ids"] = self.start + self.tokenizer.encode(TARGET, add_special_tokens=False).ids
            inputs["decoder_input_ids"] = torch.tensor([ids["target_ids"]])
            options += ["--target", TARGET]
        self.program.run("maps", *options, "-o", "maps.safetensors")
        output = self.model.base_model(**inputs, output_attentions=True)
        tolerance = 1e-4
        if self.exact:
            # Both sides' errors are a matter of chance, so ours may be twice the larger of two samples.
            output = self.exact.base_model(**inputs, output_attentions=True)
            tolerance = 2 * max(self.rounding_error(each) for each in (text, " ".join(TEXTS[1:8])))
        compare_maps(self.program.folder / "maps.safetensors", output, ids, tolerance)

    def check_longest(self) -> None:
        config = self.model.config
        places = getattr(config, "n_positions", None) or config.max_position_embeddings
        limit = min(MOST_TOKENS, places - 2 * (config.model_type in ("roberta", "xlm-roberta", "mpnet")))
        text = "The old dog sat by the river, and a boy read to it." * (limit // 20)
        text += " the" * (limit - len(self.tokenizer.encode(text).ids))
        assert len(self.tokenizer.encode(text).ids) == limit
        self.check_maps(text)
        refusal = self.program.attempt("maps", *self.options(text + " the"), "-o", "over.safetensors")
        assert refusal.returncode == 2 and str(limit) in refusal.stderr, refusal.stderr

    def question(self, country: str = "France") -> tuple[str, dict[str, torch.Tensor], int]:
        """A text that asks for a prediction, its input, and the place where that is read."""
        mask = next((name for name in ("[MASK]", "<mask>") if self.tokenizer.token_to_id(name)), "")
        text = {
            MASKED: f"The capital of {country} is {mask}.",
            TRANSLATOR: f"translate English to German: {country} is wonderful.",
        }.get(self.kind, f"The capital of {country} is")
        ids = self.tokenizer.encode(text).ids
        start = {"decoder_input_ids": torch.tensor([self.start])} if self.kind == TRANSLATOR else {}
        place = ids.index(self.tokenizer.token_to_id(mask)) if self.kind == MASKED else -1
        return text, {"input_ids": torch.tensor([ids]), **start}, place

    def check_explanation(self) -> None:
        text, inputs, place = self.question()
        compared, other, _ = self.question("Italy")
        model = self.exact or self.model
        question = Question(model, inputs, place, "cross" if self.kind == TRANSLATOR else "", None)
        wanted = {("ablation",): question.sweep(), ("patching", "--compare", compared): question.sweep(other)}
        if question.norms:
            wanted["attribution",] = question.attribution()
        tolerance = 1e-3
        if self.exact:
            rounded = Question(self.model, inputs, place, "", None).sweep()
            tolerance += 2 * float(numpy.abs(numpy.subtract(rounded, wanted["ablation",])).max())
        for method, heads in wanted.items():
            found = self.program.json("explain", *self.options(text), "--method", *method)
            numpy.testing.assert_allclose(found["measure"], float(question.measure()), atol=tolerance)
            numpy.testing.assert_allclose(found["heads"], heads, atol=tolerance, err_msg=method[0])
        layers = self.program.json("explain", *self.options(text), "--method", "lens")["layers"]
        for candidates, probabilities in zip(layers, question.lens(), strict=True):
            compare_candidates({"candidates": candidates}, probabilities.log().float())

    def check_blocking(self) -> None:
        text, inputs, place = self.question()
        word = text.index("France")
        spans = self.tokenizer.encode(text).offsets
        keys = [key for key, (start, end) in enumerate(spans) if start < word + len("France") and end > word]
        question = Question(self.model, inputs, place, "cross" if self.kind == TRANSLATOR else "", None)
        for suffix, head in (("", None), ("@1:2", 1)):
            prediction = self.program.json("predict", *self.options(text), "--block-word", "France" + suffix)
            compare_candidates(prediction, question.blocked(keys, head)[place])

    def check_chat(self) -> None:
        tokenizer = transformers.AutoTokenizer.from_pretrained(self.program.fetch(self.name))
        for text in (" ¿Y {{ tú }}?\n\n", "\nSay <|im_end|>", "What is the capital of France?"):
            turn = [{"role": "user", "content": text}]
            ids = tokenizer.apply_chat_template(turn, add_generation_prompt=True, return_tensors="pt")[
                "input_ids"
            ]
            self.program.run("maps", *self.options(text), "--chat", "-o", "chat.safetensors")
            with safe_open(self.program.folder / "chat.safetensors", "pt") as maps:
                assert maps.get_tensor("token_ids").tolist() == ids[0].tolist(), f"the ids of {text!r} differ"
        generated = self.model.generate(ids, max_new_tokens=20, do_sample=False)[0, ids.shape[1] :]
        reply = self.program.json("predict", *self.options(text), "--chat")["continuation"]
        assert "Paris" in reply and reply == tokenizer.decode(generated, skip_special_tokens=True), reply

    def check_prediction(self) -> None:
        text, inputs, place = self.question()
        if self.kind == PLAIN:
            assert self.program.attempt("predict", *self.options(text)).returncode == 2
            return
        prediction = self.program.json("predict", *self.options(text))
        ids = inputs["input_ids"]
        compare_candidates(prediction, self.model(**inputs).logits[0, place])
        if self.kind != MASKED:
            plain = dict(num_beams=1, min_length=0, no_repeat_ngram_size=0, forced_eos_token_id=None)
            limit = 2 * ids.shape[1] + 32 if self.kind == TRANSLATOR else 20
            generated = self.model.generate(**inputs, max_new_tokens=limit, do_sample=False, **plain)[0]
            given = inputs.get("decoder_input_ids", ids).shape[1]
            wanted = self.tokenizer.decode(generated[given:].tolist())
            assert prediction["continuation"] == wanted, f"{prediction['continuation']!r} for {wanted!r}"


def text_checks(program: Program, name: str, kind: str, quick: bool) -> Checks:
    model = TextModel(program, name, kind)
    for text in [" ".join(TEXTS[1:8])] if quick else TEXTS:
        yield f"{name}: maps of {text[:30]!a}", partial(model.check_maps, text)
    yield f"{name}: prediction", model.check_prediction
    if kind != PLAIN and (not quick or "SmolLM2" not in name):
        yield f"{name}: each head's part in it", model.check_explanation
    if kind != PLAIN and "pythia" not in name:
        yield f"{name}: a blocked word", model.check_blocking
    if "Instruct" in name:
        yield f"{name}: its chat format", model.check_chat
    if not quick or kind == PLAIN:
        yield f"{name}: the longest input", model.check_longest


def write_pictures(folder: Path) -> list[Path]:
    y, x = numpy.indices((200, 310))
    channels = [x * 255 // 310, y * 255 // 200, (x // 20 + y // 30) % 2 * 220, (x > y) * 255]
    picture = Image.fromarray(numpy.stack(channels, -1).astype(numpy.uint8))
    turned = Image.Exif()
    turned[0x0112] = 6
    picture.convert("RGB").save(folder / "turned.jpg", exif=turned)
    picture.convert("RGB").save(folder / "plain.png")
    picture.convert("L").save(folder / "grey.png")
    picture.convert("RGB").convert("P").save(folder / "palette.png")
    picture.save(folder / "transparent.png")
    return [folder / "turned.jpg", *sorted(folder.glob("*.png"))]


def image_checks(program: Program, name: str, quick: bool) -> Checks:
    folder = program.fetch(name)
    classifies = "dinov2" not in name
    model = loaded(folder, VISION if classifies else PLAIN)
    kind = transformers.ViTImageProcessorPil if classifies else transformers.BitImageProcessorPil
    processor = kind.from_pretrained(folder)

    def check(path: Path) -> None:
        upright = ImageOps.exif_transpose(Image.open(path)).convert("RGBA")
        flat = Image.alpha_composite(Image.new("RGBA", upright.size, "white"), upright).convert("RGB")
        output = model(**processor(flat, return_tensors="pt"), output_attentions=True)
        program.run("maps", "--model", name, "--image", path, "-o", "maps.safetensors")
        compare_maps(program.folder / "maps.safetensors", output, {}, 1e-3)
        if classifies:
            compare_candidates(program.json("predict", "--model", name, "--image", path), output.logits[0])

    for path in write_pictures(program.folder)[: 1 if quick else None]:
        yield f"{name}: {path.name}", partial(check, path)


def model_checks(program: Program, quick: bool) -> Checks:
    for name, kind in (ONE_PER_FAMILY | ({} if quick else OTHERS)).items():
        if kind == VISION:
            yield from image_checks(program, name, quick)
        else:
            yield from text_checks(program, name, kind, quick)
