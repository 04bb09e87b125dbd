"""Really runs the exported NumPy and PyTorch scripts, and compiles the exported LaTeX."""

import contextlib
import csv
import io
import json
import runpy
import subprocess
from functools import partial
from pathlib import Path

import numpy
import soundfile
import torch
import transformers
from program import Checks, Program
from toy_reference import VARIANTS, Scene, complete, reference, write_scene

TINY_MODELS = Path(__file__).parents[1] / "fixtures" / "models"
AWKWARD = [
    "=1+1", r"\input{x}", '"""', "'''", "\\", "%", "$&#_^~{}", "];print(1)#", "[1em]", "*", "ñ¿á", "猫🌍",
    r"\N{DASH}", "coding:latin-1",
]  # fmt: skip
AWKWARD_SCENE = complete({"text": " ".join(AWKWARD), "labels": AWKWARD, "mask": "causal"})


def check_scripts(program: Program, options: list[str | Path], wanted: torch.Tensor | None = None) -> None:
    """Both scripts keep the tokens and print `wanted`, which by default is the output on screen."""
    trace = program.json("trace", *options)
    output = numpy.array(trace["stages"]["output"] if wanted is None else wanted.tolist(), dtype=float)
    for dialect in ([], ["--torch"]):
        program.run("export", *options, *dialect, "-o", "scene.py")
        with contextlib.redirect_stdout(io.StringIO()) as printed, numpy.errstate(all="ignore"):
            names = runpy.run_path(str(program.folder / "scene.py"))
        assert ("torch" in names) == bool(dialect)
        assert (names["tokens"], names["key_tokens"]) == (trace["tokens"], trace["key_tokens"])
        [line] = printed.getvalue().splitlines()
        tolerance = 1e-4 * numpy.nanmax(abs(output), initial=1)
        numpy.testing.assert_allclose(json.loads(line), output, atol=tolerance, rtol=0, strict=True)


def check_toy(program: Program, scene: Scene) -> None:
    file = write_scene(scene, program.folder / "scene.miradas")
    check_scripts(program, [file], reference(program.path, scene)["output"])


def check_widths(program: Program) -> None:
    check_scripts(program, ["--d-model", "5", "--d-k", "3", "--d-v", "4", "--no-scaling"])
    check_scripts(program, ["--weights", "meaning"])


def check_latex(program: Program, scene: Scene, matrix: str) -> None:
    file = write_scene(scene, program.folder / "scene.miradas")
    program.run("export", file, "--matrix", matrix, "-o", "table.tex")
    # A token that ran as a command would read this file, and stop LaTeX.
    (program.folder / "x.tex").write_text(r"\errmessage{A token was run}")
    page = r"\documentclass{article}\begin{document}\input{table}\end{document}"
    (program.folder / "page.tex").write_text(page)
    command = ["pdflatex", "-halt-on-error", "-interaction=nonstopmode", "-no-shell-escape", "page.tex"]
    outcome = subprocess.run(command, cwd=program.folder, capture_output=True, encoding="latin-1")
    assert outcome.returncode == 0 and "page.pdf (1 page" in outcome.stdout, outcome.stdout[-400:]


def check_documented_maps(program: Program, folder: str) -> None:
    """Runs the lines with which the manual writes a maps file, and opens the result."""
    manual = (Path(__file__).parents[2] / "docs" / "scene-format.md").read_text(encoding="utf-8")
    model = transformers.AutoModel.from_pretrained(folder, attn_implementation="eager")
    names = {"model": model, "tokenizer": transformers.AutoTokenizer.from_pretrained(folder)}
    with contextlib.chdir(program.folder):
        exec(manual.split("```python")[1].split("```")[0], names)
        program.run("export", "maps.safetensors", "--layer", "2", "--head", "3", "-o", "map.csv")
        with open("map.csv", encoding="utf-8-sig", newline="") as file:
            shown = [list(map(float, row[1:])) for row in list(csv.reader(file))[1:]]
    numpy.testing.assert_allclose(shown, names["layers"][1][0, 2], atol=1e-6)


def export_checks(program: Program, quick: bool) -> Checks:
    scenes = {name: complete(variant) for name, variant in VARIANTS.items()}
    for name, scene in (scenes | {"awkward tokens": AWKWARD_SCENE}).items():
        yield f"scripts: {name}", partial(check_toy, program, scene)
    yield "scripts: free widths, and named axes", partial(check_widths, program)
    yield "scripts: a head off", partial(check_scripts, program, ["--off", "1:2", "--shuffle", "1"])
    for folder in sorted(TINY_MODELS.iterdir()):
        options: list[str | Path] = ["--model", folder, "--block", "pre-norm"]
        if folder.name == "whisper":  # It hears one second, which is less than the sample.
            soundfile.write(program.folder / "short.wav", numpy.sin(numpy.arange(8000) / 5), 16000)
            options += ["--audio", "short.wav"]
        for stack in ("encoder", "decoder", "cross") if folder.name in ("t5", "marian") else ("cross",):
            chosen = [*options, "--stack", stack]
            yield f"scripts: tiny {folder.name}, {stack}", partial(check_scripts, program, chosen)
    real = program.fetch("sentence-transformers/all-MiniLM-L6-v2" if quick else "openai-community/gpt2")
    options = ["--model", real, "--layer", "3", "--text", AWKWARD_SCENE["text"]]
    yield "scripts: a real layer", partial(check_scripts, program, options)
    yield "the manual's maps file", partial(check_documented_maps, program, real)
    for matrix in ("weights", "masked", "w_q"):
        yield f"LaTeX: {matrix} of awkward tokens", partial(check_latex, program, AWKWARD_SCENE, matrix)
    yield "LaTeX: an overflow", partial(check_latex, program, scenes["overflow"], "weights")
