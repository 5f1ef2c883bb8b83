"""All that a Python bot for {{title}} needs. Keep this file beside your bot.

    from {{module}} import Bot, run

    class Hasty(Bot):
        def play(self, view):
            return view.legal_actions[0]

    run(Hasty)

You forfeit the match if you crash, run out of time, or return anything but a legal action. There is nothing
to change in this file: tournaments play your bot with their own copy.

Print as you like: it goes to your log, which the viewer shows turn by turn. Standard input is empty.
"""

from __future__ import annotations

from dataclasses import dataclass
from typing import TYPE_CHECKING, Callable

from kit_log import _draw, _log
from kit_match import Result, _BotBase, _check_class, _match, _warn_of_misspelling
from kit_random import Random
from kit_values import _answer, _refusal

{{imports}}

# time_left_ms and whole_param are imported by name, so that "import *" replaces no name of a bot's own.
__all__ = [
{{exported}}
]


{{types}}


class Bot(_BotBase):
    """A bot for {{title}}. Extend it, write play(), and pass the class to run()."""

    settings: Settings = Settings()
    """The settings of the match. In a bot that you make yourself, they are the defaults."""

    def init(self, settings: Settings) -> None:
        """Called once before the first turn, if you define it. Its time counts as start-up."""

    def play(self, view: View) -> {{action}}:
        {{aboutPlay}}
        raise NotImplementedError(f"{type(self).__name__} needs a method play(self, view)")

    def draw_square(self, square: tuple[int, int], color: str | None = None) -> None:
        """Marks the square (x, y) of the game's picture, for this turn. `color` is a CSS name or "#rrggbb"."""
        _draw("square", square, color)

    def draw_line(self, start: tuple[int, int], end: tuple[int, int], color: str | None = None) -> None:
        """Draws a line between two squares of the game's picture, for this turn."""
        _draw("line", start, color, x2=end[0], y2=end[1])

    def draw_label(self, square: tuple[int, int], text: object, color: str | None = None) -> None:
        """Writes up to 40 characters on a square of the game's picture, for this turn."""
        _draw("label", square, color, text=str(text)[:40])


def run(bot_class: type[Bot]) -> None:
    """Plays a match with a new bot of this class. Make it the last line of your file."""
    if _match.is_in_worker:
        return
    _check_class(bot_class, Bot, "play")
    settings = Bot.settings = _settings_form.read(iter(_match.begin_with_words("{{name}}")))
    _warn_of_misspelling(bot_class, Bot, "init")
    bot = bot_class()
    init: Callable[[Bot, Settings], object] = bot_class.init
    if hasattr(init(bot, settings), "__await__"):
        _log.write_line("Arena warns: its async init() never runs. Take out async and await.")
    _match.send("ready")
    for words in _match.turns(bot):
        view = _view_form.read(iter(words))
        legal = list(view.legal_actions)
        answer = _answer({{actionForm}}, bot_class.play(bot, view))
        if _LISTS_EVERY_ACTION:
            action = {{actionForm}}.read(iter(answer.split()))
            # The bot may have changed those objects, so only a fresh view can show that it is wrong.
            if action not in legal:
                answer = _refusal(action, _view_form.read(iter(words)).legal_actions) or answer
        _match.send(answer)


{{forms}}
_LISTS_EVERY_ACTION = {{listsEveryAction}}

_match.open_early("{{name}}")
