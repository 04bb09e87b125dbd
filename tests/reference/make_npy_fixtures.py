"""Writes the .npy files of tests/fixtures/npy with NumPy itself."""

from pathlib import Path

import numpy as np

FOLDER = Path(__file__).resolve().parents[1] / "fixtures" / "npy"


def main() -> None:
    fractions = np.array([[1.5, -2, 3], [4, 0.25, -6]])
    whole = np.array([[1, -2, 3], [4, 0, -6]])
    arrays = {
        "float16": fractions.astype("<f2"),
        "float32_batch": fractions.astype("<f4")[None, None],
        "float64_big_fortran": np.asfortranarray(fractions.astype(">f8")),
        "int8": whole.astype("i1"),
        "int64_big": whole.astype(">i8"),
        "uint16_vector": np.array([1, 65535], dtype="<u2"),
        "bool": whole > 0,
        "cube": np.zeros((2, 2, 2), dtype="u1"),
        "complex": np.zeros(1, dtype="<c8"),
        "additive_mask": np.array([[0, -np.inf]], dtype="<f4"),
    }
    FOLDER.mkdir(parents=True, exist_ok=True)
    for name, array in arrays.items():
        np.save(FOLDER / f"{name}.npy", array)


if __name__ == "__main__":
    main()
