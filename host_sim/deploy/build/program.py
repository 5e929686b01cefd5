"""Turns the source of a whole program into the source that is shipped.

The result does what the source does, and nothing in it is renamed. Code for which that cannot be promised
raises UnsafeCode, which names the file, the line and the cause.
"""

import ast

from host_sim.deploy.build.constants import CONST_MODULE
from host_sim.deploy.build.inlining import VIPER_MODULE, inline_constants
from host_sim.deploy.build.parsed_module import Module, imported_by
from host_sim.deploy.build.stripping import strip
from host_sim.deploy.build.unparse import unparse_in_place


def shipped_source(sources: dict[str, str], viper: bool) -> dict[str, str]:
    """Both dictionaries hold texts by path. `viper` says whether the runtime compiles to machine code."""
    modules = {module.name: module for module in map(Module, sources, sources.values())}
    for module in modules.values():
        strip(module, viper)
    for_type_checkers = {name for name, module in modules.items() if _imports_typing(module)}
    modules = {name: module for name, module in modules.items() if name not in for_type_checkers}
    wanted = inline_constants(modules)
    for module in modules.values():
        for node in ast.walk(module.tree):
            names = imported_by(node)
            wanted.update(names)
            for name in for_type_checkers.intersection(names):
                raise module.refusal(node, f"{name} needs `typing`, so import it under `if TYPE_CHECKING:`")
    return {
        module.path: unparse_in_place(module.tree)
        for name, module in modules.items()
        if name in wanted
        or module.is_package
        or (module.tree.body and name not in (CONST_MODULE, VIPER_MODULE))
    }


def _imports_typing(module: Module) -> bool:
    """No handheld has `typing`, so only type checkers can read such a module."""
    return any("typing" in imported_by(statement) for statement in module.tree.body)
