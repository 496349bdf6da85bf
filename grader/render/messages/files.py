"""Why a file cannot be read as work."""

from grader.submission.problems import (
    MAX_CODE_CHARACTERS,
    MAX_FILE_BYTES,
    MAX_INNER_BYTES,
    MAX_INNER_FILES,
    MAX_SCAN_PIXELS,
    MAX_ZIP_DEPTH,
    FileProblem,
)

_PROBLEMS = {
    FileProblem.CANNOT_OPEN: "파일을 열 수 없습니다({detail}).",
    FileProblem.OTHER_SUFFIX: ".py 파일이나 .ipynb 파일이 아닙니다.",
    FileProblem.TOO_LARGE: f"파일이 {MAX_FILE_BYTES // 10**6}MB를 넘습니다. 셀 출력을 지우고 저장하세요.",
    FileProblem.NOT_TEXT: "코드가 아닌 파일(PDF, 문서, 압축 파일 등)입니다.",
    FileProblem.EMPTY: "빈 파일입니다.",
    FileProblem.TOO_MUCH_CODE: f"코드가 {MAX_CODE_CHARACTERS:,}자를 넘습니다.",
    FileProblem.NOT_A_NOTEBOOK: "노트북(JSON) 형식이 아닙니다. Jupyter나 Colab에서 .ipynb로 다시 내려받으세요.",
    FileProblem.DAMAGED_NOTEBOOK: "노트북 파일(JSON)이 손상되었습니다. 다시 저장하거나 내려받으세요.",
    FileProblem.NOTEBOOK_WITHOUT_CODE: "노트북에 코드가 없습니다.",
    FileProblem.OTHER_ARCHIVE: "풀 수 없는 압축 형식입니다. zip으로 압축하여 다시 내야 합니다.",
    FileProblem.LINK: "링크는 읽지 않습니다.",
    FileProblem.EMPTY_ARCHIVE: "빈 압축 파일입니다.",
    FileProblem.DAMAGED_ARCHIVE: "압축 파일이 손상되었습니다.",
    FileProblem.ARCHIVE_TOO_DEEP: f"압축이 {MAX_ZIP_DEPTH}겹을 넘습니다.",
    FileProblem.ARCHIVE_TOO_LARGE: f"압축을 풀면 파일 {MAX_INNER_FILES:,}개나 {MAX_INNER_BYTES // 10**6}MB를 넘습니다.",
    FileProblem.LOCKED_MEMBER: "압축 파일이 손상되었거나 암호가 걸려 있습니다.",
    FileProblem.PATH_LEADS_OUTSIDE: "압축 파일 밖을 가리키는 경로입니다.",
    FileProblem.OTHER_COMPRESSION: "지원하지 않는 압축 방식입니다.",
    FileProblem.NOT_A_SCAN: "스캔은 PDF, TIFF, JPEG, PNG만 읽습니다.",
    FileProblem.DAMAGED_SCAN: "스캔 파일이 손상되었거나 암호가 걸려 있습니다.",
    FileProblem.HUGE_SCAN: f"그림이 {MAX_SCAN_PIXELS // 10**4:,}만 화소를 넘습니다. 300dpi로 다시 스캔하세요.",
    FileProblem.NO_SHEET_CODE: "답안지의 QR 코드를 읽지 못했습니다. 답안지가 맞다면 한 쪽씩 다시 스캔하거나 찍어서 넣으세요.",
    FileProblem.OTHER_EXAM: "다른 시험의 답안지입니다.",
    FileProblem.SHEET_NOT_FOUND: "답안지가 잘렸거나 구겨져 칸을 찾지 못했습니다. 네 모서리가 모두 나오게 다시 스캔하세요.",
}


def file_problem(problem: FileProblem | None, detail: str = "") -> str:
    return _PROBLEMS[problem].format(detail=detail) if problem else ""
