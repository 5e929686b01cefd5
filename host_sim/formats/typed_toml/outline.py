"""Finds the statements of a TOML text, sound or not, and the line of each key and list item.

tomli keeps no positions, and refuses some things that people type. So each statement is also rewritten for
it, line for line: a key with Polish letters gets quotes, and curly quotes and minus signs become plain.
"""

import re
import secrets
from dataclasses import dataclass, field

from host_sim.formats.messages.faults import Keys
from host_sim.formats.typed_toml.decimal_comma import breaks_the_syntax

# A text that begins so stands for a list with decimal commas that is not valid TOML. Nobody can type it.
GARBLED = secrets.token_hex()
DEEPEST = 16  # keys and list items on the way to a value; tomli takes quadratic time over long ways

# An open string ends with its line, so that no text is scanned twice.
_ONE_LINE_TEXT = r"""  "(?:[^"\\\n]|\\.)*+"?  |  '[^'\n]*+'?  """
_QUOTES = re.compile(rf"""\#.* | {_ONE_LINE_TEXT} | [“”„]([^“”„"\n]*)[“”"] | [‘’‚]([^‘’‚'\n]*)[‘’']""", re.X)
_TOKEN = re.compile(
    r'''  \#.*  |  """(?:[^"\\]|\\[\s\S]?|"(?!""))*+"{0,5}  '''
    r"""| '''(?:[^']|'(?!''))*+'{0,5} """
    rf"""| {_ONE_LINE_TEXT} | [^][{{}}=,.\#"' \t\n]+ | [ \t]+ | [\s\S]""",
    re.X,
)
_CLOSERS = {"[": "]", "{": "}"}
_LETTERS = re.compile(r"[\w\u0300-\u036f-]+")
_ODD_MINUS = re.compile(r"^[\u2010-\u2015\u2212](?=[0-9])")


@dataclass
class Statement:
    """A `key = value` or a `[header]`, with all its lines. A blank line or a comment counts as one too."""

    first_line: int
    last_line: int = 0
    text: str = ""  # as tomli gets it
    key: str = ""  # what stands before the = in that text, if it is an assignment
    typed_key: str = ""
    is_header: bool = False
    unclosed: str = ""  # the first bracket or quote that is never closed
    breaks_off: bool = False  # It ends in a comma or the like, so the next line may belong to it.
    repeated: tuple[int, str] | None = None  # the line and name of a key that stands twice in its braces


@dataclass
class _Bracket:
    sign: str
    keys: Keys
    start: int  # the number of its token
    paired: bool
    items: int = 0
    is_flat: bool = True
    assigned: set[Keys] = field(default_factory=set)


class TooDeep(Exception):
    def __init__(self, line: int, by_dots: bool) -> None:
        self.line = line
        self.by_dots = by_dots  # or else by brackets


class Outline:
    def __init__(self, lines: list[str]) -> None:
        self.statements: list[Statement] = []
        self.lines: dict[Keys, int] = {}
        self.lists: dict[Keys, str] = {}  # the text of each list that holds no other
        self._tokens = _TOKEN.findall("".join(f"{_QUOTES.sub(_straighten, line)}\n" for line in lines))
        self._paired = _paired_brackets(self._tokens)
        self._next = 0
        self._line = 1
        self._table: Keys = ()
        self._entries: dict[Keys, int] = {}  # the last index of each [[array]] so far
        while self._next < len(self._tokens):
            self._read_statement()

    def _read_statement(self) -> None:
        statement, start = Statement(self._line), self._next
        self._skip_spaces()
        keys: Keys = ()
        if self._tokens[self._next] == "[":
            self._read_header()
            statement.is_header = self._tokens[self._next] == "]" and bool(self._table)
        elif (key := self._read_key()) and self._tokens[self._next] == "=":
            keys = self._note(self._table, key)
            statement.key, statement.typed_key = "".join(self._tokens[start : self._next]), ".".join(key)
        self._read_rest(statement, keys)
        statement.last_line, statement.text = self._line, "".join(self._tokens[start : self._next])
        self.statements.append(statement)
        self._next += 1
        self._line += 1

    def _read_header(self) -> None:
        is_array = self._tokens[self._next + 1] == "["
        self._next += 1 + is_array
        key = self._read_key()
        self._table = ()
        for number, part in enumerate(key, 1):
            table = (*self._table, part)
            if is_array and number == len(key):
                self._entries[table] = self._entries.get(table, -1) + 1
            self._table = (*table, self._entries[table]) if table in self._entries else table
        self._note((), self._table)

    def _read_key(self) -> tuple[str, ...]:
        """Read the parts of a dotted key, and quote those that need it."""
        parts = []
        while True:
            self._skip_spaces()
            token = self._tokens[self._next]
            if token[0] in "\"'" and "\n" not in token:
                parts.append(token[1:-1])
            elif _LETTERS.fullmatch(token):
                parts.append(token)
                self._tokens[self._next] = token if token.isascii() else f'"{token}"'
            else:
                break
            self._next += 1
            self._skip_spaces()
            if self._tokens[self._next] != ".":
                break
            self._next += 1
        if len(parts) > DEEPEST // 2:
            raise TooDeep(self._line, by_dots=True)
        return tuple(parts)

    def _read_rest(self, statement: Statement, keys: Keys) -> None:
        """Read up to the first line's end that lies outside all the brackets that are closed somewhere."""
        brackets: list[_Bracket] = []
        last = ""
        while self._next < len(self._tokens):
            token = self._tokens[self._next]
            if token == "\n" and not any(bracket.paired for bracket in brackets):
                break
            if token[0] not in " \t\n#":
                if brackets and last in ("[", "{", ",") and token not in ("]", "}"):
                    start = self._next
                    keys, last = self._begin_item(statement, brackets[-1]), "="
                    if self._next > start:
                        continue
                self._take(statement, brackets, keys)
                last = token
            self._line += token.count("\n")
            self._next += 1
        statement.unclosed = statement.unclosed or (brackets[0].sign if brackets else "")
        swallows_the_rest = self._next == len(self._tokens)  # as three quotes do that are never closed
        statement.breaks_off = swallows_the_rest or last in ("[", "{", ",") or bool(brackets and last == "=")

    def _begin_item(self, statement: Statement, bracket: _Bracket) -> Keys:
        if bracket.sign == "[":
            bracket.items += 1
            return self._note(bracket.keys, (bracket.items - 1,))
        key = self._read_key()
        if key in bracket.assigned and not statement.repeated:
            statement.repeated = self._line, ".".join(key)
        bracket.assigned.add(key)
        return self._note(bracket.keys, key)

    def _take(self, statement: Statement, brackets: list[_Bracket], keys: Keys) -> None:
        token = self._tokens[self._next]
        if token in _CLOSERS:
            if len(brackets) == DEEPEST:
                raise TooDeep(self._line, by_dots=False)
            if brackets:
                brackets[-1].is_flat = False
            brackets.append(_Bracket(token, keys, self._next, self._next in self._paired))
        elif token in ("]", "}"):
            if any(_CLOSERS[bracket.sign] == token for bracket in brackets):
                while _CLOSERS[(closed := brackets.pop()).sign] != token:
                    pass
                if token == "]" and closed.is_flat:
                    self._keep_list(closed)
        elif token[0] in "\"'":
            quotes = token[:3] if token[:3] in ('"""', "'''") else token[0]
            if not token[len(quotes) :].endswith(quotes):
                statement.unclosed = statement.unclosed or token[0]
        else:
            self._tokens[self._next] = _ODD_MINUS.sub("-", token)

    def _keep_list(self, bracket: _Bracket) -> None:
        tokens = self._tokens[bracket.start : self._next + 1]
        typed = " ".join("".join(token for token in tokens if token[0] != "#").split())
        self.lists[bracket.keys] = typed
        if breaks_the_syntax(typed):
            stand_in = f'"{GARBLED}{typed.replace(chr(34), chr(39))}"' + "\n" * tokens.count("\n")
            self._tokens[bracket.start : self._next + 1] = [stand_in] + [" "] * (len(tokens) - 1)

    def _note(self, start: Keys, more: Keys) -> Keys:
        keys = start + more
        if len(keys) > DEEPEST:
            raise TooDeep(self._line, by_dots=len(more) > 1)
        for length in range(len(start) + 1, len(keys) + 1):
            self.lines.setdefault(keys[:length], self._line)
        return keys

    def _skip_spaces(self) -> None:
        self._next += self._tokens[self._next][0] in " \t"


def _straighten(text: re.Match[str]) -> str:
    """Replace a word processor's quotes around a string with straight ones. Quotes inside a string stay."""
    if text[1] is not None:
        return f'"{text[1]}"'
    return text[0] if text[2] is None else f"'{text[2]}'"


def _paired_brackets(tokens: list[str]) -> set[int]:
    """The numbers of the opening brackets that are closed."""
    paired = set()
    open_ones: dict[str, list[int]] = {"]": [], "}": []}
    for number, token in enumerate(tokens):
        if token in _CLOSERS:
            open_ones[_CLOSERS[token]].append(number)
        elif open_ones.get(token):
            paired.add(start := open_ones[token].pop())
            others = open_ones["]" if token == "}" else "}"]
            while others and others[-1] > start:
                others.pop()
    return paired
