"""The next step after the exceptions that students meet most."""

import re

from grader.execution.runs import Fault

_COLUMN_AND_FLAT = "(n, 1) 배열과 (n,) 배열을 섞어 쓰고 있습니다. .ravel()이나 .reshape(-1, 1)로 모양을 맞추세요."
# A pattern for `Error: text`, one for the line of code, and the advice. The first that fits is given.
_ADVICE = (
    (r"bitwise_xor|for \^", "", "Python에서 ^는 거듭제곱이 아닙니다. x ** 2처럼 **를 쓰세요."),
    ("could not be broadcast", r"(\.T|inv\(.*\))\s*\*(?!\*)", "*는 원소끼리의 곱입니다. 행렬의 곱에는 @를 쓰세요."),
    (r"non-broadcastable output.*\(\d+,1?\)|input array from shape \(\d+,1\)", "", _COLUMN_AND_FLAT),
    (
        "could not be broadcast",
        r"[^*]\*[^*]",
        "모양이 다른 배열끼리 계산했습니다. 각 배열의 .shape를 확인하세요. 행렬의 곱이라면 * 대신 @를 씁니다.",
    ),
    ("could not be broadcast", "", "모양이 다른 배열끼리 계산했습니다. 각 배열의 .shape를 확인하세요."),
    (
        r"'numpy\.\w+' object has no attribute '(values|iloc|loc|columns|index|to_numpy|drop|corr|cov|insert)'",
        "",
        "이 값은 pandas의 표가 아니라 NumPy 배열입니다. .values나 .iloc 없이 X[:, 0]처럼 바로 쓰세요.",
    ),
    (
        "'list' object has no attribute|'list' and '|list indices|multiply sequence",
        "",
        "리스트는 np.array(…)로 배열로 바꾼 뒤에 계산하세요.",
    ),
    (
        "matmul: .*mismatch|not aligned",
        "",
        "행렬의 곱에서는 앞의 열 수와 뒤의 행 수가 같아야 합니다. 곱하는 순서와 .T, 절편 열을 확인하세요.",
    ),
    (
        "must have same number of dimensions",
        "",
        "1차원 배열과 2차원 배열을 그대로 이어 붙일 수는 없습니다. np.column_stack을 쓰세요.",
    ),
    ("must match exactly", "", "이어 붙이는 배열의 길이가 서로 다릅니다. 행과 열이 바뀌지 않았는지 확인하세요."),
    (
        "Expected 2D array|Expected a 2-dim|1-dimensional array given",
        "",
        "여기에는 2차원 배열이 필요합니다. 변수가 하나라면 x.reshape(-1, 1)로 바꾸어 넣으세요.",
    ),
    ("Cannot interpret .* as a data type", "", "배열의 모양은 np.ones((n, 1))처럼 괄호로 한 번 더 묶어야 합니다."),
    (
        "too many indices|tuple index out of range|invalid index to scalar",
        "",
        "배열의 차원이 생각과 다릅니다. .shape를 출력해 보세요.",
    ),
    (
        "out of bounds|index out of range",
        "",
        "그 번호의 원소가 없습니다. 배열의 길이가 생각한 대로인지, 번호를 0부터 세었는지 확인하세요.",
    ),
    ("values to unpack|cannot unpack", "", "= 왼쪽에 적은 이름의 개수와 오른쪽 값의 개수가 다릅니다."),
    (
        "truth value of an array",
        "",
        "배열 전체를 if나 and에 바로 쓸 수 없습니다. 수 하나인지 확인하고, 배열이라면 .all()이나 .any()를 쓰세요.",
    ),
    (
        "converted to Python scalars",
        "",
        "수 하나가 필요한 곳에 배열을 넣었습니다. math 대신 np의 함수를 쓰거나 원소 하나를 꺼내세요.",
    ),
    (
        "object is not callable",
        "",
        "함수가 아닌 것 뒤에 괄호를 붙였습니다. 곱셈의 *를 빠뜨렸거나 함수와 같은 이름의 변수가 있는지 확인하세요.",
    ),
    ("'(builtin_function_or_)?method'", "", "메서드 뒤의 괄호를 빠뜨렸습니다. y.mean()처럼 쓰세요."),
    ("'NoneType'", "", "None으로 계산했습니다. 부른 함수가 return으로 결과를 돌려주는지 확인하세요."),
    ("positional argument", "", "함수가 받는 인수의 개수와 넘긴 개수가 다릅니다. 문제에 적힌 인수를 그대로 쓰세요."),
    ("^EOFError", "", "채점할 때는 input()으로 입력을 받을 수 없습니다."),
    ("^SystemExit", "", "exit()나 sys.exit()를 지우세요."),
    (
        "^FileNotFoundError",
        "",
        "채점할 때는 나누어 준 자료 파일만 읽을 수 있습니다. 다른 파일로 구한 답은 수로 직접 적으세요.",
    ),
    (
        "^PermissionError",
        "",
        "채점할 때는 나누어 준 자료 파일만 읽을 수 있고, 네트워크나 다른 프로그램은 쓸 수 없습니다.",
    ),
    ("^ModuleNotFoundError", "", "채점 환경에 없는 모듈입니다."),
    ("^NameError", "", "이름의 철자와 import 문을 확인하세요."),
    ("^UnboundLocalError", "", "값을 넣기 전의 변수를 썼습니다. 그 변수를 정하는 줄이 먼저 실행되는지 확인하세요."),
    ("^NotImplementedError", "", "raise NotImplementedError 줄이 남아 있습니다."),
    ("^RecursionError", "", "함수가 자기 자신을 끝없이 부릅니다. 서로 부르는 함수가 있는지 확인하세요."),
    ("^LinAlgError", "", "행렬의 모양과, 같은 열이 두 번 들어가지 않았는지 확인하세요."),
)


def next_step(fault: Fault) -> str:
    """Empty where there is nothing to add to the exception's own text."""
    said = f"{fault.error}: {fault.detail}"
    return next(
        (advice for error, code, advice in _ADVICE if re.search(error, said) and re.search(code, fault.code)), ""
    )
