"""A person chooses a move of Gonitwa: a pawn, then its target, and a chain one step at a time."""

from engine.const import const
from engine.gonitwa.rules import EMPTY, IN_PLACE
from firmware.ui import keys, palette, sounds
from firmware.ui.cursor import STEPS, nearest

TYPE_CHECKING = False
if TYPE_CHECKING:
    from firmware.games.gonitwa.screen import Screen
    from firmware.ui.scene import Scene

_DRAW_WARNING = const(20)  # plies


class Choice:
    def __init__(self, screen: "Screen") -> None:
        self.screen = screen
        self.app, self.position, self.scenes = screen.app, screen.position, screen.scenes

    async def choose(self) -> "list[int]":
        screen, position = self.screen, self.position
        if position.lifted != IN_PLACE:
            target = await self._choose_target(position.lifted)
            if target < 0:
                screen.match.undo()
            return [target] if target >= 0 else []
        movable = position.legal()
        self._place_cursor(movable)
        while True:
            if not screen.hint:
                await self._choose_pawn(movable)
            pawn = screen.cursor
            target = await self._choose_target(pawn)
            if target >= 0:
                return [pawn, target]
            screen.hint = []

    def _place_cursor(self, movable: "list[int]") -> None:
        """On the hinted pawn, or the nearest that can move; but not snatched from a moving hand."""
        screen, view = self.screen, self.scenes.view
        if screen.hint:
            screen.cursor = screen.hint[0]
        elif not screen.roamed:
            points = [view.points[field] for field in movable]
            screen.cursor = movable[nearest(points, view.points[screen.cursor])]
        screen.roamed = False
        view.reveal(screen.cursor)

    async def _choose_pawn(self, movable: "list[int]") -> None:
        screen = self.screen
        position, marks, complaint = self.position, screen.marks(), ""
        while True:
            scene = self.scenes.board(position, marks)
            if screen.cursor in movable:
                for target in position.targets(screen.cursor):
                    self.scenes.mark(
                        scene, "can-step" if position.cells[target] == EMPTY else "can-take", target
                    )
            self.scenes.mark(scene, "cursor", screen.cursor)
            self._show_choice(scene, self._status(), complaint, "lift", "menu")
            key = await screen.key()
            screen.move_cursor(key, movable)
            complaint = ""
            if key in (keys.A, keys.CLICK):
                reason = position.refusal(screen.cursor)
                self.app.sound(sounds.REFUSED if reason else sounds.CHOSEN)
                if not reason:
                    return
                complaint = self.app.words("why." + reason)

    async def _choose_target(self, pawn: int) -> int:
        """Where the pawn on this field steps next; -1 if the player thinks better of it."""
        screen = self.screen
        app, position, view = self.app, self.position, self.scenes.view
        targets = view.in_reading_order(position.targets(pawn))
        hinted = screen.hint[0 if position.lifted == pawn else 1] if screen.hint else -1
        captures = [field for field in targets if position.cells[field] != EMPTY]
        chosen = hinted if screen.hint else (captures or targets)[0]
        marks = [("target" if field not in captures else "can-take", field) for field in targets]
        status = app.words("hinted" if screen.hint else "capture-on" if position.chained else "where")
        complaint = ""
        while True:
            screen.cursor = chosen
            view.reveal(chosen)
            scene = self.scenes.board(position, marks + [("lifted", pawn)])
            self.scenes.mark(scene, "cursor", chosen)
            self._show_choice(scene, status, complaint, "take" if chosen in captures else "go", "cancel")
            key = await screen.key(b_cancels=True)
            screen.cursor, complaint = pawn, ""
            if key in (keys.POINT, keys.CLICK):
                screen.move_cursor(key, targets)
                chosen = screen.cursor if screen.cursor in targets else chosen
                if key == keys.CLICK:
                    key = keys.A if screen.cursor in targets else self._stray_click(pawn)
                    complaint = app.words("why." + (position.step_refusal(pawn, screen.cursor) or "no-arrow"))
            elif key in STEPS:
                chosen = self._next_target(pawn, targets, chosen, key)
            if key in (keys.A, keys.B):
                return chosen if key == keys.A else -1

    def _stray_click(self, pawn: int) -> int:
        """A click on one's own pawn takes that one instead."""
        screen = self.screen
        position = self.position
        if position.chained or position.cells[screen.cursor] != position.actor:
            return keys.NONE
        if screen.cursor != pawn:
            self.app.put_back(keys.CLICK)
        return keys.B

    def _next_target(self, pawn: int, targets: "list[int]", chosen: int, key: int) -> int:
        """A key picks the target that lies most its way from the pawn, and then the next most."""
        points, (right, down) = self.scenes.view.points, STEPS[key]
        slants = []
        for field in targets:
            x, y = points[field][0] - points[pawn][0], points[field][1] - points[pawn][1]
            if x * right + y * down > 0:
                slants.append((64 * abs(y if right else x) // (x * right + y * down), field))
        ways = [field for _, field in sorted(slants)]
        if not (ways and self.app.has_pad):
            return targets[(targets.index(chosen) + right + down) % len(targets)]
        return ways[(ways.index(chosen) + 1) % len(ways)] if chosen in ways else ways[0]

    def _status(self) -> str:
        screen = self.screen
        position, words = self.position, self.app.words
        if position.plies_left() <= _DRAW_WARNING:
            return words.count("draw-in", (position.plies_left() + 1) // 2)
        return words("your-move" if len(screen.people()) == 1 else f"to-move.{position.actor}")

    def _show_choice(self, scene: "Scene", status: str, complaint: str, a: str, b: str) -> None:
        screen = self.screen
        self.scenes.header(scene, self.position, self.position.actor, status)
        if complaint:
            self.scenes.banner(scene, complaint, screen.cursor)
        elif screen.advice:
            scene.banner(screen.advice, True, palette.WHITE)
        self.app.footer(scene, a, b, "aim")
        self.app.show(scene)
