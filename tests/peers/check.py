"""Holds the program to PyTorch, transformers, tokenizers and pdflatex. `./run test-peers` starts it."""

import argparse
import sys
import tempfile
import traceback
from itertools import chain
from pathlib import Path

import torch
import transformers
from exports import export_checks
from generated_models import generated_checks
from program import Program
from real_models import model_checks
from settings import settings_checks
from speech_models import speech_checks
from task_models import task_checks


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("program", type=Path)
    parser.add_argument("--quick", action="store_true", help="one small model of each family, and few texts")
    arguments = parser.parse_args()
    torch.set_grad_enabled(False)
    transformers.logging.set_verbosity_error()
    transformers.logging.disable_progress_bar()
    passed = failed = 0
    with tempfile.TemporaryDirectory() as folder:
        program = Program(arguments.program.resolve(), Path(folder))
        try:
            groups = (
                export_checks,
                settings_checks,
                model_checks,
                task_checks,
                generated_checks,
                speech_checks,
            )
            for name, check in chain(*(group(program, arguments.quick) for group in groups)):
                try:
                    check()
                    passed += 1
                    print(f"ok      {name}", flush=True)
                except Exception as failure:
                    failed += 1
                    print(f"FAILED  {name}: {failure!r}", flush=True)
        except Exception:
            failed += 1
            print(f"FAILED  to set up, so the remaining checks did not run\n{traceback.format_exc()}")
    print(f"{passed} passed, {failed} failed")
    return 1 if failed else 0


if __name__ == "__main__":
    sys.exit(main())
