"""One game, from opening its box to putting it away."""

from engine.const import const
from firmware.overlays import Shelf, load
from firmware.storage.saves import Save

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from engine.game import Terms
    from engine.match import Match
    from firmware.app import App
    from firmware.play.session import Session

_SEEDS = const(1 << 29)


class Box:
    """A game's package of screens has `offer`, `screen` with `Screen` and `start`, and a module for
    each of `offer.EXTRAS` with a coroutine `run(box)`.
    """

    def __init__(self, app: "App", game: str) -> None:
        self.app = app
        self.game = game
        self._package = dict(app.games)[game]
        self.offer = load(self._package + ".offer")
        self._shelf = Shelf()
        self._screen: Any = None
        app.words.use(game)

    async def open(self, choice: str = "") -> None:
        """Start at the title screen, or at one of its rows."""
        while True:
            if choice:
                await self._follow(choice)
                self.app.forget_scene()
            choice = await self._shelf.take("firmware.screens.title").run(self, choice)
            if not choice:
                return

    async def play(self, terms: "Terms | None") -> None:
        """Play a new match on these terms, or else the saved one, and any rematches."""
        self.unpack()
        while True:
            save = self.save()
            if terms:
                terms.seed = self.app.dice().below(_SEEDS)
                match = self.match(terms)
            else:
                match = await self._shelf.take("firmware.screens.load_save").open_save(self, save)
                if not match:
                    return
            self._shelf.clear()
            self.app.forget_scene()
            terms, session = match.terms, self.session(match, save)
            again = await session.play()
            session.close()
            if not again:
                return

    def unpack(self) -> None:
        """Load the game's code, to stay while the box is open. Loaded twice, it might fill the heap."""
        if not self._screen:
            self._shelf.clear()
            load("engine.match")
            self._screen = load(self._package + ".screen")
            self._shelf = Shelf()

    def save(self) -> Save:
        return Save(self.app.platform.store, self.game)

    def match(self, terms: "Terms") -> "Match":
        match: Match = load("engine.match").Match(self._screen.start, terms)
        return match

    def session(self, match: "Match", save: "Save | None") -> "Session":
        self.unpack()
        session: Session = self._screen.Screen(self.app, match, save)
        return session

    async def _follow(self, choice: str) -> None:
        if choice == "resume":
            await self.play(None)
        elif choice == "new":
            terms = await self._shelf.take("firmware.screens.new_game").run(self)
            if terms:
                await self.play(terms)
        elif choice == "rules":
            await self._shelf.take("firmware.ui.pages").read_chapters(self.app, self.game + "-rules")
        else:
            self.unpack()
            module = (
                "firmware.screens.past_games"
                if choice == "results"
                else f"{self._package}.{choice}".replace("dice", "dice_screen")
            )
            await self._shelf.take(module).run(self)
