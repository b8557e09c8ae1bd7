format: 1
title: Lanternfall
description: A small game about going down into the dark with not quite enough oil.
version: "1"
nav: [index.md, delvers.md, the-dark.md, glossary.md, sheets]

synonyms:
  lantern: [lamp, torch]

character:
  grit: lookup("ranks", xp, "grit")
  rank: lookup("ranks", xp, "rank")
  knack: cell("callings", calling, "knack")
  oil: cell("callings", calling, "oil") + wits
  slots: 6 + brawn
