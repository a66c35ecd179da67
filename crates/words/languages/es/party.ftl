party-table = Mesa { $number }
party-heat = Semifinal { $number }
party-final = Final

party-gathering =
    { $guests ->
        [0] Esperando al primer invitado.
        [one] Ha llegado un invitado.
       *[other] Han llegado { $guests } invitados.
    }
party-tables-playing =
    { $count ->
        [0] Todas las mesas ocupadas tienen campeón.
        [one] Falta una mesa por terminar.
       *[other] Faltan { $count } mesas por terminar.
    }
party-heats-playing =
    { $count ->
        [0] Todas las semifinales tienen ganador.
        [one] Falta una semifinal por terminar.
       *[other] Faltan { $count } semifinales por terminar.
    }
party-final-playing = La final acaba con la primera ronda en que salga una jugada mayor.
party-won = ¡{ $name } gana la final de campeones!
party-not-won = La final ha terminado sin ganador.
party-heat-has-begun = El campeón de esta mesa juega la semifinal { $number }.
party-final-has-begun = La final ha empezado.

party-merit-top-hand = jugada mayor
party-merit-most-prizes = más premios
party-merit-lot = más premios, por sorteo
party-merit-sent = se clasificó antes

party-other-champion = { $table } clasificó a { $sent }, pero ahora su campeón es { $name }.
party-late-champion = { $table } no clasificó a nadie, pero ahora su campeón es { $name }.

party-not-found = no hay ninguna fiesta con ese código
party-not-the-host = eso solo puede hacerlo el anfitrión de la fiesta
party-not-mooncake = en una fiesta se juega a Mooncake
party-bad-final-prize = el premio de la final admite como mucho { $most } caracteres, y ninguno de control
party-table-count = una fiesta tiene de 1 a { $most } mesas
party-too-many-tables = en este servidor las fiestas pueden sumar { $most } mesas, salvo que las abra su anfitrión
party-stale = la fiesta ha avanzado: mira de nuevo
party-no-such-table = la fiesta no tiene mesa { $number }
party-no-free-seat = todas las mesas están llenas o han terminado: pide al anfitrión que añada una
party-name-taken = en la mesa { $number } ya hay alguien que se llama { $name }; si no eres tú, añade una inicial
party-already-playing = ya estás jugando en la mesa { $number }
party-unfinished =
    { $count ->
        [one] una mesa no ha terminado
       *[other] { $count } mesas no han terminado
    }
party-no-champions = ninguna mesa tiene campeón todavía
party-no-table-ready = no hay ninguna mesa esperando con dos invitados o más
party-champions-are-seated = los campeones ya están sentados
party-no-final-yet = los campeones aún no están sentados
party-table-is-needed = esta mesa es de una fiesta y se cierra con ella

handout-title = Premios para repartir
handout-unfinished = El juego no ha terminado, así que esta lista aún puede cambiar.
handout-nothing = nada
handout-left = Sobran
handout-final-prize = Campeón de campeones
handout-share = { $count } × { $rank }
handout-named-share = { $count } × { $prize } ({ $rank })
handout-many-games = { $file } contiene { $count } partidas: impórtalo e indica una
handout-not-mooncake = solo Mooncake tiene premios que repartir
handout-how-to-print = Para imprimir esta lista: dicecup handout { $id }. Añade --csv para una hoja de cálculo.
screen-key-handout = repartir premios
screen-key-game-handout = al final: lista de premios para repartir
