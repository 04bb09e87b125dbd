"""Families whose weights cannot be had: their published settings, with few layers and random weights."""

import io
import json
import shutil
from functools import partial
from pathlib import Path
from typing import Any

import sentencepiece
import torch
import transformers
from program import Checks, Program
from real_models import TEXTS, compare_candidates, compare_maps, loaded

Settings = dict[str, Any]

GEMMA: Settings = dict(head_dim=256, query_pre_attn_scalar=256, hidden_activation="gelu_pytorch_tanh")
GEMMA |= dict(cache_implementation="hybrid", attention_bias=False, rms_norm_eps=1e-6, pad_token_id=0)
# As transformers 4 wrote them, which is how they are published.
PUBLISHED: dict[str, Settings] = {
    "Qwen3 0.6B": dict(model_type="qwen3", hidden_size=1024, intermediate_size=3072, num_hidden_layers=28)
    | dict(num_attention_heads=16, num_key_value_heads=8, head_dim=128, rope_theta=1000000, rope_scaling=None)
    | dict(sliding_window=None, use_sliding_window=False, max_window_layers=28, tie_word_embeddings=True),
    "Gemma 3 270M": dict(model_type="gemma3_text", hidden_size=640, intermediate_size=2048, **GEMMA)
    | dict(num_hidden_layers=18, num_attention_heads=4, num_key_value_heads=1, sliding_window=512)
    | dict(rope_theta=1000000, rope_local_base_freq=10000, rope_scaling=None, sliding_window_pattern=6)
    | dict(attn_logit_softcapping=None, final_logit_softcapping=None),
    "Gemma 2 2B": dict(model_type="gemma2", hidden_size=2304, intermediate_size=9216, **GEMMA)
    | dict(num_hidden_layers=26, num_attention_heads=8, num_key_value_heads=4, sliding_window=4096)
    | dict(attn_logit_softcapping=50.0, final_logit_softcapping=30.0, hidden_act="gelu_pytorch_tanh"),
    "Mistral 7B": dict(model_type="mistral", hidden_size=4096, intermediate_size=14336, num_hidden_layers=32)
    | dict(num_attention_heads=32, num_key_value_heads=8, sliding_window=4096, rope_theta=10000.0),
}
LAYERS_KEPT = {"Qwen3 0.6B": 3, "Gemma 3 270M": 6, "Gemma 2 2B": 2, "Mistral 7B": 1}
OPUS_MT: Settings = dict(d_model=512, activation_function="swish", scale_embedding=True, eos_token_id=0)
OPUS_MT |= dict(static_position_embeddings=True, normalize_before=False, normalize_embedding=False)
OPUS_MT |= dict(add_bias_logits=False, add_final_layer_norm=False, max_position_embeddings=512)
for side in ("encoder", "decoder"):
    OPUS_MT |= {f"{side}_layers": 6, f"{side}_attention_heads": 8, f"{side}_ffn_dim": 2048}


def write_decoder(folder: Path, settings: Settings, tokenizer_folder: str) -> None:
    """With GPT-2's tokens, in `vocab.json` and `merges.txt`."""
    torch.manual_seed(0)
    settings = dict(vocab_size=50257, initializer_range=0.03) | settings
    config = transformers.AutoConfig.for_model(**settings)
    model = transformers.AutoModelForCausalLM.from_config(config, dtype=torch.bfloat16)
    for name, gain in model.named_parameters():
        gain.data += torch.randn_like(gain) * 0.2 if "norm" in name else 0
    model.save_pretrained(folder)
    (folder / "config.json").write_text(json.dumps(settings))
    words = json.loads((Path(tokenizer_folder) / "tokenizer.json").read_text())["model"]
    (folder / "vocab.json").write_text(json.dumps(words["vocab"]))
    (folder / "merges.txt").write_text("#version: 0.2\n" + "\n".join(words["merges"]) + "\n")
    (folder / "tokenizer_config.json").write_text('{"tokenizer_class": "Qwen2Tokenizer"}')


def check_decoder(program: Program, name: str) -> None:
    folder = program.folder / "generated"
    shutil.rmtree(folder, ignore_errors=True)
    settings = PUBLISHED[name] | dict(num_hidden_layers=LAYERS_KEPT[name])
    write_decoder(folder, settings, program.fetch("distilbert/distilgpt2"))
    model, tokenizer = loaded(str(folder), "AutoModelForCausalLM"), transformers.Qwen2Tokenizer.from_pretrained(folder)
    long = "The old dog sat by the river, and a boy read to it. " * (40 if settings["sliding_window"] == 512 else 1)
    for text in (" ".join(TEXTS[1:8]), long + "It was 1984"):
        ids = tokenizer(text, return_tensors="pt").input_ids
        output = model(ids, output_attentions=True, logits_to_keep=1)
        program.run("maps", "--model", folder, "--text", text, "-o", "maps.safetensors")
        compare_maps(program.folder / "maps.safetensors", output, {"token_ids": ids[0].tolist()}, 1e-4)
    logits = output.logits[0, -1]
    compare_candidates(program.json("predict", "--model", folder, "--text", text, "--generate", "0"), logits)
    found = program.json("explain", "--model", folder, "--text", text, "--method", "lens")["measure"]
    torch.testing.assert_close(found, float(logits.max() - logits.mean()), atol=1e-3, rtol=0)


def write_marian(folder: Path, lines: dict[str, list[str]], settings: Settings) -> None:
    """A SentencePiece model for each side, and one `vocab.json` for both."""
    torch.manual_seed(0)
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
    settings = dict(vocab_size=pad + 1, pad_token_id=pad, decoder_start_token_id=pad, init_std=0.05) | settings
    transformers.MarianMTModel(transformers.MarianConfig(**settings)).save_pretrained(folder)
    written = json.loads((folder / "config.json").read_text())
    (folder / "config.json").write_text(json.dumps(written | {"bad_words_ids": [[pad]]}))


def check_marian(program: Program) -> None:
    folder, guides = program.folder / "marian", Path(__file__).parents[2] / "docs"
    sources = {"source.spm": "teacher-guide.md", "target.spm": "guia-docente.md"}
    write_marian(folder, {name: (guides / file).read_text().splitlines() for name, file in sources.items()}, OPUS_MT)
    model, tokenizer = loaded(str(folder), "AutoModelForSeq2SeqLM"), transformers.AutoTokenizer.from_pretrained(folder)
    for text in [">>spa<< The class reads.", "a </s> b", *(each for each in TEXTS if "\0" not in each and len(each) < 200)]:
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
