"""Writes tests/fixtures/models/: a tiny checkpoint of each family, and what transformers computes with it.

Each folder is a complete checkpoint with random weights. Its expected.safetensors has inputs and results.
Usage: make_model_fixtures.py [NAME...]
"""

import json
import shutil
import sys
from pathlib import Path
from typing import Any

import numpy
import torch
import transformers
from PIL import Image
from safetensors.torch import load_file, save_file
from tokenizers import Tokenizer, decoders, models, normalizers, pre_tokenizers, processors

ROOT = Path(__file__).resolve().parents[1] / "fixtures" / "models"
TEXT = "¿El perro ladra en el banco?"
TARGET = "the dog in"
WORDS = "el la en de un una que me perro gato ladra come banco cuenta negro the dog in".split()
LETTERS = [chr(code) for code in range(33, 127)] + list("áéíóúüñÁÉÍÓÚÜÑ¿¡«»")
CONTEXT = 128
Tensors = dict[str, torch.Tensor]


def byte_pairs(specials: list[str]) -> Tokenizer:
    pieces = specials + sorted(pre_tokenizers.ByteLevel.alphabet())
    merges = []
    for word in ["el", *("Ġ" + word for word in WORDS)]:
        for length in range(2, len(word) + 1):
            if word[:length] not in pieces:
                pieces.append(word[:length])
                merges.append((word[: length - 1], word[length - 1]))
    tokenizer = Tokenizer(models.BPE({piece: index for index, piece in enumerate(pieces)}, merges))
    tokenizer.pre_tokenizer = pre_tokenizers.ByteLevel(add_prefix_space=False)
    tokenizer.decoder = decoders.ByteLevel()
    tokenizer.add_special_tokens(specials)
    return tokenizer


def word_pieces() -> Tokenizer:
    specials = ["[PAD]", "[UNK]", "[CLS]", "[SEP]", "[MASK]"]
    letters = [letter for letter in LETTERS if not letter.isupper()]
    pieces = specials + letters + ["##" + letter for letter in letters if letter.isalnum()] + WORDS
    tokenizer = Tokenizer(
        models.WordPiece({piece: index for index, piece in enumerate(pieces)}, unk_token="[UNK]")
    )
    tokenizer.normalizer = normalizers.BertNormalizer(strip_accents=False)
    tokenizer.pre_tokenizer = pre_tokenizers.BertPreTokenizer()
    tokenizer.post_processor = processors.TemplateProcessing(
        "[CLS] $A [SEP]", "[CLS] $A [SEP] $B:1 [SEP]:1", [("[CLS]", 2), ("[SEP]", 3)]
    )
    tokenizer.decoder = decoders.WordPiece()
    tokenizer.add_special_tokens(specials)
    return tokenizer


def unigrams(specials: list[str], template: str) -> Tokenizer:
    pieces = [(special, 0.0) for special in specials] + [(letter, -5.0) for letter in ["▁", *LETTERS]]
    pieces += [("▁" + word, -3.0) for word in WORDS]
    tokenizer = Tokenizer(models.Unigram(pieces, specials.index("<unk>")))
    tokenizer.pre_tokenizer = pre_tokenizers.Metaspace()
    tokenizer.post_processor = processors.TemplateProcessing(
        template, special_tokens=[(name, specials.index(name)) for name in template.split() if name != "$A"]
    )
    tokenizer.decoder = decoders.Metaspace()
    tokenizer.add_special_tokens(specials)
    return tokenizer


def randomise(model: Any) -> None:
    """Weights large enough for sharp attention, and gains and biases that differ from 1 and 0."""
    for name, parameter in model.named_parameters():
        if parameter.requires_grad:
            is_gain = parameter.dim() == 1 and name.endswith("weight")
            parameter.data = torch.randn_like(parameter) * (0.2 if parameter.dim() == 1 else 0.35) + is_gain
    if hasattr(model, "final_logits_bias"):
        model.final_logits_bias.normal_(0, 0.2)


def results(model: Any, case: str, rows: slice, **inputs: torch.Tensor) -> Tensors:
    """The weights of the queries in `rows` for every layer, and the last logits."""
    output = model(**inputs, output_attentions=True)
    lone = "decoder" if "LMHead" in type(model).__name__ or "Causal" in type(model).__name__ else "encoder"
    stacks = {stack: output.get(stack + "_attentions") for stack in ("encoder", "decoder", "cross")}
    stacks[lone] = stacks[lone] or output.attentions
    found = {f"{case}.{name}": value[0] for name, value in inputs.items() if name.endswith("ids")}
    for stack, layers in stacks.items():
        if layers:
            found[f"{case}.{stack}"] = torch.cat(layers)[:, :, rows]
    if "logits" in output:
        found[f"{case}.logits"] = output.logits if output.logits.dim() == 2 else output.logits[0, -1:]
    else:
        found[f"{case}.output"] = output.last_hidden_state[0, -1:]
    return found


def text_results(model: Any, tokenizer: Tokenizer) -> Tensors:
    config = model.config
    ids = torch.tensor([tokenizer.encode(TEXT).ids])
    short = {"input_ids": ids}
    long = {"input_ids": torch.randint(config.vocab_size, (1, CONTEXT))}
    if config.is_encoder_decoder:
        start = [config.decoder_start_token_id]
        short["decoder_input_ids"] = torch.tensor([start + tokenizer.encode(TARGET).ids[:-1]])
        long["decoder_input_ids"] = torch.randint(config.vocab_size, (1, CONTEXT))
    if "roberta" in config.model_type or config.model_type == "mpnet":
        long["input_ids"][0, 7] = config.pad_token_id
    found = results(model, "short", slice(None), **short) | results(model, "long", slice(-1, None), **long)
    if model.can_generate():
        greedy = transformers.GenerationConfig(max_new_tokens=12, do_sample=False)
        given = 1 if config.is_encoder_decoder else ids.shape[1]
        found["continuation"] = model.generate(ids, greedy, attention_mask=torch.ones_like(ids))[0, given:]
    if config.model_type == "gpt2":
        # A head is switched off by zeroing the rows of W_O that read it: here, head 2 of layer 1.
        model.transformer.h[0].attn.c_proj.weight[8:16] = 0
        found |= results(model, "off", slice(-1, None), **short)
    return found


def pattern(width: int, height: int) -> Image.Image:
    """The picture that the tests draw by the same rule."""
    y, x, channel = numpy.indices((height, width, 3))
    return Image.fromarray(((x * x * 7 + y * y * 3 + x * y + channel * 85) % 256).astype(numpy.uint8))


def image_results(model: Any, folder: Path) -> Tensors:
    settings = {"size": 16, "image_mean": [0.4, 0.5, 0.6], "image_std": [0.3, 0.5, 0.2]}
    settings["image_processor_type"] = "ViTImageProcessor"
    (folder / "preprocessor_config.json").write_text(json.dumps(settings, indent=2) + "\n")
    processor = transformers.ViTImageProcessorPil.from_pretrained(folder)
    found = results(model, "short", slice(None), **processor(pattern(45, 23), return_tensors="pt"))
    for width, height in [(45, 23), (5, 3), (7, 90), (1, 1), (3, 400), (400, 3), (3, 300), (20, 900), (8, 6)]:
        for name in ("bilinear", "bicubic"):
            resized = pattern(width, height).resize((8, 6), Image.Resampling[name.upper()])
            found[f"resized {name} {width} {height}"] = torch.tensor(numpy.array(resized)).half()
    return found


def cropped_results(model: Any, folder: Path) -> Tensors:
    settings = {"size": {"shortest_edge": 19}, "crop_size": {"height": 16, "width": 16}, "resample": 3}
    settings |= {"image_mean": [0.4, 0.5, 0.6], "image_std": [0.3, 0.5, 0.2]}
    settings["image_processor_type"] = "BitImageProcessor"
    (folder / "preprocessor_config.json").write_text(json.dumps(settings, indent=2) + "\n")
    processor = transformers.BitImageProcessorPil.from_pretrained(folder)
    return results(model, "short", slice(None), **processor(pattern(45, 23), return_tensors="pt"))


def sound_results(model: Any, folder: Path, tokenizer: Tokenizer) -> Tensors:
    """Of the rising tone that the tests make by the same rule."""
    time = numpy.arange(9000) / 16000
    tone = numpy.sin(2 * numpy.pi * (200 + 6000 * time) * time) * (0.1 + time)
    extractor = transformers.WhisperFeatureExtractor(feature_size=10, chunk_length=1)
    extractor.save_pretrained(folder)
    features = extractor(tone, sampling_rate=16000, return_tensors="pt").input_features
    settings: dict[str, Any] = dict(
        decoder_start_token_id=1, eos_token_id=0, pad_token_id=0, no_timestamps_token_id=5
    )
    settings |= dict(
        is_multilingual=True, lang_to_id={"<|en|>": 2, "<|es|>": 3}, task_to_id={"transcribe": 4}
    )
    # Without the other specials, and without what it would otherwise write first and next.
    settings |= dict(suppress_tokens=[1, 2, 3, 4, 5], begin_suppress_tokens=[0])
    for key in ("begin_suppress_tokens", "suppress_tokens", None):
        model.generation_config = transformers.GenerationConfig(**settings)
        written = model.generate(features, task="transcribe", max_new_tokens=12)[0]
        if key:
            settings[key].append(int(written[int(key == "suppress_tokens")]))
    (folder / "generation_config.json").write_text(json.dumps(settings, indent=2) + "\n")
    prompt = [1, int(model.detect_language(features)), 4, 5]
    target = torch.tensor([prompt + tokenizer.encode(" " + TARGET).ids])
    found = results(model, "short", slice(None), input_features=features, decoder_input_ids=target)
    return found | {"spectrogram": features[0].T, "continuation": written}


def write(name: str, kind: str, tokenizer: Tokenizer | None, dtype: torch.dtype, **settings: Any) -> None:
    if sys.argv[1:] and name not in sys.argv[1:]:
        return
    torch.manual_seed(sum(name.encode()))
    folder = ROOT / name
    shutil.rmtree(folder, ignore_errors=True)
    architecture = getattr(transformers, kind)
    if tokenizer:
        settings["vocab_size"] = tokenizer.get_vocab_size()
    model = architecture(architecture.config_class(**settings))
    randomise(model)
    model.to(dtype).save_pretrained(folder, max_shard_size="14KB" if name == "qwen2" else "1GB")
    (folder / "generation_config.json").unlink(missing_ok=True)
    if name == "flan-t5":
        # The published checkpoints have a head of their own, which transformers no longer makes.
        weights = load_file(folder / "model.safetensors")
        weights["lm_head.weight"] = torch.randn_like(weights["shared.weight"]) * 0.35
        save_file(weights, folder / "model.safetensors", {"format": "pt"})
    model = architecture.from_pretrained(folder, dtype=torch.float32, attn_implementation="eager").eval()
    if tokenizer:
        tokenizer.save(str(folder / "tokenizer.json"), pretty=False)
        found = (
            sound_results(model, folder, tokenizer) if name == "whisper" else text_results(model, tokenizer)
        )
    else:
        found = (cropped_results if name == "dinov2" else image_results)(model, folder)
    save_file(
        {key: value.contiguous().clone() for key, value in found.items()}, folder / "expected.safetensors"
    )


def main() -> None:
    torch.set_grad_enabled(False)
    full, half, brain = torch.float32, torch.float16, torch.bfloat16
    sizes: dict[str, Any] = dict(
        hidden_size=16, intermediate_size=24, num_hidden_layers=2, num_attention_heads=2
    )
    text: dict[str, Any] = sizes | dict(max_position_embeddings=CONTEXT)
    ends: dict[str, Any] = dict(bos_token_id=0, eos_token_id=0)
    plain = byte_pairs(["<|endoftext|>"])

    gpt2 = dict(n_embd=16, n_inner=24, n_layer=2, n_head=2, n_positions=CONTEXT) | ends
    write("gpt2", "GPT2LMHeadModel", plain, full, **gpt2)
    write("bert", "BertForMaskedLM", word_pieces(), half, **text)
    distilbert = dict(dim=16, hidden_dim=24, n_layers=2, n_heads=2, max_position_embeddings=CONTEXT)
    write("distilbert", "DistilBertForMaskedLM", word_pieces(), half, **distilbert)

    specials = ["<s>", "<pad>", "</s>", "<unk>", "<mask>"]
    roberta = text | dict(max_position_embeddings=CONTEXT + 2, type_vocab_size=1, layer_norm_eps=1e-5)
    wrapped = byte_pairs(specials)
    wrapped.post_processor = processors.RobertaProcessing(("</s>", 2), ("<s>", 0), add_prefix_space=False)
    write("roberta", "RobertaForMaskedLM", wrapped, half, **roberta)
    write("xlm-roberta", "XLMRobertaModel", unigrams(specials, "<s> $A </s>"), half, **roberta)

    rope = dict(rope_type="llama3", rope_theta=500.0, factor=8.0, low_freq_factor=1.0, high_freq_factor=4.0)
    rope["original_max_position_embeddings"] = 64
    grouped = text | ends | dict(num_attention_heads=4, num_key_value_heads=2)
    write("llama", "LlamaForCausalLM", plain, brain, **grouped, head_dim=8, rope_parameters=rope)
    write("qwen2", "Qwen2ForCausalLM", plain, brain, **grouped, tie_word_embeddings=True)

    write("mistral", "MistralForCausalLM", plain, brain, **grouped, sliding_window=5)
    qwen3 = dict(head_dim=8, use_sliding_window=True, sliding_window=4, max_window_layers=1)
    write("qwen3", "Qwen3ForCausalLM", plain, brain, **grouped, **qwen3, tie_word_embeddings=True)
    gemma = grouped | dict(head_dim=8, query_pre_attn_scalar=6, sliding_window=5, pad_token_id=None)
    caps = dict(attn_logit_softcapping=2.0, final_logit_softcapping=3.0)
    write("gemma2", "Gemma2ForCausalLM", plain, brain, **gemma, **caps)
    slowed = dict(rope_type="linear", factor=8.0, rope_theta=900.0)
    ropes = dict(full_attention=slowed, sliding_attention=dict(rope_type="default", rope_theta=100.0))
    gemma |= dict(layer_types=["sliding_attention", "full_attention"], rope_parameters=ropes)
    write("gemma3_text", "Gemma3ForCausalLM", plain, brain, **gemma)
    write("mpnet", "MPNetForMaskedLM", wrapped, half, **text | dict(max_position_embeddings=CONTEXT + 2))

    neox = text | ends | dict(rope_parameters=dict(rope_theta=500.0, partial_rotary_factor=0.5))
    write("gpt_neox", "GPTNeoXForCausalLM", plain, half, **neox)

    ending = unigrams(["<pad>", "</s>", "<unk>"], "$A </s>")
    marks: dict[str, Any] = dict(decoder_start_token_id=0, pad_token_id=0, eos_token_id=1)
    t5 = marks | dict(d_model=16, d_ff=24, d_kv=4, num_layers=2, num_heads=2, n_positions=CONTEXT)
    write("t5", "T5ForConditionalGeneration", ending, half, **t5)
    flan = dict(feed_forward_proj="gated-gelu", tie_word_embeddings=False, num_decoder_layers=1)
    flan |= dict(relative_attention_num_buckets=8, relative_attention_max_distance=20)
    write("flan-t5", "T5ForConditionalGeneration", ending, brain, **t5, **flan)
    marian = marks | dict(d_model=16, max_position_embeddings=CONTEXT, forced_eos_token_id=None)
    marian |= dict(scale_embedding=True, activation_function="swish")
    towers = dict(d_model=16)
    for side in ("encoder", "decoder"):
        towers |= {f"{side}_layers": 2, f"{side}_attention_heads": 2, f"{side}_ffn_dim": 24}
    write("marian", "MarianMTModel", ending, half, **marian | towers)
    bart = dict(max_position_embeddings=CONTEXT, forced_eos_token_id=None)
    write("bart", "BartForConditionalGeneration", wrapped, half, **towers, **bart)
    marked = ["endoftext", "startoftranscript", "en", "es", "transcribe", "notimestamps"]
    whisper = ends | dict(num_mel_bins=10, max_source_positions=50, max_target_positions=32, pad_token_id=0)
    whisper |= dict(decoder_start_token_id=1, begin_suppress_tokens=None)
    listening = byte_pairs([f"<|{name}|>" for name in marked])
    write("whisper", "WhisperForConditionalGeneration", listening, half, **towers, **whisper)
    dinov2 = dict(hidden_size=16, mlp_ratio=2, num_hidden_layers=2, num_attention_heads=2)
    write("dinov2", "Dinov2Model", None, full, **dinov2, image_size=28, patch_size=4)

    labels = dict(enumerate(["dog", "cat", "bench", "tree", "ball"]))
    write(
        "vit", "ViTForImageClassification", None, full, **sizes, image_size=16, patch_size=4, id2label=labels
    )


if __name__ == "__main__":
    main()
