"""The parser of every command. It takes --lang, and has argparse speak the command's language."""

import argparse
import re
from functools import cache
from typing import Any, NoReturn

from host_sim.errors import BadInput
from host_sim.formats.messages.language import spoken
from host_sim.formats.messages.phrases import LANGUAGES, Phrase, say


class Parser(argparse.ArgumentParser):
    def __init__(self, **settings: Any) -> None:
        vars(argparse)["_"] = _translated  # This is its gettext, for which Python brings no Polish.
        super().__init__(allow_abbrev=False, **settings)  # a later option would change what one means
        self.add_argument(
            "--lang",
            choices=LANGUAGES,
            type=str.lower,
            default=argparse.SUPPRESS,
            help=spoken(say("help-lang")),
        )

    def add_argument(self, *names: Any, **settings: Any) -> argparse.Action:
        action = super().add_argument(*names, **settings)
        name = action.metavar or action.dest.upper()
        if isinstance(name, str) and not action.choices:
            action.metavar = re.sub("[A-Z]+", lambda word: _translated(word[0]), name)
        return action

    def error(self, message: str) -> NoReturn:
        raise BadInput(say("see-help", cause=message, command=self.prog))


def language_asked_for(argv: list[str]) -> str | None:
    """It is needed before the parser is made, for the help and for the parser's own errors."""
    options = argv[: argv.index("--")] if "--" in argv else argv
    pairs = (
        word if "=" in word else f"{word}={after}"
        for word, after in zip(options, [*options[1:], ""], strict=False)
    )
    asked = [pair.removeprefix("--lang=").lower() for pair in pairs if pair.startswith("--lang=")]
    return asked[-1] if asked and asked[-1] in LANGUAGES else None


def _translated(english: str) -> str:
    return spoken(_phrases()[english]) if english in _phrases() else english


@cache
def _phrases() -> dict[str, Phrase]:
    """What argparse says by itself, and the names of values in the help, by their English wording."""
    phrases = (
        say("argparse-usage"),
        say("argparse-positionals"),
        say("argparse-options"),
        say("argparse-help"),
        say("argparse-argument"),
        say("argparse-unrecognized"),
        say("argparse-conflict"),
        say("argparse-no-value"),
        say("argparse-required"),
        say("argparse-one-value"),
        say("argparse-some-values"),
        say("argparse-value"),
        say("argparse-choice"),
        say("BOARD"),
        say("BUTTONS"),
        say("DIR"),
        say("FILE"),
        say("LEVEL"),
        say("MAP"),
        say("NAME"),
        say("OUT"),
        say("POS"),
        say("RECORD"),
        say("WHICH"),
    )
    return {str(phrase): phrase for phrase in phrases}
