"""Finds which places of a map can be reached from a given one."""


def reachable(start: int, links: list[list[int]]) -> set[int]:
    seen, frontier = {start}, [start]
    while frontier:
        for onward in links[frontier.pop()]:
            if onward not in seen:
                seen.add(onward)
                frontier.append(onward)
    return seen
