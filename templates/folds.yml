# How a sheet of paper becomes pages. docs/pages/own-sheets.md explains each key.
# A book adds its own folds in sheets/folds.yml. Here, $name is a label of labels/en.yml.

a5-fold:
  title: $a5_fold
  description: $a5_fold_description
  orientation: landscape
  front: [[4, 1]]
  back: [[2, 3]]
  imprint: 3
  hint: $a5_fold_hint
  steps:
    - {fold: left, at: 1, say: $a5_fold_step_1}

tri-fold:
  title: $tri_fold
  description: $tri_fold_description
  orientation: landscape
  columns: [1fr - 3mm, 1fr, 1fr] # the flap is narrower, so that it tucks in flat
  front: [[5, 6, 1]]
  back: [[2, 3, 4]]
  margin: 6.5
  text_size: 9.5
  imprint: 4
  hint: $tri_fold_hint
  steps:
    - {fold: left, at: 1, say: $tri_fold_step_1}
    - {fold: left, at: 2, say: $tri_fold_step_2}

sideways:
  title: $sideways
  description: $sideways_description
  orientation: portrait
  front: [[4], [1]]
  back: [[3 down], [2 down]]
  imprint: 3
  hint: $sideways_hint
  steps:
    - {fold: top, at: 1, say: $sideways_step_1}

zine:
  title: $zine
  description: $zine_description
  orientation: landscape
  front:
    - [5 down, 4 down, 3 down, 2 down]
    - [6, 7, 8, 1]
  cuts: [{from: [1, 1], to: [3, 1]}]
  margin: 4.5
  text_size: 8.5
  imprint: 7
  hint: $zine_hint
  steps:
    - {do: cut, say: $zine_step_1}
    - {fold: top, at: 1, say: $zine_step_2}
    - {do: push, say: $zine_step_3}

envelope:
  title: $envelope
  description: $envelope_description
  orientation: portrait
  columns: [14mm, 1fr, 14mm]
  rows: [42mm, 1fr + 13mm, 1fr - 13mm]
  front:
    - [blank, 3 down, blank]
    - [blank, 1, blank]
    - [blank, 2 down, blank]
  covered:
    2: {top: 16, left: 14, right: 14}
  margin: 5
  text_size: 9
  imprint: 1
  hint: $envelope_hint
  steps:
    - {fold: bottom, at: 2, say: $envelope_step_1}
    - {fold: left, at: 1, say: $envelope_step_2}
    - {fold: right, at: 2, say: $envelope_step_3}
    - {fold: top, at: 1, say: $envelope_step_4}

flat:
  title: $flat
  description: $flat_description
  orientation: portrait
  front: [[1]]
  margin: 11
  text_size: 9.5
