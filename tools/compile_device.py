"""Compiles all device code with mpy-cross, as a check that MicroPython can read it."""

import sys

from host_sim.deploy.build.modules import compile_module, sources


def main() -> int:
    modules = sources("engine") | sources("firmware") | sources("boards")
    size = faults = 0
    for path, text in modules.items():
        try:
            size += len(compile_module(path, text))
        except SyntaxError as error:
            print(error, file=sys.stderr)
            faults += 1
    print(f"{len(modules) - faults} of {len(modules)} modules compile, to {size / 1024:.0f} KB")
    return 1 if faults else 0


if __name__ == "__main__":
    sys.exit(main())
