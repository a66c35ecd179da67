party-table = Tisch { $number }
party-heat = Vorrunde { $number }
party-final = Finale

party-gathering =
    { $guests ->
        [0] Wir warten auf den ersten Gast.
        [one] Ein Gast ist da.
       *[other] { $guests } Gäste sind da.
    }
party-tables-playing =
    { $count ->
        [0] Jeder besetzte Tisch hat seinen Sieger.
        [one] Ein Tisch ist noch nicht fertig.
       *[other] { $count } Tische sind noch nicht fertig.
    }
party-heats-playing =
    { $count ->
        [0] Jede Vorrunde hat ihren Sieger.
        [one] Eine Vorrunde ist noch nicht fertig.
       *[other] { $count } Vorrunden sind noch nicht fertig.
    }
party-final-playing = Das Finale endet mit der ersten Runde, in der ein Spitzenwurf fällt.
party-won = { $name } holt den Gesamtsieg!
party-not-won = Das Finale ist ohne Sieger zu Ende gegangen.
party-heat-has-begun = Der Sieger dieses Tischs spielt in Vorrunde { $number }.
party-final-has-begun = Das Finale hat begonnen.

party-merit-top-hand = Spitzenwurf
party-merit-most-prizes = meiste Preise
party-merit-lot = meiste Preise, per Los
party-merit-sent = vorzeitig weiter

party-other-champion = { $table } hat { $sent } weitergeschickt, aber gewonnen hat dort nun { $name }.
party-late-champion = { $table } hat niemanden weitergeschickt, aber gewonnen hat dort nun { $name }.

party-not-found = es gibt kein Fest mit diesem Code
party-not-the-host = das darf nur der Gastgeber des Fests
party-not-mooncake = auf einem Fest spielt man Mondfest-Bo-Bing
party-bad-final-prize = der Preis im Finale darf höchstens { $most } Zeichen und kein Steuerzeichen haben
party-table-count = ein Fest hat 1 bis { $most } Tische
party-too-many-tables = Feste dürfen auf diesem Server zusammen { $most } Tische haben, außer sein Gastgeber eröffnet sie
party-stale = auf dem Fest hat sich etwas getan, schau also noch mal hin
party-no-such-table = das Fest hat keinen Tisch { $number }
party-no-free-seat = alle Tische sind voll oder fertig: bitte den Gastgeber um einen weiteren
party-name-taken = an Tisch { $number } heißt schon jemand { $name }; wenn du das nicht bist, hänge einen Buchstaben an
party-already-playing = du spielst schon an Tisch { $number }
party-unfinished =
    { $count ->
        [one] ein Tisch ist noch nicht fertig
       *[other] { $count } Tische sind noch nicht fertig
    }
party-no-champions = noch hat kein Tisch einen Sieger
party-no-table-ready = kein Tisch wartet mit mindestens zwei Gästen
party-champions-are-seated = die Tischsieger haben schon Platz genommen
party-no-final-yet = die Tischsieger haben noch nicht Platz genommen
party-table-is-needed = dieser Tisch gehört zu einem Fest und schließt mit ihm

handout-title = Preisverteilung
handout-unfinished = Es wird noch gespielt, die Liste kann sich also ändern.
handout-nothing = nichts
handout-left = Übrig
handout-final-prize = Gesamtsieger
handout-share = { $count } × { $rank }
handout-named-share = { $count } × { $prize } ({ $rank })
handout-many-games = { $file } enthält { $count } Spiele: importiere die Datei und nenne eins davon
handout-not-mooncake = nur beim Mondfest gibt es Preise zu verteilen
handout-how-to-print = Liste drucken: dicecup handout { $id }. Für eine Tabelle ergänze --csv.
screen-key-handout = Preisverteilung
screen-key-game-handout = am Ende: die zu verteilenden Preise auflisten
