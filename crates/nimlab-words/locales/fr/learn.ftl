learn-title = Parcours
path-rows = Le secret des rangées
path-counting = Jeux de nombres
step-locked = Étape { $number }
status-not-begun = pas commencé
status-begun = commencé
status-finished = fini avec de l’aide
status-shown-alone = montré sans aide
step-finished = Tu l’as montré !
step-next = Étape suivante
path-finished = Tu as fini le parcours. Au Labo, tu peux changer les règles et découvrir d’autres secrets.
phase-play = Joue
phase-notice = Observe
phase-say = Dis-le
phase-show = Montre-le
tool-path = Étapes
tool-skip = Passer

step-one-row = Une rangée
    .ask = Comment gagner à coup sûr ?
    .nudge = Combien de pions peux-tu prendre en une fois ?
step-equal-rows = Deux rangées égales
    .ask = Quel plateau aimerais-tu laisser à Hibou ?
    .nudge = Peux-tu faire comme Hibou ?
step-unequal-rows = Deux rangées inégales
    .ask = Comment gagner à coup sûr ?
    .nudge = Peux-tu rendre les deux rangées pareilles ?
step-several-pairs = Plusieurs paires
    .ask = Quel plateau aimerais-tu laisser à Hibou ?
    .nudge = Chaque rangée a-t-elle une jumelle ? Peux-tu t’arranger pour que ce soit le cas ?
step-1-2-3 = 1-2-3
    .ask = Comment gagner à coup sûr ?
    .nudge = Qui a gagné quand Hibou t’a laissé 1-2-3 ?
step-3-4-5 = Le plateau 3-4-5
    .ask = Par quoi commencer pour gagner à coup sûr ?
    .nudge = Tu connais trois sortes de plateaux à laisser : les paires, 1-2-3, et celui que Hibou a laissé à partir de 3-4-5.
step-groups = Groupes de 1, 2, 4 et 8
    .ask = Quand un plateau est-il sûr à laisser ?
    .nudge = Cherche le plus grand groupe sans partenaire, et prends dans sa rangée.
step-base-two = La base deux
    .ask = Quand un plateau est-il sûr à laisser ?
    .nudge = Cherche la première colonne qui a un nombre impair de 1. Prends dans une rangée qui a un 1 dans cette colonne.
step-why = Pourquoi ça marche toujours
    .ask = Tu laisses un plateau où chaque groupe a un partenaire. Pourquoi peux-tu alors toujours gagner ?
    .nudge = L’autre laisse forcément un groupe sans partenaire, et tu peux toujours réparer ça.
step-last-piece-loses = Le dernier pion perd
    .ask = Et maintenant, quand un plateau est-il sûr à laisser ?
    .nudge = Joue comme avant, jusqu’au moment où ton coup ne laisserait que des pions seuls. Là, compte-les.
step-bigger-boards = Grands plateaux
    .ask = Quand un plateau de quatre rangées est-il sûr à laisser ?
    .nudge = Regarde une taille de groupe à la fois, en commençant par la plus grande.
step-1-2-nim = Prendre 1 ou 2
    .ask = Quelle rangée aimerais-tu laisser à Hibou ?
    .nudge = Qui gagne quand il reste 3 pions ? Et quand il en reste 6 ?
step-take-up-to-three = Prendre 1, 2 ou 3
    .ask = Quels nombres sont sûrs à laisser ?
    .nudge = Quoi que prenne Hibou, peux-tu compléter pour faire 4 ?
step-calculator = Nim calculatrice
    .ask = Quels nombres sont sûrs à laisser ?
    .nudge = Quelle que soit la touche de Hibou, peux-tu compléter pour faire 10 ?
step-multiples = Autres touches
    .ask = Si les touches vont de 1 à un certain nombre, quels nombres sont sûrs à laisser ? Pourquoi ?
    .nudge = Ajoute 1 à la plus grande touche, puis compte en faisant des bonds de ce nombre.

play-intro = Fais une partie.
watch-intro = Maintenant, joue contre Hibou. Regarde bien ce qu’il te laisse.
watch-look = Hibou gagne en laissant des plateaux comme ceux-ci. Que remarques-tu ?
pick-one = Fais ton choix
picture-try = Hibou commence sur le plateau que tu as choisi. Peux-tu encore gagner ?
picture-right = Oui ! Si tu laisses ça, tu peux gagner à coup sûr.
picture-tried = déjà essayé
show-wins = Victoires : { $wins } sur { $needed }
show-advice =
    { $me ->
        [yes] Sur ce plateau, il vaut mieux que tu commences.
       *[no] Sur ce plateau, il vaut mieux que Hibou commence.
    }

pick-take-one = En prendre un
pick-take-all = Tout prendre
pick-leave-one = En laisser un
pick-long-and-short = Une rangée longue et une courte
pick-nearly-equal = Presque pareilles
pick-equal = Exactement pareilles
pick-make-equal = Les rendre pareilles
pick-empty-a-row = Vider une rangée
pick-pair-and-one = Une paire et une autre rangée
pick-pair-and-two = Une paire et deux autres rangées
pick-all-paired = Rien que des paires
pick-1-2-2 = Laisser 1-2-2
pick-1-2-3 = Laisser 1-2-3
pick-1-4-5 = Laisser 1-4-5
pick-leave-4 = Laisser 4
pick-leave-5 = Laisser 5
pick-leave-6 = Laisser 6

rule-even-total = Quand le nombre de pions est pair
rule-partners = Quand chaque groupe a un partenaire
rule-sum = Quand une rangée est aussi longue que les deux autres réunies
rule-sum-not-zero = Quand la somme de Nim ne vaut pas 0
rule-sum-even = Quand la somme de Nim est paire
rule-sum-zero = Quand la somme de Nim vaut 0 : chaque colonne a un nombre pair de 1
rule-same-as-before = Comme avant : quand chaque groupe a un partenaire
rule-except-singles = Comme avant, mais s’il ne reste que des pions seuls, il en faut un nombre impair
rule-opposite = Le contraire d’avant : quand un groupe n’a pas de partenaire
rule-only-pairs = Seulement quand les rangées vont par paires
rule-threes = 3, 6, 9, 12… de trois en trois
rule-fours = 4, 8, 12, 16… de quatre en quatre
rule-evens = Tous les nombres pairs
rule-tens = Les multiples de 10
rule-nines = Les multiples de 9
rule-fives = Les multiples de 5

bundle-make = Dans chaque rangée, fais des groupes de 8, 4, 2 ou 1. Commence par le plus grand groupe possible.
bundle-pick = Touche les pions à grouper
bundle-button = Grouper { $size }
bundle-sizes = Un groupe a 1, 2, 4 ou 8 pions.
bundle-carry = Cette rangée a déjà un groupe de { $size }. Deux groupes comme ça font un groupe de { $double }.
bundle-already = Ce pion est déjà dans un groupe.
bundle-find = Les groupes de même taille vont par deux : ce sont des partenaires. Touche un groupe qui reste sans partenaire.
bundle-all-paired = Chaque groupe a un partenaire
bundle-has-partner = Les groupes de { $size } vont par deux. Regarde une autre taille.
bundle-look-again = Regarde encore. Compte les groupes de chaque taille, et touche un groupe qui reste seul.
bundle-found-none =
    { $safe ->
        [yes] Chaque groupe a un partenaire. Et ce plateau est sûr à laisser.
       *[no] Chaque groupe a un partenaire. Et ce plateau n’est pas sûr à laisser.
    }
bundle-found-one =
    { $safe ->
        [yes] Ce groupe n’a pas de partenaire. Et ce plateau est sûr à laisser.
       *[no] Ce groupe n’a pas de partenaire. Et ce plateau n’est pas sûr à laisser.
    }
groups-lonely =
    { $count ->
        [1] Maintenant, un groupe de { $sizes } n’a pas de partenaire.
       *[other] Maintenant, des groupes de { $sizes } n’ont pas de partenaire.
    }
digits-columns = Place les groupes de même taille les uns sous les autres.
digits-turn = Écrire en chiffres
digits-written = Écris 1 quand il y a un groupe, et 0 sinon. C’est la base deux ! Sous une colonne, 1 veut dire qu’un groupe n’a pas de partenaire. Le nombre du bas est la somme de Nim.
digits-row = Rangée de { $pieces }
digits-sum = Somme de Nim { $sum }
digits-group = un groupe de { $size }
digits-no-group = aucun

keep-intro = Chaque groupe a un partenaire. Peux-tu jouer un coup pour que ça reste vrai ?
keep-again = Essayer un autre coup
keep-give-up = C’est impossible
keep-why = Tu as raison. Un coup ne change qu’une rangée : un groupe d’une certaine taille apparaît ou disparaît donc dans cette rangée, et nulle part ailleurs. Les groupes de cette taille sont alors en nombre impair.
repair-intro = Un groupe n’a pas de partenaire. En un seul coup, donne un partenaire à chaque groupe.
repair-tip = Prends dans une rangée qui a le plus grand groupe sans partenaire. Laisse juste les groupes dont les autres rangées ont besoin.
repair-done = C’est réparé ! En cassant le plus grand groupe sans partenaire, tu as toujours assez de pions pour faire les petits groupes qu’il te faut.
own-words-later = Tu pourras changer ta réponse plus tard, dans ton carnet.

break-ask = D’après l’ancienne règle, tous ces plateaux sont sûrs à laisser. Mais maintenant, le dernier pion perd. Trouve un plateau où la règle se trompe.
break-holds = L’ancienne règle marche encore sur { $board }. Essaie un autre plateau.
break-found = Tu as trouvé ! Sur { $board }, l’ancienne règle se trompe. Qu’est-ce que ce plateau a de spécial ?
