teach-title = Enseñar
teach-intro = ¿Es tu primera vez con el Nim? Elige una lección. Todas se pueden dar con monedas y papel, con una sola pantalla o con los dispositivos de los estudiantes.
teach-lessons = Lecciones
teach-tools = En el aula
teach-reading = Para saber más
teach-hidden = El enlace de tu profe oculta esta página.
teach-show = Soy docente
teach-return = Volver a Enseñar
cover-title = ¿La clase ve esta pantalla?
cover-about = Esta página tiene respuestas o nombres de estudiantes.
cover-lift = Mostrar la página
print = Imprimir

project-title = Proyector
    .about = Juega contra la clase, cuenta manos y comprueba conjeturas.
project-views = Qué mostrar
project-class = Clase
project-game = Juego
project-questions = Preguntas
project-chart = Tabla de clase
project-claim = Conjeturas
project-base-two = Revelar
project-full = Pantalla completa
project-leave = Salir
project-keys = Av Pág y Re Pág eligen una jugada. B o el punto la hacen, + y − cuentan manos y U deshace.
    .live =
        { $over ->
            [yes] B o el punto empiezan la siguiente partida.
           *[no] Av Pág y Re Pág eligen una jugada. B o el punto la hacen.
        }
project-teacher = Profe y clase
project-teams = Dos equipos
project-swap = Empieza el otro
project-propose = Proponer
project-hands =
    { $hands ->
        [1] 1 mano
       *[other] { $hands } manos
    }
project-more-hands = Una mano más para: { $name }
project-fewer-hands = Una mano menos para: { $name }
project-question = Pregunta { $number } de { $count }
project-previous = Pregunta anterior
project-next = Pregunta siguiente
project-secret = Esto muestra el secreto del juego. ¿La clase ya descubrió los grupos?
project-other-board = Otro tablero
project-reveal = Mostrar los grupos
project-no-groups = Los grupos solo deciden el Nim clásico, en el que se puede quitar cualquier cantidad.
class-chart-pick = Elige un tablero. Cuenta las partidas en las que alguien lo dejó, con monedas o en esta pantalla.
class-chart-won = Lo dejó y ganó: { $count }
class-chart-lost = Lo dejó y perdió: { $count }
class-chart-evidence = ganó { $won }, perdió { $lost }
class-chart-fewer = Restar una: { $count }
class-chart-not-saved = La tabla de clase no se puede guardar en este navegador, así que se borraría al recargar.
class-chart-clear = Vaciar la tabla
class-chart-clear-question = Se borrarán las marcas y los conteos de estos { $boards } tableros, también en las tablas más grandes que los incluyan. Los demás tableros conservan los suyos.
class-chart-clear-sure = Sí, vaciarla

give-title = Repartir
    .about = Un enlace, un código QR o tarjetas para una actividad.
give-activity = Actividad
give-pairs = Jugar en parejas
give-against = Jugar contra { $who }
give-step = Aprender: { $step }
guide-step = { $title } ({ $idea })
give-own-language = El de cada estudiante
give-help = Ayuda
give-hints = Pistas si las piden
give-no-hints = Sin pistas ni respuestas
give-rest = El resto de la aplicación
give-shown = Visible
give-hidden = Oculto
give-address = Dirección web de nimlab para tus estudiantes
give-no-address = Esta copia solo está en este dispositivo. Escribe la dirección de una copia en la web para obtener un enlace y un código QR. O dales a tus estudiantes este código, que se abre en cualquier copia, en Compartir.
give-qr = Mostrar el código QR
give-qr-label = Código QR del enlace
give-cards = Imprimir tarjetas
give-try = Probar en otra pestaña
give-as-pupils-see = Esto es lo que ven los estudiantes.
give-card-code = Abre nimlab, pulsa Compartir y escribe:

hand-in-title = Entregar
hand-in-how = Aquí están tus pasos y las reglas que guardaste en tu cuaderno. Envía a tu profe este texto o un archivo, o imprime esta página.
hand-in-not-me = No soy { $name }
hand-in-text = Tu trabajo como texto
hand-in-no-name = Sin nombre
hand-in-none = No contiene ninguna entrega de nimlab.
hand-in-damaged =
    { $named ->
        [yes] La entrega de { $name } está dañada o incompleta.
       *[no] Hay una entrega dañada o incompleta.
    }
hand-ins-title = Entregas
    .about = Los avances, las reglas y las razones de toda la clase en una tabla.
hand-ins-how = Los estudiantes encuentran “Entregar” al tocar su nombre. Lo que abras aquí no sale de esta pestaña.
hand-ins-paste = Pega todas las entregas que quieras
hand-ins-add = Añadir
hand-ins-files = Abrir archivos
hand-ins-pasted = Texto pegado
hand-ins-fault = { $source }, número { $number }: { $cause }
hand-ins-file-fault = { $source }: { $cause }
hand-ins-clear = Vaciar la tabla
hand-ins-clear-question = Todas estas entregas se borrarán de este navegador. Los archivos que abriste no cambian.
hand-ins-not-saved = Este navegador no tiene espacio para guardar todas estas entregas. Después de recargar, tendrías que abrir algunas de nuevo.
hand-ins-clear-sure = Sí, vaciarla
hand-ins-pupil = Estudiante
hand-ins-other-names = También entregó como { $names }
steps-with-status = Pasos: { $status }
hand-ins-shown = Tableros demostrados
hand-ins-notes = Reglas y razones
hand-ins-project = Proyectar sin el nombre
