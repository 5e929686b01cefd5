"""A test for each rule of docs/zysk.md, named for it. tools/break_rules.py checks that they can fail."""

import pytest

from engine.game import CHANCE
from engine.zysk.actions import CARD, DIE, PASS, ROLL_AGAIN, STOP, TILE
from engine.zysk.constants import BLUE, COLOURS, NOWHERE, RED, SOUTH, YELLOW
from engine.zysk.phases import ROLLING, SHUFFLING, STARTING
from host_sim.maps import load_map
from tests.engine.zysk_table import ALL_TILES_TO_LIMA, Game, game

EVENTS = ["six", "pollution", "danger", "refund", "storm-north", "storm-south"]
TO_OSLO = "roll 4; move oslo"  # from Gdynia, by exact count
TO_INFORMATION = "roll 2; move oslo"  # from Gdynia, to gdynia-oslo:2
OTHER_SEAT_OUT, OTHER_SEAT_BACK = "roll 1; move rio", "roll 1; move lima"  # from Lima, and turning back


def shuffled(players=2):
    return Game(players).play(ALL_TILES_TO_LIMA).shuffle()


def visiting(port="gdynia", top="", **belongings):
    """Seat 1 has just landed there."""
    start, pips = {"gdynia": ("rio", 3), "oslo": ("gdynia", 4)}[port]
    return game(start, "lima", top=top).give(1, **belongings).play(f"roll {pips}; move {port}")


def again(made, seat=1):
    """Give a seat another turn at once."""
    made.table.turn = seat - 1
    return made


# Pieces


@pytest.mark.parametrize("players", [2, 3, 4])
def test_z1_each_player_has_a_ship_and_18000(players):
    made = Game(players)
    assert (made.cash, made.each("craft")) == ([18000] * players, ["ship"] * players)


def test_z2_there_are_5_red_4_yellow_and_5_blue_tiles():
    assert sorted(Game().table.legal()) == [TILE + RED] * 5 + [TILE + YELLOW] * 4 + [TILE + BLUE] * 5


@pytest.mark.parametrize(("colour", "cost"), [("red", 1500), ("yellow", 2000), ("blue", 2500)])
def test_z2_a_tile_costs_by_its_colour(colour, cost):
    assert shuffled().play(f"first 1; start lima; buy {colour}").cash == [18000 - cost, 18000]


@pytest.mark.parametrize(("plane", "room"), [(False, 5), (True, 3)])
def test_z2_a_ship_holds_5_and_a_plane_3(plane, room):
    made = shuffled().play("first 1; start lima").give(1, plane=plane).play("buy" + " red" * room)
    made.refuses("buy blue", "hold is full")


def test_z3_the_map_has_ports_routes_zones_and_information_fields():
    made = Game()
    chart, places = made.table.chart, made.places
    assert [(port.slots, port.sites) for port in chart.ports[:2]] == [([2, 1, 2], 6), ([2, 1, 0], 1)]
    assert [name for name, place in places.items() if chart.is_information[place]] == [
        "gdynia-oslo:2",
        "oslo-rio:3",
    ]
    south = "rio lima oslo-rio:2 oslo-rio:3 oslo-rio:4 rio-gdynia:1 rio-lima:1"
    assert [name for name, place in places.items() if chart.zones[place] == SOUTH] == south.split()


def test_z4_the_deck_is_six_events_and_each_ports_cards():
    assert list(Game().cards) == [*EVENTS, "high:gdynia", "high:oslo", "low:gdynia", "low:oslo", "low:lima"]
    assert len(Game(map_data=load_map("zysk").data).cards) == 18


# Set-up


def test_z5_players_take_turns_from_seat_1_to_place_all_14():
    made = Game(3).play(ALL_TILES_TO_LIMA)
    assert [event[1] for event in made.match.events] == [0, 1, 2] * 4 + [0, 1]
    assert made.table.phase == SHUFFLING


def test_z5_a_tile_needs_a_free_slot_of_its_colour():
    Game().refuses("tile blue oslo", "no free slot")
    Game().play("tile yellow oslo").refuses("tile yellow oslo", "no free slot")


def test_z5_a_drawn_tile_does_not_go_back():
    Game().play("; ".join(["tile yellow lima"] * 4)).refuses("tile yellow oslo", "have been drawn")


def test_z6_the_shuffle_may_give_any_order_and_each_card_once():
    made = Game().play(ALL_TILES_TO_LIMA)
    order = made.table.chart.cards[::-1]
    for dealt, card in enumerate(order):
        assert (made.table.actor, len(made.table.legal())) == (CHANCE, len(order) - dealt)
        made.match.play(CARD + card)
    assert made.table.deck == order


@pytest.mark.parametrize(
    ("dice", "starter"),
    [
        ([2, 5, 3], 2),
        ([1, 2, 3], 3),
        ([5, 1, 5, 2, 3], 3),
        ([1, 4, 4, 6, 6, 2, 1], 2),
        ([3, 3, 3, 4, 4, 1, 1, 2], 2),
    ],
)
def test_z6_the_highest_die_starts_and_those_tied_roll_again(dice, starter):
    made = shuffled(3)
    for pips in dice:
        assert made.table.actor == CHANCE
        made.match.play(DIE + pips)
    assert (made.table.phase, made.table.actor + 1) == (STARTING, starter)


def test_z7_players_start_clockwise_from_the_starter_who_then_rolls():
    made = shuffled(3).play("first 3; start oslo; done; start rio; done; start lima; buy red; done")
    assert (made.at, made.cash) == (["rio", "lima", "oslo"], [18000, 16500, 18000])
    assert (made.table.phase, made.turn) == (ROLLING, 3)


def test_z7_ships_share_a_first_port_free_of_charge():
    assert shuffled().play("first 1; start rio; done; start rio; done").cash == [18000, 18000]


@pytest.mark.parametrize("purchase", ["office", "plane"])
def test_z7_no_office_or_plane_yet(purchase):
    shuffled().play("first 1; start gdynia").give(1, cash=99000).refuses(purchase, "during set-up")


# Moving


def test_z8_a_ship_rolls_one_die_and_moves_a_field_a_pip():
    assert game("gdynia", "lima").play("roll 3; move oslo").at[0] == "gdynia-oslo:3"
    assert game("oslo", "lima").play("roll 3; move gdynia").at[0] == "gdynia-oslo:1"


def test_z8_a_plane_rolls_two_dice():
    assert game("gdynia", "lima").give(1, plane=True).play("roll 1 4; move oslo rio").at[0] == "oslo-rio:1"


def test_z8_the_craft_must_move():
    table = game("gdynia", "lima").play("roll 1").table
    assert (table.refusal(STOP), table.refusal(PASS)) == ("must-move", "not-now")


def test_z8_it_never_doubles_back_inside_a_roll():
    game("gdynia", "lima").play("roll 5").refuses("move oslo gdynia", "double back")


def test_z9_from_a_port_any_route_will_do_and_none_is_a_turn_back():
    made = again(game("rio", "lima").play("roll 3; move gdynia; done")).play("roll 3; move rio")
    assert made.may_trade
    game("gdynia", "lima").play("roll 1").refuses("move lima", "no route")


def test_z10_with_pips_left_it_goes_on_along_another_route():
    assert game("gdynia", "oslo").play("roll 4; move rio lima").at[0] == "rio-lima:1"
    assert game("gdynia", "lima").play("roll 4; move rio oslo").at[0] == "oslo-rio:4"


def test_z10_or_it_stops_there_without_trade():
    made = game("gdynia", "lima").play("roll 5; move oslo")
    assert (made.at[0], made.may_trade, made.turn) == ("oslo", False, 2)


def test_z10_a_dead_end_stops_it():
    made = game("rio", "oslo").play("roll 5; move lima")
    assert (made.at[0], made.may_trade, made.turn) == ("lima", False, 2)


def test_z11_after_turning_back_there_is_no_trade_in_the_first_port():
    made = game("oslo-rio:2>rio", "lima").play("roll 2; move oslo")
    assert (made.at[0], made.may_trade) == ("oslo", False)


def test_z11_the_ban_lasts_over_later_rolls():
    made = again(game("oslo-rio:2>rio", "lima").play("roll 1; move oslo")).play("roll 1; move oslo")
    assert (made.at[0], made.may_trade) == ("oslo", False)


def test_z11_a_second_turn_back_does_not_lift_the_ban():
    made = again(game("oslo-rio:2>rio", "lima").play("roll 1; move oslo")).play("roll 4; move rio")
    assert (made.at[0], made.may_trade) == ("rio", False)


def test_z11_at_most_twice_between_two_ports():
    made = again(game("oslo-rio:2>rio", "lima").play("roll 1; move oslo")).play("roll 1; move rio")
    again(made).play("roll 1").refuses("move oslo", "twice")


def test_z11_passing_through_a_port_ends_the_ban():
    assert game("oslo-rio:1>rio", "lima").play("roll 5; move oslo gdynia").may_trade


@pytest.mark.parametrize("through_oslo", ["roll 2; move oslo gdynia", "roll 2; move oslo"])
def test_z11_a_port_resets_the_count(through_oslo):
    made = game("oslo-rio:1>rio", "lima")
    made.player(1).turn_backs = 1
    assert made.play(through_oslo).player(1).turn_backs == 0


def test_z12_a_six_offers_another_roll_without_limit():
    made = game("gdynia", "lima").play("roll 6; move oslo; roll 6; move rio; roll 6; move gdynia")
    assert (made.turn, made.table.legal()) == (1, [ROLL_AGAIN, PASS])
    assert made.play("pass").turn == 2


def test_z12_the_offer_comes_after_the_trade():
    made = game("oslo-rio:1>rio", "oslo").play("roll 6; move rio lima; buy red; done")
    assert made.table.legal() == [ROLL_AGAIN, PASS]


@pytest.mark.parametrize(("dice", "next_turn"), [("6 6", 1), ("6 5", 2), ("3 3", 2), ("1 6", 2)])
def test_z12_a_plane_needs_a_double_six(dice, next_turn):
    assert game("gdynia", "lima").give(1, plane=True).play(f"roll {dice}; move oslo").turn == next_turn


def test_z12_a_plane_just_bought_keeps_the_ships_offer_and_rolls_two_dice():
    made = game("oslo-rio:1>rio", "oslo").give(1, cash=25000).play("roll 6; move rio lima; plane; done")
    assert made.play("roll 1 2; move rio gdynia").at[0] == "rio-gdynia:1"


# Charges


@pytest.mark.parametrize(
    ("other", "lines"),
    [
        ("gdynia-oslo:1>oslo", "roll 1; move oslo"),
        ("gdynia-oslo:1>gdynia", "roll 3; move oslo"),
        ("oslo", TO_OSLO),
        ("oslo", "roll 5; move oslo rio"),
    ],
)
def test_z13_meeting_or_passing_a_craft_costs_2500(other, lines):
    assert game("gdynia", other).play(lines).cash == [15500, 20500]


def test_z13_each_craft_on_the_field_is_paid():
    assert game("gdynia", "oslo", "oslo", "rio").play(TO_OSLO).cash == [13000, 20500, 20500, 18000]


def test_z13_the_first_field_counts_only_if_entered_again():
    assert game("gdynia", "gdynia").play(TO_OSLO).cash == [18000, 18000]
    round_trip = game("gdynia", "gdynia").give(1, plane=True).play("roll 6 6; move oslo rio gdynia")
    assert round_trip.cash == [15500, 20500]


@pytest.mark.parametrize("lines", [TO_OSLO, "roll 5; move oslo", "roll 5; move oslo rio"])
def test_z14_anothers_office_costs_3000_to_its_owner_and_7000_to_the_bank(lines):
    assert game("gdynia", "lima").give(2, offices="oslo").play(lines).cash == [8000, 21000]


def test_z14_each_office_is_charged_but_not_ones_own_nor_the_port_left():
    made = game("rio", "lima", "lima").give(1, cash=40000, offices="gdynia")
    made.give(2, offices="gdynia gdynia rio").give(3, offices="gdynia").play("roll 3; move gdynia")
    assert made.cash == [10000, 24000, 21000]


def test_z15_a_field_is_charged_each_time_it_is_entered():
    ring = load_map("zysk").data.replace(b'"nNnn"', b'"n"').replace(b'"nnSs"', b'"n"')
    ring = ring.replace(b'"sSss"', b'"s"').replace(b'"nnNss"', b'"s"')  # a ring of 8 pips
    made = Game(map_data=ring)
    for seat, port in enumerate(("gdynia", "newyork"), 1):
        made.player(seat).place = made.places[port]
    made.table.phase, made.table.round = ROLLING, 1
    made.give(1, plane=True).play("roll 5 5; move newyork rio capetown gdynia newyork")
    assert made.cash == [13000, 23000]


def test_z15_charges_are_added_up_and_nobody_is_paid_if_they_are_too_much():
    made = game("gdynia", "gdynia-oslo:1>oslo", "gdynia-oslo:3>oslo").give(1, cash=4999)
    made.play("roll 5; move oslo rio")
    assert (made.cash, made.at[0], made.each("bankrupt")[0]) == ([4999, 18000, 18000], "oslo-rio:1", True)


def test_z15_charges_fall_due_before_any_card():
    made = game("gdynia", "gdynia-oslo:1>oslo", top="refund").give(1, cash=2000).play(TO_INFORMATION)
    assert (made.over, made.cash, made.deck[0]) == (True, [2000, 18000], "refund")


def test_z15_charges_fall_due_before_any_trade():
    made = game("gdynia", "oslo").give(1, cash=0, cargo="red@rio").play(TO_OSLO)
    assert (made.over, made.may_trade) == (True, False)


# Trading


def test_z16_only_an_exact_landing_gives_the_right_to_trade():
    assert [game("gdynia", "lima").play(f"roll {pips}; move oslo").may_trade for pips in (3, 4, 5)] == [
        0,
        1,
        0,
    ]


def test_z16_the_right_ends_with_the_visit():
    again(visiting(cargo="red@rio").play("done")).refuses("sell red@rio", "no right to trade")


def test_z17_a_tile_sells_for_5000_and_takes_a_slot():
    made = visiting(cargo="red@rio blue@lima yellow@rio").play("sell red@rio blue@lima")
    assert (made.cash[0], len(made.player(1).cargo)) == (28000, 1)
    assert [made.table.free_slots(made.places["gdynia"], colour) for colour in COLOURS] == [1, 1, 1]


def test_z17_a_sale_needs_a_free_slot_of_the_colour():
    visiting("oslo", cargo="blue@rio").refuses("sell blue@rio", "no free slot")
    visiting(cargo="yellow@rio").lay("gdynia", "yellow").refuses("sell yellow@rio", "no free slot")


def test_z17_a_tile_cannot_be_sold_where_it_was_bought():
    made = visiting(cargo="red@gdynia red@rio")
    made.refuses("sell red@gdynia", "where it was bought")
    made.refuses("sell red@lima", "no such tile")
    assert made.play("sell red@rio").cash[0] == 23000


def test_z18_buying_needs_the_tile_and_the_cash():
    made = visiting(cash=1500).lay("gdynia", "red blue")
    made.refuses("buy yellow", "no such tile")
    made.refuses("buy blue", "not enough cash")
    assert made.play("buy red").cash[0] == 0


def test_z18_a_price_card_does_not_change_the_cost():
    made = visiting().lay("gdynia", "red")
    made.table.price_cards[made.places["gdynia"]] = made.cards["high:gdynia"]
    assert made.play("buy red").cash[0] == 16500


def test_z18_the_tiles_just_sold_cannot_be_bought_but_others_of_their_colour_can():
    made = visiting(cargo="red@rio").lay("gdynia", "red").play("sell red@rio; buy red")
    made.refuses("buy red", "just sold")


def test_z18_on_a_later_visit_they_can():
    made = game("rio", "oslo").give(1, cargo="red@rio").play("roll 3; move gdynia; sell red@rio; done")
    assert len(made.play("roll 4; move gdynia; buy red").player(2).cargo) == 1


def test_z18_after_buying_no_more_selling():
    visiting(cargo="red@rio").lay("gdynia", "blue").play("buy blue").refuses("sell red@rio", "after buying")


def test_z19_a_plane_costs_25000_and_tiles_may_follow():
    made = visiting(cash=26500).lay("gdynia", "red").play("plane; buy red")
    assert (made.cash[0], made.each("craft")[0]) == (0, "plane")
    visiting(cash=24999).refuses("plane", "not enough cash")


def test_z19_a_plane_needs_an_empty_hold():
    made = visiting(cash=50000, cargo="red@rio")
    made.refuses("plane", "must be empty")
    assert made.play("sell red@rio; plane").cash[0] == 30000


def test_z19_a_plane_is_for_good():
    visiting(cash=50000).play("plane").refuses("plane", "has a plane already")


def test_z20_an_office_costs_15000():
    assert visiting(cash=15000).play("office").cash[0] == 0
    visiting(cash=14999).refuses("office", "not enough cash")


def test_z20_an_office_takes_a_free_site():
    visiting("oslo", cash=99000).play("office").refuses("office", "no free site")
    visiting("oslo", cash=99000).give(2, offices="oslo").refuses("office", "no free site")


def test_z20_a_player_may_own_four():
    visiting(cash=99000, offices="rio").play("office; office; office").refuses("office", "only 4")


def test_z20_an_office_may_come_at_any_point_and_does_not_end_selling():
    made = visiting(cash=30000, cargo="red@rio").lay("gdynia", "blue")
    assert made.play("office; sell red@rio; buy blue; office").cash[0] == 2500


# Cards


def test_z21_ending_on_an_information_field_draws_the_top_card_which_goes_under():
    made = game("gdynia", "lima", top="refund six").play(TO_INFORMATION)
    assert (made.deck[0], made.deck[-1], made.cash[0]) == ("six", "refund", 23000)


def test_z21_passing_over_it_draws_none():
    assert game("gdynia", "lima", top="refund").play("roll 3; move oslo").deck[0] == "refund"


def test_z21_a_waiting_storm_breaks_first_and_goes_under_first():
    made = game("gdynia", "lima", top="refund").face_up("storm-north").play(TO_INFORMATION)
    assert (made.deck[-2:], made.cash) == (["storm-north", "refund"], [18000, 23000])


def test_z21_if_the_storm_bankrupts_anyone_no_card_is_drawn():
    made = game("gdynia", "oslo", top="refund").give(2, cash=4999).face_up("storm-north").play(TO_INFORMATION)
    assert (made.over, made.cash, made.deck[0]) == (True, [13000, 4999], "refund")


def test_z22_the_six_waits_for_anyones_six_and_charges_everyone_before_the_move():
    made = game("gdynia", "lima", "oslo", top="six").play(f"{TO_INFORMATION}; {OTHER_SEAT_OUT}")
    assert (made.waiting, made.cash) == (["six"], [18000] * 3)
    made.play("roll 6")
    assert (made.waiting, made.deck[-1], made.cash) == ([], "six", [15000] * 3)
    assert made.play("move rio; roll 6").cash == [15000] * 3


@pytest.mark.parametrize(("dice", "cash"), [("6 1", 15000), ("1 6", 15000), ("6 6", 15000), ("3 3", 18000)])
def test_z22_for_a_plane_either_die_counts(dice, cash):
    assert game("gdynia", "lima").give(1, plane=True).face_up("six").play(f"roll {dice}").cash == [cash] * 2


def test_z22_the_six_that_brought_the_card_does_not_count():
    made = game("oslo-rio:4>oslo", "lima", top="six").play("roll 6; move oslo gdynia")
    assert (made.waiting, made.cash) == (["six"], [18000] * 2)


def test_z22_a_roll_can_end_the_game():
    made = game("gdynia", "lima").give(2, cash=2999).face_up("six").play("roll 6")
    assert (made.winners, made.at[0], made.cash) == ([1], "gdynia", [15000, 2999])


def test_z23_pollution_charges_each_ship_at_sea_3000():
    made = game("gdynia", "rio", "rio-lima:1>rio", "oslo-rio:1>rio", top="pollution").give(4, plane=True)
    assert made.play(TO_INFORMATION).cash == [15000, 18000, 15000, 18000]
    assert made.deck[-1] == "pollution"


@pytest.mark.parametrize(
    ("place", "plane", "turned"),
    [
        ("oslo-rio:1>rio", False, True),
        ("oslo-rio:4>oslo", False, True),
        ("oslo-rio:3>rio", False, True),
        ("oslo-rio:4>rio", False, False),
        ("oslo-rio:2>oslo", False, False),
        ("rio-gdynia:1>gdynia", False, False),
        ("oslo", False, False),
        ("oslo-rio:1>rio", True, False),
    ],
)
def test_z24_danger_turns_ships_on_or_before_an_information_field(place, plane, turned):
    made = game("gdynia", place, top="danger").give(2, plane=plane)
    heading = made.player(2).heading
    made.play(TO_INFORMATION)
    assert (made.player(2).heading != heading) == made.player(2).recalled == turned
    assert made.player(1).heading == made.places["gdynia"]


def test_z24_a_ship_with_no_turn_backs_left_is_turned_too():
    made = game("gdynia", "oslo-rio:2>rio", top="danger")
    made.player(2).turn_backs = 2
    assert made.play(f"{TO_INFORMATION}; roll 1; move oslo").at[1] == "oslo-rio:1"


def test_z24_a_turned_ship_may_not_turn_again_and_must_stop_in_port():
    made = again(game("gdynia", "lima", top="danger").play(TO_INFORMATION)).play("roll 5")
    made.refuses("move oslo", "may not turn again")
    made.refuses("move gdynia rio", "the move ends at gdynia")


def test_z24_it_may_not_trade_there_and_is_then_free():
    made = again(game("gdynia", "lima", top="danger").play(TO_INFORMATION)).play("roll 2; move gdynia")
    assert (made.at[0], made.may_trade) == ("gdynia", False)
    assert again(made).play(TO_OSLO).may_trade


def test_z24_on_its_way_back_it_pays_and_draws_as_usual():
    made = game("gdynia", "oslo-rio:3>rio", top="danger").play(TO_INFORMATION)
    made.player(2).place = made.places["oslo-rio:4"]
    made.player(1).place = made.places["oslo-rio:3"]
    made.play("roll 1; move oslo")
    assert (made.cash, made.table.price_cards[made.places["lima"]]) == (
        [20500, 15500],
        made.cards["low:lima"],
    )


def test_z24_the_card_waits_for_the_last_ship():
    made = game("gdynia", "oslo-rio:1>rio", top="danger").play(f"{TO_INFORMATION}; roll 1; move oslo")
    assert made.waiting == ["danger"]
    made.play("roll 2; move gdynia")
    assert (made.waiting, made.deck[-1]) == ([], "danger")


def test_z24_with_no_ship_turned_the_card_goes_under_at_once():
    made = game("gdynia", "lima", top="danger").give(1, plane=True).play("roll 1 1; move oslo")
    assert (made.waiting, made.deck[-1]) == ([], "danger")


def test_z25_the_refund_gives_everyone_5000():
    made = game("gdynia", "lima", "oslo-rio:1>rio", top="refund").give(3, plane=True).play(TO_INFORMATION)
    assert made.cash == [23000] * 3


def test_z26_a_storm_breaks_at_once_on_every_craft_of_its_zone():
    made = game("gdynia", "oslo", "oslo-rio:1>rio", "oslo-rio:2>rio", top="storm-north").give(3, plane=True)
    assert made.play(TO_INFORMATION).cash == [13000, 13000, 8000, 18000]
    assert (made.waiting, made.deck[-1]) == ([], "storm-north")


def test_z26_any_craft_on_an_information_field_of_the_zone_sets_it_off():
    assert game("gdynia", "oslo-rio:3>rio", top="storm-south").play(TO_INFORMATION).cash == [18000, 13000]


def test_z26_otherwise_it_waits_and_passing_over_does_not_count():
    made = game("gdynia", "rio", "oslo", top="storm-south").play(f"{TO_INFORMATION}; roll 3; move oslo")
    assert (made.waiting, made.cash) == (["storm-south"], [18000] * 3)
    made.play("roll 3; move rio")
    assert (made.waiting, made.cash) == ([], [18000, 15500, 10500])


@pytest.mark.parametrize(("card", "price"), [("high:oslo", 10000), ("low:oslo", 2000), ("high:gdynia", 5000)])
def test_z27_a_price_card_sets_its_ports_price_for_the_whole_visit(card, price):
    made = game("gdynia", "rio", top=card).give(2, cargo="red@rio red@rio").play(TO_INFORMATION)
    assert made.play("roll 5; move oslo; sell red@rio red@rio").cash[1] == 18000 + 2 * price


def test_z27_it_goes_under_after_the_first_visit_with_a_sale():
    made = game("gdynia", "rio", top="high:oslo").give(1, cargo="red@rio")
    made.play(f"{TO_INFORMATION}; roll 5; move oslo; done; roll 2; move oslo; sell red@rio")
    assert "high:oslo" not in made.deck
    assert made.play("done").deck[-1] == "high:oslo"
    assert set(made.table.price_cards) == {NOWHERE}


def test_z27_the_ports_other_card_replaces_it():
    made = game("gdynia", "oslo", top="high:oslo low:oslo").play(f"{TO_INFORMATION}; roll 3; move rio")
    assert (made.deck[-1], made.table.price_cards[made.places["oslo"]]) == (
        "high:oslo",
        made.cards["low:oslo"],
    )


# The end


@pytest.mark.parametrize(("cash", "over"), [(2500, False), (2499, True)])
def test_z28_exactly_enough_pays_a_move(cash, over):
    assert game("gdynia", "oslo").give(1, cash=cash).play(TO_OSLO).over == over


def test_z28_the_bankrupt_keeps_cash_tiles_and_offices():
    made = game("gdynia", "oslo").give(1, cash=500, cargo="blue@rio", offices="rio").play(TO_OSLO)
    assert (made.cash, made.each("worth")) == ([500, 18000], [18000, 18000])


def test_z28_all_who_can_pay_a_card_do_and_the_others_are_bankrupt():
    made = game("gdynia", "lima", "oslo", "rio").give(1, cash=0).give(2, cash=3000).give(3, cash=2999)
    made.face_up("six").play("roll 6")
    assert (made.cash, made.each("bankrupt")) == ([0, 0, 2999, 15000], [True, False, True, False])


def test_z29_worth_is_cash_tiles_and_offices_but_no_plane():
    made = game("gdynia", "lima").give(1, cash=100, cargo="red@rio yellow@rio blue@rio", offices="rio oslo")
    assert made.give(2, plane=True).play("end").each("worth") == [36100, 18000]
    assert made.winners == [1]


def test_z29_a_bankrupt_comes_last_whatever_they_own():
    made = game("gdynia", "oslo", "lima").give(1, cash=0, offices="rio rio rio").play(TO_OSLO)
    assert [made.table.rank(seat) for seat in range(3)] == [3, 1, 1]


def test_z29_equal_worth_shares_a_place():
    made = game("gdynia", "oslo", "lima", "rio").give(2, cash=3000, offices="rio").give(3, cash=5).play("end")
    assert (made.winners, made.table.rank(2)) == ([1, 2, 4], 4)


def test_z29_if_all_are_bankrupt_nobody_wins():
    made = game("gdynia", "lima").give(1, cash=0).give(2, cash=0).face_up("six").play("roll 6")
    assert (made.over, made.winners) == (True, [])


# House rules


def test_rounds_ends_the_game_when_everyone_has_had_that_many_turns():
    made = Game(2, {"rounds": 2}).play(ALL_TILES_TO_LIMA).shuffle()
    made.play("first 2; start lima; buy red; done; start oslo; done")
    assert not made.play(f"{OTHER_SEAT_OUT}; roll 1; move rio; {OTHER_SEAT_BACK}").over
    assert made.play("roll 1; move rio").winners == [1, 2]


def test_rounds_counts_extra_rolls_as_part_of_the_turn():
    made = game("lima", "gdynia", options={"rounds": 1}).play(f"{OTHER_SEAT_OUT}; roll 6; move oslo")
    assert not made.play("roll 6; move gdynia").over
    assert made.play("pass").over


def test_plane_counts_adds_25000_to_worth():
    made = game("gdynia", "lima", options={"plane-counts": 1}).give(2, cash=0, plane=True).play("end")
    assert (made.each("worth"), made.winners) == ([18000, 25000], [2])


@pytest.mark.parametrize("options", [{}, {"easy-landing": 1}])
def test_easy_landing_lets_a_craft_that_stops_short_trade(options):
    for port in ("oslo", "lima"):  # from Lima no route leads on
        made = game("gdynia" if port == "oslo" else "rio", "oslo-rio:2>rio", options=options)
        assert made.play(f"roll 5; move {port}").may_trade == bool(options)


def test_easy_landing_leaves_the_bans_after_turning_back_and_after_a_recall():
    options = {"easy-landing": 1}
    assert not game("gdynia-oslo:2>oslo", "lima", options=options).play("roll 5; move gdynia").may_trade
    made = game("gdynia-oslo:2>oslo", "lima", options=options)
    made.player(1).recalled = True
    assert not made.play("roll 5; move oslo").may_trade


def test_small_tolls_pay_the_owner_and_not_the_bank():
    made = game("gdynia", "lima", options={"small-tolls": 1}).give(2, offices="oslo oslo")
    assert made.play("roll 4; move oslo").cash == [12000, 24000]
