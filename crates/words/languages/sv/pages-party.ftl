party-title = Bo Bing-fest
party-needs-server = En fest behöver en server för gästernas mobiler och storbilden: kör { $command } på en dator.
party-offer = Flera bord, en storbild och en final
party-offer-link = Ordna en fest med flera bord
setup-other-bobing = För sex tärningar, priser och upp till tolv spelare, spela Bo Bing om månkakor
party-setup-note = Varje bord spelar Bo Bing om alla priserna. Sedan möts bordens mästare i en final.
party-setup-tables = Bord, med upp till tolv gäster vid varje
party-setup-dice-note = Du kan ändra det för varje bord tills det börjar.
party-setup-final-prize = Finalens pris
party-setup-prizes-note = Vad bordens priser är, och hur många, anger du i husreglerna.
party-setup-open = Öppna festen
party-screen-dice = Tärningar på skärmen
party-real-dice = Riktiga tärningar
party-is-closed = Festen är avslutad
party-unsaved = Festen sparas inte. { $why }
party-tables = Bord
party-prizes = Priser
party-prizes-left = Priser kvar
party-table-guests =
    { $count ->
        [0] inga gäster än
        [one] 1 gäst
       *[other] { $count } gäster
    }
party-table-under-way = pågår
party-table-finished = klart
party-table-deleted = raderat
party-no-top-hand = Inget toppkast än
party-champion = Mästare
party-winner = Mästarnas mästare
party-open-table = Öppna
party-open-table-named = Öppna { $title }
party-which-table = Ditt bord
party-any-table = Ge mig ett bord
party-join = Gå med i festen
party-other-table = Sitter du någon annanstans?
party-move = Byt bord
party-go-to-table = Gå dit
party-back = Till festen
party-onward = Gå dit
party-hosting = För värden
party-start-tables =
    { $count ->
        [0] Ett bord behöver två gäster
        [one] Starta bordet som är redo
       *[other] Starta { $count } bord
    }
party-start-table = Starta
party-add-table = Lägg till bord
party-dice-of = Tärningar för { $title }
party-gone-home = Gått hem
party-has-gone-home = { $name } har gått hem
party-gone-home-from = Vem har gått hem från { $title }?
party-gone-home-note = Gästen behåller sina priser, men bordet skickar vidare den av de andra som har flest. Väntar bordet på gästens kast, öppna det och lämna över platsen.
party-begin-final = Starta finalen
party-begin-heats = Starta heaten
party-begin = Placera mästarna
party-final-note =
    { $count ->
        [one] Det finns bara en mästare, som vinner utan att kasta.
       *[other] De här { $count } mästarna spelar tills en runda har ett toppkast.
    }
party-heats-note = De här { $count } mästarna spelar i { $heats } heat, och vinnarna möts i finalen.
party-early-note =
    { $count ->
        [one] Ett bord är inte klart. Det skickar den som leder nu, eller ingen om det inte har börjat, och kan spela vidare om sina priser.
       *[other] { $count } bord är inte klara. Vart och ett skickar den som leder nu, eller ingen om det inte har börjat, och kan spela vidare om sina priser.
    }
party-here = Ange alla kast på den här enheten
party-here-note = Annars anger varje mästare sina egna.
party-call-off-final = Avbryt finalen
party-call-off-heats = Avbryt heaten
party-call-off-note = De kasten räknas inte längre, och du kan placera mästarna på nytt. Borden behåller sina priser.
party-close = Avsluta festen
party-close-note = Borden stängs också och prislistan försvinner, så skriv ut eller spara den först. Partierna finns kvar i historiken.
handout-link = Priser att dela ut
handout-short-link = Priser
handout-print = Skriv ut
handout-csv = Spara som CSV
handout-back = Tillbaka
handout-no-prize = inget
handout-left-over = Blev över
