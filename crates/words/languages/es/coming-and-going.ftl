table-creator-is-here = quien creó la mesa aún no lleva un minuto ausente
table-removed = te han sacado de esta mesa: pide a quien la creó que te deje volver
table-no-such-name = nadie en esta mesa se llama { $name }
app-old-seat-link = ese enlace ya se usó, o su jugador dejó la mesa

saved-being-played =
    { $names } { $count ->
        [1] la está
       *[other] la están
    } jugando en la mesa { $code }.
command-deleted-in-play = La partida { $id } no había terminado. { $playing } Si su servidor sigue en marcha, la próxima jugada la guardará de nuevo.
record-games-title =
    { $is_duel ->
        [true] Duelos
       *[false] Partidas
    }
record-matches =
    { $matches } { $matches ->
        [one] duelo
       *[other] duelos
    }, { $wins } { $wins ->
        [one] victoria
       *[other] victorias
    }, { $ties } { $ties ->
        [one] empate
       *[other] empates
    }

reopening-question = ¿Reabrir la partida terminada?
reopening-costs =
    { $has_proof ->
        [true] La partida pierde la prueba de sus dados y sale de los récords de quien jugó último. Los demás conservan los suyos.
       *[false] Sale de los récords de quien jugó último hasta que vuelva a terminar. Los demás conservan los suyos.
    }
screen-reopen-no = Dejarla terminada
screen-reopen-yes = Reabrirla

settled-goal-remote = La meta aún es posible, pero su probabilidad es demasiado pequeña para medirla.
scene-to-beat = Hay que superar { $total }.
