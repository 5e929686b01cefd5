"""The host lists its games once, and its shared code names none of them."""

import subprocess
import sys
from pathlib import Path

import firmware.app
from engine.gonitwa import opponent, rules
from engine.zysk import trader
from host_sim.games.game_list import GAMES

HOST = Path(__file__).parents[2] / "host_sim"
# The second describes the files that version 1.0.0 wrote.
MAY_NAME_GAMES = (
    "games/game_list.py",
    "deploy/install/first_release.py",
    *(f"games/{name}/" for name in GAMES),
)


def test_the_host_and_the_firmware_list_the_same_games():
    listed = {name: load() for name, load, _ in firmware.app.GAMES}
    assert {game.firmware.name: type(game.firmware) for game in GAMES.values()} == listed


def test_no_shared_code_names_a_game():
    sources = {path.relative_to(HOST).as_posix(): path.read_text("utf-8") for path in HOST.rglob("*.py")}
    naming = [path for path, text in sources.items() if any(name in text.lower() for name in GAMES)]
    assert "games/game_list.py" in naming
    assert [path for path in naming if not path.startswith(MAY_NAME_GAMES)] == []


def test_the_definitions_agree_with_the_engine():
    assert (GAMES["gonitwa"].levels, GAMES["zysk"].levels) == (
        tuple(opponent.SKILLS),
        tuple(range(1, trader.LEVELS + 1)),
    )
    assert GAMES["gonitwa"].house_rules["pawns"] == rules.FULL_ARMY - 1


def test_a_command_that_draws_nothing_loads_no_slow_library():
    script = "import sys, host_sim.cli; host_sim.cli.main(['map', 'check', 'zysk']); print(*sys.modules)"
    done = subprocess.run([sys.executable, "-c", script], cwd=HOST.parent, capture_output=True, text=True)
    loaded = set(done.stdout.split())
    assert "host_sim.cli" in loaded and not loaded & {"PIL", "pygame", "mpremote", "filelock", "tqdm"}
