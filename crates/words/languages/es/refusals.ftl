refused-game-over = la partida ha terminado
refused-roll-due = primero hay que tirar los dados
refused-choice-due = hay que decidir antes de la siguiente tirada
refused-out-of-place = esa jugada no toca en este momento de la partida
refused-dice-count =
    esta tirada necesita { $expected } { $expected ->
        [one] dado
       *[other] dados
    }, no { $found }
refused-not-rolled =
    { $showing ->
        [0] no hay ningún { $face } entre los dados
        [1] solo hay un dado con { $face }
       *[other] solo hay { $showing } dados con { $face }
    }
refused-kept-all = si apartas los cinco dados no queda nada que tirar: anota en una casilla
refused-no-rerolls = no quedan tiradas: anota en una casilla
refused-no-such-box = este juego no tiene la casilla { $category }
refused-box-filled = la casilla { $category } ya está llena
refused-joker-upper = este comodín debe ir en la casilla { $category }, que sigue libre
refused-joker-lower = este comodín debe ir en una casilla de abajo mientras quede alguna libre
refused-entry =
    aquí ninguna tirada da { $points } en { $bonus ->
        [true] { $category } con bono
       *[false] { $category }
    }

refused-face = '{ $text }' no es una cara de un dado: van de 1 a 6
refused-too-many-dice = { $count } dados son demasiados
refused-unknown-move = '{ $text }' no es una jugada: elige { $choices }
refused-unknown-box = '{ $text }' no es una casilla: elige { $choices }
refused-unknown-game = '{ $text }' no es un juego: elige { $choices }
refused-unknown-duel-game = '{ $text }' no es un juego del duelo: elige { $choices }
refused-unknown-joker = '{ $text }' no es una regla de comodín: elige { $choices }
refused-ambiguous = '{ $text }' puede ser { $choices }
refused-incomplete-roll = roll necesita las caras que salieron, como en: roll 1 2 3 4 6
refused-incomplete-keep = keep necesita caras, como en: keep 6 6 (o: keep none)
refused-incomplete-score = score necesita una casilla, como en: score escalera mayor
refused-incomplete-write = write necesita una casilla y sus puntos, como en: write cuatros 12

refused-seats = { $game } es para { $most } jugadores, no { $seats }
refused-seats-bobing = el Bo Bing de 2 dados es para 2 jugadores, no { $seats }: el de seis dados y premios, para hasta 12, es Bo Bing Mooncake
refused-seats-range = { $game } admite de { $fewest } a { $most } jugadores, no { $seats }
refused-same-name = hay dos jugadores llamados { $name }: los nombres deben diferir en algo más que las mayúsculas
refused-no-joker = solo yahtzee tiene regla de comodín; { $game } no
refused-no-filipino = solo mooncake tiene reglas filipinas; { $game } no
refused-name-empty = un nombre no puede estar vacío
refused-name-long = un nombre admite como mucho { $longest } caracteres
refused-name-control = un nombre no puede llevar caracteres de control
refused-name-colon = un nombre no puede llevar dos puntos
refused-name-hash = un nombre no puede empezar por #
refused-name-invisible = un nombre necesita algún carácter visible
refused-name-looks-like = este nombre solo se distingue de { $name } por caracteres invisibles

refused-subtotal = las casillas llenas de arriba no pueden sumar { $upper }
refused-yahtzee-open = la casilla Yahtzee no puede tener 50 si está libre
refused-puzzle-dice = una tirada tiene cinco dados, no { $count }
refused-puzzle-rerolls = en un turno quedan 0, 1 o 2 tiradas, no { $count }
refused-puzzle-full = no hay casillas libres, así que no hay jugada posible
refused-puzzle-total = cuatro dados suman de 4 a 24, no { $total }
refused-puzzle-unreadable = '{ $text }' no es un problema
refused-luck-only = este juego es pura suerte: no hay decisiones que aconsejar
refused-no-choice = ahora mismo no hay nada que decidir
refused-out-of-turn =
    estas hojas no pueden darse a la vez: se juega por turnos, así que tras un jugador con { $earlier } { $earlier ->
        [one] casilla libre
       *[other] casillas libres
    } va uno con { $possible }, no { $later }
refused-cancelled = el cálculo se canceló
refused-memory = esto necesita hasta { $needed } MB de memoria y el límite es { $limit } MB: pregunta de nuevo con más casillas llenas

refused-no-home = no hay carpeta personal donde guardar las partidas; define DICECUP_HOME
refused-folder = no se puede usar la carpeta de datos { $folder }: { $cause }
refused-disk-full = el disco está lleno
refused-write = el disco rechazó una escritura: supera una cuota o un límite, o está fallando
refused-read-only = la carpeta es de solo lectura, o su base de datos no se puede abrir
refused-damaged = la base de datos está dañada y se dejó como estaba ({ $cause })
refused-newer = la base de datos es de un dicecup más reciente (formato { $format }) y se dejó como estaba
refused-conflict = la partida ha cambiado en otra ventana
refused-no-game = no existe la partida { $id }
refused-no-player = no hay ningún jugador llamado { $name }
refused-bots-name = { $name } es el nombre de un bot
refused-stopping = dicecup se está cerrando
refused-same-table = { $first } y { $second } han jugado en la misma partida, así que no pueden ser un solo jugador
