description: Un petit jeu où l’on descend dans le noir avec un peu trop peu d’huile.
author: Le projet rulepress
copyright: Traduit de l’anglais par un modèle de langage.
synonyms:
  lanterne: [lampe, torche]
