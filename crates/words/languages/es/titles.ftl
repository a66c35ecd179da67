game-title-duel = Duelo
game-title-yahtzee = Yahtzee
game-title-yatzy = Yatzy
game-title-bobing = Bo Bing
game-title-mooncake = Mooncake
game-label-bobing = Bo Bing, 2 dados
game-label-mooncake = Bo Bing Mooncake
game-summary-duel = tres juegos para dos, a cinco victorias
game-summary-yahtzee = cinco dados, 13 casillas, 1 a 8 jugadores
game-summary-yatzy = la hoja nórdica: 15 casillas, con parejas
game-summary-bobing = dos jugadores, dos dados, tres rondas
game-summary-mooncake = el tradicional: seis dados, 63 premios
variant-free-joker = { $game } (comodín libre)
variant-no-joker = { $game } (sin comodín)
variant-filipino = { $game } (filipino)

dice-mode-title-rolled = En pantalla
dice-mode-title-final = Reales: los finales
dice-mode-title-real =
    { $has_card ->
        [true] Reales: cada tirada
       *[false] Dados reales
    }
dice-mode-note-rolled = Tira dicecup, con una clave a la que aporta cada dispositivo. Puedes comprobarlo después.
dice-mode-note-final = Tira los tuyos. Marca los dados con que acaba el turno, o anota solo los puntos. Así no se puede separar la suerte de los errores.
dice-mode-note-real =
    Tira los tuyos y marca { $has_card ->
        [true] cada tirada, para que el análisis separe la suerte de los errores
       *[false] lo que salga
    }.

bot-title-beginner = Novato
bot-title-casual = Casual
bot-title-expert = Experto
bot-title-champion = Campeón
bot-summary-beginner = va a por los puntos a la vista, y se despista
bot-summary-casual = juega a ojo, como casi todo el mundo
bot-summary-expert = siempre hace la jugada que vale más puntos
bot-summary-champion = juega a ganar: arriesga solo si va perdiendo
player-unnamed = Jugador { $number }

box-title-ones = Unos
    .also = Ases
box-title-twos = Doses
box-title-threes = Treses
box-title-fours = Cuatros
box-title-fives = Cincos
box-title-sixes = Seises
box-title-one-pair = Pareja
    .also = Una pareja, Un par
box-title-two-pairs = Doble pareja
    .also = Dos parejas, Dos pares
box-title-three-of-a-kind = Trío
    .also = Tres iguales
box-title-four-of-a-kind = Póker
    .also = Póquer, Cuatro iguales
box-title-full-house = Full
box-title-small-straight = Escalera menor
    .also = Escalera pequeña, Escalera corta
box-title-large-straight = Escalera mayor
    .also = Escalera grande, Escalera larga
box-title-yahtzee = Yahtzee
    .also = Generala, Cinco iguales
box-title-yatzy = Yatzy
    .also = Generala, Cinco iguales
box-title-chance = Azar
    .also = Libre, Oportunidad

duel-title-one-die = Un dado
duel-title-four-dice = Cuatro dados
duel-title-four-dice-with-reroll = Cuatro con repetición

rank-title-zhuangyuan = Zhuangyuan
rank-title-duitang = Duitang
rank-title-sanhong = Sanhong
rank-title-sijin = Sijin
rank-title-erju = Erju
rank-title-yixiu = Yixiu
rank-title-nothing = Nada
rank-throw-zhuangyuan = cuatro 4 o cinco iguales
rank-throw-duitang =
    { $filipino ->
        [true] 1-2-3-4-5-6, dos tríos
       *[false] 1-2-3-4-5-6
    }
rank-throw-sanhong = tres 4
rank-throw-sijin = cuatro iguales, no de 4
rank-throw-erju = dos 4
rank-throw-yixiu = un 4
rank-throw-nothing = todo lo demás
top-hand-four-fours = cuatro 4 y un resto de { $rest }
top-hand-five-alike = cinco iguales y un resto de { $rest }
top-hand-five-fours = cinco 4 y un resto de { $rest }
top-hand-six-alike =
    seis { $face ->
        [1] unos
        [2] doses
        [3] treses
        [4] cuatros
        [5] cincos
        [6] seises
       *[other] dados de { $face }
    }
top-hand-golden-flower = cuatro 4 y dos 1
