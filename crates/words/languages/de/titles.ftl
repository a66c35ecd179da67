game-title-duel = Duell
game-title-yahtzee = Kniffel
game-title-yatzy = Yatzy
game-title-bobing = Bo Bing
game-title-mooncake = Mondfest
game-label-bobing = Bo Bing, 2 Würfel
game-label-mooncake = Mondfest-Bo-Bing
game-summary-duel = drei kurze Spiele zu zweit, bis fünf Siege
game-summary-yahtzee = fünf Würfel, 13 Felder, ein bis acht Spieler
game-summary-yatzy = der nordische Block: 15 Felder, mit Paaren
game-summary-bobing = zwei Spieler, zwei Würfel, drei Runden
game-summary-mooncake = klassisches Bo Bing: sechs Würfel, 63 Preise
variant-free-joker = { $game } (freier Joker)
variant-no-joker = { $game } (ohne Joker)
variant-filipino = { $game } (philippinisch)

dice-mode-title-rolled = Am Bildschirm
dice-mode-title-final = Echt: letzter Wurf
dice-mode-title-real =
    { $has_card ->
        [true] Echt: jeder Wurf
       *[false] Echte Würfel
    }
dice-mode-note-rolled = dicecup würfelt, mit einem Schlüssel, zu dem jedes Gerät beiträgt. Du kannst das hinterher prüfen.
dice-mode-note-final = Würfle selbst. Tippe ein, was am Ende des Zugs liegt, oder trag nur die Punkte ein. Glück und Fehler lassen sich dann nicht trennen.
dice-mode-note-real =
    { $has_card ->
        [true] Würfle selbst und tippe jeden Wurf ein, damit die Analyse Glück und Fehler trennen kann.
       *[false] Würfle selbst und tippe ein, was gefallen ist.
    }

bot-title-beginner = Anfänger
bot-title-casual = Amateur
bot-title-expert = Experte
bot-title-champion = Champion
bot-summary-beginner = nimmt, was sich anbietet, und übersieht manches
bot-summary-casual = spielt nach Faustregeln, wie die meisten
bot-summary-expert = macht immer den Zug, der die meisten Punkte bringt
bot-summary-champion = spielt auf Sieg: wagt im Rückstand viel, in Führung nicht
player-unnamed = Spieler { $number }

box-title-ones = Einser
    .also = Einsen, Einer
box-title-twos = Zweier
    .also = Zweien
box-title-threes = Dreier
    .also = Dreien
box-title-fours = Vierer
    .also = Vieren
box-title-fives = Fünfer
    .also = Fünfen, Fuenfer
box-title-sixes = Sechser
    .also = Sechsen
box-title-one-pair = Ein Paar
    .also = Paar, 1 Paar
box-title-two-pairs = Zwei Paare
    .also = Zwei Paar, 2 Paare
box-title-three-of-a-kind = Dreierpasch
    .also = 3er-Pasch, Drilling, Drei Gleiche
box-title-four-of-a-kind = Viererpasch
    .also = 4er-Pasch, Vierling, Vier Gleiche
box-title-full-house = Full House
    .also = Volles Haus
box-title-small-straight = Kleine Straße
    .also = Kl. Straße
box-title-large-straight = Große Straße
    .also = Gr. Straße
box-title-yahtzee = Kniffel
box-title-yatzy = Yatzy
    .also = Kniffel
box-title-chance = Chance

duel-title-one-die = Ein Würfel
duel-title-four-dice = Vier Würfel
duel-title-four-dice-with-reroll = Vier Würfel mit Nachwurf

rank-title-zhuangyuan = Zhuangyuan
rank-title-duitang = Duitang
rank-title-sanhong = Sanhong
rank-title-sijin = Sijin
rank-title-erju = Erju
rank-title-yixiu = Yixiu
rank-title-nothing = Niete
rank-throw-zhuangyuan = vier 4er, fünf Gleiche
rank-throw-duitang =
    { $filipino ->
        [true] 1-2-3-4-5-6, 2 Drillinge
       *[false] 1-2-3-4-5-6
    }
rank-throw-sanhong = drei 4er
rank-throw-sijin = vier Gleiche, keine 4er
rank-throw-erju = zwei 4er
rank-throw-yixiu = eine 4
rank-throw-nothing = alles andere
top-hand-four-fours = vier 4er, Rest { $rest }
top-hand-five-alike = fünf Gleiche, Rest { $rest }
top-hand-five-fours = fünf 4er, Rest { $rest }
top-hand-six-alike = sechs { $face }er
top-hand-golden-flower = vier 4er und zwei 1er
