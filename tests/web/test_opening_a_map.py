"""What the front page's Python does with a map that the owner opens, or sends from the tracer."""

import pytest

from host_sim.formats.stored_games import read_game
from host_sim.maps import load_map
from tests.samples import SAMPLES
from tests.web.visitor import Visitor
from tools.tour import chosen_row


@pytest.mark.parametrize(("name", "opponent"), [("trap.toml", "Black"), ("zysk-traced.toml", "Blue")])
def test_the_owner_chooses_the_opponent_before_a_game_begins_on_their_map(tmp_path, name, opponent):
    path, seats = SAMPLES / "maps" / name, []
    board = load_map(str(path))
    for changed_rows in ([], [opponent]):
        visitor = Visitor(tmp_path)
        assert visitor.open({name: path.read_bytes()}) is None
        assert "New game" in visitor.text and f"{board.game}.log" not in visitor.stored
        for row in (*changed_rows, chosen_row(visitor.app)):
            visitor.choose(row)
        terms = read_game(visitor.app.platform.store, board.game)[0]
        assert terms.map_data == board.data
        seats.append(terms.seats)
    assert seats[0][0] == seats[1][0] and seats[0][1] != seats[1][1]
