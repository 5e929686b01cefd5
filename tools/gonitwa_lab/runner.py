"""Hands jobs to MicroPython's unix port, where viper plays the same games some twenty times as fast."""

import json
import os
import shutil
import subprocess
from collections.abc import Callable
from pathlib import Path
from typing import Any

SECOND_MAP = Path(__file__).with_name("second.toml")
MICROPYTHON = shutil.which(os.environ.get("MICROPYTHON", "micropython"))
SLOW = (
    "MicroPython's unix port is not on PATH, nor named by MICROPYTHON: this will take twenty times as long."
)


def run(task: Callable[[dict[str, Any]], Any], job: dict[str, Any]) -> Any:
    """Do a task, which is a function in a module of this package."""
    if not MICROPYTHON:
        return task(job)
    module = task.__module__
    script = f"import {module}, tools.gonitwa_lab.games as games; games.serve({module}.__dict__)"
    done = subprocess.run(
        [MICROPYTHON, "-X", "heapsize=8M", "-c", script],
        input=json.dumps([task.__name__, job]) + "\n",
        cwd=Path(__file__).parents[2],
        capture_output=True,
        encoding="utf-8",
    )
    if done.returncode:
        raise RuntimeError(f"MicroPython failed on seed {job['seed']}:\n{done.stdout}{done.stderr}")
    return json.loads(done.stdout)
