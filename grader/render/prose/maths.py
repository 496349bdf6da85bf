"""LaTeX is parsed once, into MathML. Typst, plain text and the last spoken symbol are all read off that tree."""

import functools
import unicodedata
from xml.etree import ElementTree
from xml.etree.ElementTree import Element

from math_core import LatexError, LatexToMathML

_CONVERTER = LatexToMathML(fancy_error=False)
_APPLIED_TO = "\u2061"  # stands between log and its argument
_INVISIBLE = "\u2061\u2062\u2063"
# MathML's accent -> Typst's function, the combining character, and how it is read aloud
_ACCENTS = {
    **dict.fromkeys("ˆ\u0302", ("hat", "\u0302", "햇")),
    **dict.fromkeys("¯\u0304", ("macron", "\u0304", "바")),
    **dict.fromkeys("\u0332\u0305‾", ("overline", "\u0304", "바")),
    **dict.fromkeys("˜\u0303", ("tilde", "\u0303", "틸데")),
    **dict.fromkeys("˙\u0307", ("dot", "\u0307", "닷")),
    **dict.fromkeys("→\u20d7", ("arrow", "\u20d7", "벡터")),
}
_SCRIPTS = {"msub": "b", "munder": "b", "msup": "t", "mover": "t", "msubsup": "bt", "munderover": "bt"}
_SMALL = {"b": dict(zip("0123456789ijk", "₀₁₂₃₄₅₆₇₈₉ᵢⱼₖ")), "t": dict(zip("0123456789−⊤T′", "⁰¹²³⁴⁵⁶⁷⁸⁹⁻ᵀᵀ′"))}


class MathError(ValueError):
    pass


@functools.lru_cache(maxsize=4096)
def mathml(latex: str, display: bool = False) -> str:
    try:
        return _CONVERTER.convert_with_local_state(latex, displaystyle=display).replace("&ApplyFunction;", "\u2061")
    except LatexError as error:
        raise MathError(f"${latex.strip()}$ is not valid LaTeX ({error}).") from None


@functools.lru_cache(maxsize=4096)
def _tree(latex: str) -> Element:
    return ElementTree.fromstring(mathml(latex).replace("&nbsp;", "\u00a0"))


def _accent(node: Element) -> tuple[str, str, str] | None:
    return _ACCENTS.get(node[1].text or "") if node.tag == "mover" and node.get("accent") else None


def typst_string(text: str) -> str:
    return '"' + text.replace("\\", "\\\\").replace('"', '\\"').replace("\n", "\\n") + '"'


@functools.lru_cache(maxsize=4096)
def to_typst(latex: str) -> str:
    return _typst(_tree(latex))


def _typst(node: Element) -> str:
    tag, text = node.tag, (node.text or "").strip(_INVISIBLE)
    inner = [_typst(child) for child in node]
    if tag != "mrow":  # these become arguments, which cannot be empty
        inner = [markup or '""' for markup in inner]
    if tag == "mn":
        return text if text.replace(".", "", 1).isdecimal() else typst_string(text)
    if tag == "mtext":
        return f'#box(text(font: "Pretendard", size: 0.93em, {typst_string(text)}))'
    if tag in ("mi", "mo"):
        if len(text) > 1 or node.get("mathvariant") == "normal":
            # Letter by letter, since Typst puts a space around a quoted word.
            return f"upright({' '.join(text) if text.isalnum() else typst_string(text)})"
        symbol = text if text.isalnum() or not text else f"\\u{{{ord(text):x}}}"
        return f'class("normal", {symbol})' if text == "|" else symbol
    if tag == "mspace":
        return f"#h({node.get('width')})" if node.get("width") else ""
    if accent := _accent(node):
        return f"{accent[0]}({inner[0]})"
    if tag in _SCRIPTS:
        is_stacked = tag in ("munder", "mover", "munderover") and node[0].tag != "mo"
        base = f"limits({inner[0]})" if is_stacked else inner[0]
        return f"attach({base}, " + ", ".join(f"{side}: {part}" for side, part in zip(_SCRIPTS[tag], inner[1:])) + ")"
    if tag == "mfrac":
        is_binomial = node.get("linethickness") == "0"
        fraction = f"vec(delim: #none, {inner[0]}, {inner[1]})" if is_binomial else f"frac({inner[0]}, {inner[1]})"
        return f"display({fraction})" if node.get("displaystyle") == "true" else fraction
    if tag == "mroot":
        return f"root({inner[1]}, {inner[0]})"
    if tag == "mtable":
        rows = [[_typst(cell) or '""' for cell in row] for row in node]
        if node.get("displaystyle") == "true":
            return " \\ ".join(" & ".join(row) for row in rows)
        return "mat(delim: #none, " + "; ".join(", ".join(row) for row in rows) + ")"
    joined = " ".join(filter(None, inner))
    if tag == "msqrt":
        return f"sqrt({joined})"
    stretches = len(node) > 2 and all(end.tag == "mo" and end.get("stretchy") != "false" for end in (node[0], node[-1]))
    return f"lr({joined})" if tag == "mrow" and stretches else joined


def to_text(latex: str) -> str:
    return " ".join(_text(_tree(latex)).split())


def _text(node: Element) -> str:
    tag, text = node.tag, (node.text or "").strip(_INVISIBLE)
    inner = [_text(child) for child in node]
    if node.text == _APPLIED_TO:
        return " " if node.get("lspace") else ""
    if tag == "mo":
        spaced = text in ("=", "+", "−", "×", "÷", "<", ">", "≤", "≥", "≠", "≈", "±")
        if spaced:
            return f" {text} "
        return ", " if text == "," and node.get("rspace") != "0" else text
    if tag == "mspace":
        return " " if node.get("width") else ""
    if accent := _accent(node):
        return unicodedata.normalize("NFC", inner[0] + accent[1])
    if tag in _SCRIPTS:
        return inner[0] + "".join(_script(side, part) for side, part in zip(_SCRIPTS[tag], inner[1:]))
    if tag == "mfrac":
        return f"{_operand(node[:1], inner[0])}/{_operand(node[1:], inner[1])}"
    if tag == "msqrt":
        return "√" + _operand(list(node), "".join(inner))
    if tag == "mroot":
        return f"{_operand(node[:1], inner[0])}^(1/{inner[1]})"
    for index in range(len(node)):
        if _is_unary_minus(node, index):
            inner[index] = "−"
        elif _would_run_on(node, index, inner[index]):
            inner[index] = f"({inner[index]})"
    return text + {"mtable": "; ", "mtr": " "}.get(tag, "").join(inner)


def _is_unary_minus(row: Element, index: int) -> bool:
    if row[index].text != "−":
        return False
    return index == 0 or (row[index - 1].tag == "mo" and row[index - 1].text not in (")", "}", "]", "|"))


def _would_run_on(row: Element, index: int, text: str) -> bool:
    """Whether a fraction or a root, written as `text`, would seem to take in what stands beside it."""
    if row[index].tag == "msqrt":
        return not text.endswith(")") and _touches_a_factor(row, index, sides=(1,))
    return row[index].tag == "mfrac" and _touches_a_factor(row, index)


def _touches_a_factor(row: Element, index: int, sides: tuple[int, ...] = (-1, 1)) -> bool:
    beyond = (row[index + 1 :] if side > 0 else row[:index][::-1] for side in sides)
    visible = [found for nodes in beyond for found in [other for other in nodes if other.text or len(other)][:1]]
    return any(
        other.tag not in ("mo", "mspace") or other.text in ("(", ")", "∑", "∏", "∫", _APPLIED_TO) for other in visible
    )


def _script(side: str, text: str) -> str:
    text = text.replace(" ", "")
    if all(letter in _SMALL[side] for letter in text):
        return "".join(_SMALL[side][letter] for letter in text)
    # The hair space keeps the next symbol from reading as part of the script.
    return {"b": "_", "t": "^"}[side] + _grouped(text) + "\u200a"


def _operand(nodes: list[Element], text: str) -> str:
    """In brackets, unless it is one number or one name: 1/2n would read as half of n."""
    while len(nodes) == 1 and (nodes[0].tag == "mrow" or nodes[0].tag in _SCRIPTS):
        nodes = list(nodes[0]) if nodes[0].tag == "mrow" else nodes[0][:1]
    symbols = [inner for node in nodes for inner in node.iter() if (inner.text or "").strip(_INVISIBLE)]
    is_one_name = len(symbols) == 1 or all(symbol.get("mathvariant") == "normal" for symbol in symbols)
    return text.strip() if is_one_name and not text.startswith("√") else f"({text.strip()})"


def in_pieces(latex: str, display: bool) -> list[str]:
    """MathML, cut before each sign at which a line may break. A browser never breaks within one formula."""
    pieces: list[list[str]] = [[]]
    row, depth = _tree(latex), 0
    for index, node in enumerate(row):
        # In (a − b)², the closing bracket is inside the power.
        depth += sum((inner.text in ("(", "{", "[")) - (inner.text in (")", "}", "]")) for inner in node.iter())
        if index and depth <= 0 and node.text in ("=", "+", "−", "≈") and not _is_unary_minus(row, index):
            pieces.append(["<mi></mi>"])  # so that the sign is spaced as one between two terms
        pieces[-1].append(ElementTree.tostring(node, encoding="unicode", short_empty_elements=False))
    return [f'<math displaystyle="{str(display).lower()}">{"".join(piece)}</math>' for piece in pieces]


def _grouped(text: str) -> str:
    text = text.strip()
    return text if text.replace(".", "").isalnum() else f"({text})"


def last_spoken(latex: str) -> str:
    """How the formula ends when it is read aloud in Korean, which decides the particle after it."""
    return _last(_tree(latex))


def _last(node: Element) -> str:
    if accent := _accent(node):
        return accent[2]
    if node.tag in ("msup", "msubsup"):
        return {"⊤": "전치", "T": "전치", "′": "프라임", "∗": "스타"}.get(_last(node[-1]), "제곱")
    if node.tag == "mfrac":
        return _last(node[0])  # b분의 a
    if len(node):
        return next(filter(None, map(_last, reversed(node))), "")
    return (node.text or "").strip(_INVISIBLE + ")]}|,. ")
