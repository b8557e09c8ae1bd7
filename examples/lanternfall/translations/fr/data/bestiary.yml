- id: wick-moth
  name: Phalène des mèches
  moves: {crawl: 10 pieds, fly: 60 pieds}
  description: >-
    Large comme une main, elle vit d’huile de lampe. Seule, elle agace. Elle ne vient jamais seule.
  tricks:
    - name: Gorgée
      text: Si personne ne garde la lanterne, elle boit une fiole.

- id: cellar-rat
  name: Rat des caves
  moves: {crawl: 40 pieds, swim: 20 pieds}
  description: >-
    Il connaît toutes les sorties, et en montre une à qui le nourrit deux fois.
  tricks:
    - name: Ronger
      text: Sur une épreuve ratée, il détruit une corde de votre sac, sans autre dégât.

- id: dripling
  name: Goutteron
  moves: {crawl: 10 pieds, swim: 50 pieds}
  description: >-
    Une chose d’eau froide, de la taille d’un enfant. Pendue à la voûte, elle attend qu’une flamme
    passe dessous.
  tricks:
    - name: Noyer
      text: Il se laisse tomber sur la lanterne. Réussissez une épreuve d’Esprit, ou elle s’éteint.
    - name: Suinter
      text: Aucune porte ne l’arrête, mais chacune le retarde d’une salle.

- id: tallow-hound
  name: Chien de suif
  moves: {crawl: 60 pieds}
  description: >-
    Les ciriers les façonnaient pour garder leurs réserves. Les réserves ont disparu depuis
    longtemps, et les chiens n’ont cessé de grossir.
  tricks:
    - name: Flair
      text: Il sait toujours quel fouilleur porte le plus d’huile.
    - name: Couler
      text: Près d’une flamme, il ramollit et peut se glisser à travers une grille.

- id: echo
  name: Écho
  moves: {fly: 90 pieds}
  description: >-
    Il n’a pas de corps, seulement la voix du dernier égaré. Il cherche de la compagnie.
  tricks:
    - name: Appel
      text: |
        Il crie à l’aide depuis le mauvais couloir. Qui rate une épreuve d’Audace doit choisir :

        - suivre la voix sur une salle, seul ;
        - ou se boucher les oreilles, et ne rien entendre jusqu’au prochain présage.

- id: stair-warden
  name: Gardien des marches
  moves: {crawl: 20 pieds}
  description: >-
    Un assemblage d’outils de maçon qui compte ceux qui descendent, et en laisse remonter un de moins.
  tricks:
    - name: Décompte
      text: Il demande combien vous êtes. Il n’attaque que si la réponse est un mensonge.
    - name: Débâtir
      text: Au lieu de faire des dégâts, il retire 1d6 marches derrière vous.

- id: the-unlit
  name: L’Éteint
  moves: {crawl: 30 pieds, swim: 30 pieds}
  description: |
    Personne ne l’a vu, car il n’est jamais que là où la lumière n’est pas.

    Il vient quand la dernière fiole est vide. On ne peut pas le combattre longtemps, mais on peut le *payer*.
  tricks:
    - name: Marché
      text: |
        Il laisse le groupe remonter, mais pas pour rien.

        | d6 | Il prend |
        |---|---|
        | 1-3 | Le meilleur objet de chaque sac |
        | 4-5 | Un charme, que son détenteur oublie |
        | 6 | Un nom |
