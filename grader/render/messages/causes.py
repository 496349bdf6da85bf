"""General slips, relations and the line at fault, in words."""

from collections.abc import Sequence

from grader.marking.record import Place, Related, Relation, Slip

# A title, and the advice.
SLIPS: dict[str | None, tuple[str, str]] = {
    Slip.PRINTED_NOT_RETURNED: ("출력만 하고 돌려주지 않음", "print 대신 return으로 결과를 돌려주세요."),
    Slip.ROUNDED: ("결과를 반올림함", "계산은 맞습니다. round를 빼고 값을 그대로 돌려주세요."),
    Slip.WRONG_ORDER: ("결과의 순서가 다름", "값은 모두 맞습니다. 문제에 적힌 순서대로 돌려주세요."),
    Slip.TRANSPOSED: ("행과 열이 바뀜", "값은 모두 맞습니다. 문제에 적힌 모양대로 행과 열을 바꾸어 돌려주세요."),
    Slip.IN_A_DICT: (
        "결과를 딕셔너리로 돌려줌",
        "값은 모두 맞습니다. 딕셔너리 대신 문제에 적힌 순서의 튜플이나 배열로 돌려주세요.",
    ),
    Slip.OTHER_GROUPING: ("결과를 다르게 묶음", "값은 모두 맞습니다. 문제에 적힌 모양대로 묶어서 돌려주세요."),
    Slip.UNLABELLED: ("결과에 이름표가 없음", "값은 모두 맞습니다. 문제에 적힌 키나 행·열 이름을 붙여 돌려주세요."),
    Slip.MORE_THAN_ASKED: (
        "묻지 않은 값까지 돌려줌",
        "돌려준 값에 정답이 들어 있습니다. 문제에서 묻는 값만 꺼내어 돌려주세요.",
    ),
    Slip.WRONG_DIVISOR: ("나누는 수가 다름", "n으로 나눌지 자유도로 나눌지, 자유도는 얼마인지 확인하세요."),
    Slip.GLOBAL_FOR_ARGUMENT: ("인수 대신 전역 변수를 씀", "함수 밖에서 만든 변수 대신 함수가 받은 인수를 쓰세요."),
    Slip.HARD_CODED_SIZE: ("자료의 크기를 숫자로 고정함", "행과 열의 개수는 len(y)나 X.shape처럼 인수에서 읽으세요."),
    Slip.TOO_FEW_DIGITS: (
        "자릿수가 모자람",
        "적은 자리까지는 맞습니다. 허용 오차 안에 들도록 소수점 아래를 더 적으세요.",
    ),
}
# Each goes on from its subject, such as "둘째 값은".
_OF_A_VALUE = {
    Relation.RIGHT: "맞습니다.",
    Relation.DIFFERS: "다릅니다.",
    Relation.OTHER_SHAPE: "길이나 모양이 다릅니다.",
    Relation.SIGN: "부호만 반대입니다.",
    Relation.ABSOLUTE: "크기는 맞지만 음수여야 할 때도 양수입니다.",
    Relation.RECIPROCAL: "정답의 역수입니다. 분자와 분모를 확인하세요.",
    Relation.SQUARE: "정답의 제곱입니다. 제곱근을 취했는지 확인하세요.",
    Relation.ROOT: "정답의 제곱근입니다. r과 R², 표준편차와 분산 가운데 어느 쪽을 묻는지 확인하세요.",
    Relation.COMPLEMENT: "1에서 정답을 뺀 값입니다.",
    Relation.FACTOR: "정답의 {detail}배입니다.",
    Relation.OFFSET: "정답에 {detail}만큼 더한 값입니다.",
    Relation.DIVISOR: "정답의 {detail}배입니다.",
    Relation.SIZE_FACTOR: "정답의 {detail}배입니다. 개수로 나누거나 곱하는 곳을 확인하세요.",
    Relation.CONSTANT: "입력과 관계없이 언제나 같습니다({detail}).",
    Relation.NEARLY: "정답에 가깝지만 2% 안에서 어긋납니다.",
    Relation.NOT_FINITE: "nan이나 inf가 될 때가 있습니다. 0으로 나누거나 음수의 제곱근을 구하지 않는지 확인하세요.",
    Relation.OUTSIDE_UNIT: "정답이 0과 1 사이인 입력에서 그 범위를 벗어날 때가 있습니다.",
    Relation.FIRST_DIFFERS: "맨 앞의 수만 다르고 나머지는 맞습니다.",
    Relation.ONLY_FIRST_RIGHT: "맨 앞의 수만 맞습니다.",
    Relation.START_MISSING: "맞지만 앞쪽의 수가 빠져 있습니다.",
    Relation.END_MISSING: "맞지만 뒤쪽의 수가 빠져 있습니다.",
    Relation.START_ADDED: "맞는 수들의 앞에 필요 없는 수가 붙어 있습니다.",
    Relation.END_ADDED: "맞는 수들의 뒤에 필요 없는 수가 붙어 있습니다.",
    Relation.OPPOSITE: "True와 False가 언제나 반대입니다.",
    Relation.TOO_OFTEN: "정답이 {detail}인 입력에서 틀릴 때가 있습니다.",
    Relation.WRONG_UNDER: "다음에서만 다릅니다: {detail}",
    Relation.OTHER_PART: "({detail})번의 정답입니다. 무엇을 묻는지 다시 확인하세요.",
    Relation.OTHER_COEFFICIENT: "다른 모형이나 다른 항의 계수입니다. 어느 모형에서 어느 변수의 계수를 묻는지 확인하세요.",
}
_ORDINALS = ("첫째", "둘째", "셋째", "넷째", "다섯째", "여섯째")


def relation_lines(relations: Sequence[Related], is_typed: bool) -> list[str]:
    whole = "적은 값은" if is_typed else "돌려준 값은"
    of_values = [related for related in relations if related.relation in _OF_A_VALUE]
    alike: dict[str, list[int]] = {}
    for relation, detail, component in of_values:
        alike.setdefault(_OF_A_VALUE[relation].format(detail=detail), []).append(component)
    sentences = [
        f"{'·'.join(_ORDINALS[number - 1] for number in components)} 값은 {said}"
        if all(components)
        else f"{whole} {said}"
        for said, components in alike.items()
    ]
    sizes = "".join(one.detail for one in relations if one.relation in (Relation.DIVISOR, Relation.SIZE_FACTOR))
    if meanings := [
        words
        for sign, words in (("n", "여기서 n은 인수로 받은 첫 배열의 행 수"), ("k", "k는 인수로 받은 행렬의 열 수"))
        if sign in sizes
    ]:
        sentences.append(f"({', '.join(meanings)})")
    unused = [
        f"인수 가운데 쓰지 않은 것이 있습니다: {one.detail}"
        for one in relations
        if one.relation is Relation.UNUSED_ARGUMENT
    ]
    return [" ".join(sentences), *unused] if sentences else unused


def line_name(cell: int, line: int) -> str:
    return f"{cell}번째 코드 셀 {line}행" if cell else f"{line}행"


def place_lines(places: Sequence[Place], has_more_faults: bool) -> list[str]:
    names = [
        line_name(place.cell, place.line) + (f"({place.function} 함수 안)" if place.function else "")
        for place in places
    ]
    if len(places) > 1:
        return [
            "다음 가운데 한 줄을 고치면 맞습니다.",
            *(f"    {name}: {place.code}" for name, place in zip(names, places)),
        ]
    sentence = (
        f"고칠 곳이 여러 군데인 것 같습니다. {names[0]}도 확인하세요."
        if has_more_faults
        else f"고칠 곳은 {names[0]}에 있습니다."
    )
    return [sentence, f"    {places[0].code}"]
