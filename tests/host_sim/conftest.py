import io

import pytest

from host_sim.cli import main


@pytest.fixture
def cli(capsys, monkeypatch, tmp_path):
    """Runs a command in an empty folder, checks its status, and returns what it printed there."""
    monkeypatch.chdir(tmp_path)

    def run(words, *more, stdin="", status=0):
        data = stdin if isinstance(stdin, bytes) else stdin.encode()
        monkeypatch.setattr("sys.stdin", io.TextIOWrapper(io.BufferedReader(io.BytesIO(data))))
        returned = main([*words.split(), *map(str, more)])
        run.printed = capsys.readouterr()
        assert returned == status, run.printed.err
        return run.printed.err if status else run.printed.out

    return run
