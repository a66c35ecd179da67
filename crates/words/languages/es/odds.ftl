odds-note-cards = Exacto, para quien juega a sumar más puntos.
odds-note-duel = Exacto, si los dos jugadores eligen lo mejor.
odds-note-bobing = Exacto. En este juego no se decide nada.
odds-note-mooncake = Exacto, sobre las { $ways } formas en que pueden caer seis dados.
odds-cards = { $game }, jugando a sumar más puntos. Las probabilidades son exactas.
odds-duel = Duelo. Jugando lo mejor posible, cada juego está igualado; el empate vale la mitad.
odds-bobing = Bo Bing es pura suerte. Cada jugador gana { $win } de las partidas; empates: { $tie }.
odds-mooncake = { $game } es pura suerte. Seis dados pueden caer de { $ways } formas.
odds-middle = Media { $mean }, desviación típica { $deviation }, mediana { $median }.
odds-upper-earned = El bono superior se logra en { $chance } de las partidas.
odds-five-alike = Los bonos por más Yahtzees añaden { $points } de media.
odds-five-alike-yatzy = Los bonos por más Yatzys añaden { $points } de media.

odds-mean = Media
odds-median = Mediana
odds-deviation = Desviación
odds-chance = Prob.
odds-at-least = Al menos
odds-up-to = hasta { $high }
odds-or-more = { $low } o más
odds-final-score = Total final
odds-upper-bonus = Bono superior
odds-boxes = Las casillas
odds-box = Casilla
odds-zero = Cero
odds-ends-as-zero = Acaba en cero
odds-game = Juego
odds-tie = Empate
odds-ties = Empates
odds-four-dice = Cuatro dados
odds-four-dice-total = Suma de cuatro dados
odds-when-to-reroll = Cuándo repetir, si respondes primero
odds-other-has = El rival tiene
odds-reroll-up-to = Repite hasta
odds-second-shows = Jugador 2 tiene
odds-first-rerolls = Jugador 1 repite hasta
odds-tied-games = Empates
odds-one-throw = Una tirada
odds-pays = Paga
odds-throw-pays = Una tirada paga
odds-rank = Rango
odds-throw = Tirada
odds-throws = Tiradas
odds-ways = Formas
odds-prizes = Premios
odds-no-prizes = nada

simulation-heading =
    { $game }: { $games } { $games ->
        [one] partida
       *[other] partidas
    } con --seed { $seed }.
simulation-bot = Bot
simulation-mean = Media
simulation-wins = Gana
simulation-interval = Intervalo 95 %
simulation-too-few = pocas partidas
simulation-fairness = Los asientos rotan y todos los bots reciben los mismos dados. Una victoria compartida cuenta en parte.
