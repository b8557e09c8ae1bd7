// Fill in one of the site's blank sheets and save it, with no server. It knows no game.
//
//   await rulepress.load("assets/scripts/fill-sheet.js");
//   await rulepress.fillSheet("sheets/character-a5-fold-a4.pdf", { name: "Ash", parry: 17 }, "ash.pdf");
//
// The values go by the names of the sheet's fields. If one cannot be printed whole, it throws.
(() => {
  "use strict";
  const FONTS = ["sheets/fields.ttf", "sheets/fields-fallback.ttf"];
  const SMALLEST = 6; // points
  const LINE_HEIGHT = 1.4; // of the text's size, as the sheet's fields are made
  const { label } = rulepress;
  rulepress.fromDisk = {};

  /** On a disk, where a page cannot fetch, each file is also published as a script. */
  async function bytesOf(path) {
    if (location.protocol === "file:") {
      await rulepress.load(`print/from-disk/${path.split("/").pop()}.js`).catch(() => {
        throw new Error(label("sheet_absent"));
      });
      return Uint8Array.from(atob(rulepress.fromDisk[path]), (byte) => byte.charCodeAt(0));
    }
    // A page of an early edition may have been given this script, and cannot check its sheets.
    if (!rulepress.edition) throw new Error(label("new_edition"));
    const response = await rulepress.edition.fetchOwn(path).catch(() => {
      throw new Error(label("sheet_offline"));
    });
    if (!response) {
      rulepress.edition.askToReload();
      throw new Error(label("sheet_outdated"));
    }
    if (!response.ok) throw new Error(label("sheet_absent"));
    return response.arrayBuffer();
  }

  /** Returns a function that finds the first font with every letter of a text. */
  function fontFinder(pdf) {
    const loaded = [];
    return async (text) => {
      let missing;
      for (const [index, path] of FONTS.entries()) {
        const font = await (loaded[index] ??= bytesOf(path).then((bytes) => pdf.embedFont(bytes)));
        const known = font.getCharacterSet();
        missing = [...text].find((letter) => !known.includes(letter.codePointAt(0)));
        if (!missing) return font;
      }
      throw new Error(label("sheet_lacks_letter", { letter: missing }));
    };
  }

  /** Shrink the text until it fits, on two lines if the field is tall enough. */
  function fit(field, font, text, style) {
    const [widget] = field.acroField.getWidgets();
    const { width, height } = widget.getRectangle();
    const [across, down] = widget.getAppearanceCharacteristics()?.getRotation() % 180 ? [height, width] : [width, height];
    const usual = Number(/([\d.]+) Tf/.exec(style)[1]) || down / LINE_HEIGHT;
    const size = Math.min(usual, (across - 4) / font.widthOfTextAtSize(text, 1));
    if (size >= Math.min(usual, SMALLEST)) return size;
    const bounds = { x: 0, y: 0, width: across - 4, height: down };
    const { lines, lineHeight } = window.PDFLib.layoutMultilineText(text, { font, fontSize: SMALLEST, bounds });
    if (lines.length * lineHeight > down - 2 || lines.some((line) => line.width > bounds.width)) {
      throw new Error(label("sheet_text_too_long", { text: text.slice(0, 20) }));
    }
    field.enableMultiline();
    return SMALLEST;
  }

  function write(field, font, text) {
    const holders = [field.acroField, ...field.acroField.getWidgets()];
    const styles = holders.map((holder) => holder.getDefaultAppearance());
    const size = fit(field, font, text, styles[0]);
    holders.forEach((holder, index) => {
      holder.setDefaultAppearance(styles[index].replace(/[\d.]+ Tf/, `${size.toFixed(2)} Tf`));
    });
    field.setText(text);
    field.updateAppearances(font);
    // pdf-lib names its own font there, which a viewer could not find when the field is edited.
    holders.forEach((holder, index) => holder.setDefaultAppearance(styles[index]));
  }

  function save(bytes, fileName) {
    const href = URL.createObjectURL(new Blob([bytes], { type: "application/pdf" }));
    rulepress.element("a", { href, download: fileName }).click();
    setTimeout(() => URL.revokeObjectURL(href), 60_000);
  }

  /** Returns the names of the values that the sheet has no field for. */
  rulepress.fillSheet = async (path, values, fileName) => {
    const [blank] = await Promise.all([
      bytesOf(path),
      rulepress.load("assets/vendor/pdf-lib/pdf-lib.min.js"),
      rulepress.load("assets/vendor/fontkit/fontkit.umd.min.js"),
    ]);
    const pdf = await window.PDFLib.PDFDocument.load(blank, { updateMetadata: false });
    pdf.registerFontkit(window.fontkit);
    const fields = new Map(pdf.getForm().getFields().map((field) => [field.getName(), field]));
    const fontFor = fontFinder(pdf);
    const leftOut = [];
    for (const [name, value] of Object.entries(values)) {
      const text = String(value ?? "").normalize("NFC").replace(/\s+/g, " ").replace(/\p{Cf}/gu, "").trim();
      if (!text) continue;
      if (fields.get(name) instanceof window.PDFLib.PDFTextField) write(fields.get(name), await fontFor(text), text);
      else leftOut.push(name);
    }
    save(await pdf.save({ updateFieldAppearances: false }), fileName);
    return leftOut;
  };
})();
