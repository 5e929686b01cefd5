"""The turn loop asks whoever acts for actions, applies and saves them, and hands their events on."""

from engine.game import CHANCE

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from engine.game import Event
    from firmware.play.presenter import Presenter
    from firmware.play.seats import Seat
    from firmware.storage.saves import Save


class TurnLoop:
    def __init__(self, presenter: "Presenter", seats: "Sequence[Seat]", save: "Save | None" = None) -> None:
        """`seats` has one for each seat of the match, and then that of chance, if the game has any."""
        self._presenter = presenter
        self._match = presenter.match
        self._seats = seats
        self._save = save
        self._saved_count = -1  # how many actions the match had at the last save
        self._save_failed = False

    async def take_turn(self) -> None:
        """Play what the next seat chooses. Raises Pause if the player asks for the menu meanwhile."""
        actor = self._match.state.actor
        await self.perform(await self._seats[-1 if actor == CHANCE else actor].next_actions())

    async def perform(self, actions: "list[int]") -> None:
        """Play these actions, and show what they bring about."""
        before = self._match.state.copy()
        events: list[Event] = []
        for action in actions:
            events += self._match.play(action)
        if before.actor == CHANCE:
            self.save_changes()  # before it is shown, so that switching off cannot undo bad luck
        self._presenter.showing = before, events
        await self._presenter.show_events(before, events)
        self._presenter.showing = None

    def save_changes(self) -> None:
        """Save the match if it has changed.

        Saving stops the chip for a moment. So `app.before_waiting` is set to this method, and a move is
        saved once its first picture is up. A browser reports a failure only later, by `store_lags`.
        """
        if not self._save:
            return
        match, failed = self._match, self._presenter.app.platform.store_lags
        if not self._saved_count == match.count == match.unsaved:
            try:
                self._save.write(match)
                self._save_failed &= failed
            except OSError:
                failed = True
            self._saved_count = match.count
        if failed and not self._save_failed:
            self._presenter.warning, self._save_failed = "not-saved", True
