gatefold:
  title: Gatefold
  description: Two doors that close over the middle.
  columns: [1fr, 2fr, 1fr]
  front: [[blank, 4, blank]]
  back: [[1, 2, 3]]
  hint: Fold both sides behind, to meet in the middle.
  steps:
    - {fold: left, at: 1, say: "With the rules facing you, fold the left side behind."}
    - {fold: right, at: 2, say: "Fold the right side behind, to meet it."}
