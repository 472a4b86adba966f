## A tile’s subject may be masculine or feminine, so no tile after it has a word that must agree.

tile-total = le total
tile-rows = le nombre de rangées
    .coins = le nombre de pièces qui peuvent bouger
tile-first =
    { $ordered ->
        [yes] la première rangée
       *[no] la plus grande rangée
    }
    .coins = la case de la pièce la plus éloignée
tile-second =
    { $ordered ->
        [yes] la deuxième rangée
       *[no] la deuxième plus grande
    }
    .coins = la deuxième plus éloignée
tile-third =
    { $ordered ->
        [yes] la troisième rangée
       *[no] la troisième plus grande
    }
    .coins = la troisième plus éloignée
tile-smallest = la plus petite rangée
    .coins = la case de la pièce la plus proche
tile-groups = le nombre de groupes
tile-biggest = le nombre des plus grands groupes
tile-each = le nombre de groupes de chaque taille
tile-nim-sum = la somme de Nim
tile-paired = les rangées vont par paires
    .coins = les pièces sont deux par deux
tile-always = c’est n’importe quel plateau
tile-never = l’impossible arrive (jamais)
tile-even = est un nombre pair
tile-odd = est un nombre impair
tile-is = vaut
tile-is-not = ne vaut pas
tile-more = vaut plus que
tile-less = vaut moins que
tile-multiple = est un multiple de
tile-divided = dans la division par
tile-remainder = a pour reste
tile-plus = plus
tile-minus = moins
tile-and = et
tile-or = ou
tile-digit = { $digit }

claim-unexpected = À la place de « { $found } », il faut { $expected }.
claim-ends-early = La règle s’arrête trop tôt. Il faut ensuite { $expected }.
expected-value = un nombre entier, ou un mot comme total, rows, largest, a, b ou paired (« pair » s’écrit total mod 2 = 0)
expected-sign = un signe de comparaison, comme dans total = 4, a > b ou, pour « pair », total mod 2 = 0
expected-join = « and » (et), « or » (ou) ou la fin de la règle
expected-close = une parenthèse fermante
claim-not-a-number = Il faut un nombre ici, et non quelque chose qui est vrai ou faux.
claim-long-number = Ce nombre est trop grand pour faire le calcul.
claim-mod-zero = « mod 0 » n’a pas de résultat, car on ne peut pas diviser par 0.
claim-too-deep = Il y a trop de parenthèses les unes dans les autres. Le maximum est de { $most }.
claim-too-long = La règle est trop longue. Le maximum est de { $most } caractères.
claim-mod-zero-on = Sur le plateau { $board }, la règle demande « mod 0 », qui n’a pas de résultat. Il faut écarter ces plateaux, par exemple avec « b > 0 and … ».
claim-overflow = Sur le plateau { $board }, les nombres de la règle deviennent trop grands pour faire le calcul (dépassement de capacité).

check-holds =
    { $boards ->
        [1] C’est vrai sur le seul plateau vérifié. Mais vérifier, ce n’est pas encore prouver.
       *[other] C’est vrai sur chacun des { $boards } plateaux. Mais vérifier, ce n’est pas encore prouver.
    }
check-fails =
    { $boards ->
        [1] C’est faux sur le seul plateau vérifié.
       *[other] C’est faux sur certains des { $boards } plateaux vérifiés.
    }
check-no-boards = Aucun plateau n’est de ce type ici, donc rien n’a été vérifié.
check-wrong = La règle dit que le plateau { $board } est sûr à laisser, mais il ne l’est pas.
check-missed = La règle oublie le plateau { $board }, qui est sûr à laisser.
robot-no-boards = Ici, il n’y a aucun plateau où le robot puisse gagner.
robot-wins =
    { $boards ->
        [1] Ton robot a gagné toutes les parties sur le seul plateau où c’est possible.
       *[other] Ton robot a gagné toutes les parties sur les { $boards } plateaux où c’est possible, quels que soient les coups de son adversaire.
    }
robot-loses =
    { $boards ->
        [1] On peut battre ton robot sur le seul plateau où il devrait gagner.
       *[other] On peut battre ton robot sur { $losses } des { $boards } plateaux où il devrait gagner.
    }
robot-found-none = Sur { $boards } de ses plateaux de départ, il n’a rien trouvé de sûr à laisser d’après ta règle.
robot-follows = Robot : « D’après ta règle, ce plateau est sûr à laisser. »
robot-guesses = Robot : « Ta règle ne me donne aucun plateau sûr à laisser, alors je joue au hasard. »
robot-not-told = Robot : « Ta règle ne me dit rien de certains plateaux que je peux laisser, alors je joue au hasard. »
robot-right-so-far = Ici, ta règle est juste pour tous les plateaux dont elle parle.
robot-silent-row = Ta règle ne dit plus rien dès qu’une rangée est vide : le robot joue alors au hasard.
robot-silent = Ta règle ne dit rien des plateaux comme { $board } : le robot y joue au hasard.
robot-say-more = On peut donc le battre. Peux-tu étendre ta règle à ces plateaux ?
robot-too-many-moves = Le robot ne peut pas essayer un plateau qui offre plus de { $most } coups. Choisis un plateau plus petit.
