format: 1
title: rulepress
description: How to turn a tabletop rulebook into a searchable site and sheets that fold.
nav:
  - index.md
  - starting.md
  - manuscripts.md
  - tutorial.md
  - recipes.md
  - playbooks.md
  - Writing: [pages.md, tables.md, entries.md, calculators.md, plots.md, maps.md, house-rules.md, supplements.md, secrets.md, existing-markdown.md]
  - languages.md
  - translations.md
  - look.md
  - Paper: [printing.md, printed-book.md, pamphlets.md, own-sheets.md, cards.md, characters.md]
  - At the table: [play.md, actions.md, pins.md, party.md, backups.md]
  - publishing.md
  - offline.md
  - Look-up: [reference.md, python.md, safety.md, performance.md]
  - Inside: [architecture.md, explore.md, dungeon.md]
redirects:
  "/existing-markdown/#what-stays-private-hugo-docusaurus": "/existing-markdown/#what-stays-private"
  "/existing-markdown/#what-is-understood-gitbook-mdbook": "/existing-markdown/#finding-the-book"
  "/existing-markdown/#what-is-understood-liquid": "/existing-markdown/#finding-the-book"
  "/pages/#front-matter-parent": "/pages/#front-matter"
  "/architecture/#architecture-cli-preview-py-starter-py": "/architecture/#where-things-are-cli"
  "/architecture/#architecture-content": "/architecture/#where-things-are"
  "/architecture/#architecture-packs": "/architecture/#where-things-are-rules-packs"
  "/architecture/#architecture-publish-py": "/architecture/#where-things-are-pipeline-py-staging-py-publish-py"
  "/architecture/#architecture-rules": "/architecture/#where-things-are-rules-packs"
  "/architecture/#architecture-templates": "/architecture/#where-things-are"
  "/explore/#where-the-code-is-packs-explore-calculators-py-packs-explore-scripts": "/explore/#where-the-code-is"
  "/performance/#waiting-the-bundled-book-with-its-56-pdfs-and-its-simulation-no-cache": "/performance/#waiting"
  "/printing/#character-files-equipment-treasure-people": "/printing/#character-files-equipment"
  "/printing/#the-rulebook-print-rulebook-booklet-paper-pdf-and-long": "/printed-book/"
  "/printing/#the-rulebook-print-rulebook-paper-pdf": "/printed-book/"
  "/reference/#the-site-print-interior-pdf-print-cover-pdf": "/printed-book/#print-on-demand"
  "/tables/#spreadsheets-another-encoding": "/tables/#spreadsheets"
  "/calculators/#a-calculator-many-repeats-groups": "/calculators/#a-calculator-many"
  "/printing/#in-the-browser-await-rulepress-fillsheet-path-values-filename": "/printing/#in-the-browser"
  "/printing/#in-the-browser-sheets-extra-title-ttf-and-sheets-extra-heading-ttf": "/printing/#in-the-browser"
  "/performance/#beside-other-generators-q-for-mkdocs": "/performance/#beside-other-generators"
  "/performance/#beside-other-generators-the-13th-age-srd-an-obsidian-vault": "/performance/#beside-other-generators-the-13th-age-srd-a-vault"
  "/performance/#beside-other-generators-the-mythras-srd-for-docsify": "/performance/#beside-other-generators"
  "/performance/#entries-a-page-of-300-small-tables-its-work-with-scripts-against-that-without": "/performance/#entries"
