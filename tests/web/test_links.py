"""Games by links, between two visitors without a browser."""

import random
from dataclasses import replace

import pytest

from engine.game import NOBODY
from engine.gonitwa.ai.lines import outcomes
from engine.gonitwa.rules import AGREE_DRAW, BLACK, RESIGN, WHITE
from firmware.ui import keys
from host_sim.errors import BadInput
from host_sim.formats.stores import MemoryStore
from host_sim.games.gonitwa.friends import link as links
from host_sim.games.gonitwa.friends.game import Game, seal_of
from host_sim.games.gonitwa.friends.link import MARK, MOST_LETTERS
from host_sim.games.gonitwa.friends.stored import FILE, read_copy
from host_sim.records.checks import map_check
from host_sim.records.past import past_games
from tests.engine.test_gonitwa_opponent import MAP
from tests.samples import SAMPLES
from tests.stores import backup_of, copy_of, restore, with_map, with_players
from tests.web.visitor import Visitor
from tools.staged_games import dragged_out_gonitwa

ADDRESS = "https://example.org/games/prl-pocket/"


def read_link(text):
    return links.read_link(text, lambda _: MAP, map_check("gonitwa"))


def write_link(game, sender):
    return links.write_link(game, sender, MAP)


class Friend(Visitor):
    def call(self, *message):
        """Returns the refusal, if there is one."""
        for key in ("refusal", "news", "link"):
            self.page.pop(key, None)
        self.send("friends", *message)
        return self.page.get("refusal")

    def receive(self, link):
        assert self.call("receive", link) is None
        return self

    @property
    def link(self):
        return ADDRESS + self.page["link"]["end"]

    @property
    def game(self):
        (file,) = filter(FILE.fullmatch, self.stored)
        return read_copy(file, self.stored[file], bytes).game

    @property
    def turns(self):
        self.send("friends", "look")
        return [(row["friend"], row["turn"]) for row in self.page["games"]]

    def move(self, rng=None):
        presenter = self.app.onlooker.presenter
        moves = list(outcomes(presenter.position))
        move, _ = (rng or random.Random(1)).choice([each for each in moves if not each[1].quiet] or moves)
        for field in move:
            self.app.pointer = presenter.scenes.view.at(field)
            self.player._live.press(keys.CLICK)
            self.send("tick")
        assert "Send this move?" in self.text
        return self.press("a").link


@pytest.fixture
def new(tmp_path):
    return lambda files=None: Friend(tmp_path, files)


def invited(ola, jan, board="map-gonitwa", pawns=3):
    """Both have set up, and Ola has Jan's answer. Returns the two links."""
    assert ola.call("invite", "Ola", "Jan", board, pawns, False) is None
    invitation = ola.press("a a").link
    assert "Ola invites you" in jan.receive(invitation).text
    answer = jan.press("a a a").link
    ola.receive(answer)
    return invitation, answer


@pytest.fixture
def pair(new):
    """After a move of each."""
    ola, jan = new(), new()
    sent = list(invited(ola, jan))
    sent.append(ola.move())
    sent.append(jan.receive(sent[-1]).move())
    ola.receive(sent[-1])
    return ola, jan, sent


def forged(game, sender, **changes):
    return write_link(replace(game, **changes), sender)


def a_move(game):
    return bytes(next(outcomes(game.match().state))[0])


@pytest.mark.parametrize("board", ["", "gonitwa-rings.toml", "gonitwa-largest.toml"])
def test_a_whole_game_is_played_filed_on_both_sides_and_reviewed(new, board):
    store, rng = with_players(MemoryStore(), ([100, 0], "Ola", 1, 1), ([200], "Jan", 2, 0)), random.Random(2)
    file = (
        next(name for name in with_map(store, str(SAMPLES / "maps" / board), "Moja").files if "map" in name)
        if board
        else ""
    )
    players = ola, jan = new(store.files), new()
    invited(ola, jan, file or "map-gonitwa")
    while (side := ola.game.actor) != NOBODY:
        players[1 - side].receive(link := players[side].move(rng))
    assert ola.game == jan.game and (ola.turns, jan.turns) == ([("Jan", "over")], [("Ola", "over")])
    for side, player in enumerate(players):
        ((_, result),) = past_games(MemoryStore(player.receive(link).stored)).values()
        assert (
            result.players == [[100, 99], [99, 0]][side] and result.winners == ola.game.match().state.winners
        )
        assert "Game over" in player.text and "chance of winning fell" in player.press("left @review").text
    assert "is over" in new(
        copy_of(MemoryStore({n: d for n, d in ola.stored.items() if "friend" not in n})).files
    ).call("receive", link)


def test_neither_sees_the_others_set_up_early(new):
    ola, jan = new(), new()
    invitation, _ = invited(ola, jan, pawns=15)
    white = ola.game.set_ups[WHITE]
    assert read_link(invitation)[0].set_ups == jan.game.set_ups[:1] * 2 == (b"", b"")
    assert white.hex() not in str(jan.stored) and ola.game.salt.hex() not in str(jan.stored)
    assert "White pawns" not in jan.send("press", "describe") and "Black pawns" in " ".join(jan.spoken)
    assert b"white" not in jan.download()[1]
    assert jan.receive(ola.move()).game.set_ups == ola.game.set_ups


def test_a_set_up_that_is_left_to_the_computer_does_not_follow_from_the_link(new):
    ola = new()
    ola.call("invite", "Ola", "Jan", "map-gonitwa", 15, False)
    twin = new(ola.stored)
    twin.call("open", ola.page["games"][0]["file"])
    assert ola.press("a a").game.set_ups != twin.press("a a").game.set_ups and ola.game.id == twin.game.id


def test_neither_can_change_their_set_up_afterwards(new):
    ola, jan = new(), new()
    invited(ola, jan)
    game = ola.game
    white, black = (bytes(game.match().opening.board.home(side)[-4:-1]) for side in (WHITE, BLACK))
    other = replace(game, set_ups=(white, game.set_ups[BLACK]), seal=seal_of(game.id, game.salt, white))
    assert "does not follow" in jan.call("receive", forged(other, WHITE, moves=a_move(other)))
    assert "does not follow" in ola.call("receive", forged(jan.game, BLACK, set_ups=(b"", black)))
    assert ola.game == game and not jan.game.set_ups[WHITE]


def test_every_earlier_link_and_ones_own_change_nothing(pair):
    *players, sent = pair
    for player in players:
        before = dict(player.stored)
        for link in sent:
            assert player.receive(link).stored == before and "nothing new" in player.page["news"]
    assert "Your move" in players[0].text and "Ola's turn" in players[1].text


def test_a_link_that_is_cut_or_altered_anywhere_is_refused(pair):
    ola, jan, _ = pair
    link, before = ola.move(), dict(jan.stored)
    start = link.index(MARK) + len(MARK)
    for at in range(start, len(link)):
        for bad in (link[:at], link[:at] + "ab"[link[at] == "a"] + link[at + 1 :]):
            with pytest.raises(BadInput, match="cut short or altered"):
                read_link(bad)
    assert "cut short" in jan.call("receive", link[:-9]) and "no link" in jan.call("receive", "hello")
    assert "at most 8000" in jan.call("receive", link + "a" * MOST_LETTERS) and jan.stored == before


@pytest.mark.parametrize("form", ["Twój ruch: {}. Pa!", "<{}>", " {}\nSent from my phone", "wrapped"])
def test_a_link_is_found_as_people_paste_it(pair, form):
    ola, jan, _ = pair
    link = ola.move()
    jan.receive(link[:70] + "\r\n" + link[70:] + "\nOla" if form == "wrapped" else form.format(link))
    assert jan.game == ola.game


def test_a_link_at_odds_with_the_stored_game_is_refused(pair):
    ola, jan, _ = pair
    game, before = ola.game, dict(jan.stored)
    one = replace(game, moves=game.moves + a_move(game))
    start = replace(game, moves=b"")
    another_first = next(
        bytes(move) for move, _ in outcomes(start.match().state) if not game.moves.startswith(bytes(move))
    )
    for bad in (
        forged(one, WHITE, moves=one.moves + a_move(one)),
        forged(one, BLACK),
        forged(game, WHITE, moves=another_first),
        forged(game, WHITE, moves=game.moves + bytes((RESIGN + BLACK,))),
        forged(game, WHITE, moves=game.moves + bytes((AGREE_DRAW,))),
        forged(one, WHITE, names=("Ola", "Janek")),
        forged(one, WHITE, options=game.options | {"must-capture": 1}),
    ):
        assert "does not follow" in jan.call("receive", bad) and jan.stored == before


def test_whatever_follows_a_sound_checksum_is_read_or_refused(pair):
    rng, outcomes_seen = random.Random(1), set()
    for link in pair[2]:
        data = links._as_bytes(link.partition(MARK)[2])[:-4]
        for _ in range(400):
            at = rng.randrange(len(data))
            bad = data[:at] + rng.randbytes(rng.randint(0, 2)) + data[at + rng.choice((1, 1, 99)) :] or b"\1"
            try:
                game, _ = read_link(MARK + links._as_letters(bad + links.crc32(bad).to_bytes(4, "little")))
                game.check()
                outcomes_seen.add("read")
            except BadInput as error:
                outcomes_seen.add(str(error)[:24])
    assert {"read", "The game in this link is", "This link is from a newe"} <= outcomes_seen


def test_a_move_can_be_taken_back_until_it_is_sent_and_there_are_no_hints(pair):
    ola, _, _ = pair
    game = ola.game
    assert "Send this move?" in ola.press("a a").text and "Your move" in ola.press("b").text
    assert "no hints" in ola.press("x").text and "study" not in ola.press("a b @log").text
    assert ola.game == game and ola.app.onlooker.match.state.plies == 2


@pytest.mark.parametrize("is_agreed", [True, False])
def test_a_draw_is_offered_with_a_move(pair, is_agreed):
    ola, jan, _ = pair
    ola.press("b @offer-draw a")
    assert "Ola offers a draw" in jan.receive(ola.move()).text
    ola.receive(jan.press("down a").link if is_agreed else jan.press("a").move())
    assert ola.game == jan.game and ola.game.is_drawn_by_agreement == is_agreed and not ola.game.offers_draw
    assert ("A draw" if is_agreed else "Your move") in ola.text


def test_a_resignation_may_cross_with_the_friends_move(pair):
    ola, jan, _ = pair
    resignation, move = jan.press("b @surrender down a").link, ola.move()
    assert (
        "Jan has resigned" in ola.receive(resignation).text and "Jan has resigned" in jan.receive(move).text
    )
    for player in (ola.receive(resignation), jan):
        assert [result.winners for _, result in past_games(MemoryStore(player.stored)).values()] == [[WHITE]]


def test_several_games_are_listed_with_their_friends_and_turns(pair, new):
    ola, _, _ = pair
    assert "both names" in ola.call("invite", "Ola", " ", "map-gonitwa", 3, False)
    ola.call("invite", "Ola", "Żaneta", "map-gonitwa", 7, True)
    link = ola.press("a a").link
    ola.stored["friend-0123456789abcdef.dat"] = b"PRL"
    assert ola.turns == [("Jan", "ours"), ("Żaneta", "theirs"), ("friend-0123456789abcdef.dat", "damaged")]
    again = new(ola.stored)
    again.call("resend", ola.page["games"][1]["file"])
    assert again.link == link and new().receive(link).game.options == {"pawns": 7, "must-capture": 1}


def test_a_browser_without_the_game_takes_it_over_unless_it_lacks_the_sealed_set_up(pair, new):
    _, jan, sent = pair
    assert "sealed set-up is not in this browser" in new().call("receive", sent[1])
    assert jan.receive(new().receive(sent[3]).move()).turns == [("Ola", "ours")]


def test_a_backup_carries_the_game_and_sets_none_back(pair):
    ola, jan, _ = pair
    early = copy_of(MemoryStore(ola.stored))
    ola.move()
    late = MemoryStore(ola.stored)
    assert not restore(late, backup_of(early)).gains() and restore(early, backup_of(late)).has_progress
    assert early.files == late.files and restore(late, backup_of(MemoryStore(jan.stored))).aside == 1


def test_400_plies_fit_1000_characters_with_the_longest_names():
    match = dragged_out_gonitwa(900)
    match.seek(0)
    while match.state.plies < 400:
        match.step()
    actions, salt, game_id = bytes(match.actions[: match.count]), b"\xff" * 16, b"\xff" * 8
    set_ups = actions[:15], actions[15:30]
    game = Game(
        game_id,
        ("\U0001d538" * 10,) * 2,
        {},
        MAP,
        seal_of(game_id, salt, set_ups[0]),
        salt,
        set_ups,
        actions[30:],
    )
    link = ADDRESS + write_link(game, BLACK)
    assert len(link) < 1000 and read_link(link) == (game, BLACK)
