"""The screen of a game that is played by links."""

from collections.abc import Callable
from dataclasses import replace
from pathlib import Path

from engine.game import NOBODY
from engine.gonitwa.rules import AGREE_DRAW, BLACK, RESIGN, WHITE
from engine.match import Match
from firmware.app import find_game
from firmware.games.gonitwa.person import GonitwaPerson
from firmware.games.gonitwa.presenter import GonitwaPresenter
from firmware.play.definition import JumpTo
from firmware.play.ending import show_result
from firmware.play.presenter import Pause
from firmware.play.replay import replay
from firmware.play.seating import seating
from firmware.play.seats import ComputerSeat
from firmware.play.turn_loop import TurnLoop
from firmware.screens.run_game import run_game
from firmware.ui import keys
from firmware.ui.context import AppContext
from firmware.ui.dialogs import ask, tell
from firmware.ui.menu import Menu, Row
from firmware.ui.pages import read_chapters
from firmware.ui.scene import Scene
from host_sim.formats.messages.phrases import Catalogue, Phrase
from host_sim.games.gonitwa.friends import filing
from host_sim.games.gonitwa.friends.game import Game, seal_of
from host_sim.games.gonitwa.friends.stored import Copy

say = Catalogue(Path(__file__).with_name("phrases.toml"))


class _Presenter(GonitwaPresenter):
    """The friend's moves are shown as a computer's are."""

    def __init__(self, app: AppContext, match: Match, side: int) -> None:
        self._side = side
        super().__init__(app, match)

    def people(self) -> list[int]:
        return [self._side]

    def is_person(self, seat: int) -> bool:
        return seat == self._side


class FriendScreen:
    def __init__(self, copy: Copy, salt: bytes, hand_out: Callable[[Copy], None], unseen: int = 0) -> None:
        """The page offers a link for whatever it is handed. The last `unseen` actions have just come."""
        self._copy, self._salt, self._hand_out, self._unseen = copy, salt, hand_out, unseen
        self._will_offer = False

    async def show(self, app: AppContext) -> None:
        game, match, side = find_game("gonitwa"), self._copy.game.match(), self._copy.side
        # The friend knows the game's seed, and could work out a set-up that was left to the computer.
        match.terms.seed = int.from_bytes(self._salt[:4])
        app.words.use(game.name)
        filing.seat(app.platform.store, match.terms, side)
        self._app, self._presenter = app, _Presenter(app, match, side)
        presenter = self._presenter
        presenter.study = lambda count: app.open(game.load_study, game, presenter, count)
        seating(presenter)
        await presenter.prepared()
        self._person = GonitwaPerson(presenter)
        self._person.computer = ComputerSeat(presenter, game.load_computer)
        self._loop = TurnLoop(presenter, [])
        try:
            try:
                if await self._play():
                    await show_result(presenter, "next", game)
            finally:
                presenter.close()
        except JumpTo as jump:
            await run_game(app, game, *jump.args)

    async def _play(self) -> bool:
        """Returns True at the game's end, and False if the player leaves before."""
        self._app.before_waiting = lambda: None  # A match is being played, though its link does the saving.
        try:
            await self._show_news()
            while self._copy.game.actor != NOBODY:
                try:
                    await (self._act() if self._copy.game.actor == self._copy.side else self._wait())
                except Pause as pause:
                    if not await self._pause(pause.args[0]):
                        return False
            return True
        finally:
            self._app.before_waiting = None

    async def _show_news(self) -> None:
        match, game = self._presenter.match, self._copy.game
        if self._unseen:
            match.seek(match.count - self._unseen)
            await self._loop.perform(list(game.moves[-self._unseen :]))
        if not all(game.set_ups) and game.set_ups[self._copy.side]:
            match.seek(match.count - 1)  # The last pawn would uncover the board, so it is only drawn.
        elif game.actor == self._copy.side and game.offers_draw:
            if await ask(self._app, self._board(""), self._worded(say("offered", friend=self._copy.friend))):
                await self._end_by(AGREE_DRAW)
        elif self._copy.side == BLACK and not game.set_ups[BLACK]:
            await tell(
                self._app, None, self._worded(say("invited", friend=self._copy.friend)), "pawn-large-1"
            )

    async def _act(self) -> None:
        presenter, game, side = self._presenter, self._copy.game, self._copy.side
        match = presenter.match
        if not game.set_ups[side]:
            last = await self._person.choose()
            fields = bytes(match.state.pawns[side] + last)
            if side == WHITE:
                self._send(
                    replace(
                        game,
                        seal=seal_of(game.id, self._salt, fields),
                        salt=self._salt,
                        set_ups=(fields, b""),
                    )
                )
            else:
                self._send(replace(game, set_ups=(b"", fields)))
            return
        while match.state.actor == side:
            await self._loop.perform(await self._person.next_actions())
        sent = sum(map(len, game.set_ups))
        if await self._confirm():
            moves = bytes(match.actions[sent : match.count])
            self._send(
                replace(game, moves=moves, offers_draw=self._will_offer and match.state.actor != NOBODY)
            )
            self._will_offer = False
        else:
            match.seek(sent + len(game.moves))

    async def _confirm(self) -> bool:
        """A slip of the finger can be taken back, until the move is sent."""
        while True:
            scene = self._board(self._worded(say("send")))
            self._app.footer(scene, "send", "undo")
            self._app.show(scene)
            key = await self._presenter.wait()
            if key in (keys.A, keys.B, keys.Y):
                return key == keys.A

    async def _wait(self) -> None:
        scene = self._board(self._worded(say("waiting", friend=self._copy.friend)))
        self._app.footer(scene, "link", "menu")
        self._app.show(scene)
        if await self._presenter.key() == keys.A:
            self._hand_out(self._copy)

    def _board(self, status: str) -> Scene:
        presenter, side = self._presenter, self._copy.side
        position, marks = presenter.position.view(side), presenter.marks()
        if position.setting_up:
            marks = [(f"pawn-{side}", field) for field in self._copy.game.set_ups[side][-1:]]
        scene = presenter.scenes.board(position, marks)
        presenter.scenes.header(scene, position, NOBODY, status)
        return scene

    async def _pause(self, key: int) -> bool:
        """Returns False if the player leaves."""
        app, presenter = self._app, self._presenter
        if key != keys.B:
            await tell(app, app.shown, self._worded(say("no-help")))
            return True
        choice = await Menu(app).choose(app.words("game.gonitwa"), self._rows())
        if choice == "log":
            await replay(presenter)
        elif choice == "rules":
            await read_chapters(app, "gonitwa-rules")
        elif choice == "settings":
            await app.show_settings()
            await presenter.follow_settings()
        elif choice == "surrender" and await ask(app, app.shown, app.words("surrender.ask")):
            await self._end_by(RESIGN + self._copy.side)
        elif choice == "offer-draw" and self._copy.game.actor != self._copy.side:
            self._send(replace(self._copy.game, offers_draw=True))
        elif choice == "offer-draw":
            self._will_offer = True
            await tell(app, app.shown, self._worded(say("will-offer")))
        return choice != "leave"

    def _rows(self) -> list[Row]:
        words, game = self._app.words, self._copy.game
        has_begun = all(game.set_ups)
        notes = {name: words(name + ".note") for name in ("log", "rules", "settings", "surrender")}
        notes = {
            "leave": self._worded(say("leave.note")),
            "offer-draw": self._worded(say("offer.note")),
        } | notes
        rows = [Row(name, words(name), note=note) for name, note in notes.items()]
        for row in rows:
            if row.name == "log" and not game.moves:
                row.note, row.enabled = words("log.no"), False
            elif row.name in ("offer-draw", "surrender") and not has_begun:
                row.note, row.enabled = self._worded(say("not-yet")), False
        return rows

    async def _end_by(self, action: int) -> None:
        """A chain that is half made is taken back first."""
        game = self._copy.game
        self._presenter.match.seek(sum(map(len, game.set_ups)) + len(game.moves))
        await self._loop.perform([action])
        self._send(replace(game, moves=game.moves + bytes((action,)), offers_draw=False))

    def _send(self, game: Game) -> None:
        self._copy = Copy(game, self._copy.side)
        filing.keep(self._app.platform.store, self._copy)
        self._hand_out(self._copy)

    def _worded(self, phrase: Phrase) -> str:
        return phrase.worded(self._app.words.language)
