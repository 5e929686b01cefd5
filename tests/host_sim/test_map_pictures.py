"""`map show` draws any board in its true proportions, with every name and arrowhead in plain sight."""

import math
from functools import cache
from itertools import combinations

import pytest
from PIL import ImageColor

from host_sim.games.drawing.map_geometry import Box, Mark, Scatter, bearing, between, steps_along
from host_sim.games.drawing.map_sheet import INK, PAPER, MapSheet
from host_sim.games.drawing.map_type import text_width
from host_sim.games.gonitwa import map_picture as gonitwa_picture
from host_sim.games.gonitwa import map_picture_plan as gonitwa
from host_sim.games.zysk import map_picture as zysk_picture
from host_sim.games.zysk import map_picture_plan as zysk
from tests.host_sim.picture_boards import GONITWA, ZYSK, board, sea

every_gonitwa = pytest.mark.parametrize("name", GONITWA)
every_zysk = pytest.mark.parametrize("name", ZYSK)


@cache
def gonitwa_plan(name):
    compiled = GONITWA[name]()
    return compiled, gonitwa.plan_picture(compiled)


@cache
def zysk_plan(name):
    compiled = ZYSK[name]()
    return compiled, zysk.plan_picture(compiled, "pl")


@pytest.fixture
def written(monkeypatch):
    """The words and the size of each text that is drawn."""
    texts, draw = [], MapSheet.text

    def text(sheet, at, words, size, *anchor):
        texts.append((words, size))
        draw(sheet, at, words, size, *anchor)

    monkeypatch.setattr(MapSheet, "text", text)
    return texts


def is_in(mark, point, margin=0):
    return math.dist(mark.at, point) < mark.edge(bearing(mark.at, point)) + margin


def is_within(frame, points):
    return all(frame.nearest(point) == point for point in points)


def outline(triangle):
    return steps_along([*triangle, triangle[0]], 1)


def assert_in_proportion(typed, drawn, sheet):
    """Distances agree with one scale, but for the rounding to a sheet of whole numbers."""
    pairs = [(math.dist(typed[a], typed[b]), a, b) for a, b in combinations(range(len(typed)), 2)]
    longest, a, b = max(pairs)
    across = math.dist(drawn[a], drawn[b])
    for distance, a, b in pairs:
        assert math.dist(drawn[a], drawn[b]) / across == pytest.approx(distance / longest, abs=3 / sheet)
    for axis in 0, 1:
        order = sorted(range(len(typed)), key=lambda place: typed[place][axis])
        assert [drawn[place][axis] for place in order] == sorted(place[axis] for place in drawn)


def assert_labels_are_clear(labelled, marks, frame):
    for (_, one), (_, other) in combinations(labelled, 2):
        assert not one.box.meets(other.box)
    for owner, label in labelled:
        assert is_within(frame, label.box.corners)
        assert not any(label.box.meets(mark.box) for mark in marks)
        assert is_in(owner, label.leader[0], 0.01) and is_within(label.box, label.leader[1:])


@every_gonitwa
def test_gonitwa_keeps_its_proportions(name):
    compiled, plan = gonitwa_plan(name)
    typed = list(zip(compiled["columns"], compiled["rows"], strict=True))
    assert_in_proportion(typed, [field.mark.at for field in plan.fields], 999)
    assert 1300 <= max(plan.frame.width, plan.frame.height) <= 8000
    assert plan.frame.width * plan.frame.height < 16e6


def test_the_unit_and_origin_change_nothing_in_gonitwa():
    compiled = GONITWA["rings"]()
    moved = compiled | {
        "columns": [2 * x + 31 for x in compiled["columns"]],
        "rows": [2 * y + 170 for y in compiled["rows"]],
    }
    assert gonitwa_picture.map_picture(moved, "en") == gonitwa_picture.map_picture(compiled, "en")


@every_gonitwa
def test_every_id_is_legible_and_covers_nothing(name):
    compiled, plan = gonitwa_plan(name)
    marks = [field.mark for field in plan.fields]
    assert [field.id for field in plan.fields] == compiled["ids"].split()
    for one, other in combinations(marks, 2):
        assert math.dist(one.at, other.at) > one.reach + other.reach
    for field in plan.fields:
        assert field.type_size >= 13 and is_within(plan.frame, field.mark.box.corners)
        width, (x, y) = text_width(field.id, field.type_size), field.mark.at
        if field.label:
            assert field.label.box.width > width
        else:
            assert is_in(field.mark, (x + width / 2, y + field.type_size / 3))
    labelled = [(field.mark, field.label) for field in plan.fields if field.label]
    assert_labels_are_clear(labelled, marks, plan.frame)
    heads = Scatter(point for link in plan.links for head in link.heads.values() for point in outline(head))
    assert not any(any(heads.inside(label.box)) for _, label in labelled)


def test_only_crowded_fields_have_their_ids_beside_them():
    _, plan = gonitwa_plan("uneven")
    assert [bool(field.label) for field in plan.fields] == [True] * 20 + [False] * 30


def test_a_mistyped_place_leaves_every_id_clear():
    plan = gonitwa.plan_picture(board([(x, y) for x in range(8) for y in range(5)] + [(999, 999)]))
    labelled = [(field.mark, field.label) for field in plan.fields if field.label]
    assert len(labelled) == 40 and plan.cramped
    assert_labels_are_clear(labelled, [field.mark for field in plan.fields], plan.frame)


@every_gonitwa
def test_each_arrow_has_one_head_which_touches_its_field(name):
    compiled, plan = gonitwa_plan(name)
    drawn = [(sum(link.ends) - target, target) for link in plan.links for target in link.heads]
    typed = [(field, target) for field, targets in enumerate(compiled["arrows"]) for target in targets]
    assert sorted(drawn) == sorted(typed) and not plan.cramped
    for link in plan.links:
        for target, (tip, *barbs) in link.heads.items():
            mark = plan.fields[target].mark
            assert is_in(mark, tip, 0.01) and math.dist(tip, between(*barbs, 0.5)) >= 12
        for end, point in zip(link.ends, (link.line[0], link.line[-1]), strict=True):
            assert is_in(plan.fields[end].mark, point, 0.01) or math.dist(point, link.heads[end][0]) < 30


@every_gonitwa
def test_no_head_is_hidden_by_a_field_or_another_head(name):
    _, plan = gonitwa_plan(name)
    earlier = Scatter()
    for head in (head for link in plan.links for head in link.heads.values()):
        points = outline(head)
        marks = [field.mark for field in plan.fields if math.dist(field.mark.at, head[0]) < 250]
        assert not any(is_in(mark, point, -0.01) for mark in marks for point in points)
        assert not any(earlier.near(point, 1) for point in points)
        earlier.add(points)


@every_gonitwa
def test_arrows_go_round_other_fields_and_stay_in_the_picture(name):
    _, plan = gonitwa_plan(name)
    for link in plan.links:
        assert is_within(plan.frame, link.line)
        points = Scatter(steps_along(link.line, 3))
        for number, field in enumerate(plan.fields):
            if number not in link.ends:
                assert not any(
                    is_in(field.mark, point, 3) for point in points.inside(field.mark.box.grown(3))
                )


def test_arrows_with_a_clear_way_are_straight():
    _, plan = gonitwa_plan("rings")
    for link in plan.links:
        start, end = (plan.fields[field].mark.at for field in link.ends)
        for point in link.line:
            assert math.dist(start, point) + math.dist(point, end) == pytest.approx(math.dist(start, end))


def test_an_arrow_along_a_strip_stays_near_it():
    assert gonitwa_plan("strip")[1].frame.height < 900


def test_each_zone_has_a_shape_of_its_own():
    compiled, plan = gonitwa_plan("rings")
    pairs = {(zone, field.mark.shape) for zone, field in zip(compiled["zones"], plan.fields, strict=True)}
    assert len(pairs) == len({shape for _, shape in pairs}) == 3


def test_the_heads_are_painted_where_the_plan_puts_them():
    compiled, plan = gonitwa_plan("rings")
    picture = gonitwa_picture.map_picture(compiled, "en")
    top = plan.frame.bottom - picture.height
    for link in plan.links:
        for tip, *barbs in link.heads.values():
            x, y = between(between(tip, barbs[0], 0.85), between(tip, barbs[1], 0.85), 0.25)
            assert picture.getpixel((x - plan.frame.left, y - top)) == ImageColor.getrgb(INK)


@pytest.mark.parametrize("name", [name for name in ZYSK if "one place" not in name])
def test_zysk_keeps_its_proportions(name):
    compiled, plan = zysk_plan(name)
    typed, drawn = [port["at"] for port in compiled["ports"]], [port.mark.at for port in plan.ports]
    for route, laid in zip(compiled["routes"], plan.routes, strict=True):
        if not laid.bent:
            typed, drawn = typed + route["via"], drawn + laid.line[1:-1]
    for coast, shore in zip(compiled["land"], plan.land, strict=True):
        typed, drawn = [*typed, coast[:2]], [*drawn, shore[0]]
    assert_in_proportion(typed, drawn, 200)
    assert 1000 <= max(plan.frame.width, plan.frame.height) <= 8200


def test_the_unit_and_origin_change_nothing_in_zysk():
    def picture(unit, left, top):
        def at(x, y):
            return unit * x + left, unit * y + top

        compiled = sea([at(3, 2), at(20, 5), at(9, 17)], [(0, 1, 5, at(11, 0)), (1, 2, 14)])
        return zysk_picture.map_picture(compiled | {"land": [[*at(0, 9), *at(7, 8), *at(5, 19)]]}, "en")

    assert picture(1, 0, 0) == picture(9, 40, 13)


@every_zysk
def test_port_labels_cover_nothing_and_are_whole(name):
    _, plan = zysk_plan(name)
    marks = [port.mark for port in plan.ports] + [mark for route in plan.fields for mark in route]
    assert_labels_are_clear([(port.mark, port.label) for port in plan.ports], marks, plan.frame)
    for port in plan.ports:
        for y, words, size in port.card.lines:
            assert text_width(words, size) < port.label.box.width and y + size / 2 < port.label.box.height


@every_zysk
def test_fields_lie_apart_and_in_order_on_their_route(name):
    compiled, plan = zysk_plan(name)
    marks = [port.mark for port in plan.ports] + [mark for route in plan.fields for mark in route]
    for one, other in combinations(marks, 2):
        assert math.dist(one.at, other.at) >= one.reach + other.reach
    assert plan.type_size >= 13 and all(is_within(plan.frame, mark.box.corners) for mark in marks)
    for typed, route, fields in zip(compiled["routes"], plan.routes, plan.fields, strict=True):
        assert math.dist(route.line[0], plan.ports[typed["from"]].mark.at) < 0.01
        assert math.dist(route.line[-1], plan.ports[typed["to"]].mark.at) < 0.01
        assert [mark.shape == "square" for mark in fields] == [letter in "sS" for letter in typed["fields"]]
        walk = iter(steps_along(route.line, 1))
        assert all(any(math.dist(point, mark.at) < 1 for point in walk) for mark in fields)


@pytest.mark.parametrize(
    "name, bent",
    [("built-in", 0), ("crowded", 0), ("largest", 0), ("long routes", 0), ("row with leaps", 4)],
)
def test_only_a_route_without_room_is_bent_aside(name, bent):
    assert sum(route.bent for route in zysk_plan(name)[1].routes) == bent


@pytest.mark.parametrize(
    "language, wanted, unwanted",
    [
        ("en", ["two-way arrow", "green: white", "red line"], "pole"),
        ("pl", ["dwukierunkowa", "zielone (green)", "czerwona linia"], "arrow"),
    ],
)
def test_gonitwa_is_drawn_in_either_language(written, language, wanted, unwanted):
    compiled = GONITWA["uneven"]()
    gonitwa_picture.map_picture(compiled, language)
    text = " ".join(words for words, _ in written)
    assert all(words in text for words in wanted + compiled["ids"].split()) and unwanted not in text
    assert min(size for _, size in written) >= 13


@pytest.mark.parametrize(
    "language, wanted, unwanted",
    [
        ("en", ["offices: 1", "cards: high, low", "dashed", "side by side"], "biura"),
        ("pl", ["biura: 1", "hossa (high)", "północ (north)", "przerywaną", "obok siebie"], "offices"),
    ],
)
def test_zysk_is_drawn_in_either_language(written, language, wanted, unwanted):
    zysk_picture.map_picture(ZYSK["one place"](), language)
    text = " ".join(words for words, _ in written)
    assert all(words in text for words in [*wanted, "12i", "p2"]) and unwanted not in text
    assert text.count("W") == 3 * 80 and min(size for _, size in written) >= 13


def test_a_long_heading_is_wrapped_inside_a_narrow_sheet():
    picture = MapSheet(100, 50, "W" * 80, "legend " * 60).finished()
    for box in Box(picture.width - 10, 0, *picture.size), Box(0, picture.height - 50, *picture.size):
        assert [colour for _, colour in picture.crop(box).getcolors()] == [ImageColor.getrgb(PAPER)]


@pytest.mark.parametrize("shape", ["circle", "square", "diamond"])
def test_a_mark_is_painted_to_the_outline_that_the_plans_rely_on(shape):
    sheet, mark = MapSheet(1200, 200, "", ""), Mark((100, 100), 80, shape)
    sheet.mark(mark, INK)
    picture = sheet.finished()
    picture = picture.crop((0, picture.height - 200, 200, picture.height))
    for point in ((x, y) for x in range(0, 200, 5) for y in range(0, 200, 5)):
        if is_in(mark, point, -3) or not is_in(mark, point, 3):
            assert (picture.getpixel(point) == ImageColor.getrgb(INK)) == is_in(mark, point)
