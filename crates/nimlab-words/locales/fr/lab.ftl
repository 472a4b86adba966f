lab-title = Labo
lab-game = Les outils suivent les règles de ta dernière partie : { $game }.
lab-own-work = Tes grilles et tes réponses
lab-change = { $game } : { $board }
lab-change-label = Changer de jeu ou de plateau
lab-which-game = Jeu
lab-use = Valider
working = Calcul en cours
stop = Arrêter
belief-safe = Si ce plateau est sûr à laisser, tu peux battre Hibou quand il commence. Essaie !
belief-not-safe = Si ce plateau n’est pas sûr à laisser, tu peux battre Hibou en commençant. Essaie !

review-title = Bilan
    .question = Quels sont les bons coups ?
review-unfinished = Finis d’abord une partie. Reviens ensuite voir à quel moment elle a été perdue.
review-play = Aller à ma partie
review-step = Coup { $number } sur { $moves }
review-start = Le début
review-earlier = Coup précédent
review-later = Coup suivant
review-ask =
    { $you ->
        [yes] Revois la partie coup par coup. À quel moment l’as-tu perdue ?
       *[no] Revois la partie coup par coup. { $who } l’a perdue, mais à quel moment ?
    }
review-guess = L’erreur est ici
review-guess-start = C’était perdu dès le début
review-winners-move = Coup du vainqueur
review-right = Oui, c’est ça.
review-slip-forgiven = C’était une erreur, mais il y a eu une autre chance plus tard.
review-elsewhere = C’était à un autre moment.
review-never =
    { $you ->
        [yes] Tu n’avais aucune chance : l’autre n’a fait aucune erreur. Et si on changeait qui commence ?
       *[no] { $who } n’avait aucune chance : l’autre n’a fait aucune erreur. Et si on changeait qui commence ?
    }
review-turning =
    { $you ->
        [yes] Avant le coup { $number }, tu pouvais encore gagner à coup sûr. Après, c’est l’autre qui le pouvait.
       *[no] { $who } pouvait encore gagner à coup sûr avant le coup { $number }. Après, c’est l’autre qui le pouvait.
    }
review-better = Voici un meilleur coup.
review-show = Voir un meilleur coup
review-play-on = Reprendre à partir de là
review-swap = Rejouer dans l’autre ordre

chart-title = Grille
    .question = Quels plateaux laisser pour gagner à coup sûr ?
chart-meaning = Un plateau est sûr à laisser quand la personne qui le laisse peut gagner à coup sûr. Commence près de la fin de la partie.
chart-score = Prouvés : { $proved } sur { $boards }
chart-done = Tu as une preuve pour chaque plateau. Qu’ont en commun ceux qui sont sûrs à laisser ?
chart-grow = Passer à { $board }
chart-test = Tester mes hypothèses
chart-guesses-hold = Hibou ne trouve pas d’erreur dans tes hypothèses. Elles sont vérifiées, mais peux-tu les prouver ?
chart-too-many = Ce jeu a trop de plateaux pour une grille. Elle en contient { $most } au plus : choisis un plateau plus petit.
chart-pieces =
    { $pieces ->
        [0] Plus rien
        [1] 1 pion
       *[other] { $pieces } pions
    }
chart-squares = Total : { $pieces }
chart-cell = { $board } : { $mark }
mark-none = pas marqué
mark-safe = sûr à laisser
# « Pas sûr » alone would read as “I am not sure”.
mark-not-safe = pas sûr à laisser
mark-maybe-safe = sûr à laisser (hypothèse)
mark-maybe-not-safe = pas sûr à laisser (hypothèse)
chart-board = Plateau { $board }
chart-ask = Si tu laisses ce plateau, peux-tu gagner à coup sûr ?
chart-say-safe = Sûr à laisser
chart-say-not-safe = Pas sûr à laisser
chart-show-not-safe = Prouve-le : joue un coup qui mène à un plateau déjà prouvé sûr à laisser.
chart-show-safe = Prouve-le : voici tous les coups. Coche un plateau s’il est déjà prouvé qu’il n’est pas sûr à laisser.
chart-safe-so-far = Déjà prouvés sûrs à laisser
chart-left-not-safe = Il reste alors { $board }, qui n’est pas sûr à laisser. Essaie un autre coup.
chart-left-unproved = Il reste alors { $board }, qui n’est pas encore prouvé sûr à laisser. Essaie un autre coup, ou étudie d’abord ce plateau.
chart-option-safe = Mais { $board } est sûr à laisser, et l’autre peut y arriver. Qu’en conclus-tu ?
chart-option-unproved = Rien n’est encore prouvé pour { $board }. Étudie d’abord ce plateau.
chart-is-finished = Il n’y a plus de coup possible. Les règles suffisent donc pour conclure : { $mark }.
chart-is-safe = Sûr à laisser : chaque coup mène à un plateau qui ne l’est pas.
chart-is-not-safe = Pas sûr à laisser : un des coups mène à un plateau sûr à laisser.
chart-keep-guess = Garder comme hypothèse
chart-rub-out = Gommer
chart-play = Essayer en jouant

replies-title = Réponses
    .question = Comment le coup de l’autre change-t-il le mien ?
replies-left = Tu laisses { $board }. Voici tous les coups que l’autre peut jouer. Peux-tu trouver une bonne réponse à chacun ?
replies-all-won = Tu as réponse à tout, jusqu’à la fin. Donc { $board } est sûr à laisser.
replies-they = L’autre laisse { $board }
replies-you = Tu laisses { $board }
replies-answer = Répondre
replies-answer-to = Répondre à { $board }
replies-change = Changer
replies-open = Aller plus loin
replies-won = Tu gagnes
replies-lost = Tu perds
replies-path = Les plateaux que tu as laissés
replies-test = Tester mes réponses
replies-hold = Hibou ne trouve pas d’erreur dans ces réponses. Va plus loin pour comprendre pourquoi.
replies-borrowed =
    { $count ->
        [1] Une réponse est venue avec le lien : elle ne compte pas comme la tienne.
       *[other] { $count } réponses sont venues avec le lien : elles ne comptent pas comme les tiennes.
    }
replies-wrong = Hibou pense pouvoir battre cette réponse. Continue la partie pour voir !
replies-too-many = Ce plateau offre plus de { $most } coups différents. Choisis-en un plus petit.
replies-full = Tu peux garder { $most } réponses au plus.
replies-cut-short = Une des suites de coups se termine sans réponse.

choose-title = Commencer ou pas ?
    .question = Vaut-il mieux commencer ou laisser l’autre commencer ?
choose-ask = Qui doit commencer pour que tu puisses battre Hibou ?
choose-me = Je commence
choose-owl = Hibou commence
choose-new = Autre plateau
choose-same = Même plateau

rule-title = Tester ma règle
    .question = Puis-je gagner à chaque fois ?
rule-lead = Un plateau est sûr à laisser quand…
rule-yours = Ta règle
rule-tiles = Étiquettes
rule-erase = Retirer la dernière étiquette
rule-type = Écrire au clavier
rule-build = Utiliser les étiquettes
rule-no-tiles = Les étiquettes ne peuvent pas dire la règle que tu as tapée. Veux-tu l’abandonner et en commencer une autre ?
    .sure = Oui, une autre règle
rule-more-tiles = Ajouter une étiquette qui dévoile le secret
rule-words = Les mots s’écrivent en anglais : total, rows (nombre de rangées), largest (la plus grande), smallest (la plus petite), paired (par paires), et a, b, c pour les rangées. Relie-les avec + - * = < >, mod (reste de la division), and (et), or (ou), not (non).
rule-words-secret = Tu connais aussi nimsum (somme de Nim) et xor (ou exclusif), ainsi que groups, biggest et each, qui comptent les groupes.
rule-about = De quels plateaux parle-t-elle ?
rule-about-all = Tous
rule-about-rows =
    { $rows ->
        [1] 1 rangée
       *[other] { $rows } rangées
    }
    .coins =
        { $rows ->
            [1] 1 pièce
           *[other] { $rows } pièces
        }
rule-about-typed = Ou écris lesquels, comme rows = 3 (3 rangées)
rule-test = Tester
rule-robot = Guider un robot
rule-play = Y jouer
rule-replay = Le voir perdre
rule-keep = Garder dans mon carnet
rule-unfinished = La règle n’est pas encore finie.
robot-name = Robot
robot-lost = Le robot a perdu. Peux-tu réparer ta règle ?
robot-other = L’adversaire

notebook-title = Carnet
    .question = Qu’est-ce que j’ai découvert ?
notebook-empty = Il n’y a encore rien. Tu retrouveras ici les règles que tu gardes et les explications que tu écris.
notebook-rule = Sûr à laisser quand : { $rule }
notebook-about = Seulement quand : { $about }
notebook-why = Explique pourquoi, avec tes mots
notebook-open = Ouvrir
notebook-remove = Retirer
notebook-remove-question = « { $title } » et ce que tu en as écrit vont disparaître.
notebook-remove-sure = Oui, retirer
notebook-full = Le carnet a { $most } pages au plus. Retires-en une d’abord.
