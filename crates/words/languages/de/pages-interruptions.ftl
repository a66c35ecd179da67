correct-an-entry = Eintrag korrigieren
correct-a-throw = Wurf korrigieren
correct-cell = „{ $box }“ von { $name } korrigieren, jetzt { $points }
correct-throw-of = Den Wurf { $dice } von { $name } korrigieren
correct-which = Welcher Eintrag ist falsch?
correct-nothing = Es wurde noch nichts eingetragen.
correct-not-yours = Diesen Zug hat ein Bot gespielt, er lässt sich nicht korrigieren.
correct-title = Korrektur für { $name }
correct-now = { $title }: { $text }
correct-box = Das richtige Feld
correct-score = Die richtigen Punkte
correct-by-dice = Lieber Würfel eingeben
correct-by-score = Lieber Punkte wählen
correct-pass = Dieser Wurf ist verfallen
correct-save = Korrektur speichern
corrections-made =
    { $count ->
        [one] Es gab { $count } Korrektur
       *[other] Es gab { $count } Korrekturen
    }
tray-redo = Wieder vor
tray-pass = Nächster Wurf verfällt
tray-pass-note = Diesen Wurf verfallen lassen, etwa wenn ein Würfel aus der Schale springt

latecomer-add = Nachzügler aufnehmen
latecomer-offer = Ins Spiel einsteigen
latecomer-name = Name
latecomer-ask = Anfragen
latecomer-note = Nachzügler holen die verpassten Züge am Ende dieser Runde nach.
latecomer-own-phone = Gespielt wird auf diesem Gerät. Wer das eigene nutzen will, öffnet dort den Tisch { $code } und fragt an.
latecomer-question = { $name } möchte einsteigen und holt dann auf.
leave-somebody = Jemand steigt aus
leave-game = Aussteigen
leave-who = Wer steigt aus?
leave-question = Steigt { $name } endgültig aus?
leave-note = Das bisher Gewonnene bleibt. Die Züge werden übersprungen, niemand übernimmt den Platz, und eine Rückkehr in dieses Spiel gibt es nicht.
leave-confirm = Endgültig aussteigen
seat-has-left = gegangen
you-have-left = Du bist aus diesem Spiel ausgestiegen.
order-change = Reihenfolge ändern
order-note = Niemand gewinnt oder verliert einen Zug: Wer in dieser Runde schon dran war, wartet auf die nächste.
call-off = Spiel abbrechen
call-off-question = Das Spiel abbrechen?
call-off-note = Es endet hier und zeigt den Spielstand. Niemand gewinnt, und es zählt nicht für die Statistik.
call-off-contest = Das Spiel endet hier, und dein Versuch ist verbraucht.
lobby-draw-lots = Reihenfolge auslosen
lobby-drawn = Diese Reihenfolge wurde ausgelost.
