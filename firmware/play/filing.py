"""Files a finished match away among the past games, and counts it."""

from firmware.storage.finished_games import archive

TYPE_CHECKING = False
if TYPE_CHECKING:
    from firmware.play.definition import GameDefinition
    from firmware.play.presenter import Presenter
    from firmware.storage.saves import Save


def file_away(game: "GameDefinition", presenter: "Presenter", save: "Save") -> None:
    app, match, people = presenter.app, presenter.match, presenter.people()
    outcome, winners = "played", match.state.winners
    if len(people) == 1:
        outcome = "won" if winners == people else "drawn" if people[0] in winners or not winners else "lost"
    if outcome == "won" and app.settings.choices.get(game.name + ".helped") == match.terms.seed + 1:
        outcome = "helped"
    try:
        archive(save, match, outcome)
    except OSError:
        return  # it stays as the game in progress, and is filed away when that is next opened
    if len(people) == 1:
        app.settings.tally(f"{game.name}.{max(match.terms.seats)}.{outcome}", 1)
    app.settings.choices.pop(game.name + ".helped", 0)
    game.count_finished(app.settings, match)
    app.keep_settings()
