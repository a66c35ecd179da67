summary-nothing = Inget har spelats än.
summary-luck-only = Spelet är ren tur: det har inga val.
summary-played-best =
    { $players ->
        [2] { $names } spelade bättre.
       *[other] { $names } spelade bäst.
    }
summary-played-alike = Spelet var lika bra.
summary-best-dice =
    { $players ->
        [2] { $names } hade mer tur.
       *[other] { $names } hade mest tur.
    }
summary-even-dice = Turen var jämnt fördelad.
summary-unseen = För vissa omgångar saknas tärningarna, så spelarna går inte att jämföra.
summary-alone =
    { $gave ->
        [true] Tärningarna gav { $luck }, och valen kostade { $errors }.
       *[false] Tärningarna tog { $luck }, och valen kostade { $errors }.
    }
summary-alone-perfect =
    { $gave ->
        [true] Tärningarna gav { $luck }, och spelet var perfekt.
       *[false] Tärningarna tog { $luck }, och spelet var perfekt.
    }
summary-alone-unseen = Inga tärningar är noterade, så tur och missar går inte att skilja åt.
summary-alone-partly-seen = Det gäller bara omgångarna med noterade tärningar.
review-note-cards = Väntat är vad bästa spel ger i snitt. Tur är vad tärningarna la till, och missar är vad valen gav bort.
review-note-duel = En duell räknas i vinster: 0,10 är 10 % vinstchans i ett parti. Väntat är hälften av de partier som inte blev oavgjorda, plus det som motståndarens missar gav bort.
review-note-bobing = Väntat är vad kasten ger i snitt. Resten är tur.
review-note-mooncake = Väntat är vad kasten vinner i snitt, med de priser som är kvar. Resten är tur.
review-note-unfinished = Partiet är inte slut, så det här gäller bara det som har spelats.
review-note-unseen =
    { $turns ->
        [one] { $name } har { $turns } omgång med poäng men utan tärningar, där tur och missar inte går att skilja åt. Summan av dem, { $sum }, räknas som tur.
       *[other] { $name } har { $turns } omgångar med poäng men utan tärningar, där tur och missar inte går att skilja åt. Summan av dem, { $sum }, räknas som tur.
    }
story-partly-estimated = { $title } (delvis uppskattat)
story-of-total = Chansen till { $total }:
story-of-match = Chansen att { $name } vinner matchen:
story-of-win = Vinstchans för { $name }:
turning-at-turn = omgång { $number } för { $player }
turning-at-round = runda { $number } för { $player }
turning-at-game = parti { $number }
turning-total =
    { $exact ->
        [true] Vändpunkten var { $turn }, då chansen till { $total } gick från { $before } till { $after }.
       *[false] Vändpunkten var { $turn }, då den uppskattade chansen till { $total } gick från { $before } till { $after }.
    }
turning-win =
    { $exact ->
        [true] Vändpunkten var { $turn }, då vinstchansen för { $name } gick från { $before } till { $after }.
       *[false] Vändpunkten var { $turn }, då den uppskattade vinstchansen för { $name } gick från { $before } till { $after }.
    }
account-luck-only = { $score } = { $expected } väntat { $sign } { $luck } tur
account-with-errors = { $score } = { $expected } väntat { $sign } { $luck } tur - { $errors } missar
account-stand-in-turn =
    { $count ->
        [one] En bot hoppade in för { $name } i { $count } omgång, och dess spel räknas här.
       *[other] En bot hoppade in för { $name } i { $count } omgångar, och dess spel räknas här.
    }
account-stand-in-round =
    { $count ->
        [one] En bot hoppade in för { $name } i { $count } runda, och dess kast räknas här.
       *[other] En bot hoppade in för { $name } i { $count } rundor, och dess kast räknas här.
    }
account-stand-in-game =
    { $count ->
        [one] En bot hoppade in för { $name } i { $count } parti, och dess spel räknas här.
       *[other] En bot hoppade in för { $name } i { $count } partier, och dess spel räknas här.
    }
grade-flawless = Felfritt
grade-excellent = Utmärkt
grade-good = Bra
grade-fair = Hyfsat
grade-learning = På väg
grade-brief = { $grade }, { $best } av { $decisions } bäst
grade-line = { $grade }: bästa draget i { $best } av { $decisions } val.
turn-title-turn = Omg.
turn-title-round = Runda
turn-title-game = Parti
turn-numbered-turn = omgång { $number }
turn-numbered-round = runda { $number }
turn-numbered-game = parti { $number }
step-title-turn = Omgång { $number }
step-title-round = Runda { $number }
step-title-game = Parti { $number }
step-stand-in = Spelat av en bot som hoppade in.
step-brief-roll = slag { $dice }
step-rolled = Slog { $dice }: { $luck }.
step-rolled-total = Slog { $dice } (summa { $total }): { $luck }.
step-rolled-rank = Kastade { $dice } ({ $rank }): { $luck }.
step-kept-and-rolled = Sparade { $kept } och fick { $dice }: { $luck }.
step-entry = Skrev { $points } på { $title }, utan noterade tärningar: { $luck }.
luck-average = precis som snittet
luck-amount =
    { $rose ->
        [true] { $amount } över snittet
       *[false] { $amount } under snittet
    }
luck-chance =
    { $rose ->
        [true] vinstchansen steg med { $chance }
       *[false] vinstchansen sjönk med { $chance }
    }
step-chose =
    { $rerolls ->
        [0] { $verdict } med { $dice }.
       *[other] { $verdict } med { $dice } och { $rerolls } slag kvar.
    }
step-answered = { $verdict } med { $own } mot { $other }.
step-answered-reroll = { $verdict } med { $own } mot ett omslag.
verdict-forced = Enda draget
verdict-best = Bästa draget
verdict-good = Bra drag
verdict-gamble = Klok chansning
verdict-inaccuracy = Liten miss
verdict-mistake = Misstag
verdict-blunder = Tabbe
gamble-total =
    { $exact ->
        [true] { $doing } var värt { $cost } mer, men med det här draget blev chansen att nå { $total } i stället { $own }, mot { $other }.
       *[false] { $doing } var värt { $cost } mer, men med det här draget blev den uppskattade chansen att nå { $total } i stället { $own }, mot { $other }.
    }
gamble-win =
    { $exact ->
        [true] { $doing } var värt { $cost } mer, men det här draget gav vinstchansen { $own }, mot { $other }.
       *[false] { $doing } var värt { $cost } mer, men det här draget gav den uppskattade vinstchansen { $own }, mot { $other }.
    }
