party-title = Bo-Bing-Fest
party-needs-server = Ein Fest braucht einen Server für die Handys der Gäste und den Großbildschirm: Starte { $command } auf einem Computer.
party-offer = Mehrere Tische, ein Großbildschirm und ein Finale
party-offer-link = Ein Fest mit mehreren Tischen ausrichten
setup-other-bobing = Mit sechs Würfeln, Preisen und bis zu zwölf Spielern: Mondfest-Bo-Bing

party-setup-note = Jeder Tisch spielt Mondfest-Bo-Bing um alle Preise. Danach spielen die Tischsieger ein Finale.
party-setup-tables = Tische, für je bis zu zwölf Gäste
party-setup-dice-note = Das kannst du für jeden Tisch ändern, bis er anfängt.
party-setup-final-prize = Der Preis im Finale
party-setup-prizes-note = Was die Preise der Tische sind und wie viele es gibt, legst du in den Hausregeln fest.
party-setup-open = Fest eröffnen
party-screen-dice = Bildschirmwürfel
party-real-dice = Echte Würfel

party-is-closed = Das Fest ist beendet
party-unsaved = Das Fest wird nicht gespeichert. { $why }
party-tables = Tische
party-prizes = Preise
party-prizes-left = Übrige Preise
party-table-guests =
    { $count ->
        [0] noch keine Gäste
        [one] 1 Gast
       *[other] { $count } Gäste
    }
party-table-under-way = läuft
party-table-finished = beendet
party-table-deleted = gelöscht
party-no-top-hand = Noch kein Spitzenwurf
party-champion = Tischsieger
party-winner = Gesamtsieger
party-open-table = Öffnen
party-open-table-named = { $title } öffnen

party-which-table = Dein Tisch
party-any-table = Irgendein Tisch
party-join = Mitfeiern
party-other-table = Du sitzt woanders?
party-move = Tisch wechseln
party-go-to-table = Hingehen
party-back = Zum Fest
party-onward = Hingehen

party-hosting = Gastgeber
party-start-tables =
    { $count ->
        [0] Ein Tisch braucht zum Start zwei Gäste
        [one] Den Tisch starten, der bereit ist
       *[other] { $count } Tische starten
    }
party-start-table = Starten
party-add-table = Tisch hinzufügen
party-dice-of = Würfel für { $title }
party-gone-home = Heimgegangen
party-has-gone-home = { $name } ist heimgegangen
party-gone-home-from = Wer ist von { $title } heimgegangen?
party-gone-home-note = Die Preise bleiben, aber weiter kommt, wer von den anderen die meisten hat. Wartet der Tisch noch auf den Wurf, öffne ihn und gib den Platz weiter.
party-begin-final = Finale beginnen
party-begin-heats = Vorrunden beginnen
party-begin = Tischsieger Platz nehmen lassen
party-final-note =
    { $count ->
        [one] Es gibt nur einen Tischsieger, und der gewinnt ohne Wurf.
       *[other] Diese { $count } Tischsieger spielen, bis in einer Runde ein Spitzenwurf fällt.
    }
party-heats-note = Diese { $count } Tischsieger spielen in { $heats } Vorrunden, deren Sieger sich im Finale treffen.
party-early-note =
    { $count ->
        [one] Ein Tisch ist noch nicht fertig. Er schickt, wer gerade führt, oder niemanden, wenn er nicht begonnen hat, und kann um seine Preise weiterspielen.
       *[other] { $count } Tische sind noch nicht fertig. Jeder schickt, wer gerade führt, oder niemanden, wenn er nicht begonnen hat, und kann um seine Preise weiterspielen.
    }
party-here = Alle Würfe auf diesem Gerät eingeben
party-here-note = Sonst gibt jeder Tischsieger die eigenen ein.
party-call-off-final = Finale abbrechen
party-call-off-heats = Vorrunden abbrechen
party-call-off-note = Die Würfe zählen dann nicht mehr, und du kannst die Tischsieger neu setzen. Die Tische behalten ihre Preise.
party-close = Fest beenden
party-close-note = Auch die Tische schließen, und die Liste der Preise verschwindet, also drucke oder speichere sie vorher. Die Spiele bleiben im Verlauf.

handout-link = Preisverteilung
handout-short-link = Preise
handout-print = Drucken
handout-csv = Als CSV speichern
handout-back = Zurück
handout-no-prize = nichts
handout-left-over = Übrig
