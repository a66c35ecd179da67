odds-note-cards = Exakt, wenn man auf möglichst viele Punkte spielt.
odds-note-duel = Exakt, wenn beide am besten entscheiden.
odds-note-bobing = Exakt. In diesem Spiel gibt es nichts zu entscheiden.
odds-note-mooncake = Exakt, über alle { $ways } Arten, wie sechs Würfel fallen können.
odds-cards = { $game }, auf möglichst viele Punkte gespielt. Die Werte sind exakt.
odds-duel = Duell. Bei bestem Spiel stehen die Chancen immer genau gleich; Gleichstand zählt halb.
odds-bobing = Bo Bing ist reine Glückssache. Jeder gewinnt { $win } der Spiele, { $tie } enden unentschieden.
odds-mooncake = { $game } ist reine Glückssache. Sechs Würfel können auf { $ways } Arten fallen.
odds-middle = Schnitt { $mean }, Standardabweichung { $deviation }, Median { $median }.
odds-upper-earned = Den Bonus oben gibt es in { $chance } der Spiele.
odds-five-alike = Boni für weitere Kniffel bringen im Schnitt { $points } dazu.
odds-five-alike-yatzy = Boni für weitere Yatzys bringen im Schnitt { $points } dazu.

odds-mean = Mittel
odds-median = Median
odds-deviation = Streuung
odds-chance = Chance
odds-at-least = Mindestens
odds-up-to = bis { $high }
odds-or-more = ab { $low }
odds-final-score = Endstand
odds-upper-bonus = Bonus oben
odds-boxes = Die Felder
odds-box = Feld
odds-zero = Null
odds-ends-as-zero = Gestrichen
odds-game = Spiel
odds-tie = Remis
odds-ties = Remis
odds-four-dice = Vier Würfel
odds-four-dice-total = Summe von vier Würfeln
odds-when-to-reroll = Wann der Erste neu würfeln sollte
odds-other-has = Der Gegner hat
odds-reroll-up-to = Nachwurf bis
odds-second-shows = Spieler 2 hat
odds-first-rerolls = Spieler 1 würfelt neu bis
odds-tied-games = Unentschieden
odds-one-throw = Ein Wurf
odds-pays = Wert
odds-throw-pays = Ein Wurf bringt
odds-rank = Rang
odds-throw = Wurf
odds-throws = Würfe
odds-ways = Fälle
odds-prizes = Preise
odds-no-prizes = keine

simulation-heading =
    { $game }: { $games ->
        [one] { $games } Spiel
       *[other] { $games } Spiele
    } mit --seed { $seed }.
simulation-bot = Bot
simulation-mean = Schnitt
simulation-wins = Siege
simulation-interval = 95-%-Intervall
simulation-too-few = zu wenige Spiele
simulation-fairness = Die Plätze wechseln reihum, und jeder Bot bekommt dieselben Würfel. Ein geteilter Sieg zählt anteilig.
