"""Which pawns are in danger."""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from engine.gonitwa.rules import Position


def exposed(position: "Position", side: int) -> "list[int]":
    """The pawns of a side that the other could take if it were to move, at once or further on in a chain."""
    reached = list(position.pawns[1 - side])
    attackers = len(reached)
    for field in reached:
        for target in position.board.arrows[field]:
            if position.cells[target] == side and target not in reached:
                reached.append(target)
    return reached[attackers:]


def threat_to(position: "Position", field: int) -> "list[int]":
    """A chain that would take the pawn on this field, from the attacker on. It is empty if there is none.

    It goes the shortest way to that pawn, and then on for as long as it can.
    """
    cells, side = position.cells, position.cells[field]
    chains, reached = [[attacker] for attacker in sorted(position.pawns[1 - side])], []
    for chain in chains:
        for target in position.board.arrows[chain[-1]]:
            if cells[target] == side and target not in reached:
                reached.append(target)
                chains.append(chain + [target])
        if chain[-1] == field:
            while ahead := [
                at for at in position.board.arrows[chain[-1]] if cells[at] == side and at not in chain
            ]:
                chain.append(ahead[0])
            return chain
    return []
