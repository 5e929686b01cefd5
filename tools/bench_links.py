"""How long the links of a game with a distant friend are.

python -m tools.bench_links
"""

from engine.gonitwa.rules import BLACK, WHITE
from engine.match import Match
from host_sim.games.gonitwa.friends.game import ID_BYTES, SALT_BYTES, Game, seal_of
from host_sim.games.gonitwa.friends.link import write_link
from host_sim.maps import load_map
from tools.staged_games import dragged_out_gonitwa, on_largest_map

_ADDRESS = "https://example.org/prl-pocket/"


def length(match: Match, plies: int | None) -> int:
    """Of the link after so many plies, or else of the invitation. Both names have ten Polish letters."""
    position, count = match.opening.copy(), 0
    while position.setting_up or position.plies < (plies or 0):  # type: ignore[attr-defined]
        position.apply(match.tape[count])
        count += 1
    actions, game_id, salt = bytes(match.actions[:count]), bytes(ID_BYTES), bytes(SALT_BYTES)
    set_ups = actions[:15], actions[15:30] * (plies is not None)
    seal, names = seal_of(game_id, salt, set_ups[WHITE]), ("ż" * 10, "ź" * 10)
    game = Game(game_id, names, {}, match.terms.map_data, seal, salt, set_ups, actions[30:])
    return len(_ADDRESS + write_link(game, BLACK if plies else WHITE, load_map("gonitwa").data))


def main() -> None:
    long_game = dragged_out_gonitwa(900)
    print("| link | characters |\n| --- | --- |")
    print(f"| an invitation | {length(long_game, None)} |")
    print(f"| an invitation to the largest map | {length(on_largest_map('gonitwa'), None):,} |")
    for plies in (100, 400):
        print(f"| after {plies} plies | {length(long_game, plies)} |")


if __name__ == "__main__":
    main()
