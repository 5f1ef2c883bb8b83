"""Gives a bot on a generated kit the observations and actions that its policy was trained on. It needs only Python.

An environment's `save_spaces` copies this file into the bot's folder, with arena_spaces.json beside it:

    from arena_spaces import action, action_mask, observe

    def play(self, view):
        return action(policy(observe(view), action_mask(view)))
"""

from __future__ import annotations

import json
from array import array
from pathlib import Path
from typing import Any

_SPACES = json.loads(Path(__file__).with_suffix(".json").read_text(encoding="utf-8"))


def observe(view: Any) -> list[float]:
    """The environment's observation of this view, rounded to float32 as that is."""
    out = array("f", [0]) * _SPACES["size"]
    _write(_SPACES["layout"], view, out, 0)
    return list(out)


def action_mask(view: Any) -> list[int]:
    """For each action's number, 1 if it is legal now and 0 if not."""
    mask = [0 if _SPACES["listsEveryAction"] else 1] * len(_SPACES["actions"])
    for legal in view.legal_actions:
        key = _key(legal)
        if key not in _NUMBERS:
            raise _other_settings(f"the action {legal!r}")
        mask[_NUMBERS[key]] = 1
    return mask


def action(number: int) -> Any:
    """What play() returns for the action with this number."""
    return _SPACES["actions"][number]


def _write(layout: dict[str, Any], value: Any, out: array[float], slot: int) -> None:
    """`slot` counts through all the lists around the value."""
    kind = layout["kind"]
    if kind == "number":
        out[layout["at"] + slot] = value
    elif kind == "character":
        out[layout["at"] + slot] = ord(value)
    elif kind == "enum":
        _mark(layout, value, out, slot)
    elif kind == "object":
        for field in layout["fields"]:
            _write(field["layout"], getattr(value, field["name"]), out, slot)
    elif kind == "list":
        if len(value) > layout["max"]:
            raise _other_settings(f"a list of {len(value)}")
        if layout["lengthAt"] is not None:
            out[layout["lengthAt"] + slot] = len(value)
        for index, item in enumerate(value):
            _write(layout["item"], item, out, slot * layout["max"] + index)
    elif kind == "union":
        _write(layout["cases"][_mark(layout, getattr(value, layout["tag"]), out, slot)], value, out, slot)
    elif kind == "nullable" and value is not None:
        out[layout["at"] + slot] = 1
        _write(layout["inner"], value, out, slot)


def _mark(layout: dict[str, Any], word: str, out: array[float], slot: int) -> int:
    """Sets the one number that stands for a word, and gives the word's place among its kind."""
    which: int = layout["values"].index(word)
    out[layout["at"] + slot * len(layout["values"]) + which] = 1
    return which


def _key(value: Any) -> str:
    """The same text for one of the kit's objects and for the dict that means it. A union's tag is on the class."""

    def members(instance: Any) -> dict[str, Any]:
        return {name: getattr(instance, name) for name in dir(instance) if not name.startswith("__")}

    return json.dumps(value, default=members, sort_keys=True)


def _other_settings(what: str) -> ValueError:
    return ValueError(f"the spaces have no room for {what}. They were made for the settings {_SPACES['settings']}.")


_NUMBERS = {_key(one): number for number, one in enumerate(_SPACES["actions"])}
