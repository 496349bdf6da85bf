"""The particle (은/는, 이/가, 을/를, 과/와, 으로/로, 이었/였) that fits the number or symbol before it."""

import re
import unicodedata

_AFTER_CONSONANT = {"는": "은", "가": "이", "를": "을", "와": "과", "로": "으로", "였": "이었"}
_AFTER_VOWEL = {consonant: vowel for vowel, consonant in _AFTER_CONSONANT.items()}
# A particle ends its word, so 3이고 and 2가지 are left alone.
_PARTICLE = r"이었|였|[은는이가을를](?![가-힣])|(?:[과와]|으?로)(?=(?:[는도의만서써]|부터)?(?![가-힣]))"
_AFTER_SYMBOL = re.compile(rf"([0-9₀-₉²³①-⑳%α-ω]|(?<![A-Za-z])[A-Za-z])({_PARTICLE})")
_AT_START = re.compile(_PARTICLE)
_READINGS = {
    **dict(zip("0123456789", "영일이삼사오육칠팔구")),  # a final 0 may be 십, 백, 천 or 만, which all end as 영 does
    **dict(zip("lmnr", "엘엠엔알")),
    **dict.fromkeys("εϵου", "론"),
    **dict.fromkeys("²³", "곱"),
    "∞": "대",
}
_RIEUL = 8


def _fitting(before: str, particle: str) -> str:
    last = before[-1] if before[-1] in _READINGS else unicodedata.normalize("NFKC", before[-1]).lower()[-1]
    syllable = _READINGS.get(last, last)
    final = (ord(syllable) - ord("가")) % 28 if "가" <= syllable <= "힣" else 0
    vowel_form = _AFTER_VOWEL.get(particle, particle)
    return _AFTER_CONSONANT[vowel_form] if final and not (final == _RIEUL and vowel_form == "로") else vowel_form


def fit_particles(text: str, before: str = "") -> str:
    """`before` is how whatever stands just before `text` is read."""
    if before and (found := _AT_START.match(text)):
        text = _fitting(before, found[0]) + text[found.end() :]
    return _AFTER_SYMBOL.sub(lambda found: found[1] + _fitting(found[1], found[2]), text)
