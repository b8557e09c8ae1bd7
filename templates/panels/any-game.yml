# The character sheet of a book that has none of its own. It takes its fields from the characters.

character:
  title: $character_sheet
  folds:
    a5-fold: [&cover [any-heading, any-values, any-notes], any-lists, any-lists, any-lists]
    tri-fold: [*cover, any-lists, any-lists, any-lists, any-lists, any-lists]
    sideways: [&wide [any-heading + any-notes | any-values + any-notes], any-lists, any-lists, any-lists]
    zine: [[any-heading, any-notes], [any-values, any-notes], any-lists, any-lists, any-lists, any-lists, any-lists, any-lists]
    envelope: [*wide, any-lists, any-notes]
    flat: [[any-heading, any-values, any-lists, any-notes]]
