learn-title = Aprender
path-rows = El secreto de las filas
path-counting = Juegos de contar
step-locked = Paso { $number }
status-not-begun = sin empezar
status-begun = empezado
status-finished = terminado con ayuda
status-shown-alone = demostrado sin ayuda
step-finished = ¡Lo lograste!
step-next = Siguiente paso
path-finished = Llegaste al final de la ruta. En el Lab puedes cambiar las reglas y descubrir nuevos secretos.
phase-play = Juega
phase-notice = Observa
phase-say = Dilo
phase-show = Muéstralo
tool-path = Ruta
tool-skip = Saltar paso

step-one-row = Una fila
    .ask = ¿Qué jugada te asegura la victoria?
    .nudge = ¿Cuántas puedes quitar de una vez?
step-equal-rows = Dos filas iguales
    .ask = ¿Qué tablero te gustaría dejarle a Búho?
    .nudge = ¿Puedes hacer lo mismo que Búho?
step-unequal-rows = Dos filas distintas
    .ask = ¿Qué jugada te asegura la victoria?
    .nudge = ¿Podrías dejar las dos filas iguales?
step-several-pairs = Varias parejas
    .ask = ¿Qué tablero te gustaría dejarle a Búho?
    .nudge = ¿Cada fila tiene una gemela? ¿Podrías lograr que la tenga?
step-1-2-3 = 1-2-3
    .ask = ¿Qué jugada te asegura la victoria?
    .nudge = ¿Quién ganó cuando Búho te dejó 1-2-3?
step-3-4-5 = El tablero 3-4-5
    .ask = ¿Qué primera jugada te asegura la victoria?
    .nudge = Ya conoces tres tipos de tablero que conviene dejar: las parejas, 1-2-3 y el que dejó Búho desde 3-4-5.
step-groups = Grupos de 1, 2, 4 y 8
    .ask = ¿Cuándo es un tablero seguro para dejar?
    .nudge = Busca el grupo más grande sin pareja y quita de esa fila.
step-base-two = Base dos
    .ask = ¿Cuándo es un tablero seguro para dejar?
    .nudge = Busca la primera columna con un número impar de unos y quita de una fila que tenga un 1 ahí.
step-why = Por qué funciona siempre
    .ask = Si dejas un tablero en el que todos los grupos tienen pareja, ¿por qué siempre puedes ganar?
    .nudge = Tu rival tiene que romper alguna pareja, y tú siempre puedes arreglarlo.
step-last-piece-loses = La última ficha pierde
    .ask = Y ahora, ¿cuándo es un tablero seguro para dejar?
    .nudge = Juega como antes, hasta que tu jugada vaya a dejar solo fichas sueltas. Entonces cuéntalas.
step-bigger-boards = Tableros más grandes
    .ask = ¿Cuándo es seguro para dejar un tablero de cuatro filas?
    .nudge = Mira los grupos tamaño por tamaño. Empieza por los más grandes.
step-1-2-nim = Quita 1 o 2
    .ask = ¿Qué fila te gustaría dejarle a Búho?
    .nudge = ¿Quién gana cuando quedan 3? ¿Y cuando quedan 6?
step-take-up-to-three = Quita 1, 2 o 3
    .ask = ¿Qué números son seguros para dejar?
    .nudge = Quite lo que quite Búho, ¿puedes hacer que entre los dos quiten 4?
step-calculator = Nim con calculadora
    .ask = ¿Qué números son seguros para dejar?
    .nudge = Pulse lo que pulse Búho, ¿puedes hacer que las dos teclas sumen 10?
step-multiples = Con otras teclas
    .ask = Si las teclas van del 1 a un número cualquiera, ¿qué números son seguros para dejar? ¿Por qué?
    .nudge = Suma 1 a la tecla más alta y cuenta dando saltos de ese tamaño.

play-intro = Juega una partida.
watch-intro = Ahora juega contra Búho. Fíjate en lo que te deja.
watch-look = Búho gana dejando tableros como estos. ¿Qué observas?
pick-one = Elige
picture-try = Búho empieza con lo que elegiste. ¿Todavía puedes ganar?
picture-right = ¡Sí! Si dejas eso, puedes asegurarte la victoria.
picture-tried = ya lo probaste
show-wins = Victorias: { $wins } de { $needed }
show-advice =
    { $me ->
        [yes] En este tablero te conviene empezar tú.
       *[no] En este tablero te conviene que empiece Búho.
    }

pick-take-one = Quitar una
pick-take-all = Quitarlas todas
pick-leave-one = Dejar una
pick-long-and-short = Una fila larga y una corta
pick-nearly-equal = Casi iguales
pick-equal = Iguales
pick-make-equal = Dejarlas iguales
pick-empty-a-row = Vaciar una fila
pick-pair-and-one = Una pareja y otra fila
pick-pair-and-two = Una pareja y otras dos filas
pick-all-paired = Cada fila con su pareja
pick-1-2-2 = Dejar 1-2-2
pick-1-2-3 = Dejar 1-2-3
pick-1-4-5 = Dejar 1-4-5
pick-leave-4 = Dejar 4
pick-leave-5 = Dejar 5
pick-leave-6 = Dejar 6

rule-even-total = Cuando el número de fichas es par
rule-partners = Cuando todos los grupos tienen pareja
rule-sum = Cuando una fila es tan larga como las otras dos juntas
rule-sum-not-zero = Cuando la suma nim no es 0
rule-sum-even = Cuando la suma nim es par
rule-sum-zero = Cuando la suma nim es 0: cada columna tiene un número par de unos
rule-same-as-before = Igual que antes: cuando todos los grupos tienen pareja
rule-except-singles = Como antes, pero si solo quedan fichas sueltas, tiene que haber un número impar
rule-opposite = Al revés que antes: cuando algún grupo no tiene pareja
rule-only-pairs = Solo cuando las filas forman parejas
rule-threes = 3, 6, 9, 12… de tres en tres
rule-fours = 4, 8, 12, 16… de cuatro en cuatro
rule-evens = Todos los números pares
rule-tens = Los múltiplos de 10
rule-nines = Los múltiplos de 9
rule-fives = Los múltiplos de 5

bundle-make = En cada fila, haz grupos de 8, 4, 2 o 1. Empieza por el grupo más grande que puedas.
bundle-pick = Toca fichas para agrupar
bundle-button = Agrupar { $size }
bundle-sizes = Un grupo tiene 1, 2, 4 u 8 fichas.
bundle-carry = Esta fila ya tiene un grupo de { $size }. Con dos de esos se forma uno de { $double }.
bundle-already = Esa ficha ya está en un grupo.
bundle-find = Los grupos del mismo tamaño forman parejas. Toca un grupo que se quede sin pareja.
bundle-all-paired = Todos tienen pareja
bundle-has-partner = Los grupos de { $size } tienen pareja. Mira otro tamaño.
bundle-look-again = Mira otra vez. Cuenta los grupos de cada tamaño y toca uno que sobre.
bundle-found-none =
    { $safe ->
        [yes] Todos los grupos tienen pareja. Y este tablero es seguro para dejar.
       *[no] Todos los grupos tienen pareja. Y este tablero no es seguro para dejar.
    }
bundle-found-one =
    { $safe ->
        [yes] Ese grupo no tiene pareja. Y este tablero es seguro para dejar.
       *[no] Ese grupo no tiene pareja. Y este tablero no es seguro para dejar.
    }
groups-lonely =
    { $count ->
        [1] Ahora hay un grupo de { $sizes } sin pareja.
       *[other] Ahora hay grupos de { $sizes } sin pareja.
    }
digits-columns = Pon los grupos del mismo tamaño uno debajo de otro.
digits-turn = Escribirlo
digits-written = Escribe 1 si hay grupo y 0 si no hay. ¡Eso es la base dos! Debajo de cada columna, un 1 indica que un grupo no tiene pareja. Ese número es la suma nim.
digits-row = Fila de { $pieces }
digits-sum = Suma nim { $sum }
digits-group = un grupo de { $size }
digits-no-group = ninguno

keep-intro = Todos los grupos tienen pareja. ¿Puedes hacer una jugada y que sigan así?
keep-again = Probar otra jugada
keep-give-up = No se puede
keep-why = Tienes razón. Una jugada cambia una sola fila, así que algún tamaño de grupo aparece o desaparece solo en esa fila. Entonces queda un número impar de grupos de ese tamaño.
repair-intro = Hay un grupo sin pareja. Haz una jugada para que todos tengan pareja.
repair-tip = Quita de una fila que tenga el mayor grupo sin pareja. Deja solo los grupos que necesitan las otras filas.
repair-done = ¡Arreglado! Si deshaces el mayor grupo sin pareja, siempre hay fichas suficientes para los grupos más pequeños que necesitas.
own-words-later = Puedes cambiarlo después, en tu cuaderno.

break-ask = La regla de antes dice que todos estos son seguros para dejar. Pero ahora la última ficha pierde. Busca uno en el que la regla falle.
break-holds = La regla de antes sigue funcionando en { $board }. Prueba otro.
break-found = ¡Lo encontraste! En { $board }, la regla de antes falla. ¿Qué tiene de especial ese tablero?
