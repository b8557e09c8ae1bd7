gatefold:
  title: Pli fenêtre
  description: Deux volets qui se referment sur le milieu.
  hint: Pliez les deux côtés vers l’arrière, jusqu’au milieu.
  steps:
    - Les règles face à vous, pliez le côté gauche vers l’arrière.
    - Pliez le côté droit vers l’arrière, bord à bord.
