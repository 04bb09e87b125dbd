"""Writes the .npy and .npz files of tests/fixtures/npy with NumPy itself."""

from pathlib import Path
from typing import Any

import numpy as np

FOLDER = Path(__file__).resolve().parents[1] / "fixtures" / "npy"


def write_attention() -> None:
    """Each weight's digits are its layer, item of the batch, head, query and key."""
    layer, item, head, query, key = np.indices((2, 2, 3, 2, 3))
    weights = (layer / 10 + item / 100 + head / 1e3 + query / 1e4 + key / 1e5).astype("<f4")
    np.save(FOLDER / "attention.npy", weights)
    np.save(FOLDER / "attention_fortran.npy", np.asfortranarray(weights[:, 0].astype(">f8")))
    layers: dict[str, Any] = {"layer_10": weights[1], "layer_9": weights[0]}
    np.savez_compressed(
        FOLDER / "attention.npz", ids=np.array([[5, 6]]), words=np.array(["a", "b"]), **layers
    )
    np.savez(FOLDER / "unlike.npz", weights[0], np.ones((2, 7)))
    np.save(FOLDER / "six_axes.npy", weights[None])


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
    write_attention()


if __name__ == "__main__":
    main()
