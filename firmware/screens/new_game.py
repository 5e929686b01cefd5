"""Agreeing on a new game: who plays which colour, the house rules and the map.

A game's `offer` module gives SEATS (who takes each colour at first), LEVELS, HOUSE_RULES (each with
the values on offer, where 0 is off), `top_level(app)`, `icon(colour)` and `advise(answers, players)`.
"""

import json

from engine.const import const
from engine.game import PERSON, Terms
from firmware.screens.set_aside import set_aside
from firmware.storage.envelope import Unreadable
from firmware.ui.dialogs import ask
from firmware.ui.menu import Menu, Row

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from firmware.app import App
    from firmware.play.box import Box

VACANT = const(9)  # a colour that nobody takes


async def run(box: "Box") -> "Terms | None":
    """A game in progress gives way only if the player says so, and an unreadable one never does."""
    app, save = box.app, box.save()
    terms = await _agree_terms(app, box.game, box.offer)
    if terms and save.exists():
        if not await ask(app, app.shown, app.words("replace")):
            return None
        try:
            save.read()
        except (Unreadable, OSError) as error:
            await set_aside(app, save, "save", error)
    return terms


async def _agree_terms(app: "App", game: str, offer: "Any") -> "Terms | None":
    kinds = list(range(offer.top_level(app) + 1)) + ([VACANT] if len(offer.SEATS) > 2 else [])
    maps = _maps(app, game)
    questions = [(f"seat.{colour}", kinds) for colour in range(len(offer.SEATS))]
    questions += list(offer.HOUSE_RULES) + [("map", list(range(len(maps))))]
    answers = {}
    for (name, values), usual in zip(questions, _usual_answers(offer)):
        last = app.settings.choices.get(f"{game}.{name}")
        answers[name] = last if last in values else usual
    menu = Menu(app)
    while True:
        choice = await menu.choose(app.words("new"), _rows(app, offer, answers, maps))
        if choice in ("", "start"):
            break
        values, players = dict(questions)[choice], len(_colours(offer, answers))
        answers[choice] = values[(values.index(answers[choice]) + menu.turn) % len(values)]
        if len(_colours(offer, answers)) != players:
            offer.advise(answers, len(_colours(offer, answers)))
    if not choice:
        return None
    app.settings.choices.update({f"{game}.{name}": answer for name, answer in answers.items()})
    app.keep_settings()
    colours = _colours(offer, answers)
    options = {name: answers[name] for name, _ in offer.HOUSE_RULES if answers[name]}
    map_data = app.platform.assets.read(maps[answers["map"]][0]) or b""
    return Terms(game, map_data, [answers[f"seat.{colour}"] for colour in colours], options, colours=colours)


def _usual_answers(offer: "Any") -> "list[int]":
    seats = [VACANT if seat is None else seat for seat in offer.SEATS]
    return seats + [values[0] for _, values in offer.HOUSE_RULES] + [0]


def _colours(offer: "Any", answers: "dict[str, int]") -> "list[int]":
    return [colour for colour in range(len(offer.SEATS)) if answers[f"seat.{colour}"] != VACANT]


def _maps(app: "App", game: str) -> "list[tuple[str, str]]":
    """Each map's asset and name, the built-in one first."""
    assets = app.platform.assets
    names = [f"map-{game}"] + sorted(name for name in assets.names() if name.startswith(f"map-own-{game}-"))
    return [(name, json.loads(assets.read(name) or b"")["name"]) for name in names]


def _rows(app: "App", offer: "Any", answers: "dict[str, int]", maps: "list[tuple[str, str]]") -> "list[Row]":
    words = app.words
    enough = len(_colours(offer, answers)) >= 2
    rows = [Row("start", words("start"), note=words("start.note" if enough else "start.no"), enabled=enough)]
    for colour in range(len(offer.SEATS)):
        kind = answers[f"seat.{colour}"]
        key = "person" if kind == PERSON else "vacant" if kind == VACANT else "computer"
        note = words(f"level.{kind}" if key == "computer" else key + ".note")
        rows.append(Row(f"seat.{colour}", words(f"name.{colour}"), words(key, kind), note))
        rows[-1].icon = offer.icon(colour)
    for name, _ in offer.HOUSE_RULES:
        value = words.find(f"{name}.{answers[name]}") or str(answers[name])
        rows.append(Row(name, words(name), value, words(name + ".note")))
    name = maps[answers["map"]][1]
    if answers["map"]:
        return rows + [Row("map", words("map"), name, words("map.own"))]
    return rows + [Row("map", words("map"), words.find("place." + name) or name, words("map.built-in"))]
