"""An image file that an exercise's prose shows."""

import functools
import io
from pathlib import Path
from typing import NamedTuple
from urllib.parse import unquote

from grader.bank.source import AuthoringError, Text

_MAX_BYTES = 5 * 10**6  # it goes into every student's sheet
_MAX_PIXELS = 25 * 10**6


class Picture(NamedTuple):
    caption: str  # its alternative text
    data: bytes
    media_type: str
    size: tuple[int, int]  # in pixels


def load_picture(address: str, caption: str, prose: str) -> Picture:
    """`address` leads from the file that holds `prose`."""
    if "://" in address or address.startswith("data:"):
        raise AuthoringError(prose, f"the image '{address[:60]}' must be a file beside the exercise. Download it.")
    path = (prose.file.parent if isinstance(prose, Text) else Path()) / unquote(address).replace("\\", "/")
    try:
        return Picture(caption, *_read(path, path.stat().st_mtime_ns))
    except (OSError, ValueError) as error:
        cause = getattr(error, "strerror", None) or error
        raise AuthoringError(prose, f"the image {path} cannot be used ({cause}). Give a PNG or JPEG file.") from None


@functools.lru_cache(maxsize=64)
def _read(path: Path, modified: int) -> tuple[bytes, str, tuple[int, int]]:
    from PIL import Image, UnidentifiedImageError

    if path.stat().st_size > _MAX_BYTES:
        raise ValueError(f"it has more than {_MAX_BYTES // 10**6} MB")
    data = path.read_bytes()
    try:
        with Image.open(io.BytesIO(data), formats=("PNG", "JPEG")) as image:
            if image.width * image.height > _MAX_PIXELS:
                raise ValueError(f"it has more than {_MAX_PIXELS // 10**6} million pixels")
            image.load()
            return data, "image/png" if image.format == "PNG" else "image/jpeg", image.size
    except (UnidentifiedImageError, Image.DecompressionBombError):
        raise ValueError("it is of another kind, or far too large") from None
