lab-title = Lab
lab-game = Las herramientas usan las reglas de tu última partida: { $game }.
lab-own-work = Tus tablas y mapas
lab-change = { $game }: { $board }
lab-change-label = Cambiar el juego o el tablero
lab-which-game = Juego
lab-use = Usar este
working = Calculando
stop = Parar
belief-safe = Si es seguro para dejar, puedes ganarle a Búho cuando empieza Búho. ¡Inténtalo!
belief-not-safe = Si no es seguro para dejar, puedes ganarle a Búho cuando empiezas tú. ¡Inténtalo!

review-title = Repaso
    .question = ¿Qué jugadas son buenas?
review-unfinished = Primero termina una partida. Luego vuelve para ver dónde se perdió.
review-play = Ir a mi partida
review-step = Jugada { $number } de { $moves }
review-start = El inicio
review-earlier = Jugada anterior
review-later = Jugada siguiente
review-ask =
    { $you ->
        [yes] Recorre la partida paso a paso. ¿Dónde la perdiste?
       *[no] Recorre la partida paso a paso. ¿Dónde la perdió { $who }?
    }
review-guess = Se perdió aquí
review-guess-start = Estaba perdida desde el inicio
review-winners-move = Jugada de quien ganó
review-right = Sí, eso es.
review-slip-forgiven = Eso fue un error, pero después hubo otra oportunidad.
review-elsewhere = Fue en otro momento.
review-never =
    { $you ->
        [yes] No tuviste ninguna oportunidad: tu rival no cometió errores. ¿Serviría cambiar quién empieza?
       *[no] { $who } no tuvo ninguna oportunidad: su rival no cometió errores. ¿Serviría cambiar quién empieza?
    }
review-turning =
    { $you ->
        [yes] Antes de la jugada { $number }, todavía podías asegurarte la victoria. Después, quien podía era tu rival.
       *[no] Antes de la jugada { $number }, { $who } todavía podía asegurarse la victoria. Después, quien podía era su rival.
    }
review-better = Esta jugada es mejor.
review-show = Ver una jugada mejor
review-play-on = Seguir desde ahí
review-swap = Cambiar quién empieza

chart-title = Tabla
    .question = ¿Qué tableros puedo dejar para asegurarme la victoria?
chart-meaning = Un tablero es seguro para dejar cuando quien lo deja puede ganar, haga lo que haga su rival. Empieza cerca del final de la partida.
chart-score = Demostrados: { $proved } de { $boards }
chart-done = Ya demostraste todos estos tableros. ¿Qué tienen en común los seguros?
chart-grow = Ampliar a { $board }
chart-test = Comprobar mis ideas
chart-guesses-hold = Búho no ve errores en tus ideas. Eso es comprobar. ¿Puedes demostrarlas?
chart-too-many = Este juego tiene demasiados tableros para una tabla. Caben hasta { $most }, así que elige un tablero más pequeño.
chart-pieces =
    { $pieces ->
        [0] No queda nada
        [1] 1 ficha
       *[other] { $pieces } fichas
    }
chart-squares = Suman { $pieces }
chart-cell = { $board }: { $mark }
mark-none = sin marcar
mark-safe = seguro para dejar
mark-not-safe = no es seguro
mark-maybe-safe = creo que es seguro
mark-maybe-not-safe = creo que no es seguro
chart-board = Tablero { $board }
chart-ask = Si dejas esto, ¿puedes asegurarte la victoria?
chart-say-safe = Seguro para dejar
chart-say-not-safe = No es seguro
chart-show-not-safe = Demuéstralo: haz una jugada que deje un tablero seguro ya demostrado.
chart-show-safe = Demuéstralo: aquí están todas las jugadas. Marca cada tablero que ya demostraste que no es seguro.
chart-safe-so-far = Seguros ya demostrados
chart-left-not-safe = Así queda { $board }, que no es seguro. Prueba otra jugada.
chart-left-unproved = Así queda { $board }, y aún no has demostrado que sea seguro. Prueba otra jugada o trabaja primero en ese tablero.
chart-option-safe = Pero { $board } es seguro para dejar, y tu rival puede llegar ahí. ¿Qué te dice eso?
chart-option-unproved = { $board } aún no está demostrado. Trabaja primero en ese tablero.
chart-is-finished = No quedan jugadas, así que las reglas bastan para saberlo: { $mark }.
chart-is-safe = Seguro para dejar: cada jugada lleva a un tablero que no es seguro.
chart-is-not-safe = No es seguro: hay una jugada que lleva a un tablero seguro para dejar.
chart-keep-guess = Guardar como idea
chart-rub-out = Borrar
chart-play = Probarlo jugando

replies-title = Mapa de respuestas
    .question = ¿Cómo cambia mi jugada según la de mi rival?
replies-left = Dejas { $board }. Estas son todas las jugadas de tu rival. ¿Encuentras una buena respuesta para cada una?
replies-all-won = Tienes respuesta para todo, hasta el final. Así que { $board } es seguro para dejar.
replies-they = Tu rival deja { $board }
replies-you = Tú dejas { $board }
replies-answer = Buscar respuesta
replies-answer-to = Buscar respuesta a { $board }
replies-change = Cambiar
replies-open = Continuar
replies-won = Ganas
replies-lost = Pierdes
replies-path = Tableros que dejaste
replies-test = Comprobar respuestas
replies-hold = Búho no ve errores en estas respuestas. Continúa para ver por qué.
replies-borrowed =
    { $count ->
        [1] Una respuesta vino con el enlace, así que no se guarda como tuya.
       *[other] { $count } respuestas vinieron con el enlace, así que no se guardan como tuyas.
    }
replies-wrong = Búho cree que puede ganarle a esta respuesta. ¡Sigue jugando y lo verás!
replies-too-many = Este tablero tiene más de { $most } jugadas distintas. Elige uno más pequeño.
replies-full = En el mapa caben hasta { $most } respuestas.
replies-cut-short = Una línea del mapa de respuestas termina sin respuesta.

choose-title = ¿Empezar o no?
    .question = ¿Es mejor empezar o ir después?
choose-ask = ¿Quién debe empezar para que puedas ganarle a Búho?
choose-me = Empiezo yo
choose-owl = Empieza Búho
choose-new = Otro tablero
choose-same = Repetir tablero

rule-title = Comprobar mi regla
    .question = ¿Puedo ganar siempre?
rule-lead = Un tablero es seguro para dejar cuando…
rule-yours = Tu regla
rule-tiles = Bloques de palabras
rule-erase = Borrar el último bloque
rule-type = Mejor escribirla
rule-build = Mejor usar bloques
rule-no-tiles = Los bloques no pueden decir la regla que escribiste. ¿Quieres dejarla y empezar otra?
    .sure = Sí, empezar otra regla
rule-more-tiles = Añadir un bloque que revela el secreto
rule-words = Usa estas palabras en inglés: total, rows (cuántas filas hay), largest (la más larga), smallest (la más corta) y paired (forman parejas). Las filas son a, b, c. Combínalas con + - * mod (resto) = < > and (y), or (o), not (no).
rule-words-secret = También conoces nimsum (suma nim) y xor (suma nim de dos números), y groups, biggest y each, que cuentan grupos.
rule-about = ¿De qué tableros habla?
rule-about-all = Todos
rule-about-rows =
    { $rows ->
        [1] 1 fila
       *[other] { $rows } filas
    }
    .coins =
        { $rows ->
            [1] 1 moneda
           *[other] { $rows } monedas
        }
rule-about-typed = O escribe cuáles, como rows = 3 (tres filas)
rule-test = Comprobar
rule-robot = Enseñar al robot
rule-play = Jugarlo
rule-replay = Verlo perder
rule-keep = Guardar en mi cuaderno
rule-unfinished = La regla aún no está terminada.
robot-name = Robot
robot-lost = El robot perdió. ¿Puedes arreglar tu regla?
robot-other = Su rival

notebook-title = Cuaderno
    .question = ¿Qué he descubierto?
notebook-empty = Aún no hay nada. Aquí aparecerán las reglas que guardes y las razones que escribas.
notebook-rule = Seguro para dejar cuando: { $rule }
notebook-about = Solo si: { $about }
notebook-why = Por qué, con tus palabras
notebook-open = Abrir
notebook-remove = Borrar
notebook-remove-question = Se borrará “{ $title }” y lo que escribiste sobre eso.
notebook-remove-sure = Sí, borrarla
notebook-full = En el cuaderno caben hasta { $most } páginas. Primero borra una.
