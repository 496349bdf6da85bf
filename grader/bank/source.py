"""YAML into typed objects, with errors that point at the file, line and key.

Every scalar is read as text, and the schema decides what it means. So `no` stays a word, `01` an id and `1e-6` a
number, which YAML's own guesses would not give.
"""

import re
from collections.abc import Callable, Collection
from pathlib import Path
from typing import Any, TypeVar, cast

import msgspec
import yaml

from grader.errors import InputError
from grader.resources import BUILT_IN_UNIT
from grader.text import decode, did_you_mean

T = TypeVar("T")

MAX_BYTES = 1_000_000
MAX_DEPTH = 30
_LOADER = getattr(yaml, "CBaseLoader", yaml.BaseLoader)
_NULLS = ("", "~", "null", "Null", "NULL")
_BACKSLASH_FIX = "Double quotes treat a backslash as an escape. Use single quotes, or a block that starts with '|'."
_SYNTAX_FIXES = {
    "escape": _BACKSLASH_FIX,
    "hexdecimal": _BACKSLASH_FIX,
    "mapping values": "Text that holds ': ' needs single quotes, or a block that starts with '|'. Check the indent too.",
    "cannot start any token": "Indent with spaces, not tabs; put text that starts with ` @ or % in single quotes.",
    "tab character": "Indent with spaces, not tabs.",
    "": "Check the indent, and put text that starts with a bracket, a quote or * in a block that starts with '|'.",
}


class Text(str):
    """A scalar that remembers where it was written."""

    __slots__ = ("file", "line", "key")
    file: Path
    line: int
    key: str


class AuthoringError(InputError):
    def __init__(self, place: object, message: str) -> None:
        """`place` is a `Text`, or anything that names a file."""
        where = f"{place.file}:{place.line}: {place.key}" if isinstance(place, Text) else place
        super().__init__(f"{str(where).removesuffix(': ')}: {message}")

    def __reduce__(self) -> Any:
        return InputError, self.args


def unknown_name(name: str, known: Collection[str], what: str) -> AuthoringError:
    """The error for a `name` that is not among the `known` ones, with the likeliest fix."""
    fix = f" Write several as a list: [{name}]" if "," in name else did_you_mean(name, known)
    if not fix and len(known) <= 12:
        fix = f" There are: {', '.join(known)}."
    return AuthoringError(name, f"no {what} named '{name}'.{fix}")


def located(value: str, file: Path, line: int, key: str) -> Text:
    text = Text(value)
    text.file, text.line, text.key = file, line, key
    return text


class _Mapping(dict[str, Any]):
    __slots__ = ("lines", "place")
    lines: dict[str, int]
    place: Text


def read(path: Path) -> dict[str, Any]:
    """The file's mapping, with every scalar a `Text`."""
    try:
        with path.open("rb") as file:
            data = file.read(MAX_BYTES + 1)
    except OSError as error:
        raise AuthoringError(path, f"cannot be read ({error.strerror}).") from None
    to_text = bytes.decode if path.parent == BUILT_IN_UNIT else decode  # ours are known to be UTF-8
    if len(data) > MAX_BYTES or (text := to_text(data)) is None:
        raise AuthoringError(path, f"is not a text file of at most {MAX_BYTES:,} bytes.")
    try:
        document = _Reader(path, text.replace("\u00a0", " ")).document()  # as pasted from a web page
    except yaml.MarkedYAMLError as error:
        position = error.problem_mark or error.context_mark
        fix = next(fix for sign, fix in _SYNTAX_FIXES.items() if sign in str(error.problem))
        raise AuthoringError(f"{path}:{position.line + 1 if position else 1}", f"{error.problem}. {fix}") from None
    except yaml.YAMLError as error:
        raise AuthoringError(path, f"is not YAML: {str(error).splitlines()[0]}.") from None
    if not isinstance(document, dict | None):
        raise AuthoringError(f"{path}:1", "should hold lines of 'key: value'.")
    return document or _mapping(located("", path, 1, ""))


def _mapping(place: Text) -> _Mapping:
    mapping = _Mapping()
    mapping.lines, mapping.place = {}, place
    return mapping


def place_of(mapping: dict[str, Any], key: str = "") -> object:
    """Where a key of a mapping that `read` gave was written; without one, where the mapping starts."""
    if not isinstance(mapping, _Mapping):
        return key
    file, outer = mapping.place.file, mapping.place.key
    return (
        located(key, file, mapping.lines[key], f"{outer}.{key}".lstrip(".")) if key in mapping.lines else mapping.place
    )


def _line(event: Any) -> int:
    return int(event.start_mark.line) + 1


class _Reader:
    def __init__(self, path: Path, text: str) -> None:
        self._path, self._text, self._next = path, text, cast(Callable[[], Any], _LOADER(text).get_event)

    def document(self) -> Any:
        self._next()
        if isinstance(self._next(), yaml.StreamEndEvent):
            return None
        value = self._value(self._next(), "", 0)
        self._next()
        if not isinstance(event := self._next(), yaml.StreamEndEvent):
            raise AuthoringError(self._place(event, ""), "'---' starts a second document. Keep one in each file.")
        return value

    def _place(self, event: Any, key: str) -> Text:
        return located("", self._path, _line(event), key)

    def _value(self, event: Any, key: str, depth: int) -> Any:
        kind = type(event)
        if kind is yaml.ScalarEvent:
            return self._scalar(event, key)
        if kind is yaml.AliasEvent or depth > MAX_DEPTH:
            cause = "Text that starts with * needs quotes" if depth <= MAX_DEPTH else f"Nesting past {MAX_DEPTH} levels"
            raise AuthoringError(self._place(event, key), f"{cause}; aliases and deep nesting are not supported.")
        if kind is yaml.SequenceStartEvent:
            items: list[Any] = []
            while type(event := self._next()) is not yaml.SequenceEndEvent:
                items.append(self._value(event, f"{key}[{len(items)}]", depth + 1))
            return items
        mapping = _mapping(self._place(event, key))
        while type(event := self._next()) is not yaml.MappingEndEvent:
            if type(event) is not yaml.ScalarEvent:
                raise AuthoringError(self._place(event, key), "Text that starts with '{{' needs single quotes.")
            name, line = event.value, _line(event)
            inner = f"{key}.{name}" if key else name
            if name in mapping.lines:
                problem = f"is repeated from line {mapping.lines[name]}. Remove one of them."
                raise AuthoringError(self._place(event, inner), problem)
            mapping.lines[name] = line
            # A key with nothing after it is a key left out.
            if (value := self._value(self._next(), inner, depth + 1)) is not None:
                mapping[name] = value
        return mapping

    def _scalar(self, event: Any, key: str) -> Text | None:
        style = event.style
        if not style and event.value in _NULLS:
            return None
        line = _line(event) + 1 if style in ("|", ">") else _line(event)  # a block's text starts under its sign
        text = located(event.value, self._path, line, key)
        if style == '"':
            written = self._text[event.start_mark.index : event.end_mark.index]
            if re.search(r"\\(?![uUx][0-9a-fA-F]{2})[A-Za-z]", written.replace("\\\\", "")):
                raise AuthoringError(text, _BACKSLASH_FIX)
        return text


def convert(document: dict[str, Any], kind: type[T]) -> T:
    """Check a document against its schema."""
    try:
        return msgspec.convert(document, kind, strict=False)
    except msgspec.ValidationError as error:
        problem, _, path = str(error).partition(" - at `$")
        place, node = _follow(document, kind, path, str(error))
    if unknown := re.search("unknown field `(.*)`", problem):
        from msgspec.inspect import type_info

        fix = did_you_mean(unknown[1], _field_names(type_info(kind), set()) - {unknown[1]})
        raise AuthoringError(place_of(node, unknown[1]), f"is not a key that belongs here.{fix}")
    if missing := re.search("missing required field `(.*)`", problem):
        raise AuthoringError(place, f"'{missing[1]}' is missing. Add it.")
    for term, plain in {"str": "text", "array": "a list", "object": "keys", "int": "a whole number"}.items():
        problem = re.sub(rf"\b{term}\b", plain, problem)
    fix = " If this is text that holds ': ' or starts with a bracket, quote it." if "Expected `text" in problem else ""
    given = f" '{node}'" if isinstance(node, str) else ""
    raise AuthoringError(place, f"{problem.replace('`', '').replace('float', 'a number')}{given}.{fix}")


def load(path: Path, kind: type[T]) -> T:
    return convert(read(path), kind)


def _follow(document: dict[str, Any], kind: type, path: str, message: str) -> tuple[object, Any]:
    """The place and the value that msgspec's path leads to."""
    node: Any = document
    place = place_of(document)
    for name, index in re.findall(r"\.(\w+)|\[(\d+|\.\.\.)\]", path):
        if index == "...":  # msgspec does not say which key, so keep only one at a time until the error returns
            for name, value in list(node.items()):
                node.clear()
                node[name] = value
                try:
                    msgspec.convert(document, kind, strict=False)
                except msgspec.ValidationError as error:
                    if str(error) == message:
                        break
        place = place_of(node, name) if name else place
        node = node.get(name) if name else node[int(index)]
        if isinstance(node, Text):
            place = node
        elif isinstance(node, _Mapping) and not name:
            place = node.place
    return place, node


def _field_names(info: Any, seen: set[int]) -> set[str]:
    if id(info) in seen:
        return set()
    seen.add(id(info))
    fields = getattr(info, "fields", ())
    inner = [field.type for field in fields] + list(getattr(info, "types", ()))
    inner += [getattr(info, name) for name in ("item_type", "value_type", "type") if hasattr(info, name)]
    return {field.encode_name for field in fields}.union(*(_field_names(item, seen) for item in inner))
