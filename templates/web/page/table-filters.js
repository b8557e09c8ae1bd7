// Filter a table by its choices and by free text. The address holds the state: ?spells.level=3&spells=fire.
(() => {
  "use strict";
  const { element, label } = rulepress;
  const { folded, chosen, textTest } = rulepress.matching;
  const LONG = 16;
  const given = new URLSearchParams(location.search);
  const ownedBy = ({ dataset }) => dataset.keys.split(" ").map((key) => `${dataset.calculator}.${key}`);
  const calculators = new Set([...document.querySelectorAll("[data-keys]")].flatMap(ownedBy)); // their keys
  const values = new Map([...given.keys()].filter((key) => !calculators.has(key)).map((key) => [key, given.getAll(key).join(",")]));
  const updates = [];

  /** Every part of the table on this page follows. */
  function set(model, changes) {
    for (const [key, value] of changes) values.set(key, value);
    for (const { name, update } of updates) if (name === model.name) update();
    // A linked row is always shown, so its link must not outlive the filter that hid it.
    if (document.querySelector(".rp-target")?.hidden) history.replaceState(history.state, "", location.pathname + location.search);
    for (const [key, value] of changes) if (!calculators.has(key)) rulepress.setParameter(key, value);
  }

  class Filter {
    /** `failed` counts, for each row, the filters that it does not pass. */
    constructor(model, { name, label, choices }, failed) {
      Object.assign(this, { key: `${model.name}.${name}`, label, failed, fails: new Uint8Array(failed.length) });
      this.choices = choices.map(([slug, text, amount, rows]) => ({ slug, text, amount, rows }));
    }

    apply() {
      this.value = values.get(this.key) ?? "";
      ({ choices: this.chosen, unknown: this.unknown } = chosen(this.choices, this.value));
      this.fails.fill(this.value ? 1 : 0);
      for (const { rows } of this.chosen) for (const row of rows) this.fails[row] = 0;
      for (let row = 0; row < this.fails.length; row++) this.failed[row] += this.fails[row];
    }

    /** How many rows the choice has among those that the other filters let through. */
    count({ rows }) {
      return rows.reduce((sum, row) => sum + (this.failed[row] === this.fails[row]), 0);
    }
  }

  function rowTexts(rows, filters) {
    const texts = rows.map((row) => {
      let text = "";
      for (let cell = row.firstElementChild; cell; cell = cell.nextElementSibling) text += `${cell.textContent} `;
      return text;
    });
    for (const choice of filters.flatMap(({ choices }) => choices)) for (const row of choice.rows) texts[row] += `${choice.text} `;
    return texts.map(folded);
  }

  function addFilters(model) {
    const { rows, name } = model;
    const failed = new Uint16Array(rows.length);
    const filters = JSON.parse(model.figure.dataset.filters ?? "[]").map((data) => new Filter(model, data, failed));
    let texts;
    const readTexts = () => (texts ??= rowTexts(rows, filters));

    function filterRows() {
      const query = values.get(name) ?? "";
      const test = textTest(query);
      failed.set(query.trim() ? readTexts().map((text) => !test(text)) : failed.map(() => 0));
      for (const filter of filters) filter.apply();
    }

    filterRows();
    const controls = filters.map((filter) => rulepress.filterControl(filter, (value) => set(model, [[filter.key, value]])));
    const input = element("input", {
      type: "search", placeholder: label("filter_rows"), "aria-label": label("filter_table", { title: model.title }),
      maxlength: 200, onfocus: () => setTimeout(readTexts), oninput: () => set(model, [[name, input.value]]),
    });
    const status = element("span", { role: "status" });
    const keys = [name, ...filters.map(({ key }) => key)];
    const onclick = () => {
      set(model, keys.map((key) => [key, ""]));
      model.figure.querySelector(".rp-facet:not([hidden]) > button")?.focus();
    };
    const clear = element("button", { type: "button", class: "rp-text-button", onclick, hidden: true }, label("clear_filters"));

    function show(isAtTop) {
      let shown = 0;
      for (const [index, row] of rows.entries()) {
        if (row.hidden !== failed[index] > 0) row.hidden = failed[index] > 0;
        shown += !failed[index];
      }
      const isFiltered = keys.some((key) => values.get(key));
      if (input !== document.activeElement) input.value = values.get(name) ?? "";
      status.textContent = isFiltered ? label(shown ? "rows_shown" : "no_rows", { shown, count: rows.length }) : "";
      clear.hidden = !(isFiltered && filters.length);
      for (const control of controls) control.show();
      model.changed({ isAtTop });
    }

    function update() {
      filterRows();
      show(true);
    }

    model.box.before(element("div", { class: "rp-filter" }, input, status, clear));
    if (controls.length) model.box.before(element("div", { class: "rp-facets" }, controls.map(({ node }) => node)));
    updates.push({ name, update });
    show(false);
  }

  for (const model of rulepress.tables) {
    if (model.figure.dataset.filters || model.rows.length > LONG || values.get(model.name)) addFilters(model);
  }
})();
