"""The new-game screen, which asks who plays which colour, under which house rules and on which map."""

from engine.game import PERSON, Terms
from firmware.play.definition import VACANT
from firmware.screens.levels import as_stored, level_face, level_name
from firmware.screens.map_list import MapList
from firmware.ui.menu import Menu, Row

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from firmware.play.definition import GameDefinition
    from firmware.ui.context import AppContext


async def show_new_game(app: "AppContext", game: "GameDefinition") -> "Terms | None":
    kinds = [PERSON] + [level for level in game.levels if level <= game.highest_level(app)]
    kinds += [VACANT] if len(game.usual_seats) > 2 else []
    maps = MapList(app, game.name)
    questions = [(f"seat.{colour}", kinds) for colour in range(len(game.usual_seats))]
    questions += [(rule.name, list(rule.offered)) for rule in game.house_rules]
    usual_answers = list(game.usual_seats) + [rule.offered[0] for rule in game.house_rules]
    answers: dict[str, Any] = {"map": maps.preselected}
    for (name, values), usual in zip(questions, usual_answers):
        last = app.settings.choices.get(f"{game.name}.{name}", -1)
        answers[name] = {as_stored(value): value for value in values}.get(last, usual)
    questions.append(("map", list(range(len(maps.names)))))
    menu = Menu(app)
    while True:
        choice = await menu.choose(app.words("new"), _rows(app, game, answers, maps))
        if choice in ("", "start"):
            break
        chosen, players = _chosen_set(game, answers), len(_colours(game, answers))
        if choice == "rules":
            chosen = chosen + menu.turn if chosen >= 0 else min(0, menu.turn)
            answers.update(_rules_of_set(game, answers, chosen % len(game.rule_sets)))
            continue
        values = dict(questions)[choice]
        answers[choice] = values[(values.index(answers[choice]) + menu.turn) % len(values)]
        if len(_colours(game, answers)) != players:
            game.advise(answers, len(_colours(game, answers)))
            if chosen >= 0:
                answers.update(_rules_of_set(game, answers, chosen))
    if not choice:
        return None
    app.settings.choices.update(
        {f"{game.name}.{name}": as_stored(answer) for name, answer in answers.items()}
    )
    maps.remember(answers["map"])
    app.keep_settings()
    colours = _colours(game, answers)
    options = {rule.name: answers[rule.name] for rule in game.house_rules if answers[rule.name]}
    map_data = maps.read(answers["map"])
    return Terms(
        game.name, map_data, [answers[f"seat.{colour}"] for colour in colours], options, colours=colours
    )


def _colours(game: "GameDefinition", answers: "dict[str, int]") -> "list[int]":
    return [colour for colour in range(len(game.usual_seats)) if answers[f"seat.{colour}"] != VACANT]


def _rules_of_set(game: "GameDefinition", answers: "dict[str, int]", index: int) -> "dict[str, int]":
    """The answers as they would be under one of the game's sets of rules."""
    rules = dict(answers)
    rules.update({rule.name: rule.offered[0] for rule in game.house_rules})
    game.advise(rules, len(_colours(game, answers)))
    rules.update(game.rule_sets[index][1])
    return rules


def _chosen_set(game: "GameDefinition", answers: "dict[str, int]") -> int:
    """The set that the single rules add up to, or -1. So only those are stored, and the two never differ."""
    for index in range(len(game.rule_sets)):
        if _rules_of_set(game, answers, index) == answers:
            return index
    return -1


def _rows(app: "AppContext", game: "GameDefinition", answers: "dict[str, int]", maps: MapList) -> "list[Row]":
    words = app.words
    map_name = maps.names[answers["map"]]
    fault = "" if len(_colours(game, answers)) >= 2 else words("start.no")
    fault = fault if map_name else words("map.damaged", maps.files[answers["map"]])
    rows = [Row("start", words("start"), note=fault or words("start.note"), enabled=not fault)]
    for colour in range(len(game.usual_seats)):
        kind = answers[f"seat.{colour}"]
        key = "person" if kind == PERSON else "vacant" if kind == VACANT else "computer"
        note = words(f"level.{kind}" if key == "computer" else key + ".note")
        value = level_name(words, kind) if key == "computer" else words(key)
        rows.append(Row(f"seat.{colour}", words(f"name.{colour}"), value, note))
        rows[-1].icon, rows[-1].face = game.icon(colour), level_face(words, kind)
    if game.rule_sets:
        chosen = _chosen_set(game, answers)
        name = game.rule_sets[chosen][0] if chosen >= 0 else "players-own"
        rows.append(Row("rules", words("rules"), words(name), words(name + ".note")))
    for rule in game.house_rules:
        name = rule.name
        value = words.find(f"{name}.{answers[name]}") or str(answers[name])
        rows.append(Row(name, words(name), value, words(name + ".note")))
    # Each further built-in map has a note of its own, under its place in the list.
    note = words.find(f"map.{game.name}.{answers['map']}") if answers["map"] else words("map.built-in")
    if not map_name:
        return rows + [Row("map", words("map"), words("map.unreadable"), fault)]
    if not note:
        return rows + [Row("map", words("map"), map_name, words("map.own"))]
    return rows + [Row("map", words("map"), words.find("place." + map_name) or map_name, note)]
