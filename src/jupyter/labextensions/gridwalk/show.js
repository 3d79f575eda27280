// Shows the open notebook itself a few cells at a time, so its kernel, players and sliders go on as they were.

import { firstCells, isShown } from "./breaks.js";

const LARGEST_SCALE = 1.5;
const SCALE_STEP = 0.05;
// Cells share a slide only if it can be this large.
const SMALLEST_SHARED_SCALE = 0.85;
// Past this a slide scrolls, since nobody could read it.
const SMALLEST_SCALE = 0.5;

// Below this a slide is tried in two columns, since one would leave much of the width empty.
const SMALLEST_SINGLE_SCALE = 0.75;

const TURNS = { PageDown: 1, PageUp: -1 };
// An editor, a player and a slider each need these keys for themselves.
const PLAIN_TURNS = { ArrowRight: 1, ArrowLeft: -1, " ": 1 };
const OWNS_ESCAPE = ".cm-editor, .lm-Menu, .lm-CommandPalette, :fullscreen:not(html)";

export class Show {
  #notebook;
  #commands;
  #settings;
  #firsts = new Set();
  #scale = 1;
  #runs = "";
  #covered = [];
  #listeners = new AbortController();
  #sizes = new ResizeObserver(() => requestAnimationFrame(() => this.#follow()));
  #bar = Object.assign(document.createElement("nav"), { className: "gw-slide-bar" });
  #place = document.createElement("output");

  constructor(panel, commands) {
    this.#notebook = panel.content;
    this.#commands = commands;
    this.#settings = this.#notebook.notebookConfig;
    panel.disposed.connect(() => this.stop());
  }

  get isOn() {
    return !this.#listeners.signal.aborted;
  }

  async start() {
    const notebook = this.#notebook;
    // Every cell must be drawn to be measured, and in time every mode but this one draws them all.
    const windowingMode = this.#settings.windowingMode === "full" ? "none" : this.#settings.windowingMode;
    notebook.notebookConfig = { ...this.#settings, windowingMode, scrollPastEnd: false };
    await Promise.all(notebook.widgets.map((cell) => cell.ready));
    if (!this.isOn) return;
    notebook.addClass("gw-slides");
    // A :has() rule would do the same, but the browser would try it on every widget at every change.
    for (let node = notebook.node.parentElement; node; node = node.parentElement) node.classList.add("gw-round-slides");
    this.#setScale(1);
    await new Promise((resolve) => setTimeout(resolve, 300)); // players unpack their frames
    if (!this.isOn) return;
    this.#firsts = firstCells(notebook.widgets, this.#room / SMALLEST_SHARED_SCALE);

    const options = { capture: true, signal: this.#listeners.signal };
    window.addEventListener("keydown", (event) => this.#press(event), options);
    window.addEventListener("resize", () => this.#fit(), options);
    window.addEventListener("toggle", () => this.#fit(), options); // a hint was opened or closed
    notebook.activeCellChanged.connect(this.#draw, this);
    this.#sizes.observe(notebook.viewportNode);
    this.#addBar();
    this.#coverTheRest();
    this.#draw();
    notebook.activate();
  }

  stop() {
    const notebook = this.#notebook;
    this.#listeners.abort();
    this.#sizes.disconnect();
    this.#bar.remove();
    for (const element of this.#covered) element.inert = false;
    for (const node of document.querySelectorAll(".gw-round-slides")) node.classList.remove("gw-round-slides");
    if (notebook.isDisposed) return;
    notebook.activeCellChanged.disconnect(this.#draw, this);
    notebook.removeClass("gw-slides");
    notebook.removeClass("gw-two-columns");
    for (const cell of notebook.widgets) cell.removeClass("gw-off-slide");
    notebook.notebookConfig = this.#settings;
    notebook.activeCell?.node.scrollIntoView();
    notebook.activate();
  }

  get #room() {
    return this.#notebook.outerNode.clientHeight;
  }

  /** A cell that was added during the show joins the slide before it. */
  get #slides() {
    const slides = [];
    for (const cell of this.#notebook.widgets) {
      if (this.#firsts.has(cell) || slides.length === 0) slides.push([]);
      slides.at(-1).push(cell);
    }
    return slides.filter((slide) => slide.some(isShown));
  }

  /** The slide is the one that holds the notebook's active cell. */
  get #index() {
    const index = this.#slides.findIndex((slide) => slide.includes(this.#notebook.activeCell));
    return Math.max(index, 0);
  }

  get #cells() {
    return (this.#slides[this.#index] ?? []).filter(isShown);
  }

  #draw() {
    const place = `${this.#index + 1} / ${this.#slides.length}`;
    const cells = this.#cells;
    for (const cell of this.#notebook.widgets) cell.toggleClass("gw-off-slide", !cells.includes(cell));
    if (this.#place.value !== place) this.#fit();
    this.#place.value = place;
  }

  #turn(by) {
    const cells = this.#slides[this.#index + by]?.filter(isShown);
    if (cells) this.#select(cells.find((cell) => cell.model.type === "code") ?? cells[0]);
  }

  #select(cell) {
    this.#notebook.mode = "command";
    this.#notebook.deselectAll();
    this.#notebook.activeCellIndex = this.#notebook.widgets.indexOf(cell);
    cell.node.focus({ preventScroll: true });
  }

  #run(cells) {
    for (const cell of cells) {
      this.#select(cell);
      this.#commands.execute("notebook:run-cell");
    }
  }

  #press(event) {
    const isPlain = event.target.matches("body, .jp-Notebook, .jp-Cell");
    const turn = TURNS[event.key] ?? (isPlain ? PLAIN_TURNS[event.key] : undefined);
    if (event.ctrlKey || event.altKey || event.metaKey || event.target.closest(".jp-Dialog")) return;
    if (turn) {
      this.#turn(event.shiftKey && event.key === " " ? -1 : turn);
    } else if (event.key === "Enter" && event.shiftKey && this.#notebook.activeCell === this.#cells.at(-1)) {
      this.#run([this.#notebook.activeCell]); // moving on would hide the result
    } else if (event.key === "Escape" && !event.target.closest(OWNS_ESCAPE)) {
      this.stop();
    } else {
      return;
    }
    event.preventDefault();
    event.stopPropagation();
  }

  /** A new run replaces an output, so the slide may grow again. */
  #follow() {
    if (!this.isOn) return;
    if (this.#runs === this.#runsNow) this.#shrinkToFit();
    else this.#fit();
  }

  get #runsNow() {
    return this.#cells.map((cell) => cell.model.executionCount).join();
  }

  #fit() {
    this.#runs = this.#runsNow;
    this.#notebook.removeClass("gw-two-columns");
    this.#setScale(LARGEST_SCALE);
    this.#shrinkToFit();
    this.#notebook.outerNode.scrollTop = 0;
  }

  /** A slide never grows back while it is shown, or a player or a slider would jump under the pointer. */
  #shrinkToFit() {
    if (!this.isOn || this.#fits()) return;
    this.#shrink();
    const single = this.#scale;
    if (single >= SMALLEST_SINGLE_SCALE || this.#notebook.hasClass("gw-two-columns")) return;
    this.#notebook.addClass("gw-two-columns");
    this.#setScale(LARGEST_SCALE);
    this.#shrink();
    if (this.#scale > single) return;
    this.#notebook.removeClass("gw-two-columns");
    this.#setScale(single);
  }

  /** Each try lays the slide out again, so the scale is found by bisection. */
  #shrink() {
    let fitting = Math.round(SMALLEST_SCALE / SCALE_STEP);
    let tooLarge = Math.round(this.#scale / SCALE_STEP);
    while (tooLarge - fitting > 1) {
      const middle = Math.floor((fitting + tooLarge) / 2);
      this.#setScale(middle * SCALE_STEP);
      if (this.#fits()) fitting = middle;
      else tooLarge = middle;
    }
    this.#setScale(fitting * SCALE_STEP);
  }

  #fits() {
    const slide = this.#notebook.viewportNode;
    const boxes = slide.querySelectorAll(
      ".jp-Cell:not(.gw-off-slide) :is(.cm-scroller, .jp-OutputArea-output, .jp-RenderedMarkdown, .gw-puzzle-lines)",
    );
    const isCutOff = (box) => box.scrollWidth > box.clientWidth + 1;
    return slide.offsetHeight * this.#scale <= this.#room && ![...boxes].some(isCutOff);
  }

  #setScale(scale) {
    this.#scale = scale;
    this.#notebook.viewportNode.style.setProperty("--gw-slide-scale", scale);
  }

  /** Tab would otherwise reach the menus and panels behind the slide. Dialogs lie outside the shell, and still work. */
  #coverTheRest() {
    for (let node = this.#notebook.node; node.parentElement !== document.body; node = node.parentElement) {
      this.#covered.push(...[...node.parentElement.children].filter((other) => other !== node && !other.inert));
    }
    for (const element of this.#covered) element.inert = true;
  }

  #addBar() {
    const button = (textContent, title, onclick) =>
      Object.assign(document.createElement("button"), { textContent, title, onclick });
    this.#bar.append(
      button("Run", "Run the cells of this slide", () => this.#run(this.#cells)),
      button("Interrupt", "Stop the running cell", () => this.#commands.execute("notebook:interrupt-kernel")),
      button("Previous", "Page Up", () => this.#turn(-1)),
      this.#place,
      button("Next", "Page Down", () => this.#turn(1)),
      button("Leave", "Escape", () => this.stop()),
    );
    document.body.append(this.#bar);
  }
}
