summary-nothing = Es wurde noch nichts gespielt.
summary-luck-only = Dieses Spiel ist reine Glückssache: Es gibt nichts zu entscheiden.
summary-played-best =
    { $players ->
        [2] Besser gespielt: { $names }.
       *[other] Am besten gespielt: { $names }.
    }
summary-played-alike = Gespielt wurde gleich gut.
summary-best-dice =
    { $players ->
        [2] Mehr Würfelglück: { $names }.
       *[other] Das meiste Würfelglück: { $names }.
    }
summary-even-dice = Das Glück war gleich verteilt.
summary-unseen = Bei manchen Zügen fehlen die Würfel, darum lassen sich die Spieler nicht vergleichen.
summary-alone =
    { $gave ->
        [true] Die Würfel brachten { $luck }, die Entscheidungen kosteten { $errors }.
       *[false] Die Würfel kosteten { $luck }, die Entscheidungen { $errors }.
    }
summary-alone-perfect =
    { $gave ->
        [true] Die Würfel brachten { $luck }, und gespielt wurde fehlerlos.
       *[false] Die Würfel kosteten { $luck }, und gespielt wurde fehlerlos.
    }
summary-alone-unseen = Es sind keine Würfel notiert, darum lassen sich Glück und Fehler nicht trennen.
summary-alone-partly-seen = Das gilt nur für die Züge mit notierten Würfeln.
review-note-cards = Erwartet ist, was bestes Spiel im Schnitt bringt. Glück ist, was die Würfel dazugaben, und Fehler sind, was die Entscheidungen verschenkten.
review-note-duel = Ein Duell wird in Siegen gerechnet: 0,10 sind 10 % Siegchance in einem Spiel. Erwartet ist die Hälfte der entschiedenen Spiele, dazu das, was die Fehler des Gegners verschenkten.
review-note-bobing = Erwartet ist, was die Würfe im Schnitt bringen. Der Rest ist Glück.
review-note-mooncake = Erwartet ist, was die Würfe bei den übrigen Preisen im Schnitt gewinnen. Der Rest ist Glück.
review-note-unfinished = Das Spiel ist nicht zu Ende, das gilt also nur für den gespielten Teil.
review-note-unseen =
    { $name } hat { $turns ->
        [one] { $turns } Zug
       *[other] { $turns } Züge
    } mit Punkten, aber ohne Würfel; dort lassen sich Glück und Fehler nicht trennen. Ihre Summe, { $sum }, zählt als Glück.

story-partly-estimated = { $title } (teils geschätzt)
story-of-total = Die Chance auf { $total }:
story-of-match = Die Chance von { $name } auf den Duellsieg:
story-of-win = Die Siegchance von { $name }:
turning-at-turn = Zug { $number } von { $player }
turning-at-round = Runde { $number } von { $player }
turning-at-game = Spiel { $number }
turning-total =
    { $exact ->
        [true] Die Wende kam mit { $turn }: Die Chance auf { $total } ging von { $before } auf { $after }.
       *[false] Die Wende kam mit { $turn }: Die geschätzte Chance auf { $total } ging von { $before } auf { $after }.
    }
turning-win =
    { $exact ->
        [true] Die Wende kam mit { $turn }: Die Siegchance für { $name } ging von { $before } auf { $after }.
       *[false] Die Wende kam mit { $turn }: Die geschätzte Siegchance für { $name } ging von { $before } auf { $after }.
    }

account-luck-only = { $score } = { $expected } erwartet { $sign } { $luck } Glück
account-with-errors = { $score } = { $expected } erwartet { $sign } { $luck } Glück - { $errors } Fehler
account-stand-in-turn =
    Ein Bot hat { $name } in { $count ->
        [one] { $count } Zug
       *[other] { $count } Zügen
    } vertreten; sein Spiel zählt hier mit.
account-stand-in-round =
    Ein Bot hat { $name } in { $count ->
        [one] { $count } Runde
       *[other] { $count } Runden
    } vertreten; seine Würfe zählen hier mit.
account-stand-in-game =
    Ein Bot hat { $name } in { $count ->
        [one] { $count } Spiel
       *[other] { $count } Spielen
    } vertreten; seine Züge zählen hier mit.
grade-flawless = Makellos
grade-excellent = Sehr gut
grade-good = Gut
grade-fair = Passabel
grade-learning = Übt noch
grade-brief = { $grade }, { $best } von { $decisions } optimal
grade-line =
    { $grade }: der beste Zug bei { $best } von { $decisions ->
        [one] { $decisions } Entscheidung
       *[other] { $decisions } Entscheidungen
    }.

turn-title-turn = Zug
turn-title-round = Runde
turn-title-game = Spiel
turn-numbered-turn = Zug { $number }
turn-numbered-round = Runde { $number }
turn-numbered-game = Spiel { $number }
step-title-turn = Zug { $number }
step-title-round = Runde { $number }
step-title-game = Spiel { $number }
step-stand-in = Von einem Bot in Vertretung gespielt.
step-brief-roll = Wurf { $dice }
step-rolled = { $dice } gewürfelt: { $luck }.
step-rolled-total = { $dice } gewürfelt (Summe { $total }): { $luck }.
step-rolled-rank = { $dice } gewürfelt ({ $rank }): { $luck }.
step-kept-and-rolled = { $kept } behalten und { $dice } bekommen: { $luck }.
step-entry = { $points } bei „{ $title }“ eingetragen, ohne Würfel: { $luck }.
luck-average = genau im Schnitt
luck-amount =
    { $rose ->
        [true] { $amount } über dem Schnitt
       *[false] { $amount } unter dem Schnitt
    }
luck-chance =
    { $rose ->
        [true] die Siegchance stieg um { $chance }
       *[false] die Siegchance sank um { $chance }
    }
step-chose =
    { $rerolls ->
        [0] { $verdict } bei { $dice }.
        [one] { $verdict } bei { $dice } und noch { $rerolls } Wurf.
       *[other] { $verdict } bei { $dice } und noch { $rerolls } Würfen.
    }
step-answered = { $verdict } bei { $own } gegen { $other }.
step-answered-reroll = { $verdict } bei { $own } gegen einen Nachwurf.
verdict-forced = Einziger Zug
verdict-best = Bester Zug
verdict-good = Guter Zug
verdict-gamble = Kluges Wagnis
verdict-inaccuracy = Ungenauigkeit
verdict-mistake = Fehler
verdict-blunder = Patzer
gamble-total =
    { $exact ->
        [true] { $doing } war { $cost } mehr wert, aber mit diesem Zug lag die Chance auf { $total } bei { $own } statt { $other }.
       *[false] { $doing } war { $cost } mehr wert, aber mit diesem Zug lag die geschätzte Chance auf { $total } bei { $own } statt { $other }.
    }
gamble-win =
    { $exact ->
        [true] { $doing } war { $cost } mehr wert, aber mit diesem Zug lag die Siegchance bei { $own } statt { $other }.
       *[false] { $doing } war { $cost } mehr wert, aber mit diesem Zug lag die geschätzte Siegchance bei { $own } statt { $other }.
    }
