"""Counts how often each face of the die has come."""

from engine.zysk.actions import DIE


def count_faces(actions: "bytearray | bytes") -> "list[int]":
    return [actions.count(bytes((DIE + pips,))) for pips in range(1, 7)]
