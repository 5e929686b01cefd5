"""Gives the same short names to things that can never meet."""

import array
import ast
import builtins
import io
import itertools
import keyword
import re
import string
from collections.abc import Iterable, Iterator

from firmware.app import GAMES

Trees = dict[str, ast.Module]  # by module

_PRIVATE = re.compile(r"_[A-Za-z]\w*")
_NAME_FIELDS = ("id", "attr", "name", "arg")
_FUNCTIONS = (ast.FunctionDef, ast.AsyncFunctionDef)
_BUILT_IN = (builtins, str, bytes, bytearray, list, dict, set, int, StopIteration, array.array, io.BytesIO)


def shorten_locals(trees: Trees) -> None:
    """An argument that any call names keeps its own name."""
    nodes = _nodes(trees.values())
    named = {node.arg for node in nodes if isinstance(node, ast.keyword)} | {"self"}
    inner = set()
    for function in nodes:
        if isinstance(function, _FUNCTIONS):
            inside = _nodes([*function.args.args, *function.body])
            if any(isinstance(node, (*_FUNCTIONS, ast.Lambda, ast.Global)) for node in inside):
                inner.update(inside)
            elif function not in inner:
                variables = [node for node in inside if isinstance(node, ast.Name | ast.arg)]
                taken = named | set(_names(inside))
                own = [name for name in _defined(variables) if name not in named]
                _rename(variables, own, (name for name in _short_names("") if name not in taken))


def shorten_private_names(trees: Trees) -> None:
    """A module shares its private names only with those whose classes it extends, or that extend its own."""
    bases = {ast.unparse(base) for tree in trees.values() for node in _classes(tree) for base in node.bases}
    defined = {node.name for tree in trees.values() for node in _classes(tree)}
    kin, groups = [], []
    for tree in trees.values():
        if any(node.name in bases or defined & set(map(ast.unparse, node.bases)) for node in _classes(tree)):
            kin.append(tree)
        else:
            groups.append([tree])
    for group in [kin, *groups]:
        nodes = _nodes(group)
        _rename(nodes, list(filter(_PRIVATE.fullmatch, _defined(nodes))), _short_names("_"))


def share_between_games(trees: Trees) -> None:
    """A name that one game defines, and that nothing else mentions, can be another game's too."""
    everything = _nodes(trees.values())
    fixed = {name for kind in _BUILT_IN for name in dir(kind)} | {
        part for path in trees for part in path.split(".")
    }
    fixed |= {
        node.value for node in everything if isinstance(node, ast.Constant) and isinstance(node.value, str)
    }
    fixed |= {node.arg or "" for node in everything if isinstance(node, ast.keyword)}
    fixed |= {alias.name for node in everything if isinstance(node, ast.Import) for alias in node.names}
    for game, _ in GAMES:
        own = [tree for module, tree in trees.items() if module.split(".")[1:3].count(game)]
        others = set(_names(_nodes(tree for tree in trees.values() if tree not in own)))
        nodes = _nodes(own)
        names = [
            name for name in _defined(nodes) if len(name) > 3 and name not in fixed and name not in others
        ]
        _rename(nodes, names, _short_names("G"))


def _nodes(roots: Iterable[ast.AST]) -> list[ast.AST]:
    return [node for root in roots for node in ast.walk(root)]


def _classes(tree: ast.Module) -> list[ast.ClassDef]:
    return [node for node in tree.body if isinstance(node, ast.ClassDef)]


def _names(nodes: Iterable[ast.AST]) -> Iterator[str]:
    return (name for node in nodes for field in _NAME_FIELDS if (name := getattr(node, field, None)))


def _defined(nodes: Iterable[ast.AST]) -> list[str]:
    """In order, once each."""
    giving = (
        node
        for node in nodes
        if isinstance(node, (*_FUNCTIONS, ast.ClassDef, ast.arg))
        or isinstance(getattr(node, "ctx", None), ast.Store)
    )
    return list(dict.fromkeys(_names(giving)))


def _rename(nodes: Iterable[ast.AST], names: list[str], new_names: Iterator[str]) -> None:
    new = dict(zip(names, new_names, strict=False))
    for node in nodes:
        for field in _NAME_FIELDS:
            if (name := getattr(node, field, None)) in new:
                setattr(node, field, new[name])


def _short_names(prefix: str) -> Iterator[str]:
    for length in itertools.count(1):
        for letters in itertools.product(string.ascii_lowercase, repeat=length):
            if not keyword.iskeyword(name := prefix + "".join(letters)):
                yield name
