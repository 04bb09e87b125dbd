"""The published settings of models whose weights cannot be had, and checkpoints made from them."""

import json
from pathlib import Path
from typing import Any

import torch
import transformers
from safetensors.torch import save_file

Settings = dict[str, Any]

GEMMA: Settings = dict(head_dim=256, query_pre_attn_scalar=256, hidden_activation="gelu_pytorch_tanh")
GEMMA |= dict(cache_implementation="hybrid", attention_bias=False, rms_norm_eps=1e-6, pad_token_id=0)
# As transformers 4 wrote them, which is how they are published.
PUBLISHED: dict[str, Settings] = {
    "Qwen3 0.6B": dict(model_type="qwen3", hidden_size=1024, intermediate_size=3072, num_hidden_layers=28)
    | dict(num_attention_heads=16, num_key_value_heads=8, head_dim=128, rope_theta=1000000, rope_scaling=None)
    | dict(sliding_window=None, use_sliding_window=False, max_window_layers=28, tie_word_embeddings=True)
    | dict(vocab_size=151936),
    "Gemma 3 270M": dict(model_type="gemma3_text", hidden_size=640, intermediate_size=2048, **GEMMA)
    | dict(num_hidden_layers=18, num_attention_heads=4, num_key_value_heads=1, sliding_window=512)
    | dict(rope_theta=1000000, rope_local_base_freq=10000, rope_scaling=None, sliding_window_pattern=6)
    | dict(attn_logit_softcapping=None, final_logit_softcapping=None, vocab_size=262144),
    "Gemma 2 2B": dict(model_type="gemma2", hidden_size=2304, intermediate_size=9216, **GEMMA)
    | dict(num_hidden_layers=26, num_attention_heads=8, num_key_value_heads=4, sliding_window=4096)
    | dict(attn_logit_softcapping=50.0, final_logit_softcapping=30.0, hidden_act="gelu_pytorch_tanh")
    | dict(vocab_size=256000),
    "Mistral 7B": dict(model_type="mistral", hidden_size=4096, intermediate_size=14336, num_hidden_layers=32)
    | dict(num_attention_heads=32, num_key_value_heads=8, sliding_window=4096, rope_theta=10000.0)
    | dict(vocab_size=32000),
}
OPUS_MT: Settings = dict(
    model_type="marian", d_model=512, activation_function="swish", scale_embedding=True, eos_token_id=0
)
OPUS_MT |= dict(static_position_embeddings=True, normalize_before=False, normalize_embedding=False)
OPUS_MT |= dict(add_bias_logits=False, add_final_layer_norm=False, max_position_embeddings=512)
for side in ("encoder", "decoder"):
    OPUS_MT |= {f"{side}_layers": 6, f"{side}_attention_heads": 8, f"{side}_ffn_dim": 2048}


def write_checkpoint(folder: Path, settings: Settings) -> None:
    """Random weights. As published, a decoder has 16 bits, and Qwen3 stores its tied table twice."""
    torch.manual_seed(0)
    config = transformers.AutoConfig.for_model(**settings)
    if config.is_encoder_decoder:
        transformers.AutoModelForSeq2SeqLM.from_config(config).save_pretrained(folder)
    else:
        model = transformers.AutoModelForCausalLM.from_config(config, dtype=torch.bfloat16)
        tensors = {name: tensor.clone() for name, tensor in model.state_dict().items()}
        for name in tensors:
            tensors[name] += torch.randn_like(tensors[name]) * 0.2 if "norm" in name else 0
        if "gemma" in config.model_type:
            del tensors["lm_head.weight"]
        save_file(tensors, folder / "model.safetensors", {"format": "pt"})
    (folder / "config.json").write_text(json.dumps(settings))
