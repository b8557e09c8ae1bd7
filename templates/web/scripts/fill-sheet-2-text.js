// Measure and write text, each letter in the first font that has it. It follows press/pdf/text.py.
(() => {
  "use strict";
  const { bytesOf } = rulepress.sheetParts;
  // eslint-disable-next-line no-control-regex -- Python counts these as spaces
  const WORD = /[^\p{White_Space}\x1c-\x1f]+/gu;
  const INVISIBLE = /[\p{Cc}\p{Cf}]|[\ufe00-\ufe0f]/gu;

  /** One line, in the form that fonts have glyphs for. */
  function tidy(text) {
    return (text.normalize("NFC").match(WORD) ?? []).map((word) => word.replace(INVISIBLE, "")).join(" ");
  }

  /** For a content stream. */
  const numbers = (...values) => values.map((value) => Number(value.toFixed(3))).join(" ");

  /** The fonts of one PDF. Each is fetched once, and only the letters that are set in it are embedded. */
  class Faces {
    constructor(pdf) {
      this.pdf = pdf;
      this.loaded = new Map();
      this.resources = pdf.context.obj({});
      this.reference = pdf.context.register(this.resources);
    }

    async load(path) {
      if (!this.loaded.has(path)) {
        const bytes = await bytesOf(path);
        const name = `Filled${this.loaded.size}`;
        const font = await this.pdf.embedFont(bytes, { subset: true });
        this.loaded.set(path, { name, font, metrics: window.fontkit.create(bytes) });
      }
      return this.loaded.get(path);
    }

    /** A `TextWriter` for the letters of `text`, with no more of these fonts than they need. */
    async writerFor(text, paths) {
      const faces = [];
      let missing = [...new Set(text.normalize("NFC").replace(/\s/g, "").replace(INVISIBLE, ""))];
      for (const path of paths) {
        if (faces.length && !missing.length) break;
        try {
          const face = await this.load(path);
          faces.push(face);
          missing = missing.filter((letter) => !has(face, letter));
        } catch (error) {
          // A sheet that lacks a rare letter is better than none, and the reader is told of it.
          if (!faces.length) throw error;
        }
      }
      return new TextWriter(faces, this);
    }
  }

  const has = (face, letter) => face.metrics.hasGlyphForCodePoint(letter.codePointAt(0));

  class TextWriter {
    constructor(faces, { resources }) {
      this.faces = faces;
      this.resources = resources;
      this.letters = new Map();
    }

    /** The letter's font, if any has it, and its width in ems. */
    letter(letter) {
      if (!this.letters.has(letter)) {
        const face = this.faces.find((each) => has(each, letter));
        const glyph = face?.metrics.glyphForCodePoint(letter.codePointAt(0));
        this.letters.set(letter, { face, width: face ? glyph.advanceWidth / face.metrics.unitsPerEm : 1 });
      }
      return this.letters.get(letter);
    }

    missing(text) {
      return [...new Set(text)].filter((letter) => !this.letter(letter).face);
    }

    /** In points. */
    width(text, size) {
      return size * [...text].reduce((sum, letter) => sum + this.letter(letter).width, 0);
    }

    /** As much as fits on a line, and the rest. A word is cut only if it fills the line. */
    split(text, width, size, spacing = 0) {
      let used = 0;
      let at = 0;
      for (const letter of text) {
        used += size * this.letter(letter).width + spacing;
        if (used > width) {
          const space = text.lastIndexOf(" ", at);
          const end = space > 0 ? space : at || letter.length;
          return [text.slice(0, end), text.slice(end).trimStart()];
        }
        at += letter.length;
      }
      return [text, ""];
    }

    /** Operators that set a line of text. */
    show(text, x, y, size) {
      const runs = [];
      for (const letter of text) {
        const found = this.letter(letter).face;
        const face = found ?? this.faces[0];
        if (!runs.length || runs.at(-1).found !== found) runs.push({ found, face, codes: "" });
        // Letter by letter, or fontkit would shape the text, and it would not be as measured.
        runs.at(-1).codes += found ? face.font.encodeText(letter).asString() : "0000";
        this.resources.set(window.PDFLib.PDFName.of(face.name), face.font.ref);
      }
      const operators = runs.map(({ face, codes }) => `/${face.name} ${numbers(size)} Tf <${codes}> Tj`);
      return `BT ${numbers(x, y)} Td ${operators.join(" ")} ET`;
    }
  }

  rulepress.sheetParts = { ...rulepress.sheetParts, tidy, numbers, Faces };
})();
