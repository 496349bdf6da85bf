"""A formula as it is typed, `b * sx / sy`, as LaTeX."""

import ast
import unicodedata

_GREEK = {
    unicodedata.name(chr(code)).split()[-1].lower().replace("lamda", "lambda") for code in range(0x3B1, 0x3CA)
} - {"omicron"}
_SUM, _PRODUCT, _POWER, _ATOM = range(4)  # how tightly each binds


def to_latex(formula: str) -> str:
    """Empty for one that is not plain arithmetic, which is then printed as it was typed."""
    try:
        return _latex(ast.parse(formula.replace("^", "**").replace("lambda", "lambda_"), mode="eval").body)[0]
    except (SyntaxError, ValueError):
        return ""


def _symbol(name: str) -> str:
    stem, _, subscript = name.partition("_")
    if not subscript and stem not in _GREEK:
        letters = stem.rstrip("0123456789")
        is_letter_and_index = len(letters) == 2 and letters[1] in "xyz"  # as sx is, and unlike df
        stem, subscript = (stem[0], stem[1:]) if is_letter_and_index else (letters, stem[len(letters) :])
    base = f"\\{stem} " if stem in _GREEK else stem if len(stem) == 1 else f"\\mathrm{{{stem}}}"
    return f"{base}_{{{subscript.replace('_', ',')}}}" if subscript else base


def _within(node: ast.expr, binding: int) -> str:
    latex, own = _latex(node)
    return latex if own >= binding else f"\\left({latex}\\right)"


def _latex(node: ast.expr) -> tuple[str, int]:
    match node:
        case ast.Name(name):
            return _symbol(name), _ATOM
        case ast.Constant(int() | float() as number):
            return str(number), _ATOM
        case ast.UnaryOp(ast.USub(), operand):
            return f"-{_within(operand, _PRODUCT)}", _SUM
        case ast.BinOp(left, ast.Add() | ast.Sub() as sign, right):
            return f"{_within(left, _SUM)} {'+' if isinstance(sign, ast.Add) else '-'} {_within(right, _PRODUCT)}", _SUM
        case ast.BinOp(left, ast.Mult(), right):
            is_negated = isinstance(left, ast.UnaryOp)
            first, second = _within(left, _SUM if is_negated else _PRODUCT), _within(right, _PRODUCT)
            return first + (" \\cdot " if second[0].isdigit() else "\\,") + second, _SUM if is_negated else _PRODUCT
        case ast.BinOp(left, ast.Div(), right):
            return f"\\dfrac{{{_latex(left)[0]}}}{{{_latex(right)[0]}}}", _POWER
        case ast.BinOp(left, ast.Pow(), right):
            return f"{_within(left, _ATOM)}^{{{_latex(right)[0]}}}", _POWER
        case ast.Call(ast.Name("sqrt"), [argument]):
            return f"\\sqrt{{{_latex(argument)[0]}}}", _POWER
    raise ValueError(node)
