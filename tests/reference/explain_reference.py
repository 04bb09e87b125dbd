"""The methods of `miradas explain`, done with hooks on a model of transformers."""

import re
from collections.abc import Callable
from typing import Any

import torch

OUTPUT_PROJECTION = re.compile(
    r"(attn\.c_proj|[aA]tt\w+\.(o|o_proj|out_proj|out_lin|dense)|attention\.output\.dense)$"
)
FINAL_NORM = re.compile(r"^\w+\.(ln_f|norm|layernorm|final_layer_norm)$")
BLOCK = re.compile(r"^.*?\.(h|layers?|block)\.\d+")
Inputs = dict[str, torch.Tensor]


def stack_of(module: str, seq2seq: bool) -> str:
    if not seq2seq:
        return ""
    if "EncDec" in module or "encoder_attn" in module:
        return "cross"
    return "decoder" if "decoder." in module else "encoder"


def first(output: Any) -> torch.Tensor:
    return output[0] if isinstance(output, tuple) else output  # type: ignore[no-any-return]


class Softmaxes(torch.overrides.TorchFunctionMode):
    """Lets `weigh(index, scores)` stand in for each attention's softmax, in the order they are computed."""

    def __init__(self, weigh: Callable[[int, torch.Tensor], torch.Tensor]) -> None:
        super().__init__()  # type: ignore[no-untyped-call]
        self.weigh, self.seen = weigh, 0

    def __torch_function__(self, func: Any, types: Any, args: Any = (), kwargs: Any = None) -> Any:
        if func is not torch.nn.functional.softmax:
            return func(*args, **(kwargs or {}))
        self.seen += 1
        return self.weigh(self.seen - 1, args[0].clone())


class Question:
    """Why the model gives its favourite at `position`, rather than `versus` or else than the mean."""

    def __init__(self, model: Any, inputs: Inputs, position: int, stack: str, versus: int | None) -> None:
        self.model, self.inputs, self.position, self.versus = model, inputs, position, versus
        modules = dict(model.named_modules())
        seq2seq = model.config.is_encoder_decoder
        names = [name for name in modules if OUTPUT_PROJECTION.search(name)]
        last = "decoder" if seq2seq else ""
        self.stack, self.stacks = stack, [stack_of(name, seq2seq) for name in names]
        self.projections = [modules[name] for name in names if stack_of(name, seq2seq) == stack]
        found = (BLOCK.match(name) for name in names if stack_of(name, seq2seq) == last)
        self.blocks = [modules[match.group()] for match in found if match]
        self.norms = [module for name, module in modules.items() if FINAL_NORM.match(name)]
        self.heads = model.config.num_attention_heads
        if seq2seq and stack != "encoder":
            self.heads = getattr(model.config, "decoder_attention_heads", self.heads)
        self.answer = int(self.logits().argmax())

    def logits(self, *hooks: Any, inputs: Inputs | None = None) -> torch.Tensor:
        try:
            logits: torch.Tensor = self.model(**(inputs or self.inputs)).logits[0]
            return logits if logits.dim() == 1 else logits[self.position]
        finally:
            for hook in hooks:
                hook.remove()

    def measure(self, *hooks: Any) -> torch.Tensor:
        logits = self.logits(*hooks)
        return logits[self.answer] - (logits.mean() if self.versus is None else logits[self.versus])

    def concats(self, inputs: Inputs) -> list[torch.Tensor]:
        seen: list[torch.Tensor] = []
        hooks = [each.register_forward_pre_hook(lambda _, x: seen.append(x[0])) for each in self.projections]
        self.logits(*hooks, inputs=inputs)
        return seen

    def with_head_of(self, concat: torch.Tensor, source: torch.Tensor, head: int) -> torch.Tensor:
        mixed = concat.clone()
        mixed.chunk(self.heads, -1)[head].copy_(source.chunk(self.heads, -1)[head])
        return mixed

    def each_head(self, value: Callable[[int, int], torch.Tensor]) -> list[list[float]]:
        layers = range(len(self.projections))
        return [[float(value(layer, head)) for head in range(self.heads)] for layer in layers]

    def sweep(self, other: Inputs | None = None) -> list[list[float]]:
        """Ablation or, with another input, patching."""
        sources = self.concats(other) if other else [0 * each for each in self.concats(self.inputs)]
        base = self.measure()

        def change(layer: int, head: int) -> torch.Tensor:
            hook = self.projections[layer].register_forward_pre_hook(
                lambda _, x: self.with_head_of(x[0], sources[layer], head)
            )
            return self.measure(hook) - base

        return self.each_head(change)

    def direction(self) -> torch.Tensor:
        """What a unit of each feature of the last stream adds to the measure, at the norm's own scale."""
        streams = []

        def frozen(norm: Any, given: Any, output: torch.Tensor) -> torch.Tensor:
            streams.append(stream := given[0].detach().requires_grad_())
            centred = isinstance(norm, torch.nn.LayerNorm)
            stream = stream - stream.mean(-1, keepdim=True) if centred else stream
            epsilon = norm.eps if centred else norm.variance_epsilon
            linear = (
                stream * (stream.square().mean(-1, keepdim=True) + epsilon).rsqrt().detach() * norm.weight
            )
            return output.detach() + linear - linear.detach()  # type: ignore[no-any-return]

        with torch.enable_grad():
            measure = self.measure(self.norms[-1].register_forward_hook(frozen))
            return torch.autograd.grad(measure, streams[0])[0][0, self.position]

    def written(self, concat: torch.Tensor, layer: int, head: int) -> torch.Tensor:
        project, nothing = self.projections[layer], torch.zeros_like(concat)
        return project(self.with_head_of(nothing, concat, head)) - project(nothing)  # type: ignore[no-any-return]

    def attribution(self) -> list[list[float]]:
        direction = self.direction()
        concats = [each[0, self.position] for each in self.concats(self.inputs)]
        return self.each_head(lambda layer, head: self.written(concats[layer], layer, head) @ direction)

    def sources(self, head: int) -> tuple[torch.Tensor, torch.Tensor]:
        """A first-layer head's weights at the position, and what it would write of each key alone."""
        seen: list[torch.Tensor] = []

        def value(key: int) -> torch.Tensor:
            def weigh(index: int, scores: torch.Tensor) -> torch.Tensor:
                weights = scores.softmax(-1)
                if index == self.stacks.index(self.stack):
                    seen.append(weights[0, head, self.position].clone())
                    weights[0, head, self.position] = torch.eye(scores.shape[-1])[key]
                return weights

            with Softmaxes(weigh):
                return self.written(self.concats(self.inputs)[0][0, self.position], 0, head)

        values = [value(0)]
        return seen[0], torch.stack(values + [value(key) for key in range(1, len(seen[0]))])

    def blocked(self, keys: list[int], head: int | None = None) -> torch.Tensor:
        """Every position's logits, with those keys of the text blocked for all heads or a first-layer one."""

        def weigh(index: int, scores: torch.Tensor) -> torch.Tensor:
            if self.stacks[index] != "decoder" and (head is None or index == self.stacks.index(self.stack)):
                scores[0, slice(None) if head is None else slice(head, head + 1), :, keys] = -torch.inf
            return scores.softmax(-1)

        with Softmaxes(weigh):
            return self.model(**self.inputs).logits[0]  # type: ignore[no-any-return]

    def lens(self) -> list[torch.Tensor]:
        """The probabilities when the last block hands on what each block gave."""
        states: list[torch.Tensor] = []
        self.logits(
            *[each.register_forward_hook(lambda _, __, y: states.append(first(y))) for each in self.blocks]
        )

        def after(state: torch.Tensor) -> torch.Tensor:
            hook = self.blocks[-1].register_forward_hook(
                lambda _, __, y: (state, *y[1:]) if isinstance(y, tuple) else state
            )
            return self.logits(hook).softmax(-1)

        return [after(state) for state in states]
