"""Every stage of a toy, computed by PyTorch from nothing but the numbers that Miradas invents for it."""

import json
import math
import subprocess
import tempfile
from pathlib import Path
from typing import Any

import torch
from make_attention_fixtures import allowed
from torch.nn import functional
from transformers.models.bloom.modeling_bloom import build_alibi_tensor
from transformers.models.llama.modeling_llama import apply_rotary_pos_emb

Scene = dict[str, Any]
Stages = dict[str, torch.Tensor]

SIX = "el perro negro ladra muy fuerte"
PICTURE = dict(reading="patches", patches=4, heads=1, d_model=2)
# By the keys of a scene file.
VARIANTS: dict[str, Scene] = {
    "sinusoidal": dict(positions="sinusoidal", offset=3, d_model=5, heads=1),
    "learned": dict(positions="learned"),
    "rope": dict(positions="rope", d_model=8),
    "rope with an offset": dict(positions="rope", offset=37, d_model=6, heads=1, mask="causal"),
    "alibi": dict(positions="alibi"),
    "alibi with 3 heads": dict(positions="alibi", heads=3, d_model=3, mask="causal"),
    "alibi with 6 heads and a bias": dict(positions="alibi", heads=6, d_model=6, score_bias=True),
    "bias": dict(score_bias=True, mask="local:1"),
    "cross": dict(text="a b c d e f g h", target=SIX, mask="padding:2", heads=1, d_model=2),
    "grouped": dict(heads=4, d_model=8, kv_heads=2, positions="rope"),
    "multi-query": dict(heads=3, d_model=6, kv_heads=1),
    "padded batch": dict(text="uno dos tres cuatro", batch=["el sol", "sí"], item=2, mask="causal"),
    "dropout": dict(dropout_percent=40, training=True, dropout_seed=3),
    "dropout in evaluation": dict(dropout_percent=40),
    "projection biases": dict(projection_biases=True),
    "norms on Q and K": dict(qk_norm=True, d_model=8),
    "norms, RoPE and shared keys": dict(qk_norm=True, positions="rope", heads=4, d_model=16, kv_heads=2),
    "soft-capping": dict(soft_cap=1, score_bias=True, mask="causal"),
    "pre-norm": dict(block="pre-norm", projection_biases=True, positions="sinusoidal"),
    "post-norm": dict(block="post-norm", mask="causal"),
    "windows": PICTURE | dict(mask="window:2"),
    "shifted windows": PICTURE | dict(mask="shifted:2"),
    "patches and words": PICTURE | dict(reading="both", patches=3, text="un perro", mask="local:1"),
    "no-scaling": dict(mistake="no-scaling"),
    "wrong-axis": dict(mistake="wrong-axis", mask="causal"),
    "overflow": dict(mistake="overflow", weights="simple"),
    "inverted-mask": dict(mistake="inverted-mask", mask="causal"),
    "forgotten-padding": dict(mistake="forgotten-padding", mask="padding:2"),
    "late-mask": dict(mistake="late-mask", mask="causal"),
    "late-mask in training": dict(mistake="late-mask", mask="causal", dropout_percent=50, training=True),
    "blocked-row": dict(mistake="blocked-row", mask="padding:2+local:1"),
    "future-leak": dict(mistake="future-leak", mask="causal+local:1"),
    "dropout-on": dict(mistake="dropout-on", dropout_percent=30),
    "shared-projection": dict(mistake="shared-projection"),
    "uneven-heads": dict(mistake="uneven-heads"),
    "uneven-heads with alibi": dict(mistake="uneven-heads", positions="alibi"),
}
BIAS_CELLS = [(1, 2, 1.5), (3, 2, -0.75)]


def complete(variant: Scene) -> Scene:
    scene = dict(text="el perro ladra", weights="random", heads=2, d_model=4) | variant
    if scene.get("score_bias"):
        scene["edits"] = {"bias": {"cells": [" ".join(map(str, cell)) for cell in BIAS_CELLS]}}
    return scene


def write_scene(scene: Scene, path: Path) -> Path:
    path.write_text(json.dumps({"format": "miradas", "version": 1, "scene": scene}))
    return path


def traced(program: Path, scene: Scene) -> Stages:
    """What `miradas trace` gives, with NaN for its nulls."""
    with tempfile.TemporaryDirectory() as folder:
        file = write_scene(scene, Path(folder) / "scene.miradas")
        trace = json.loads(subprocess.check_output([program, "trace", file]))
    return {
        name: torch.tensor([[math.nan if v is None else v for v in row] for row in rows], dtype=torch.float64)
        for name, rows in trace["stages"].items()
    }


def allowed_pairs(scene: Scene, queries: int, keys: int) -> torch.Tensor:
    mistake = scene.get("mistake")
    left_out = {"future-leak": "causal", "forgotten-padding": "padding"}.get(str(mistake))
    rules = "+".join(r for r in scene.get("mask", "none").split("+") if r.partition(":")[0] != left_out)
    allow = allowed(rules, keys)[:queries]
    if scene.get("reading", "words") != "words":
        side = allowed(rules, scene["patches"])
        allow = torch.ones_like(allow)
        allow[: side.numel(), : side.numel()] = torch.kron(side, side)
    if "batch" in scene:
        allow[:, len([scene["text"], *scene["batch"]][scene["item"] - 1].split()) :] = False
    return ~allow if mistake == "inverted-mask" else allow


def angles(scene: Scene, count: int, width: int) -> torch.Tensor:
    places = torch.arange(count).double() + scene.get("offset", 0)
    return torch.outer(places, 10000 ** (-torch.arange(0, width, 2).double() / width))


def inputs_of(scene: Scene, given: Stages) -> Stages:
    width, block = scene["d_model"], scene.get("block")
    stages: Stages = {}
    stream = given["residual" if block else "x"]
    if scene.get("positions") == "sinusoidal":
        turn = angles(scene, len(stream), width)
        stages["position"] = torch.stack([turn.sin(), turn.cos()], -1).flatten(1)[:, :width]
        stream = given["embedding"] + stages["position"]
    elif scene.get("positions") == "learned":
        stream = given["embedding"] + given["position"]
    if block:
        stages["residual"] = stream
    return stages | {"x": functional.layer_norm(stream, [width]) if block == "pre-norm" else stream}


def attention_of(scene: Scene, given: Stages, factors: list[torch.Tensor], x: torch.Tensor) -> Stages:
    mistake, positions, width = scene.get("mistake"), scene.get("positions"), scene["d_model"]
    heads = 3 if mistake == "uneven-heads" else scene["heads"]
    size = width // heads
    stages: Stages = {}
    for name in "qkv":
        source = x if name == "q" else given.get("x_kv", x)
        used = "q" if name == "k" and mistake == "shared-projection" else name
        stages[name] = source @ given[f"w_{used}"] + given.get(f"b_{used}", 0)
    q, k, v = (stages[name].unflatten(1, (-1, size)).transpose(0, 1) for name in "qkv")
    assert (len(q), len(k)) == (heads, scene.get("kv_heads", heads))
    queries, keys = q.shape[1], k.shape[1]
    if scene.get("qk_norm"):
        q, k = (functional.rms_norm(each, [size], eps=1e-6) for each in (q, k))
    if positions == "rope":
        turn = angles(scene, keys, size).repeat(1, 2)
        q, k = apply_rotary_pos_emb(q, k, turn.cos(), turn.sin(), unsqueeze_dim=0)
    bias = torch.zeros(heads, queries, keys).double()
    if positions == "alibi":
        slopes = build_alibi_tensor(torch.ones(1, 2), heads, torch.float64)[:, :, 1:]
        bias -= slopes * (torch.arange(queries)[:, None] - torch.arange(keys)).abs()
    for row, column, value in BIAS_CELLS if scene.get("score_bias") else []:
        bias[:, row - 1, column - 1] += value
    allow = allowed_pairs(scene, queries, keys)
    added = bias if mistake == "late-mask" else bias.masked_fill(~allow, -math.inf)
    library = functional.scaled_dot_product_attention(q[None], k[None], v[None], added[None], enable_gqa=True)

    k, v = (shared.repeat_interleave(heads // len(shared), 0) for shared in (k, v))
    scores = q @ k.mT
    scaled = scores if mistake == "no-scaling" else scores / math.sqrt(size)
    scaled = scaled * 100 if mistake == "overflow" else scaled
    cap = scene.get("soft_cap")
    capped = cap * (scaled / cap).tanh() if cap else scaled
    masked = capped + added
    if mistake in ("overflow", "blocked-row"):
        weights = (masked.float().exp() / masked.float().exp().sum(-1, keepdim=True)).double()
    else:
        weights = masked.softmax(-2 if mistake == "wrong-axis" else -1).nan_to_num(0.0)
    if mistake == "late-mask":
        weights = weights * allow
    if scene.get("training") or mistake == "dropout-on":
        kept = torch.stack(factors) != 0
        assert kept.any() and not kept.all()
        weights = weights * kept / (1 - scene["dropout_percent"] / 100)
    elif not mistake and not cap:
        torch.testing.assert_close(weights @ v, library[0])
    per_head = dict(q=q, k=k, v=v, scores=scores, scaled=scaled, masked=masked, weights=weights)
    per_head |= {"capped": capped} if cap else {}
    for name, values in (per_head | {"output": weights @ v}).items():
        stages |= {f"head{head + 1}.{name}": values[head] for head in range(heads)}
    stages["concat"] = (weights @ v).transpose(0, 1).flatten(1)
    return stages | {"output": stages["concat"] @ given["w_o"] + given.get("b_o", 0)}


def block_of(scene: Scene, given: Stages, stages: Stages) -> Stages:
    """The stages after attention, the last of them cross-checked against nn.TransformerEncoderLayer."""
    width, before = scene["d_model"], scene["block"] == "pre-norm"
    y = stages["residual"] + stages["output"]
    normed = functional.layer_norm(y, [width])
    hidden = normed @ given["w_up"]
    output = hidden.relu() @ given["w_down"]
    z = (y if before else normed) + output
    found = dict(y=y, y_norm=normed, mlp_hidden=hidden, mlp_activated=hidden.relu(), mlp_output=output, z=z)
    found |= {} if before else {"z_norm": functional.layer_norm(z, [width])}
    if "kv_heads" in scene:  # PyTorch's layer has no grouped heads.
        return found

    layer = torch.nn.TransformerEncoderLayer(width, scene["heads"], 4 * width, 0, norm_first=before).double()
    biases = [given.get(f"b_{name}", torch.zeros(1, width).double())[0] for name in "qkvo"]
    layer.self_attn.in_proj_weight.data = torch.cat([given[f"w_{name}"].T for name in "qkv"])
    layer.self_attn.in_proj_bias.data = torch.cat(biases[:3])
    layer.self_attn.out_proj.weight.data, layer.self_attn.out_proj.bias.data = given["w_o"].T, biases[3]
    for linear, name in ((layer.linear1, "w_up"), (layer.linear2, "w_down")):
        linear.weight.data = given[name].T
        linear.bias.data.zero_()
    whole = layer(stages["residual"], ~allowed_pairs(scene, len(y), len(y)))
    torch.testing.assert_close(found.get("z_norm", z), whole)
    return found


def reference(program: Path, scene: Scene) -> Stages:
    given = traced(program, scene)
    # Which weights are dropped is read from the scene without its late mask.
    dropping = traced(program, scene | {"mistake": "none"}) if scene.get("training") else given
    factors = [values for name, values in dropping.items() if name.endswith(".factors")]
    stages = inputs_of(scene, given)
    stages |= attention_of(scene, given, factors, stages["x"])
    return stages | (block_of(scene, given, stages) if "block" in scene else {})
