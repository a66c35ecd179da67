summary-nothing = Aún no se ha jugado nada.
summary-luck-only = Este juego es pura suerte: no se decide nada.
summary-played-best =
    { $players ->
        [2] Jugó mejor { $names }.
       *[other] Mejor juego: { $names }.
    }
summary-played-alike = Se jugó igual de bien.
summary-best-dice =
    { $players ->
        [2] { $names } tuvo mejores dados.
       *[other] Mejores dados: { $names }.
    }
summary-even-dice = Los dados estuvieron parejos.
summary-unseen = En algunos turnos no constan los dados, así que no se puede comparar a los jugadores.
summary-alone =
    Los dados { $gave ->
        [true] dieron
       *[false] quitaron
    } { $luck } y las decisiones costaron { $errors }.
summary-alone-perfect =
    Los dados { $gave ->
        [true] dieron
       *[false] quitaron
    } { $luck } y el juego fue perfecto.
summary-alone-unseen = No constan los dados, así que no se puede separar la suerte de los errores.
summary-alone-partly-seen = Eso es solo en los turnos cuyos dados constan.
review-note-cards = Lo esperado es lo que da de media el mejor juego. La suerte es lo que los dados añadieron, y los errores, lo que se perdió al decidir.
review-note-duel = Un duelo se mide en victorias: 0,10 es un 10 % de probabilidad de ganar un juego. Lo esperado es la mitad de los juegos no empatados, más lo que regalaron los errores del rival.
review-note-bobing = Lo esperado es lo que pagan las tiradas de media. El resto es suerte.
review-note-mooncake = Lo esperado es lo que ganan las tiradas de media, según los premios que quedan. El resto es suerte.
review-note-unfinished = La partida no ha terminado, así que esto solo cubre lo jugado.
review-note-unseen =
    { $name } tiene { $turns } { $turns ->
        [one] turno
       *[other] turnos
    } con puntos y sin dados, donde no se puede separar la suerte de los errores. Su suma, { $sum }, cuenta como suerte.

story-partly-estimated = { $title } (en parte estimada)
story-of-total = Probabilidad de { $total }:
story-of-match = Probabilidad de que { $name } gane el duelo:
story-of-win = Probabilidad de que gane { $name }:
turning-at-turn = el turno { $number } de { $player }
turning-at-round = la ronda { $number } de { $player }
turning-at-game = el juego { $number }
turning-total =
    El momento clave fue { $turn }: la { $exact ->
        [true] probabilidad
       *[false] probabilidad estimada
    } de llegar a { $total } pasó de { $before } a { $after }.
turning-win =
    El momento clave fue { $turn }: la { $exact ->
        [true] probabilidad
       *[false] probabilidad estimada
    } de que ganara { $name } pasó de { $before } a { $after }.

account-luck-only = { $score } = { $expected } esperado { $sign } { $luck } suerte
account-with-errors = { $score } = { $expected } esperado { $sign } { $luck } suerte - { $errors } errores
account-stand-in-turn =
    Un bot sustituyó a { $name } en { $count } { $count ->
        [one] turno
       *[other] turnos
    }, y sus jugadas cuentan aquí.
account-stand-in-round =
    Un bot sustituyó a { $name } en { $count } { $count ->
        [one] ronda
       *[other] rondas
    }, y sus tiradas cuentan aquí.
account-stand-in-game =
    Un bot sustituyó a { $name } en { $count } { $count ->
        [one] juego
       *[other] juegos
    }, y sus jugadas cuentan aquí.
grade-flawless = Impecable
grade-excellent = Excelente
grade-good = Bien
grade-fair = Regular
grade-learning = Aprendiz
grade-brief = { $grade }, acierta { $best } de { $decisions }
grade-line =
    { $grade }: la mejor jugada en { $best } de { $decisions } { $decisions ->
        [one] decisión
       *[other] decisiones
    }.

turn-title-turn = Turno
turn-title-round = Ronda
turn-title-game = Juego
turn-numbered-turn = turno { $number }
turn-numbered-round = ronda { $number }
turn-numbered-game = juego { $number }
step-title-turn = Turno { $number }
step-title-round = Ronda { $number }
step-title-game = Juego { $number }
step-stand-in = Lo jugó un bot suplente.
step-brief-roll = saca { $dice }
step-rolled = Sacó { $dice }: { $luck }.
step-rolled-total = Sacó { $dice } (total { $total }): { $luck }.
step-rolled-rank = Sacó { $dice } ({ $rank }): { $luck }.
step-kept-and-rolled = Apartó { $kept } y sacó { $dice }: { $luck }.
step-entry = Anotó { $points } en { $title }, sin que consten los dados: { $luck }.
luck-average = justo en la media
luck-amount =
    { $amount } por { $rose ->
        [true] encima
       *[false] debajo
    } de la media
luck-chance =
    la probabilidad de ganar { $rose ->
        [true] subió
       *[false] bajó
    } { $chance }
step-chose =
    { $verdict } con { $rerolls ->
        [0] { $dice }
        [one] { $dice } y { $rerolls } tirada pendiente
       *[other] { $dice } y { $rerolls } tiradas pendientes
    }.
step-answered = { $verdict } con { $own } contra { $other }.
step-answered-reroll = { $verdict } con { $own } contra un rival que repite.
verdict-forced = Jugada única
verdict-best = Mejor jugada
verdict-good = Buena jugada
verdict-gamble = Buena apuesta
verdict-inaccuracy = Imprecisión
verdict-mistake = Fallo
verdict-blunder = Fallo grave
gamble-total =
    { $doing } valía { $cost } más, pero esta jugada dejó la { $exact ->
        [true] probabilidad
       *[false] probabilidad estimada
    } de llegar a { $total } en { $own }, frente a { $other }.
gamble-win =
    { $doing } valía { $cost } más, pero esta jugada dejó la { $exact ->
        [true] probabilidad
       *[false] probabilidad estimada
    } de ganar en { $own }, frente a { $other }.
