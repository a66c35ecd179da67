party-table = Bord { $number }
party-heat = Heat { $number }
party-final = Final
party-gathering =
    { $guests ->
        [0] Väntar på den första gästen.
        [one] En gäst är här.
       *[other] { $guests } gäster är här.
    }
party-tables-playing =
    { $count ->
        [0] Alla bord med gäster har sin mästare.
        [one] Ett bord är inte klart än.
       *[other] { $count } bord är inte klara än.
    }
party-heats-playing =
    { $count ->
        [0] Alla heat har sin vinnare.
        [one] Ett heat är inte klart än.
       *[other] { $count } heat är inte klara än.
    }
party-final-playing = Finalen slutar med den första runda som har ett toppkast.
party-won = { $name } är mästarnas mästare!
party-not-won = Finalen slutade utan vinnare.
party-heat-has-begun = Bordets mästare spelar i heat { $number }.
party-final-has-begun = Finalen har börjat.
party-merit-top-hand = toppkast
party-merit-most-prizes = flest priser
party-merit-lot = flest priser, efter lottning
party-merit-sent = gick vidare tidigare
party-other-champion = { $table } skickade vidare { $sent }, men nu är { $name } mästare där.
party-late-champion = { $table } skickade inte vidare någon, men nu är { $name } mästare där.
party-not-found = det finns ingen fest med den koden
party-not-the-host = det kan bara festens värd göra
party-not-mooncake = på en fest spelar man Månkaka
party-bad-final-prize = finalens pris får ha högst { $most } tecken, och inga styrtecken
party-table-count = en fest har från 1 till { $most } bord
party-too-many-tables = fester får ha sammanlagt { $most } bord på den här servern, om inte dess värd öppnar dem
party-stale = festen har gått vidare, så titta igen
party-no-such-table = festen har inget bord { $number }
party-no-free-seat = alla bord är fulla eller klara, så be värden om ett till
party-name-taken = någon vid bord { $number } heter redan { $name }; om det inte är du, lägg till en initial
party-already-playing = du spelar redan vid bord { $number }
party-unfinished =
    { $count ->
        [one] ett bord är inte klart
       *[other] { $count } bord är inte klara
    }
party-no-champions = inget bord har någon mästare än
party-no-table-ready = inget bord väntar med minst två gäster
party-champions-are-seated = mästarna har redan satt sig
party-no-final-yet = mästarna har inte satt sig än
party-table-is-needed = bordet hör till en fest och stängs med den
handout-title = Priser att dela ut
handout-unfinished = Spelet är inte slut, så listan kan ändras.
handout-nothing = inget
handout-left = Blev över
handout-final-prize = Mästarnas mästare
handout-share = { $count } × { $rank }
handout-named-share = { $count } × { $prize } ({ $rank })
handout-many-games = { $file } innehåller { $count } partier: importera filen och ange ett av dem
handout-not-mooncake = bara Månkaka har priser att dela ut
handout-how-to-print = Skriv ut listan: dicecup handout { $id }. Lägg till --csv för ett kalkylblad.
screen-key-handout = prisutdelning
screen-key-game-handout = på slutet: visa priserna att dela ut
