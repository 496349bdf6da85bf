"""Variants that are no longer those that were handed out."""

_WAY_OUT = "원래대로 되돌리세요. 실제로 나누어 준 적이 없다면 이 파일을 지우고 다시 발급하세요."
SECRET_CHANGED = "{path}: 문제지를 발급한 뒤에 secret이 바뀌었습니다. " + _WAY_OUT
MODE_CHANGED = "{path}: 문제지를 발급한 뒤에 variants가 바뀌었습니다({then} → {now}). " + _WAY_OUT
DAMAGED = "{path}: 손상되었거나 더 새로운 버전에서 만든 파일입니다. 백업에서 되살리거나 업그레이드하세요."
WHOLE_CLASS = "학급"
VARIANT_CHANGED = "{path}: {whose}의 문제지를 발급한 뒤에 {change} " + _WAY_OUT
CHOICES_CHANGED = "{name}의 보기 이름이나 순서가 바뀌었습니다."
DATA_SETS_CHANGED = "{name}에서 쓰는 자료가 다른 것으로 바뀌었습니다."
NUMPY_CHANGED = " NumPy의 버전({then} → {now}) 때문일 수도 있습니다."
DATA_CHANGED = "'{name}' 자료를 만드는 규칙이 바뀌어 다른 자료가 나옵니다.{upgrade}"
