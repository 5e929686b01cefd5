// The owner's boards on the front page: their list, and the question that comes before one is replaced.

import { ask, encodeFiles, find, newRow, whenFilesChosen } from "./page.js";

/** @typedef {{file: string, game: string, name: string | null}} Board */

export class Boards {
  #send;
  #saves;
  /** The file of the board that the chosen map will replace. */
  #replacing = "";

  /**
   * @param {(method: string, ...values: unknown[]) => Promise<any>} send
   * @param {import("./stored.js").Stored} saves
   */
  constructor(send, saves) {
    this.#send = send;
    this.#saves = saves;
    find("#show-boards").addEventListener("click", async () => {
      await this.#change("boards");
      await ask("boards");
      find("#show-boards").blur();
    });
    whenFilesChosen("#replacement", async (chosen) => {
      const [file, files] = [this.#replacing, await encodeFiles(chosen)];
      const { boards } = await send("boards");
      const { name } = boards.find((/** @type {Board} */ board) => board.file === file);
      if (await ask("replace-by-file", name ?? file)) await this.#change("replace_board", file, files, false);
    });
  }

  /**
   * Opens a record or a map. A map replaces a board only if the owner says so.
   * @param {Record<string, string>} files
   * @param {string} [drawing] the id of the tracer's drawing that this map is
   */
  async open(files, drawing) {
    const last = this.#saves.note("traced");
    const earlier = drawing && last?.drawing === drawing ? last : undefined;
    const { name, rival } = await this.#send("rival_of", files, earlier?.file ?? "");
    const isEarlier = Boolean(earlier) && rival?.file === earlier.file;
    const question = isEarlier ? "traced-again" : "same-name";
    const choice = !rival ? "add" : rival.isSame ? "replace" : await ask(question, rival.name ?? rival.file);
    if (!choice) return;
    let file = rival?.file;
    if (choice === "replace") {
      await this.#send("replace_board", file, files, isEarlier && earlier.name !== name);
      await this.#send("play_board", file);
    } else {
      await this.#send("open_files", files);
      if (drawing) file = (await this.#send("rival_of", files, "")).rival?.file;
    }
    if (drawing) await this.#saves.keepNote("traced", { drawing, file, name });
  }

  /**
   * @param {string} method
   * @param {unknown[]} values
   */
  async #change(method, ...values) {
    /** @type {{boards: Board[], refusal?: string}} */
    const { boards, refusal } = await this.#send(method, ...values);
    find("#boards ul").replaceChildren(...boards.map((board) => this.#row(board)));
    find("#no-boards").hidden = boards.length > 0;
    find("#refusal").textContent = refusal ?? "";
    find("#refusal").scrollIntoView({ block: "nearest" });
    find("#boards-not-stored").hidden = !this.#saves.hasFailed;
    // The next board may be given the file of one that is gone.
    const traced = this.#saves.note("traced");
    if (traced && !boards.some(({ file }) => file === traced.file))
      await this.#saves.keepNote("traced", null);
  }

  /** @param {Board} board */
  #row({ file, game, name }) {
    const row = newRow("#board-row", {
      rename: async () => {
        const input = /** @type {HTMLInputElement} */ (find("#rename input"));
        input.value = name ?? "";
        input.select();
        if (await ask("rename")) await this.#change("rename_board", file, input.value);
      },
      replace: () => {
        this.#replacing = file;
        find("#replacement").click();
      },
      download: () => this.#send("download_board", file),
      remove: async () => (await ask("remove", name ?? file)) && this.#change("remove_board", file),
    });
    find("samp", row).textContent = name ?? file;
    find("small", row).textContent = game[0].toUpperCase() + game.slice(1);
    find(".damaged", row).hidden = name !== null;
    find("[data-does=rename]", row).hidden = name === null;
    return row;
  }
}
