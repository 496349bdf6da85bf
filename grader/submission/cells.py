"""The code in a submitted file. Errors are in Korean: students read them."""

import json
from pathlib import Path
from typing import NamedTuple

from grader.errors import InputError
from grader.text import decode, printable

SUFFIXES = (".py", ".ipynb")
NOT_CODE = ".py 파일이나 .ipynb 파일이 아닙니다."
MAX_FILE_BYTES = 50_000_000
MAX_CODE_CHARACTERS = 1_000_000


class Cell(NamedTuple):
    number: int  # counts a notebook's code cells from 1; a script is the one cell 0
    source: str


class NotASubmissionError(InputError):
    def __init__(self, name: str, cause: str) -> None:
        super().__init__(f"{printable(name)}: {cause}")
        self.cause = cause


def read_file(path: Path) -> list[Cell]:
    try:
        with path.open("rb") as file:
            return read_cells(path.name, file.read(MAX_FILE_BYTES + 1))
    except OSError as error:
        raise NotASubmissionError(str(path), f"파일을 열 수 없습니다({error.strerror}).") from None


def read_cells(name: str, data: bytes) -> list[Cell]:
    if not name.lower().endswith(SUFFIXES):
        raise NotASubmissionError(name, NOT_CODE)
    if len(data) > MAX_FILE_BYTES:
        raise NotASubmissionError(name, f"파일이 {MAX_FILE_BYTES // 10**6}MB를 넘습니다. 셀 출력을 지우고 저장하세요.")
    if data.startswith((b"%PDF", b"PK\x03\x04", b"{\\rtf")) or (text := decode(data)) is None or "\0" in text:
        raise NotASubmissionError(name, "코드가 아닌 파일(PDF, 문서, 압축 파일 등)입니다.")
    if not text.strip():
        raise NotASubmissionError(name, "빈 파일입니다.")
    # Browsers and students rename files, so the content decides which kind this is.
    if text.lstrip().startswith("{") and (name.lower().endswith(".ipynb") or '"cell_type"' in text):
        cells = _notebook_cells(name, text)
    elif name.lower().endswith(".ipynb"):
        raise NotASubmissionError(name, "노트북(JSON) 형식이 아닙니다. Jupyter나 Colab에서 .ipynb로 다시 내려받으세요.")
    else:
        cells = [Cell(0, text)]
    if sum(len(cell.source) for cell in cells) > MAX_CODE_CHARACTERS:
        raise NotASubmissionError(name, f"코드가 {MAX_CODE_CHARACTERS:,}자를 넘습니다.")
    # No-break spaces come with code that is pasted from a web page or a PDF.
    return [
        Cell(number, source.replace("\r\n", "\n").replace("\r", "\n").replace("\u00a0", " "))
        for number, source in cells
    ]


def _notebook_cells(name: str, text: str) -> list[Cell]:
    try:
        sources = ["".join(cell["source"]) for cell in json.loads(text)["cells"] if cell["cell_type"] == "code"]
    except (ValueError, KeyError, TypeError, RecursionError):
        raise NotASubmissionError(name, "노트북 파일(JSON)이 손상되었습니다. 다시 저장하거나 내려받으세요.") from None
    if not any(source.strip() for source in sources):
        raise NotASubmissionError(name, "노트북에 코드가 없습니다.")
    return [Cell(number, source) for number, source in enumerate(sources, 1)]
