boot-no-script = nimlab necesita JavaScript. Si esto es una vista previa del archivo, ábrelo en un navegador.
boot-too-old = Este navegador es demasiado antiguo para nimlab o tiene WebAssembly desactivado. Se necesita Chrome 108, Firefox 126, Safari 16.4 o una versión posterior.
boot-crashed = Algo falló en nimlab. Tu trabajo está guardado.
boot-reload = Recargar
boot-start = Si vuelve a pasar, ve a la primera pantalla
page-title = { $page } – nimlab
places = Secciones
language = Idioma
language-name = Español
language-not-fetched = La primera vez hace falta una red para cargar este idioma: { $language }. Conéctate y vuelve a elegirlo.
language-note = Un modelo de lenguaje escribió las traducciones.
place-play = Jugar
place-games = Juegos
place-learn = Aprender
place-teach = Enseñar
place-lab = Lab
close = Cerrar
next = Seguir
back = Volver
confirm-no = No, dejarlo así

problem-title = Este enlace no funciona
problem-standard = Jugar con el tablero normal
problem-resume = Volver a mi partida
storage-damaged = La partida guardada en este navegador está dañada, así que aquí tienes una nueva. { $cause }
storage-unreadable = No se puede leer.
storage-full = Este navegador no tiene espacio para guardar la partida. Aun así, no se pierde al recargar esta página.
storage-blocked = Este navegador no deja que nimlab guarde la partida. Aun así, no se pierde al recargar esta página.

board = Tablero
board-keys = Usa las flechas para ir de una ficha a otra. Espacio levanta una ficha y Enter hace la jugada.
label-row = fila { $row }
label-part = { $name } ({ $count })
label-step = escalón { $row }
label-pen = corral { $row }
group-counter =
    { $count ->
        [1] Fila { $row }, 1 ficha
       *[other] Fila { $row }, { $count } fichas
    }
group-step =
    { $count ->
        [1] Escalón { $row }, 1 ficha
       *[other] Escalón { $row }, { $count } fichas
    }
group-pen =
    { $count ->
        [1] Corral { $row }, 1 animal
       *[other] Corral { $row }, { $count } animales
    }
piece-counter = Fila { $row }, ficha { $piece }
piece-pin = Fila { $row }, bolo { $piece }
piece-petal = Fila { $row }, pétalo { $piece }
piece-square = Fila { $row }, cuadro { $piece }
piece-poison = Fila { $row }, cuadro { $piece }, envenenado
piece-step = Escalón { $row }, ficha { $piece }
piece-animal = Corral { $row }, animal { $piece }
piece-bundled =
    { $lonely ->
        [yes] { $name }, en un grupo de { $size } sin pareja
       *[no] { $name }, en un grupo de { $size }
    }
piece-key = Tecla { $key }
piece-key-last = Tecla { $key }, la última que se pulsó
piece-strip-square =
    { $coins ->
        [0] Casilla { $square }
        [1] Casilla { $square }, 1 moneda
       *[other] Casilla { $square }, { $coins } monedas
    }
calculator = La calculadora marca { $shown }. La meta es { $target }.

act-pick = Toca lo que quieras quitar
act-pick-move = Toca lo que quieras mover
act-pick-split = Toca dónde partir una fila
act-pick-key = Toca una tecla
act-pick-coin = Toca o arrastra una moneda
act-pick-destination = Toca adónde va
act-take = Quitar { $amount }
act-wait =
    { $you ->
        [yes] Estás jugando
       *[no] Juega { $who }
    }
play-again = Jugar otra vez
read-aloud = Escuchar
tools = Herramientas
tool-how = ¿Cómo?
tool-hint = Pista
tool-review = Repaso
tool-groups = Grupos
# “Deshacer” would crowd the one line that the tools share on a phone.
tool-undo = Atrás
tool-again = Reiniciar
tool-moves = Jugadas
tool-share = Compartir
hint-more = Toca Pista otra vez para saber más.
how-title = Cómo se juega
how-again = Ver otra vez
moves-title = Jugadas
moves-none = Nadie ha jugado todavía.

share-title = Compartir
share-from = Dónde empieza
share-from-start = Al principio
share-from-here = En esta jugada
share-link = Enlace
share-code = Código
share-local = Esta copia de nimlab solo está en este dispositivo, así que un enlace no se abriría en ningún otro. Envía este código: se abre en cualquier copia de nimlab, en Compartir.
share-copy = Copiar
share-copied = Copiado.
share-not-copied = Selecciona el texto y cópialo tú.
share-have = ¿Te dieron un código?
share-open = Abrir

settings = Ajustes
settings-against = ¿Contra quién juegas?
settings-friend = Amigo
settings-friend-knows = Dos personas en este dispositivo.
settings-first = ¿Quién empieza?
settings-play = Jugar
form-start = Número inicial
form-row = Fila { $row }
    .all = Filas
    .only = Cuántas hay al empezar
    .more = Una más en la fila { $row }
    .fewer = Una menos en la fila { $row }
    .remove = Borrar la fila { $row }
    .add = Añadir fila
form-coin = Moneda { $row }
    .all = ¿En qué casilla está cada moneda?
    .only = ¿En qué casilla está la moneda?
    .more = Alejar la moneda { $row } del 0
    .fewer = Acercar la moneda { $row } al 0
    .remove = Quitar la moneda { $row }
    .add = Añadir una moneda
form-takes = ¿Cuántas puedes quitar?
form-keys = ¿Qué teclas?
form-any = Libre
form-range = { $low }–{ $high }
form-own-takes = O escribe tus números, como 1, 3, 4
form-target = Meta
form-keypad = ¿Qué tecla puede ir después?
form-keypad-any = Libre
form-keypad-line = En línea
form-keypad-touching = Vecina
form-rows-per-move = Filas por jugada
form-octal = Código octal
form-ending = Quien hace la última jugada…
form-wins = gana
form-loses = pierde
form-split = ¿Se puede quitar del medio y partir una fila?
form-yes = Sí
form-no = No
draft-row = { $name }: { $cause }
maker-title = Inventa un juego
    .question = ¿Y si las reglas fueran otras?
maker-yours = Tus reglas
maker-play = Jugar a mi juego

games-title = Elige un juego
games-ages = { $age }+ años
games-invent = Elige las filas, cuánto se quita y quién gana.

pupils-title = ¿Quién va a aprender?
pupil-unnamed = Perfil { $number }
pupil-numbered = { $name } ({ $number })
pupil-unreadable = Estudiante { $number }, cuyo trabajo no se puede leer
pupils-new = Otra persona
pupils-full = En este dispositivo caben hasta { $most } estudiantes. Primero borra a alguien.
pupils-name = Nombre o apodo (no sale de este dispositivo)
pupils-save = Guardar en archivo
pupils-take-along = Llevarme mi trabajo
pupils-same-name = Ya hay alguien aquí que se llama { $name }. ¿El archivo es de la misma persona?
    .yes = Sí, añadirlo a su trabajo
    .no = No, es de otra persona
pupils-load = Cargar archivo
pupils-erase = Borrar a { $name }
pupils-erase-question = Se borrarán el nombre, las partidas, los pasos, las tablas y el cuaderno. Un archivo guardado puede recuperarlo todo, menos las partidas.
pupils-erase-sure = Sí, borrar para siempre
pupils-damaged = No se puede abrir el trabajo guardado de esta persona. Se queda como está, y el trabajo nuevo se guarda en otro perfil. { $cause }
pupils-not-saved = Tu trabajo no se puede guardar en este navegador, porque su almacenamiento está lleno o bloqueado. Antes de irte, toca tu nombre y usa “Guardar en archivo”.
file-damaged = El archivo está dañado en la línea { $line }, columna { $column }.
file-unreadable = El navegador no pudo abrir el archivo.
file-foreign = Ese no es un archivo de estudiante de nimlab.
file-newer = Se guardó con una versión más nueva de nimlab. Ábrelo con esa versión.
file-too-large = El archivo es demasiado grande para ser de un estudiante.
