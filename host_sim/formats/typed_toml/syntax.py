"""Turns tomli's complaints, which are in English and made for programmers, into causes of our own."""

import re

import tomli

from host_sim.formats.messages.phrases import Phrase, quote, say
from host_sim.formats.typed_toml.outline import Statement

_Cause = tuple[Phrase, Phrase | str]  # with a hint

_OPEN_LIST = say("syntax-open-list"), say("hint-comma")
_OPEN_BRACES = say("syntax-open-braces"), say("hint-comma")
_OPEN_TEXT = say("syntax-open-text"), ""
_CAUSES: dict[str, _Cause] = {  # by how the complaint begins
    "Invalid value|Invalid date": (say("syntax-value"), say("hint-quotes")),
    "Unclosed array": _OPEN_LIST,
    "Unclosed inline table": _OPEN_BRACES,
    r"Unterminated string|Expected \"'|.* character '\\n'": _OPEN_TEXT,
    "Expected ']": (say("syntax-open-header"), say("hint-header")),
    "Expected '='": (say("syntax-no-equals"), ""),
    "Invalid statement|Invalid initial character": (say("syntax-no-key"), ""),
    "Expected newline": (say("syntax-leftover"), ""),
    "Unescaped|Invalid hex|Escaped character": (say("syntax-backslash"), say("hint-backslash")),
    "Illegal character|Found invalid character": (say("syntax-character"), ""),
}
_CURLY_QUOTE = re.compile("[“”„‘’]")
_IN_A_VALUE = ("Invalid value", "Unclosed", "Expected newline")


def is_repetition(error: tomli.TOMLDecodeError) -> bool:
    return error.msg.startswith(("Cannot", "Duplicate"))


def syntax_fault(error: tomli.TOMLDecodeError, statement: Statement, lines: list[str]) -> tuple[int, Phrase]:
    """The line to mend, and what is wrong in it."""
    if is_repetition(error):
        header = lines[statement.first_line - 1].partition("#")[0].strip()
        number, key = statement.repeated or (statement.first_line, statement.typed_key or header)
        return number, say("key-twice", key=quote(key))
    if error.lineno > statement.last_line or error.pos >= len(error.doc):
        number = statement.first_line
        cause, hint = {"[": _OPEN_LIST, "{": _OPEN_BRACES}.get(statement.unclosed, _OPEN_TEXT)
    else:
        number = min(error.lineno, len(lines))
        cause, hint = _cause(error)
        if error.msg.startswith("Unclosed") and not _before(error).strip():  # the line before lacks its end
            earlier = range(number - 1, statement.first_line - 1, -1)
            number = next((line for line in earlier if lines[line - 1].partition("#")[0].strip()), number)
    line = lines[number - 1].strip()
    if _CURLY_QUOTE.match(error.doc, error.pos) or (
        (cause, hint) == _OPEN_TEXT and _CURLY_QUOTE.search(line)
    ):
        hint = say("hint-straight-quotes")
    elif line.startswith("```"):
        hint = say("hint-fence")
    return number, say("syntax", cause=cause, text=quote(line), hint=hint)


def _cause(error: tomli.TOMLDecodeError) -> _Cause:
    if error.msg.startswith(_IN_A_VALUE):
        found = error.doc[error.pos : error.pos + 2]
        follows_digit = _before(error).rstrip()[-1:].isdigit()
        touches_digit = _before(error)[-1:].isdigit()
        is_unit = follows_digit and re.match(r"(?:[cm]m|px)\b", error.doc[error.pos : error.pos + 3])
        if is_unit or re.match(r"[\w.]" if touches_digit else r"\.[0-9]", found):
            return say("syntax-number"), say("hint-number")
        if found.startswith("("):
            return say("syntax-value"), say("hint-square-brackets")
    known = (cause for start, cause in _CAUSES.items() if re.match(start, error.msg))
    return next(known, (say("syntax-other"), ""))


def _before(error: tomli.TOMLDecodeError) -> str:
    """What stands before the error in its line."""
    return error.doc[error.pos - error.colno + 1 : error.pos]
