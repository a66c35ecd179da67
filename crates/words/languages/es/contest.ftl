daily-title = Partida del día, { $date }
daily-about = Una partida de Yahtzee al día, con los mismos dados para todos.
daily-is-past = Ese día ya pasó, así que esta partida no suma a la racha.
daily-left-yesterday = La partida de ayer está sin terminar. Reanúdala desde el historial y aún contará para la racha.
challenge-title = Reto de { $name }
challenge-about =
    { $name } hizo { $score } en { $help ->
        [true] { $game }, con ayuda
       *[false] { $game }
    }. Supéralo con los mismos dados.
challenge-is-daily = Son los dados de la partida del día { $date }, así que también es tu partida del día.
contest-what-counts = Cuenta tu primer intento sin ayuda. Si pides una pista, escuchas al tutor o deshaces una tirada, es solo práctica.
contest-call-off-costs = Cancelar un intento lo gasta: después, estos dados son solo práctica.
contest-no-secret = Los dados no son secretos: cualquiera podría calcularlos antes, así que se juega de buena fe.
contest-untried = { $name } aún no la ha jugado.
contest-playing = { $name } la tiene a medias.
contest-played = { $name } hizo { $score }.
contest-called-off = { $name } canceló la partida.
daily-streak =
    Racha: { $days } { $days ->
        [one] día
       *[other] días
    }.

daily-scored = { $name } hizo { $score }.
challenge-won = ¡{ $name } gana a { $rival }, { $score } a { $other }!
challenge-tied = { $name } y { $rival } empatan a { $score }.
challenge-lost = { $rival } resiste ante { $name }, { $other } a { $score }.
contest-score = Puntos
contest-errors = Errores
contest-expert = Experto
contest-streak = Racha
contest-explained = Frente a las mejores jugadas, tus errores costaron { $errors } puntos. El experto, que no comete ninguno ni sabe qué va a salir, hizo { $expert } con estos dados.
contest-counts = Este intento cuenta.
contest-counts-late = Este intento cuenta, pero empezó pasado su día y no suma a la racha.
contest-other-counts = Este intento fue solo práctica: en el que cuenta hiciste { $score }.
contest-used-up = El intento que cuenta se canceló, así que cualquier otro con estos dados es solo práctica.
contest-had-help = Este intento tuvo ayuda, así que fue solo práctica. Contará el primero sin ayuda.
contest-earlier-counts = Este intento fue solo práctica: cuenta uno anterior, que sigue a medias.
contest-side-by-side = Turno a turno

daily-share-title = dicecup del día { $date }
daily-share-score = Puntos { $score }, errores { $errors }
daily-share-try = Intento { $number }.
daily-share-help = Con ayuda.
daily-share-late = Jugada días después.
daily-squares = Cada cuadro es un turno. En verde, los errores costaron menos de 1 punto; en amarillo, menos de 3; en rojo, más.
challenge-text = { $name } hizo { $score } en { $game }. ¿Lo superas con los mismos dados?

daily-no-date = '{ $text }' no es una fecha como 2026-12-25
daily-to-come = aún no es { $date } en ningún lugar, así que esa partida del día no se puede jugar
daily-is-settled = una partida del día terminada no se puede reabrir
contest-is-used-up = un intento cancelado no se puede reabrir
contest-is-fixed = una partida del día o un reto se juega a solas, con sus propios dados y reglas
challenge-no-card = solo una partida de Yahtzee o Yatzy sirve de reto
challenge-not-over = una partida sirve de reto cuando ha terminado
challenge-no-dice = esta partida no sirve de reto porque dicecup no puede repetir sus dados: eran reales o prefijados, o no tienen prueba
challenge-not-seated = { $name } no jugó esa partida
challenge-no-code = eso no es un reto: su enlace acaba en un código largo que empieza por dcx
challenge-too-long = es demasiado largo para un enlace de reto, que tiene como mucho { $most } caracteres
challenge-cut-off = este enlace de reto está cortado: cópialo entero o pídelo de nuevo
challenge-mangled = este enlace de reto se alteró por el camino: cópialo otra vez o pídelo de nuevo
challenge-newer = este reto necesita una versión más reciente de dicecup

contest-home-daily = Para la partida de hoy, escribe: daily
contest-playing-as = Juegas como { $name }. Para otra persona, añade: --player NOMBRE
contest-share-these = Para compartir:
contest-again = Escribe again para repetir con estos dados, o pulsa Intro para salir:
contest-make-challenge = Para retar a alguien con estos dados: dicecup challenge { $id }
contest-how-to-accept = Que ejecute este comando, o lo pegue en la página Reto de dicecup en un navegador:
contest-menu-daily = Partida del día
contest-menu-challenge = Reto
contest-who-plays = ¿Quién juega?
contest-who-plays-note = Cada nombre tiene sus intentos y su racha.
contest-paste = Pega el enlace o el comando que te enviaron.
contest-tutor-is-on = El tutor está activado y este intento sería solo práctica. Desactívalo con t al abrir la partida.
contest-copy-how = Para copiarlo, selecciónalo con Mayús pulsada. Los saltos de línea no importan.
