character:
  title: Fiche de fouilleur
  description: Une fiche par fouilleur, avec les règles.

omens:
  title: Carte des présages
  description: À poser au milieu de la table.

items:
  title: Cartes d’objet
  description: Elles tiennent dans les cases du sac. Un objet a une carte par case qu’il occupe.

charms:
  title: Charmes

creatures:
  title: Créatures
