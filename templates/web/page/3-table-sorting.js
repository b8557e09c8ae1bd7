// Sort by any column. The build gives each cell a rank: see sort_order in rulepress/compute/quantities.py.
(() => {
  "use strict";
  const { element, label } = rulepress;

  /** `order` is a column's number, from 1; negative for the largest first, and 0 for the book's order. */
  function sort(model, order) {
    const { rows, headers } = model;
    const chosen = headers[Math.abs(order) - 1];
    const ranks = chosen?.dataset.order.split(" ").map(Number);
    const group = (index) => Math.floor(ranks[index] / rows.length);
    const positions = [...rows.keys()];
    if (ranks) positions.sort((a, b) => group(a) - group(b) || Math.sign(order) * (ranks[a] - ranks[b]));
    for (const header of headers) header.ariaSort = header === chosen ? ["descending", "ascending"][Number(order > 0)] : null;
    model.order = order;
    model.arrange(positions.map((index) => rows[index]));
  }

  function sortAndShow(model, order, key) {
    sort(model, order);
    model.box.scrollTop = 0;
    if (model.box.getBoundingClientRect().top < document.querySelector(".md-header").offsetHeight) {
      model.figure.scrollIntoView({ block: "start" });
    }
    history.replaceState({ ...history.state, [key]: order }, ""); // so that Back finds it sorted
  }

  for (const [number, model] of rulepress.tables.entries()) {
    const key = `sort ${number}`;
    const columns = [...model.headers.entries()].filter(([, th]) => th.dataset.order && th.textContent.trim() && !th.querySelector("a"));
    if (!columns.length) continue;
    model.order = 0;
    for (const [index, header] of columns) {
      header.append(element("button", { type: "button", class: "rp-sort" }, [...header.childNodes]));
      // A thumb needs the whole cell. A third tap restores the book's order.
      const next = () => ({ [index + 1]: -index - 1, [-index - 1]: 0 })[model.order] ?? index + 1;
      header.addEventListener("click", () => sortAndShow(model, next(), key));
    }
    // For when the table is a list, and has no header.
    model.sortMenu = () => {
      const option = (value, text) => element("option", { value, selected: value === model.order }, text);
      const options = columns.flatMap(([index, { textContent: column }]) => [
        option(index + 1, label("sort_ascending", { column })), option(-index - 1, label("sort_descending", { column })),
      ]);
      const menu = element("select", { onchange: () => sortAndShow(model, Number(menu.value), key) }, option(0, label("sort_as_in_book")), options);
      model.addEventListener("rows", () => (menu.value = model.order));
      return element("label", {}, label("sort_by"), " ", menu);
    };
    if (columns.some(([index]) => index + 1 === Math.abs(history.state?.[key]))) sort(model, history.state[key]);
  }
})();
