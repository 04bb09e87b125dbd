"""Families whose weights cannot be had: their published settings, with few layers and random weights."""

import io
import json
import shutil
from functools import partial
from pathlib import Path

import sentencepiece
import torch
import transformers
from program import Checks, Program
from published_settings import OPUS_MT, PUBLISHED, Settings, write_checkpoint
from real_models import TEXTS, compare_candidates, compare_maps, loaded

LAYERS_KEPT = {"Qwen3 0.6B": 3, "Gemma 3 270M": 6, "Gemma 2 2B": 2, "Mistral 7B": 1}


def write_decoder(folder: Path, settings: Settings, tokenizer_folder: str) -> None:
    """With GPT-2's tokens, in `vocab.json` and `merges.txt`."""
    folder.mkdir()
    write_checkpoint(folder, settings | dict(vocab_size=50257, initializer_range=0.03))
    words = json.loads((Path(tokenizer_folder) / "tokenizer.json").read_text())["model"]
    (folder / "vocab.json").write_text(json.dumps(words["vocab"]))
    (folder / "merges.txt").write_text("#version: 0.2\n" + "\n".join(words["merges"]) + "\n")
    (folder / "tokenizer_config.json").write_text('{"tokenizer_class": "Qwen2Tokenizer"}')


def check_decoder(program: Program, name: str) -> None:
    folder = program.folder / "generated"
    shutil.rmtree(folder, ignore_errors=True)
    settings = PUBLISHED[name] | dict(num_hidden_layers=LAYERS_KEPT[name])
    write_decoder(folder, settings, program.fetch("distilbert/distilgpt2"))
    model, tokenizer = (
        loaded(str(folder), "AutoModelForCausalLM"),
        transformers.Qwen2Tokenizer.from_pretrained(folder),
    )
    long = "The old dog sat by the river, and a boy read to it. " * (
        40 if settings["sliding_window"] == 512 else 1
    )
    for text in (" ".join(TEXTS[1:8]), long + "It was 1984"):
        ids = tokenizer(text, return_tensors="pt").input_ids
        output = model(ids, output_attentions=True, logits_to_keep=1)
        program.run("maps", "--model", folder, "--text", text, "-o", "maps.safetensors")
        compare_maps(program.folder / "maps.safetensors", output, {"token_ids": ids[0].tolist()}, 1e-4)
    logits = output.logits[0, -1]
    compare_candidates(program.json("predict", "--model", folder, "--text", text, "--generate", "0"), logits)
    found = program.json("explain", "--model", folder, "--text", text, "--method", "lens")["measure"]
    torch.testing.assert_close(found, float(logits.max() - logits.mean()), atol=1e-3, rtol=0)


def write_marian(folder: Path, lines: dict[str, list[str]]) -> None:
    """A SentencePiece model for each side, and one `vocab.json` for both."""
    folder.mkdir()
    pieces = ["</s>", "<unk>", ">>spa<<"]
    for name, texts in lines.items():
        file = io.BytesIO()
        options = dict(vocab_size=150, hard_vocab_limit=False, minloglevel=2)
        sentencepiece.SentencePieceTrainer.train(sentence_iterator=iter(texts), model_writer=file, **options)
        (folder / name).write_bytes(file.getvalue())
        cutter = sentencepiece.SentencePieceProcessor(model_proto=file.getvalue())
        pieces += [cutter.id_to_piece(index) for index in range(3, cutter.get_piece_size())]
    vocabulary = {piece: index for index, piece in enumerate(dict.fromkeys([*pieces, "<pad>"]))}
    (folder / "vocab.json").write_text(json.dumps(vocabulary))
    (folder / "tokenizer_config.json").write_text('{"source_lang": "en", "target_lang": "es"}')
    pad = vocabulary["<pad>"]
    marks = dict(pad_token_id=pad, decoder_start_token_id=pad, bad_words_ids=[[pad]])
    write_checkpoint(folder, OPUS_MT | marks | dict(vocab_size=pad + 1, init_std=0.05))


def check_marian(program: Program) -> None:
    folder, guides = program.folder / "marian", Path(__file__).parents[2] / "docs"
    sources = {"source.spm": "teacher-guide.md", "target.spm": "guia-docente.md"}
    write_marian(folder, {name: (guides / file).read_text().splitlines() for name, file in sources.items()})
    model, tokenizer = (
        loaded(str(folder), "AutoModelForSeq2SeqLM"),
        transformers.AutoTokenizer.from_pretrained(folder),
    )
    for text in [
        ">>spa<< The class reads.",
        "a </s> b",
        *(each for each in TEXTS if "\0" not in each and len(each) < 200),
    ]:
        ids = {"token_ids": tokenizer(text).input_ids}
        ids["target_ids"] = [tokenizer.pad_token_id, *tokenizer(text_target=text).input_ids[:-1]]
        source, target = (torch.tensor([each]) for each in ids.values())
        output = model(source, decoder_input_ids=target, output_attentions=True)
        program.run("maps", "--model", folder, "--text", text, "--target", text, "-o", "maps.safetensors")
        compare_maps(program.folder / "maps.safetensors", output, ids, 1e-4)


def generated_checks(program: Program, quick: bool) -> Checks:
    for name in list(PUBLISHED)[: 2 if quick else None]:
        yield f"{name}, generated: maps, prediction and measure", partial(check_decoder, program, name)
    yield "Marian, generated: SentencePiece's ids and the maps", partial(check_marian, program)
