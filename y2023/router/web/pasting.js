// The paste box, and pastes anywhere on the page.

import { LARGEST_BODY } from "./api.js";
import { find } from "./dom.js";
import { Notice } from "./notice.js";

export class PasteBox {
  notice = new Notice("paste-error");
  #dialog = find("paste-dialog", HTMLDialogElement);
  #box = find("pasted", HTMLTextAreaElement);
  #on;

  /** @param {{submitted: (text: string) => void, cancelled: () => void}} on */
  constructor(on) {
    this.#on = on;

    find("paste", HTMLButtonElement).addEventListener("click", () => this.open());
    find("paste-load", HTMLButtonElement).addEventListener("click", () => on.submitted(this.draft));
    find("paste-cancel", HTMLButtonElement).addEventListener("click", () => this.#cancel());
    // Escape sends this, and then closes the dialog.
    this.#dialog.addEventListener("cancel", on.cancelled);

    document.addEventListener("paste", (event) => this.#paste(event));
  }

  /** Pasted text that has not been loaded. */
  get draft() {
    return this.#box.value;
  }

  set draft(text) {
    this.#box.value = text;
  }

  get isOpen() {
    return this.#dialog.open;
  }

  open() {
    if (this.isOpen) return;

    this.notice.clear();
    this.#dialog.showModal();
    this.#box.select();
  }

  close() {
    this.#dialog.close();
  }

  #cancel() {
    this.#on.cancelled();
    this.close();
  }

  /** @param {ClipboardEvent} event */
  #paste(event) {
    const text = event.clipboardData?.getData("text");
    if (!text) return;

    if (this.isOpen) this.#pasteIntoBox(event, text);
    else this.#pasteOntoPage(event, text);
  }

  /**
   * @param {ClipboardEvent} event
   * @param {string} text
   */
  #pasteOntoPage(event, text) {
    event.preventDefault();

    // Text that can never load is not worth mending, and would make the box slow to open.
    if (text.length <= LARGEST_BODY) this.draft = text;
    this.#on.submitted(text);
  }

  /**
   * @param {ClipboardEvent} event
   * @param {string} text
   */
  #pasteIntoBox(event, text) {
    const box = this.#box;
    const hadFocus = document.activeElement === box;

    if (this.#isWholeCity(text, hadFocus)) box.select();

    // The browser's own paste is best, since Ctrl-Z takes it back.
    if (hadFocus) return;

    event.preventDefault();
    box.focus();
    box.setRangeText(text, box.selectionStart, box.selectionEnd, "end");
  }

  /**
   * Whether a paste is a new city, which replaces the box's text, and not a piece that mends it.
   * @param {string} text
   * @param {boolean} boxHasFocus
   */
  #isWholeCity(text, boxHasFocus) {
    const { value, selectionStart, selectionEnd } = this.#box;
    const hasManyRows = rowsOf(text).length > 1;

    if (hasManyRows && !boxHasFocus) return true;
    if (selectionStart !== selectionEnd) return false;

    const before = value.slice(0, selectionStart);
    const after = value.slice(selectionStart);
    if (hasManyRows) return !fitsBetweenRows(before, text, after);

    const isAtEnd = after === "";
    return isAtEnd && !completesLastRow(before, text);
  }
}

/**
 * Whether a paste is a few whole rows, as wide as the grid's, with the caret between two of those.
 * @param {string} before The text before the caret.
 * @param {string} text
 * @param {string} after
 */
function fitsBetweenRows(before, text, after) {
  const isBetweenRows = before.endsWith("\n") && after.trim() !== "";
  if (!isBetweenRows || !text.endsWith("\n")) return false;

  const grid = rowsOf(before + after);
  const pasted = rowsOf(text);
  return pasted.length < grid.length && pasted.every((row) => row.length === grid[0].length);
}

/**
 * Whether a paste at the end leaves a last row that is as wide as the first.
 * @param {string} before
 * @param {string} text
 */
function completesLastRow(before, text) {
  const [first, ...others] = rowsOf(before + text);
  return others.at(-1)?.length === first.length;
}

/**
 * The rows of a text, without their indentation and line ends.
 * @param {string} text
 */
function rowsOf(text) {
  const lines = text.trim().split("\n");
  return lines.map((line) => line.trim());
}
