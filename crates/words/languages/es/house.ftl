house-title = { $game } (reglas de la casa)
house-title-named = { $game } ({ $name })
preset-title-kniffel = Kniffel
preset-title-yacht = Yacht
preset-title-yacht-dice = Yacht Dice
preset-title-forced-yatzy = Yatzy en orden
preset-summary-kniffel = la hoja alemana, sin comodín
preset-summary-yacht = el juego antiguo: 12 casillas y sin bono
preset-summary-yacht-dice = 12 casillas, bono superior y sin comodín
preset-summary-forced-yatzy = las casillas de arriba abajo, con el bono en 42

rule-group-turn = El turno
rule-group-bonuses = Bonos
rule-group-boxes = Qué pagan las casillas
rule-group-hands = Qué vale en cada casilla
rule-group-prize-names = Cuáles son los premios
rule-group-prize-counts = Cuántos premios hay
rule-group-customs = Costumbres
rule-group-name = Nombre
rule-label-rolls = Tiradas por turno
rule-label-order = Orden de las casillas
rule-label-upper-target = Suma superior para el bono
rule-label-upper-bonus = Bono superior
rule-label-joker = Comodín
rule-label-five-alike-bonus = Bono por otros cinco iguales
rule-label-straights = Escaleras
rule-label-five-alike-is-full-house = Cinco iguales valen como full
rule-label-four-alike-is-two-pairs = Cuatro iguales son doble pareja
rule-label-rounds = Límite de rondas
rule-label-flower-takes-duitang = 444411 gana los duitang que queden
rule-label-latest-top-hand-counts = Cuenta la última jugada mayor
rule-label-sijin-wins-fours = Un sijin gana también por sus 4
rule-label-filipino = Dos tríos son un duitang
house-prizes-label = Premios { $rank }
house-name-label = Nombre de estas reglas
rule-word-true = sí
rule-word-false = no
rule-word-order-free = en cualquier orden
rule-word-order-top-down = de arriba abajo
rule-word-joker-forced = obligado
rule-word-joker-free = libre
rule-word-joker-none = ninguno
rule-word-rounds-off = ninguno
rule-word-runs = cuatro o cinco seguidos
rule-word-fixed = 1-5 y 2-6
rule-word-sum = la suma de los dados
rule-word-matching = los que combinan
rule-word-off = no está en la hoja
house-sum-plus = la suma de los dados + { $more }
house-matching-plus = los que combinan + { $more }
house-points =
    { $points ->
        [0] nada
        [one] { $points } punto
       *[other] { $points } puntos
    }
house-a-number =
    { $is_rounds ->
        [true] un número de rondas
       *[false] puntos fijos
    }
house-usually = Lo habitual: { $usual }.
house-difference = { $rule }: { $value } (lo habitual: { $usual })
house-kniffel-bonus = Bono por otro Kniffel
house-kniffel-editions = Otros cinco iguales no valen lo mismo en cada edición. Elige lo que diga tu libreta.
house-average = El mejor juego da { $points } puntos de media.
house-stats-rules = Reglas

house-no-value = '{ $text }' no es una regla: escribe CLAVE=VALOR, como en rolls=4
house-no-rules = { $game } no tiene reglas de la casa
house-unknown-key = { $game } no tiene la regla '{ $text }': la más parecida es { $nearest }
house-other-games-key = { $key } es una regla de { $owner }, no de { $game }
house-wrong-value = { $key } no puede ser '{ $text }': admite { $values }
house-near-value = { $key } no puede ser '{ $text }': admite { $values }; lo más parecido es { $nearest }
house-added-value = una suma como sum+50
house-twice = { $key } aparece dos veces, como { $first } y como { $second }: deja una
house-needs-box = { $key } necesita la casilla { $category }, que está quitada: dale un valor a { $category } o pon { $key }=false
house-name-long = { $key } admite como mucho { $longest } caracteres
house-name-control = { $key } no puede llevar caracteres de control
house-other-game = estas reglas son de { $found }, no de { $wanted }
house-two-starts = { $preset } tiene sus propias reglas: cámbialas con --rule, o pon --rules después de { $game }
house-no-such-rules = '{ $file }' no es un archivo ni una variante: la más parecida es { $nearest }
house-in-file = { $file }: { $fault }
house-file-large = un archivo de reglas puede ocupar como mucho { $most } kB
house-file-line = línea { $line }: { $fault }
house-file-not-a-rule = línea { $line }: '{ $text }' no es una regla: escribe CLAVE = VALOR, y empieza los comentarios con #
house-file-not-a-game = línea { $line }: '{ $text }' no es un juego
house-out-of-order = esta hoja se llena de arriba abajo: toca { $category }
house-filled-too-soon = esta hoja se llena de arriba abajo, así que no se puede anotar en { $filled } antes que en { $open }
house-yatzy-open = la casilla Yatzy no puede tener puntos si está libre
house-too-many-rerolls =
    con estas reglas { $most ->
        [0] no se puede repetir la tirada
        [one] queda como mucho una tirada, no { $given }
       *[other] quedan como mucho { $most } tiradas, no { $given }
    }

house-five-alike-bonus = Bono { $title }
house-five-alike-holds = { $title } tiene { $points }.
house-five-alike-scored = { $title } tiene puntos.
house-no-upper-bonus = no hay bono superior

rulebook-heading-house = Reglas de la casa
rulebook-rolling =
    { $rerolls ->
        [0] Tira cinco dados una vez; no se puede repetir.
        [1] Tira cinco dados y repite los que quieras una vez.
        [2] Tira cinco dados y repite los que quieras hasta dos veces; un dado apartado se puede volver a tirar después.
       *[other] Tira cinco dados y repite los que quieras hasta { $rerolls } veces; un dado apartado se puede volver a tirar después.
    }
rulebook-filling =
    Luego anota en { $top_down ->
        [true] la primera casilla libre de la hoja
       *[false] una casilla libre
    }, o táchala con un cero si los dados no encajan.
rulebook-turns = Tras { $turns } turnos cada uno, gana el total más alto; los empatados comparten puesto.
rulebook-no-upper = No hay: las casillas de arriba, de unos a seises, solo valen sus puntos.
rulebook-house-upper = Suma { $target } en las casillas de arriba, de unos a seises, y te llevas { $bonus } más.
rulebook-bonus-only = Se anota como cualquier otra tirada, sin comodín. Si la casilla { $title } ya tiene más de 0, gana además un bono de { $bonus }.
rulebook-house-joker =
    Cinco iguales con la casilla Yahtzee ya llena son un comodín. { $bonus ->
        [0] No ganan bono.
       *[other] Si esa casilla tiene más de 0, ganan además un bono de { $bonus }, se anoten donde se anoten.
    }
house-joker-forced = Comodín obligado: debe ir en su casilla de arriba si está libre. Si no, va en cualquiera libre de abajo. Solo si la sección inferior también está llena se tacha otra casilla de arriba.
house-joker-lower = Su casilla de arriba está llena, así que va en cualquiera libre de abajo.
house-joker-anywhere = Puede ir en cualquier casilla libre.
house-joker-pays = Con su casilla de arriba llena, también puntúa como { $boxes }.
rulebook-hand-one-pair = dos iguales
rulebook-hand-two-pairs =
    { $wider ->
        [true] dos parejas o póker
       *[false] dos parejas distintas
    }
rulebook-hand-three-of-a-kind = tres iguales
rulebook-hand-four-of-a-kind = cuatro iguales
rulebook-hand-full-house =
    { $wider ->
        [true] tres y dos, o cinco
       *[false] trío y pareja
    }
rulebook-hand-yahtzee = cinco iguales
rulebook-hand-yatzy = cinco iguales
rulebook-pays-sum =
    { $hand }: { $more ->
        [0] los cinco dados
       *[other] los cinco + { $more }
    }
rulebook-pays-matching =
    { $hand }: { $more ->
        [0] esos dados
       *[other] esos dados + { $more }
    }

screen-rules-usual = las habituales
screen-house = Reglas de la casa
screen-house-do-keep = Recordar estas reglas
screen-house-do-forget = Olvidar estas reglas
screen-house-do-save = Guardar en un archivo
screen-house-do-open = Abrir un archivo
screen-house-do-reset = Volver a las habituales
screen-house-note-keep = Aparecerán con su nombre al preparar una partida.
screen-house-note-forget = Ya no aparecerán. Las partidas guardadas conservan sus reglas.
screen-house-note-save = Cualquiera puede abrirlo en dicecup, en terminal o navegador.
screen-house-note-open = Sus reglas sustituyen a estas.
screen-house-note-reset = Las reglas recordadas no se pierden.
screen-house-number = Escribe un número de { $least } a { $most }.
screen-house-added = Escribe los puntos que se suman a los dados, de 0 a { $most }.
screen-house-text = Escribe un nombre o déjalo vacío.
screen-house-ask-name = ¿Cómo se llaman estas reglas? Sustituyen a las que tengan ese nombre.
screen-house-needs-name = para recordar unas reglas hace falta un nombre
screen-house-ask-file = Escribe el nombre o la ruta del archivo.
screen-house-file-exists = ese archivo ya existe: elige otro nombre
screen-house-saved = Guardado como { $file }
screen-house-five-alike = Otro Kniffel
