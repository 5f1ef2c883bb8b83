"""Reads and writes the values of a game that is described by shapes."""

from __future__ import annotations

import math
import operator
import re
from collections.abc import Mapping
from typing import Any, Iterator, NoReturn

_MOST_QUOTED = 12


class _Form:
    """How the values of one type are written as words."""

    def read(self, words: Iterator[str]) -> Any:
        raise NotImplementedError

    def write(self, value: Any, path: str) -> list[str]:
        """Takes whatever plainly means a value of the type. `path` says where in the answer it is."""
        raise NotImplementedError


def _answer(form: _Form, action: Any) -> str:
    try:
        return " ".join(form.write(action, "action"))
    except _WrongValue as wrong:
        advice = " Is a return missing?" if action is None else ""
        raise TypeError(f"play() returned {action!r:.200}, but {wrong}.{advice}") from None


def _refusal(action: Any, legal: list[Any]) -> str | None:
    """If the action is illegal, the line that forfeits the match and says why in Python's words."""
    if action in legal:
        return None
    shown = ", ".join(f"{one!r:.200}" for one in legal[:_MOST_QUOTED])
    more = f" and {len(legal) - _MOST_QUOTED:,} more" if len(legal) > _MOST_QUOTED else ""
    return f"!illegal play() returned {action!r:.200}, but the legal actions are {shown}{more}."


class _WrongValue(Exception):
    pass


def _refuse(value: Any, path: str, wanted: str) -> NoReturn:
    if path == "action":
        raise _WrongValue(f"an action is {wanted}")
    raise _WrongValue(f"{path} must be {wanted}, not {value!r:.80}")


def _one_of(names: list[str]) -> str:
    return names[0] if len(names) == 1 else f"{', '.join(names[:-1])} or {names[-1]}"


def _plain(value: Any) -> Any:
    """NumPy's numbers and arrays as Python's own."""
    return value.tolist() if hasattr(type(value), "__array__") and hasattr(value, "tolist") else value


class _IntForm(_Form):
    def read(self, words: Iterator[str]) -> int:
        return int(next(words))

    def write(self, value: Any, path: str) -> list[str]:
        number = _plain(value)
        if isinstance(number, float) and number.is_integer():
            number = int(number)
        if isinstance(number, bool) or not hasattr(type(number), "__index__"):
            _refuse(value, path, "a whole number")
        return [str(int(operator.index(number)))]


class _FloatForm(_Form):
    def read(self, words: Iterator[str]) -> float:
        return float(next(words))

    def write(self, value: Any, path: str) -> list[str]:
        number = _plain(value)
        if isinstance(number, bool) or not hasattr(type(number), "__float__") or not math.isfinite(number):
            _refuse(value, path, "a finite number")
        return [repr(float(number))]


class _BoolForm(_Form):
    def read(self, words: Iterator[str]) -> bool:
        return next(words) == "1"

    def write(self, value: Any, path: str) -> list[str]:
        if _plain(value) not in (False, True):
            _refuse(value, path, "True or False")
        return ["1" if value else "0"]


class _TextForm(_Form):
    def read(self, words: Iterator[str]) -> str:
        escaped = next(words)[1:].encode()
        return re.sub(b"%(..)", lambda found: bytes([int(found[1], 16)]), escaped).decode("utf-8", "replace")

    def write(self, value: Any, path: str) -> list[str]:
        if not isinstance(value, str):
            _refuse(value, path, "a string")
        data = value.encode("utf-8", "replace")
        return ["'" + re.sub(b"[^a-z0-9._-]", lambda found: b"%%%02x" % ord(found[0]), data).decode()]


_INT, _FLOAT, _BOOL, _STR = _IntForm(), _FloatForm(), _BoolForm(), _TextForm()


class _EnumForm(_Form):
    def __init__(self, texts: dict[str, str]) -> None:
        """`texts` has the text of each word."""
        self._texts = texts
        self._words = {text: word for word, text in texts.items()}

    def read(self, words: Iterator[str]) -> str:
        return self._texts[next(words)]

    def write(self, value: Any, path: str) -> list[str]:
        if isinstance(value, str):
            if value in self._words:
                return [self._words[value]]
            alike = [word for text, word in self._words.items() if text.lower() == value.lower()]
            if len(alike) == 1:
                return alike
        _refuse(value, path, _one_of([repr(text) for text in self._words]))


class _ListForm(_Form):
    def __init__(self, item: _Form) -> None:
        self._item = item

    def read(self, words: Iterator[str]) -> list[Any]:
        return [self._item.read(words) for _ in range(int(next(words)))]

    def write(self, value: Any, path: str) -> list[str]:
        items = _plain(value)
        # A set is refused, since its order is not the author's.
        if isinstance(items, (str, bytes, Mapping, set, frozenset)) or not hasattr(type(items), "__iter__"):
            _refuse(value, path, "a list")
        written = [self._item.write(item, f"{path}[{index}]") for index, item in enumerate(items)]
        return [str(len(written)), *(word for item in written for word in item)]


class _NullableForm(_Form):
    def __init__(self, inner: _Form) -> None:
        self._inner = inner

    def read(self, words: Iterator[str]) -> Any:
        return None if next(words) == "none" else self._inner.read(words)

    def write(self, value: Any, path: str) -> list[str]:
        return ["none"] if value is None else ["some", *self._inner.write(value, path)]


class _ObjectForm(_Form):
    def __init__(self, made_by: type, /, **fields: _Form) -> None:
        self.made_by = made_by
        self.fields = fields
        self.usage = f"{made_by.__name__}({', '.join(fields)})"

    def read(self, words: Iterator[str]) -> Any:
        return self.made_by(*[form.read(words) for form in self.fields.values()])

    def write(self, value: Any, path: str) -> list[str]:
        members = zip(self.fields.items(), self._members(value, path))
        return [word for (name, form), member in members for word in form.write(member, f"{path}.{name}")]

    def _members(self, value: Any, path: str) -> list[Any]:
        """From a dict with the fields as its keys, an object with them as attributes, or a tuple of them."""
        value = _plain(value)
        if isinstance(value, Mapping):
            if value.keys() == self.fields.keys():
                return [value[name] for name in self.fields]
        elif type(value) in (tuple, list):
            if len(value) == len(self.fields):
                return list(value)
        elif not isinstance(value, str) and all(hasattr(value, name) for name in self.fields):
            return [getattr(value, name) for name in self.fields]
        _refuse(value, path, self.usage)


class _UnionForm(_Form):
    def __init__(self, tag: str, cases: dict[str, _ObjectForm]) -> None:
        self._tag = tag
        self._cases = cases

    def read(self, words: Iterator[str]) -> Any:
        return self._cases[next(words)].read(words)

    def write(self, value: Any, path: str) -> list[str]:
        """A case may also be a dict with the tag among its keys or, if it has no fields, the tag alone."""
        tag: Any
        members: Any = value
        if isinstance(value, str):
            tag, members = value, {}
        elif isinstance(value, Mapping):
            members = dict(value)
            tag = members.pop(self._tag, None)
        else:
            tag = getattr(value, self._tag, None)
        for word, case in self._cases.items():
            if getattr(case.made_by, self._tag) == tag:
                return [word, *case.write(members, path)]
        _refuse(value, path, _one_of([case.usage for case in self._cases.values()]))
