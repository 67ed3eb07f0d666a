// What a menu will hold: the photos that were added and whole sets of pictures, less those that were taken out.

import { button, fill, html, set } from "../shell/dom.js";
import { dataUrl } from "./library.js";

/** @import { MenuDraft, TitledPicture } from "../shell/engine.js" */

/** The keys are in drafts. */
export const SETS = { own: "Your pictures", gallery: "The gallery" };

export class MenuContents {
  /** @type {Record<string, TitledPicture[]>} By the keys of `SETS`. */
  pictures = { own: [], gallery: [] };
  /** @type {Omit<MenuDraft, "title">} */
  choices = { pictures: [], sets: null, removed: [] };
  element = html("ul", { class: "studio-contents", "aria-label": "The menu's pictures" });
  /** @type {WeakMap<TitledPicture, HTMLElement>} */
  #tiles = new WeakMap();
  #onchange;

  /** @param {() => void} onchange Hears of each choice of the player's. */
  constructor(onchange) {
    this.#onchange = onchange;
  }

  get isUntouched() {
    const { pictures, sets, removed } = this.choices;
    return pictures.length === 0 && sets === null && removed.length === 0;
  }

  /** The sets that are wanted. */
  get sets() {
    return this.choices.sets ?? [this.pictures.own.length > 0 ? "own" : "gallery"];
  }

  /** The pictures that the page will hold. */
  get chosen() {
    const removed = new Set(this.choices.removed);
    return this.#listed().flatMap(({ key, picture }) => (removed.has(key) ? [] : picture));
  }

  /**
   * @param {string} name
   * @param {boolean} wanted
   */
  want(name, wanted) {
    this.#choose({ sets: Object.keys(SETS).filter((other) => (other === name ? wanted : this.sets.includes(other))) });
  }

  /** @param {TitledPicture} picture If it was added before, it is only put back. */
  add(picture) {
    const { pictures } = this.choices;
    const index = pictures.findIndex(({ title, png }) => png === picture.png && title === picture.title);
    if (index < 0) this.#choose({ pictures: [...pictures, picture] });
    else this.#mark(`added:${index}`, false);
  }

  /** A picture that is taken out keeps its place, so that nothing moves and it can be put back. */
  draw() {
    const removed = new Set(this.choices.removed);
    const tiles = this.#listed().map(({ key, picture }) => {
      const tile = this.#tiles.get(picture) ?? this.#createTile(key, picture);
      const verb = removed.has(key) ? "Put back" : "Remove";
      const toggle = /** @type {HTMLElement} */ (tile.lastElementChild);
      if (toggle.textContent !== verb) fill(set(toggle, { "aria-label": `${verb} ${picture.title}` }), verb);
      return set(tile, { "data-removed": removed.has(key) });
    });
    // Laying the same tiles again would take the focus from their buttons.
    const { children } = this.element;
    if (children.length !== tiles.length || tiles.some((tile, at) => tile !== children[at])) fill(this.element, tiles);
  }

  /** @returns {{key: string, picture: TitledPicture}[]} */
  #listed() {
    const added = this.choices.pictures.map((picture, index) => ({ key: `added:${index}`, picture }));
    const of = (/** @type {string} */ name) =>
      (this.pictures[name] ?? []).map((picture) => ({ key: `${name}:${picture.title}`, picture }));
    return [...added, ...this.sets.flatMap(of)];
  }

  /**
   * @param {string} key
   * @param {TitledPicture} picture
   */
  #createTile(key, picture) {
    const { title, png } = picture;
    const toggle = () => this.#mark(key, !this.choices.removed.includes(key));
    const sample = html("img", { src: dataUrl(png), alt: "" });
    const tile = html("li", { title }, sample, html("span", {}, title), button("", toggle, { class: "button quiet" }));
    this.#tiles.set(picture, tile);
    return tile;
  }

  /**
   * @param {string} key
   * @param {boolean} removed
   */
  #mark(key, removed) {
    const others = this.choices.removed.filter((other) => other !== key);
    this.#choose({ removed: removed ? [...others, key] : others });
  }

  /** @param {Partial<MenuDraft>} change */
  #choose(change) {
    this.choices = { ...this.choices, ...change };
    this.#onchange();
  }
}
