# For each fold, the pages in reading order; for each page, its panels from top to bottom.
# "a + b | c" puts a above b, and c beside them. Each panel is a file in this folder.

character:
  title: Character sheet
  description: >-
    The same sheet in every fold, with the weapons and the rules of a blow to hand.
    Stats and skills are blanks, for whichever your table uses.
  folds:
    a5-fold:
      - [identity, stats, skills]
      - [equipment, treasure | people]
      - [advancement, notes]
      - [scores, wounds, loadouts, armour, blow | weapon-list]
    tri-fold:
      - [identity, stats, skills]
      - [equipment, advancement]
      - [treasure, people]
      - [notes]
      - [weapon-list, armour-list, blow]
      - [scores, wounds, loadouts, armour]
    sideways:
      - [identity + stats | skills + advancement]
      - [equipment | treasure + people]
      - [notes | weapon-list]
      - [scores + wounds + blow | armour + loadouts + notes]
    zine:
      - [identity, stats]
      - [skills, advancement]
      - [equipment]
      - [armour, treasure]
      - [notes]
      - [weapon-list]
      - [blow, people]
      - [scores, wounds, loadouts]
    envelope:
      - [identity + stats + skills | equipment + notes]
      - [scores + wounds | armour + loadouts]
      - [blow]
    flat:
      - - identity + stats + skills + equipment + treasure + advancement |
          scores + wounds + loadouts + armour + blow + weapon-list + notes

large-print:
  title: Large-print sheet
  description: The character sheet in large type, on flat pages with room for a marker pen.
  text_size: 20
  shrink: false
  folds:
    flat:
      - [identity, stats, skills]
      - [scores, wounds, loadouts]
      - [armour, equipment]
      - [blow, notes]

gm-reference:
  title: GM’s reference
  description: Combat, gear, ratings and groups on one sheet, with a tracker for the monsters.
  folds:
    tri-fold:
      - [gm-cover]
      - [gm-gear]
      - [gm-fighters]
      - [gm-groups]
      - [gm-ratings]
      - [gm-tracker]

weapons:
  title: Weapon cards
  description: A card for each weapon and for the shield, to lay beside the sheet.
  cards: weapons
  panel: weapon-card
  back: gear-back
  values:
    emblem: crossed-swords
    icons:
      halberd: sharp-halberd
      long-sword: two-handed-sword
      flail: flail
      quarterstaff: bo
      spear: spear-hook
      battle-axe: battle-axe
      sword: broadsword
      falchion: bowie-knife
      morning-star: spiked-mace
      mace: flanged-mace
      club: wood-club
      shield: checked-shield
      dagger: plain-dagger
      short-sword: gladius

armour:
  title: Armour cards
  description: A card for each piece of armour.
  cards: armour
  panel: armour-card
  back: gear-back
  values:
    emblem: visored-helm
    icons:
      leather-armour: leather-armor
      quilted-armour: mail-shirt
      arming-doublet: shirt
      mail-hauberk: chain-mail
      scale-armour: scale-mail
      segmented-armour: lamellar
      lamellar-armour: layered-armor
      plate-armour: breastplate
      leather-helm: light-helm
      steel-cap: brodie-helmet
      steel-helm: barbute
      leather-gauntlets-and-greaves: gloves
      steel-gauntlets: gauntlet
      steel-greaves: greaves

battlemat:
  title: Battlemat tile
  description: >-
    A faint grid with dots to judge distance by. Print as many as the table needs,
    trim them to the outer line and tape them together.
  shrink: false
  folds:
    flat: [battlemat]

tokens:
  title: Monster tokens
  description: Numbered tokens in two sets, and a few for large monsters. Print on card and cut out.
  shrink: false
  folds:
    flat: [tokens]
