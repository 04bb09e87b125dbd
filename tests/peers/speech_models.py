"""Whisper against transformers, on sounds that soundfile decodes and soxr resamples, as librosa does."""

import re
from functools import partial
from pathlib import Path
from typing import Any

import numpy
import soundfile
import soxr
import torch
import transformers
from program import Checks, Program
from real_models import compare_candidates, compare_maps, loaded

SAMPLES = Path(__file__).parents[2] / "resources" / "sounds"
# The sample's language, the file, its rate and its channels.
FILES = [
    ("es", "a.wav", 44100, 2),
    ("en", "b.mp3", 48000, 1),
    ("es", "c.ogg", 22050, 2),
    ("en", "d.flac", 8000, 1),
]


class Listener:
    def __init__(self, program: Program, name: str) -> None:
        folder = program.fetch(name)
        self.program, self.name, self.model = program, name, loaded(folder, "AutoModelForSpeechSeq2Seq")
        self.processor = transformers.WhisperProcessor.from_pretrained(folder)

    def heard(self, language: str, file: str, rate: int, channels: int) -> tuple[Any, Any, list[Any]]:
        """The spectrogram, the prompt and the options for that sample, saved in that way."""
        path = self.program.folder / file
        sound = soxr.resample(*soundfile.read(SAMPLES / f"sample-{language}.flac"), rate)
        soundfile.write(path, numpy.outer(sound, [0.9, 0.4][:channels]), rate)
        mono = soundfile.read(path, dtype="float32", always_2d=True)[0].mean(1)
        features = self.processor(
            soxr.resample(mono, rate, 16000), sampling_rate=16000, return_tensors="pt"
        ).input_features
        marks = ["<|startoftranscript|>", f"<|{language}|>", "<|transcribe|>", "<|notimestamps|>"]
        prompt = torch.tensor([self.processor.tokenizer.convert_tokens_to_ids(marks)])
        assert self.model.detect_language(features) == prompt[0, 1]
        return features, prompt, ["--model", self.name, "--audio", path]

    def check_transcript(self, *file: Any) -> None:
        features, prompt, options = self.heard(*file)
        written = self.model.generate(features, task="transcribe")
        prediction = self.program.json("predict", *options)
        wanted = self.processor.decode(written[0], skip_special_tokens=True).strip()
        assert prediction["continuation"] == wanted, f"{prediction['continuation']!r} for {wanted!r}"
        target = torch.cat([prompt, written], 1)
        output = self.model(features, decoder_input_ids=target, output_attentions=True)
        compare_candidates(prediction, output.logits[0, prompt.shape[1] - 1])
        self.program.run("maps", *options, "-o", "maps.safetensors")
        compare_maps(
            self.program.folder / "maps.safetensors", output, {"target_ids": target[0].tolist()}, 1e-3
        )

    def check_ablation(self) -> None:
        features, prompt, options = self.heard(*FILES[0])
        encoded = self.model.model.encoder(features)
        found = self.program.json("explain", *options, "--method", "ablation")
        intact = self.model(encoder_outputs=encoded, decoder_input_ids=prompt).logits[0, -1]
        for index, layer in enumerate(self.model.model.decoder.layers):
            weight, width = layer.encoder_attn.out_proj.weight, layer.encoder_attn.head_dim
            for head, effect in enumerate(found["heads"][index]):
                kept = weight.clone()
                weight[:, head * width : (head + 1) * width] = 0
                change = self.model(encoder_outputs=encoded, decoder_input_ids=prompt).logits[0, -1] - intact
                weight.copy_(kept)
                numpy.testing.assert_allclose(effect, change[intact.argmax()] - change.mean(), atol=1e-3)

    def check_ranking(self) -> None:
        """The head that it opens on times the tokens as do those by which Whisper's authors time words."""
        for file in FILES[:2]:
            features, prompt, options = self.heard(*file)
            self.program.run("export", *options, "--from-zero", "-o", "best.svg")
            title = re.search(r"Layer (\d+) · Head (\d+)", (self.program.folder / "best.svg").read_text())
            assert title
            target = torch.cat([prompt, self.model.generate(features, task="transcribe")], 1)
            output = self.model(features, decoder_input_ids=target, output_attentions=True)
            maps = torch.cat(output.cross_attentions)[:, :, prompt.shape[1] - 1 : -1]
            theirs = maps[tuple(zip(*self.model.generation_config.alignment_heads, strict=True))].sum(0)
            frames = (maps[int(title[1]), int(title[2])].argmax(1) - theirs.argmax(1)).abs().median()
            # A head may peak where a token starts or where it ends, and a syllable lasts up to 0.3 s.
            assert frames <= 15, f"{title[0]} is {frames} frames of 20 ms away"


def speech_checks(program: Program, quick: bool) -> Checks:
    for name in ["openai/whisper-tiny", "openai/whisper-base"][: 1 if quick else None]:
        listener = Listener(program, name)
        for file in FILES[: 2 if quick else None]:
            yield f"{name}: {file[1]} at {file[2]} Hz", partial(listener.check_transcript, *file)
        yield f"{name}: each head's part in the first word", listener.check_ablation
        yield f"{name}: the best aligned head", listener.check_ranking
