format: 1
title: rulepress
description: How to turn a tabletop rulebook into a searchable site and sheets that fold.
nav:
  - index.md
  - tutorial.md
  - Writing: [pages.md, tables.md, plots.md, house-rules.md, existing-markdown.md]
  - Paper: [printing.md, own-sheets.md]
  - publishing.md
  - offline.md
  - Look-up: [reference.md, python.md, safety.md, performance.md]
  - Inside: [architecture.md, explore.md, dungeon.md]
