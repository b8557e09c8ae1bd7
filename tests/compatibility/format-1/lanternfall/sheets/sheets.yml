character:
  title: Delver's sheet
  description: One sheet for each delver, with the rules on it.
  folds:
    a5-fold:
      - [delver, lantern]
      - [pack]
      - [notes]
      - [the-dark.md, odds]
    gatefold:
      - [lantern]
      - [delver, notes]
      - [pack]
      - [the-dark.md, odds]

omens:
  title: Omen card
  description: For the middle of the table.
  text_size: 22
  folds:
    flat: [the-dark.md]
