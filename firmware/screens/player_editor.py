"""The screens that add, change and remove players."""

from binascii import crc32

from engine.const import const
from firmware.play.seating import sounds_feminine
from firmware.screens.people import read_players
from firmware.storage.players import FACES, GUEST, LAST_ID, NAME_LETTERS, Player
from firmware.ui.dialogs import ask, tell
from firmware.ui.grid import Grid
from firmware.ui.keyboard import ask_name, lower
from firmware.ui.menu import Menu, Row

TYPE_CHECKING = False
if TYPE_CHECKING:
    from firmware.storage.players import Players
    from firmware.ui.context import AppContext

_MOST_PLAYERS = const(16)  # that can be added here. A restored backup may bring more
_NOISE_BITS = const(256)


async def show_players(app: "AppContext") -> None:
    players, menu, words = await read_players(app), Menu(app), app.words
    while True:
        present = players.present()
        rows = [Row("player", player.name, note=words("player.note")) for player in present]
        for row, player in zip(rows, present):
            row.face = player.sprite()
        rows.append(Row("add-player", words("add-player"), note=words("add-player.note")))
        choice = await menu.choose(words("players"), rows)
        if not choice:
            return
        if choice == "player":
            await _change(app, players, present[menu.index])
        else:
            await add_player(app, players)
            menu.index = len(players.present())


async def add_player(app: "AppContext", players: "Players") -> "Player | None":
    """A name that a removed player had brings that one back, with all their progress."""
    if len(players.present()) >= _MOST_PLAYERS:
        await tell(app, None, app.words("add-player.no", _MOST_PLAYERS), "warning")
        return None
    name, face = "", -1
    while face < 0:
        name = await _enter(app, name, players.present())
        if not name:
            return None
        player = _namesake(players.all, name)
        face = await _choose(app, name, player.face if player else _offer(app, players, name))
    if not player:
        player = Player([_number(app, players, name)] + ([] if players.find(0) else [0]), name, face, 0)
        players.all.append(player)
    player.name, player.face, player.feminine, player.removed = name, face, int(face < FACES // 2), 0
    await _save(app, players, player)
    return player


async def _change(app: "AppContext", players: "Players", player: Player) -> None:
    menu, words = Menu(app), app.words
    while not player.removed:
        rows = [Row(name, words(name), note=words(name + ".note")) for name in ("rename", "face", "remove")]
        rows.insert(2, Row("gender", words("gender"), words(f"he-or-she.{player.feminine}")))
        rows[2].note = words(f"he-or-she.{player.feminine}.note", player.name)
        for row in rows:
            row.face = player.sprite()
        before = player.name, player.face, player.feminine, player.removed
        choice = await menu.choose(player.name, rows)
        if not choice:
            return
        if choice == "rename":
            others = [each for each in players.all if each is not player]
            player.name = await _enter(app, player.name, others) or player.name
        elif choice == "face":
            face = await _choose(app, player.name, player.face)
            player.face = player.face if face < 0 else face
        elif choice == "gender":
            player.feminine ^= 1
        else:
            player.removed = int(await ask(app, app.shown, words("remove-player.ask", player.name)))
        if before != (player.name, player.face, player.feminine, player.removed):
            await _save(app, players, player)


async def _save(app: "AppContext", players: "Players", player: Player) -> None:
    player.edits += 1
    try:
        players.write()
    except OSError:
        await tell(app, None, app.words("players.lost"), "warning")


async def _enter(app: "AppContext", name: str, others: "list[Player]") -> str:
    def refusal(text: str) -> str:
        return app.words("name.is-taken") if _namesake(others, text) else ""

    return await ask_name(app, app.words("enter-a-name"), name, NAME_LETTERS, refusal)


def _namesake(others: "list[Player]", name: str) -> "Player | None":
    for player in others:
        if lower(player.name) == lower(name):
            return player
    return None


async def _choose(app: "AppContext", name: str, face: int) -> int:
    """Returns a face, or -1 for B."""
    title = app.words("choose-a-face", name)
    grid = Grid(app, 4, [(f"player-{each}", "") for each in range(FACES)], has_note=False)
    return await grid.choose(face % FACES, lambda each: (title, "", ""))


def _offer(app: "AppContext", players: "Players", name: str) -> int:
    """The face to start on. Mum and Grandpa have theirs, and others the first free one of their gender."""
    first = 0 if sounds_feminine(app.words, name) else FACES // 2
    taken = [player.face for player in players.present()]
    free = [face for face in range(first, first + FACES // 2) if face not in taken]
    return int(app.words.find("usual-face." + lower(name)) or (free + [first])[0])


def _number(app: "AppContext", players: "Players", name: str) -> int:
    """A new id is random, so that stores can be merged. The name varies it even under a fixed seed."""
    samples = bytearray(_NOISE_BITS)
    app.platform.noise(samples)
    number = crc32(samples, crc32(name.encode())) & LAST_ID
    while number <= GUEST or players.find(number):
        number = (number + 1) & LAST_ID
    return number
