// Sort by any column, filter long tables, and keep the header in sight.
(() => {
  "use strict";
  const { element, label, content } = rulepress;
  const LONG = 16;
  const collator = new Intl.Collator(document.documentElement.lang, { numeric: true });
  const folded = (text) => text.normalize("NFKD").replace(/\p{M}/gu, "").toLowerCase();

  function sortKey(cell) {
    const text = cell?.textContent.trim().replaceAll("−", "-") ?? "";
    if (cell?.dataset.number) return { text, number: Number(cell.dataset.number), rank: 0 };
    const leading = text.replace(/,(?=\d{3})/g, "").match(/^([-+]?\d*\.?\d+)(?:\/(\d+))?/);
    const number = leading && Number(leading[1]) / Number(leading[2] ?? 1);
    return { text, number, rank: leading ? 0 : /^[-–—]?$/.test(text) ? 2 : 1 };
  }

  function makeSortable(table, rows) {
    const headers = [...table.tHead.rows[0].cells];
    for (const [index, header] of headers.entries()) {
      if (!header.textContent.trim() || header.querySelector("a")) continue;
      const onclick = () => {
        const order = { ascending: "descending", descending: null }[header.ariaSort ?? "none"];
        const next = order === undefined ? "ascending" : order;
        const direction = next === "descending" ? -1 : 1;
        const keyed = rows.map((row) => ({ row, ...sortKey(row.cells[index]) }));
        // Blanks stay last whichever way the rest runs; a third tap restores the book's order.
        if (next) keyed.sort((a, b) => a.rank - b.rank || direction * (a.number - b.number || collator.compare(a.text, b.text)));
        for (const other of headers) other.ariaSort = other === header ? next : null;
        table.tBodies[0].append(...keyed.map(({ row }) => row));
      };
      header.append(element("button", { type: "button", class: "rp-sort" }, [...header.childNodes]));
      header.addEventListener("click", onclick); // a thumb needs the whole cell
    }
  }

  function addFilter(box, rows) {
    const count = element("span", { role: "status" });
    let texts;
    const oninput = ({ target }) => {
      texts ??= rows.map((row) => folded([...row.cells].map((cell) => cell.textContent).join(" ")));
      const wanted = folded(target.value).split(/\s+/);
      for (const [index, row] of rows.entries()) row.hidden = !wanted.every((word) => texts[index].includes(word));
      count.textContent = target.value ? label("rows_shown", { shown: rows.filter((row) => !row.hidden).length, count: rows.length }) : "";
    };
    const input = element("input", { type: "search", placeholder: label("filter_rows"), "aria-label": label("filter_table", { title: box.ariaLabel }), oninput });
    box.before(element("div", { class: "rp-filter" }, input, count));
  }

  // Tables typed in Markdown have no file under data/, so theirs is made here.
  function addDownload(figure, table, name) {
    const quoted = (cell) => {
      const text = cell.textContent.trim();
      return `"${/^(?:[=@]|[-+](?![-+\d.,%d ]*$))/.test(text) ? "'" : ""}${text.replaceAll('"', '""')}"`;
    };
    const onclick = () => {
      const lines = [...table.rows].map((row) => [...row.cells].map(quoted).join(","));
      link.href = URL.createObjectURL(new Blob([`\ufeff${lines.join("\n")}\n`], { type: "text/csv" }));
    };
    const link = element("a", { href: "#", download: `${name}.csv`, onclick }, "CSV");
    figure.append(element("p", { class: "rp-tools" }, link));
  }

  // The edge fades while there are more columns beyond it.
  function fadeEdge(box) {
    box.classList.toggle("rp-more", box.scrollWidth - box.clientWidth - box.scrollLeft > 2 && document.body.dir !== "rtl");
  }

  // A header can stick to the window only while its table needs no scrolling of its own.
  const fitter = new ResizeObserver((entries) => {
    for (const { target } of entries) {
      const box = target.closest(".rp-scroll");
      const fits = box.firstElementChild.offsetWidth <= box.offsetWidth + 1;
      box.classList.toggle("rp-fits", fits);
      box.tabIndex = fits ? -1 : 0;
      fadeEdge(box);
    }
  });

  for (const box of content.querySelectorAll(".rp-table > .rp-scroll")) {
    const table = box.firstElementChild;
    const rows = [...(table.tBodies[0]?.rows ?? [])];
    if (table.tHead && rows.length > 2) makeSortable(table, rows);
    if (rows.length > LONG) addFilter(box, rows);
    if (!box.parentElement.dataset.table) addDownload(box.parentElement, table, box.ariaLabel);
    box.addEventListener("scroll", () => fadeEdge(box), { passive: true });
    fitter.observe(box);
    fitter.observe(table);
  }
  // The stylesheet shows these, which keeps them out of sorting, filters and downloads.
  for (const tools of content.querySelectorAll(".rp-tools")) tools.dataset.label = label("download");
  for (const cell of content.querySelectorAll(".rp-added > :first-child")) cell.dataset.label = label("new_row_mark");
})();
