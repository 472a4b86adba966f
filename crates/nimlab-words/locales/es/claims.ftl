## Tiles must fit beside either gender and never need a contraction: hence “igual que”, not “igual a (el total)”.

tile-total = el total
tile-rows = el número de filas
    .coins = el número de monedas que pueden moverse
tile-first =
    { $ordered ->
        [yes] la primera fila
       *[no] la fila más larga
    }
    .coins = la casilla de la moneda más lejana
tile-second =
    { $ordered ->
        [yes] la segunda fila
       *[no] la segunda más larga
    }
    .coins = la segunda más lejana
tile-third =
    { $ordered ->
        [yes] la tercera fila
       *[no] la tercera más larga
    }
    .coins = la tercera más lejana
tile-smallest = la fila más corta
    .coins = la casilla de la moneda más cercana
tile-groups = el número de grupos
tile-biggest = el número de grupos más grandes
tile-each = el número de grupos de cada tamaño
tile-nim-sum = la suma nim
tile-paired = las filas forman parejas
    .coins = las monedas están de dos en dos
tile-always = es un tablero cualquiera
tile-never = pasa lo imposible (nunca)
tile-even = es par
tile-odd = es impar
tile-is = es igual que
tile-is-not = no es igual que
tile-more = es mayor que
tile-less = es menor que
tile-multiple = es múltiplo de
tile-divided = al dividirse entre
tile-remainder = deja resto
tile-plus = más
tile-minus = menos
tile-and = y
tile-or = o
tile-digit = { $digit }

##

claim-unexpected = Se esperaba { $expected }, pero aparece “{ $found }”.
claim-ends-early = La regla termina antes de tiempo. Se esperaba { $expected }.
expected-value = un número entero o una palabra como total, rows (filas), largest (la más larga), a, b o paired (en parejas); para decir “par”, escribe total mod 2 = 0
expected-sign = un signo de comparación, como en total = 4, a > b o, para decir “par”, total mod 2 = 0
expected-join = “and” (y), “or” (o) o el final
expected-close = un paréntesis de cierre
claim-not-a-number = Aquí se esperaba un número, pero esto es algo verdadero o falso.
claim-long-number = Este número es demasiado grande para hacer cálculos.
claim-mod-zero = “mod 0” no tiene resultado, porque no se puede dividir entre 0.
claim-too-deep = Hay demasiados paréntesis unos dentro de otros. El máximo es { $most }.
claim-too-long = La regla es demasiado larga. El máximo es de { $most } caracteres.
claim-mod-zero-on = En el tablero { $board }, la regla pide “mod 0”, que no tiene resultado. Excluye esos tableros, por ejemplo con “b > 0 and …”.
claim-overflow = En el tablero { $board }, los números de la regla crecen demasiado para hacer cálculos (desbordamiento).

check-holds =
    { $boards ->
        [1] Se cumple en el único tablero comprobado. Eso es comprobar; todavía no es demostrar.
       *[other] Se cumple en los { $boards } tableros. Eso es comprobar; todavía no es demostrar.
    }
check-fails =
    { $boards ->
        [1] No se cumple en el único tablero comprobado.
       *[other] Se comprobó en { $boards } tableros, y en algunos no se cumple.
    }
check-no-boards = Aquí no hay ningún tablero de ese tipo, así que no se comprobó nada.
check-wrong = La regla dice que el tablero { $board } es seguro para dejar, pero no lo es.
check-missed = A la regla se le escapa el tablero { $board }, que es seguro para dejar.
robot-no-boards = Aquí no hay ningún tablero en el que el robot pueda ganar.
robot-wins =
    { $boards ->
        [1] Tu robot ganó todas las partidas en el único tablero en el que se puede ganar.
       *[other] Tu robot ganó todas las partidas en los { $boards } tableros en los que se puede ganar, hiciera lo que hiciera su rival.
    }
robot-loses =
    { $boards ->
        [1] Tu robot puede perder en el único tablero en el que debería ganar.
       *[other] Tu robot puede perder en { $losses } de los { $boards } tableros en los que debería ganar.
    }
robot-found-none = Desde { $boards } de sus tableros iniciales no encontró ninguno que tu regla considere seguro.
robot-follows = Robot: “Tu regla dice que este tablero es seguro para dejar”.
robot-guesses = Robot: “Tu regla no me da ningún tablero seguro para dejar, así que tengo que adivinar”.
robot-not-told = Robot: “Tu regla no me dice nada de algunos tableros que puedo dejar, así que tengo que adivinar”.
robot-right-so-far = Tu regla acierta en todos los tableros de aquí de los que habla.
robot-silent-row = Tu regla no dice nada cuando se acaba una fila, y entonces el robot tiene que adivinar.
robot-silent = Tu regla no dice nada de tableros como { $board }, y ahí el robot tiene que adivinar.
robot-say-more = Por eso se le puede ganar. ¿Puedes ampliar tu regla a esos tableros?
robot-too-many-moves = El robot no puede con un tablero de más de { $most } jugadas. Elige uno más pequeño.
