lobby-name = Nombre de la nueva clase, como “Aula 12”
lobby-create = Crear una clase
lobby-reopen = Reabrir una clase
lobby-class =
    { $pupils ->
        [1] 1 estudiante
       *[other] { $pupils } estudiantes
    }. Último uso: { $day }. Código { $code }
lobby-needs-link = Para crear una clase, abre el enlace que mostró “nimlab class” al iniciarse.
desk-needs-link = Este navegador no tiene el enlace del docente de esa clase. Abre ese enlace o el que mostró “nimlab class”.
desk-link-void = El enlace que tiene este navegador no abre la clase. Se eliminó la clase o se cambió su enlace del docente.

desk-code = Código { $code }
desk-projector = Abrir el proyector
desk-pause =
    { $paused ->
        [yes] Reanudar
       *[no] Pausar
    }
desk-present = Presentes: { $count }
desk-first = Para empezar
    .projector = Abre el proyector y lleva esa pestaña a la pantalla grande. No muestra ningún secreto ni nombres reales.
    .join = Los estudiantes escanean el código QR, o van a { $address } y escriben { $code }.
    .activity = Elige arriba una actividad. Quien llegue tarde se une a la que esté en marcha.
desk-your-game = Tu partida
desk-no-boards = Las partidas aparecen aquí a medida que se forman las parejas.
desk-swap = Cambiar quién empieza

activity-gather = Reunir
    .about = Los estudiantes esperan y el proyector muestra cómo entrar. Las partidas en curso terminan.
activity-pairs = Parejas
    .about = Se forman parejas, que cambian después de cada partida. Los estudiantes se turnan para empezar.
activity-chart = Tabla de clase
    .about = Juegan en parejas, y el proyector muestra cuántas veces se dejó cada tablero y cuántas ganó quien lo dejó. Las partidas con el mismo tablero continúan.
activity-vote = Votar
    .about = Toda la clase juega una misma partida. Los estudiantes votan cada jugada y tú cierras la votación.
activity-question = Pregunta
    .about = Responden en privado. Tú eliges qué respuestas mostrar, sin nombres, y la clase intenta romper cada conjetura.
activity-learn = Aprender
    .about = Cada estudiante sigue la ruta guiada a su ritmo. Tú ves por dónde va cada cual y quién no avanza.
    .screen = Sigue la ruta en tu pantalla.
activity-odd = ¿Quién juega con quien se quede sin pareja?
activity-against = ¿Contra quién juega la clase?
activity-start = Iniciar
question-own = Mi propia pregunta
question-earlier = O volver a una pregunta
    .answers = Respuestas: { $count }
question-answer-with = Responden con
question-with-words = Unas palabras
question-with-claim = Una regla de tableros seguros
vote-close = Pulsa una jugada para hacerla en nombre de la clase.
exhibit-show = Mostrar
exhibit-shown = A la vista
exhibit-hide = Retirar
grid-stuck = No avanza

switch-help = Pistas y ayuda
switch-base-two = Grupos de 1, 2, 4 (base dos)
switch-locked = Cerrar el aula
screen-legend = El proyector muestra
screen-activity = La actividad
screen-door = Cómo entrar
screen-boards = Los tableros
replay-choose = Repasar dos partidas
    .how =
        { $games ->
            [0] Aún no ha terminado ninguna partida.
           *[other] Elige dos. El proyector las muestra sin nombres, con botones para recorrerlas jugada a jugada.
        }
replay-game = { $winner } le ganó a { $loser }
replay-show = Mostrar en el proyector

roster-requests =
    { $count ->
        [1] Alguien pide su puesto en otro dispositivo
       *[other] { $count } estudiantes piden su puesto en otro dispositivo
    }
roster-admit = Admitir
roster-admit-all = Admitir a todos
    .away = Admitir a los ausentes
roster-in-use = Sigue en uso en otro dispositivo
    .ask = Otro dispositivo usa el puesto de { $name }, o lo usaba hace un momento. ¿Desconectarlo y dar el puesto al nuevo?
roster-refuse = Rechazar
roster-away = Ausente
roster-removed = Fuera
roster-stranded = Pareja ausente
roster-waiting = Pareja pensando
roster-name = Nombre real
    .about = No sale de este navegador. Nunca llega al servidor, al proyector ni a los estudiantes.
roster-not-kept = Este navegador no puede guardar los nombres, así que se borrarían al recargar.
roster-move = Pasar a otro dispositivo
    .ask = ¿Desconectar el dispositivo de { $name }? El puesto conserva su trabajo.
    .sure = Sí, desconectar el anterior
    .how = Pídele que, en el otro dispositivo, escriba { $code } y toque { $name }. Después, admite su entrada.
roster-remove = Sacar de la clase
    .ask = ¿Sacar a { $name }? Su partida en curso termina. Podrás readmitir su entrada.
    .sure = Sí, sacar
roster-let-back = Readmitir

summary-title = Resumen
summary-heading = Resumen: { $name }
summary-csv = Guardar en CSV
    .commas = Con comas, para otros programas
summary-question = { $number }. { $question } ({ $game })
summary-seat = Puesto
summary-name = Nombre
summary-games = Partidas terminadas
summary-wins = Victorias
summary-at = Último paso abierto
summary-keep = Conservar esta clase
    .about = El servidor la conserva hasta que la elimines, y este navegador recuerda cómo abrirla. En otra computadora, usa el enlace del docente. No dejes que lo vean los estudiantes.
summary-link = Enlace del docente
summary-replace = Cambiar el enlace del docente
    .ask = El enlace anterior ya no abrirá nada, y las otras computadoras necesitarán el nuevo. Este navegador sigue conectado.
    .sure = Sí, cambiarlo
    .done = El enlace del docente es nuevo. El anterior ya no abre nada.
    .not-kept = Este navegador no puede guardar un enlace nuevo, así que se mantiene el anterior.
summary-sign-out = Olvidarla en este navegador
    .ask = Se borran los nombres reales, y el servidor no los tiene. Para volver a abrir la clase aquí, necesitarás el enlace del docente o el que muestra “nimlab class”.
    .sure = Sí, tengo el enlace del docente
summary-delete = Eliminar la clase para siempre
    .ask = Todas sus partidas, respuestas y avances desaparecen para todos. Nadie podrá recuperarlos.
    .sure = Sí, eliminar todas sus partidas y respuestas
