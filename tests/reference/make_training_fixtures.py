"""Writes tests/fixtures/training: tiny checkpoints, with PyTorch's gradients and AdamW steps on one batch.

It also records what transformers makes of the shipped models, so run it again after training those.
"""

import json
from pathlib import Path
from typing import Any

import torch
import transformers
from safetensors.torch import save_file

ROOT = Path(__file__).parents[2]
FOLDER = ROOT / "tests" / "fixtures" / "training"
SOURCES = [[4, 7, 5, 3], [9, 3], [6, 6, 8, 10, 5, 3]]
TEXTS = [[2, 5, 7, 7, 4], [2, 9, 8], [2]]
LABELS = [[5, 7, -1, 4, 3], [9, 8, 3], [6]]
STEPS = 3
LEARNING_RATE = 0.01
SHIPPED_TEXTS = ["El perro persiguió la pelota porque estaba emocionado.", "¿Mari\u0301a's xyzzy, el BANCO?"]
SHIPPED_TARGET = "the dog chased the ball"


def summed_loss(model: Any) -> torch.Tensor:
    """One sentence at a time, so that no padding is involved."""
    losses = []
    for source, text, labels in zip(SOURCES, TEXTS, LABELS, strict=True):
        if model.config.is_encoder_decoder:
            logits = model(torch.tensor([source]), decoder_input_ids=torch.tensor([text])).logits
        else:
            logits = model(torch.tensor([text])).logits
        losses.append(
            torch.nn.functional.cross_entropy(
                logits[0], torch.tensor(labels), ignore_index=-1, reduction="sum"
            )
        )
    return torch.stack(losses).sum()


def write_gradients(name: str, architecture: Any, **settings: Any) -> None:
    torch.manual_seed(1)
    config = architecture.config_class(
        vocab_size=11, pad_token_id=0, bos_token_id=2, eos_token_id=3, **settings
    )
    model = architecture(config).eval()
    learned = {
        key.removeprefix(model.base_model_prefix + "."): value
        for key, value in model.named_parameters()
        if "embed_positions" not in key
    }
    for value in learned.values():
        value.data = torch.randn_like(value) * 0.4
    tensors = {f"start.{key}": value.detach().clone() for key, value in learned.items()}
    loss = summed_loss(model)
    loss.backward()
    tensors |= {f"gradient.{key}": value.grad.clone() for key, value in learned.items()}
    tensors["loss"] = loss.detach().reshape(1)

    groups = [
        {"params": [value for value in learned.values() if value.dim() > 1], "weight_decay": 0.05},
        {"params": [value for value in learned.values() if value.dim() == 1], "weight_decay": 0.0},
    ]
    optimizer = torch.optim.AdamW(groups, lr=LEARNING_RATE, betas=(0.9, 0.98))
    for _ in range(STEPS):
        optimizer.zero_grad()
        (summed_loss(model) / sum(label >= 0 for labels in LABELS for label in labels)).backward()
        torch.nn.utils.clip_grad_norm_(learned.values(), 1.0)
        optimizer.step()
    tensors |= {f"end.{key}": value.detach() for key, value in learned.items()}
    save_file(tensors, FOLDER / f"{name}.safetensors")
    (FOLDER / f"{name}.json").write_text(json.dumps(config.to_diff_dict()) + "\n")


def write_shipped(folder: Path) -> None:
    tokenizer = transformers.AutoTokenizer.from_pretrained(folder)
    model, report = transformers.AutoModel.from_pretrained(
        folder, attn_implementation="eager", output_loading_info=True
    )
    # Marian's sinusoids are computed, never stored.
    assert all("embed_positions" in key for keys in report.values() for key in keys), report
    tensors = {
        f"ids{index}": torch.tensor(tokenizer(text).input_ids) for index, text in enumerate(SHIPPED_TEXTS)
    }
    arguments = tokenizer(SHIPPED_TEXTS[0], return_tensors="pt")
    if model.config.is_encoder_decoder:
        target = tokenizer(SHIPPED_TARGET, add_special_tokens=False).input_ids
        tensors["target"] = torch.tensor([model.config.decoder_start_token_id, *target])
        output = model(**arguments, decoder_input_ids=tensors["target"][None], output_attentions=True)
        stacks = {stack: output[f"{stack}_attentions"] for stack in ("encoder", "decoder", "cross")}
    else:
        stacks = {"decoder": model(**arguments, output_attentions=True).attentions}
    for stack, layers in stacks.items():
        tensors[stack] = torch.cat(layers).detach()
    save_file(tensors, FOLDER / f"{folder.name}.safetensors", {"texts": json.dumps(SHIPPED_TEXTS)})


def main() -> None:
    FOLDER.mkdir(exist_ok=True)
    gpt2: dict[str, Any] = dict(n_embd=8, n_layer=2, n_head=2, n_inner=12, n_positions=6)
    write_gradients("gpt2", transformers.GPT2LMHeadModel, **gpt2)

    marian: dict[str, Any] = dict(d_model=8, max_position_embeddings=6, decoder_start_token_id=2)
    marian |= dict(scale_embedding=True, activation_function="gelu", forced_eos_token_id=None)
    for side, layers in (("encoder", 1), ("decoder", 2)):
        marian |= {f"{side}_layers": layers, f"{side}_attention_heads": 2, f"{side}_ffn_dim": 12}
    write_gradients("marian", transformers.MarianMTModel, **marian)

    llama: dict[str, Any] = dict(hidden_size=8, num_hidden_layers=1, intermediate_size=12, head_dim=4)
    llama |= dict(num_attention_heads=4, num_key_value_heads=2, tie_word_embeddings=True)
    write_gradients("llama", transformers.LlamaForCausalLM, **llama)

    for folder in sorted((ROOT / "resources" / "models").iterdir()):
        write_shipped(folder)


if __name__ == "__main__":
    main()
