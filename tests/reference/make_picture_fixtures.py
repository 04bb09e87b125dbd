"""Writes tests/fixtures/pictures.json: pictures with metadata, and their upright pixels in Pillow."""

import base64
import io
import json
from pathlib import Path
from typing import Any

import numpy as np
from PIL import ExifTags, Image, ImageOps, PngImagePlugin

SECRET = "secret"
FORMATS: list[tuple[str, str, dict[str, Any]]] = [
    ("JPEG", "RGB", {"subsampling": 0, "comment": SECRET, "xmp": SECRET.encode()}),
    ("JPEG", "L", {"progressive": True, "restart_marker_blocks": 1}),
    ("PNG", "RGBA", {}),
    ("WEBP", "RGBA", {"lossless": True, "xmp": SECRET.encode()}),
    ("TIFF", "RGB", {}),
]


def picture(kind: str, mode: str, options: dict[str, Any], orientation: int) -> dict[str, Any]:
    pixels = np.random.default_rng(1).integers(0, 256, (3, 10, 4), dtype=np.uint8)
    pixels[..., 3] = np.where(pixels[..., 3] < 60, 0, 255)
    exif = Image.Exif()
    exif.endian = "<" if orientation % 2 else ">"
    exif[ExifTags.Base.Orientation] = orientation
    exif[ExifTags.Base.Artist] = SECRET
    if kind != "TIFF":
        exif.get_ifd(ExifTags.IFD.GPSInfo)[ExifTags.GPS.GPSMapDatum] = SECRET
    text = PngImagePlugin.PngInfo()
    text.add_text("Author", SECRET)
    file = io.BytesIO()
    Image.fromarray(pixels).convert(mode).save(file, kind, exif=exif, pnginfo=text, **options)
    upright = ImageOps.exif_transpose(Image.open(file)).convert("RGBA")
    flat = Image.alpha_composite(Image.new("RGBA", upright.size, "white"), upright).convert("RGB")
    return {
        "format": kind,
        "orientation": orientation,
        "file": base64.b64encode(file.getvalue() + SECRET.encode()).decode(),
        "width": flat.width,
        "pixels": base64.b64encode(flat.tobytes()).decode(),
    }


def main() -> None:
    cases = [picture(*form, orientation) for form in FORMATS for orientation in range(1, 9)]
    path = Path(__file__).resolve().parents[1] / "fixtures" / "pictures.json"
    path.write_text(json.dumps(cases, separators=(",", ":")) + "\n")


if __name__ == "__main__":
    main()
