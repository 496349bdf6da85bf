"""A page of a PDF or of an image file, in grey."""

from pathlib import Path
from typing import Any

import numpy as np
import pypdfium2
from numpy.typing import NDArray
from PIL import Image

from grader.submission.problems import MAX_SCAN_PIXELS, FileProblem, UnreadableFileError

Grey = NDArray[Any]  # of bytes

_LONG_SIDE = 2100  # pixels: 180 dpi on A4. More is slower, and reads no better.
_ERRORS = (OSError, ValueError, SyntaxError, EOFError, TypeError, pypdfium2.PdfiumError)
_FORMATS = ("TIFF", "JPEG", "PNG")
Image.MAX_IMAGE_PIXELS = None  # our own limit applies, before any pixel is decoded


def page_count(path: Path) -> int:
    try:
        if _is_pdf(path):
            return len(pypdfium2.PdfDocument(path))
        with Image.open(path, formats=_FORMATS) as image:
            return getattr(image, "n_frames", 1) if image.format == "TIFF" else 1  # a phone adds frames of depth
    except _ERRORS:
        raise UnreadableFileError(FileProblem.DAMAGED_SCAN) from None


def raster(path: Path, index: int) -> Grey:
    try:
        return _of_pdf(path, index) if _is_pdf(path) else _of_image(path, index)
    except _ERRORS:
        raise UnreadableFileError(FileProblem.DAMAGED_SCAN) from None


def _is_pdf(path: Path) -> bool:
    return path.suffix.lower() == ".pdf"


def _of_pdf(path: Path, index: int) -> Grey:
    with pypdfium2.PdfDocument(path) as document:  # opened for each page, since it keeps all that it has read
        page = document[index]
        for image in page.get_objects([pypdfium2.raw.FPDF_PAGEOBJ_IMAGE]):
            _refuse_a_huge(*image.get_px_size())
        return np.array(page.render(_LONG_SIDE / max(page.get_size()), grayscale=True).to_numpy()).squeeze()


def _of_image(path: Path, index: int) -> Grey:
    with Image.open(path, formats=_FORMATS) as image:
        image.seek(index)
        _refuse_a_huge(*image.size)
        image.draft("L", (max(1, min(image.size) * _LONG_SIDE // max(image.size)),) * 2)
        if image.mode.startswith("I"):
            grey = Image.fromarray((np.asarray(image) >> 8).astype(np.uint8))
        elif image.has_transparency_data:
            grey = Image.alpha_composite(Image.new("RGBA", image.size, "white"), image.convert("RGBA")).convert("L")
        else:
            grey = image.convert("L")
        return np.asarray(grey.reduce(max(1, max(grey.size) // _LONG_SIDE)))


def _refuse_a_huge(width: int, height: int) -> None:
    if width * height > MAX_SCAN_PIXELS:
        raise UnreadableFileError(FileProblem.HUGE_SCAN)
