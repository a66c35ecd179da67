creator-away = Die Tischleitung ist nicht da.
creator-take-over = Übernehmen

link-title = In einen anderen Browser wechseln
link-note = Scanne den Code oder öffne den Link in dem Browser, in dem du weiterspielen willst. Deine Plätze bekommt, wer ihn zuerst öffnet, also behalte ihn für dich.
link-qr = QR-Code deines Links
link-field = Dein Link
link-copied = Der Link ist kopiert.
link-followed = Deine Plätze sind jetzt in diesem Browser.
seat-moved = Dein Platz ist in einen anderen Browser umgezogen.

claim-offer = Ich habe schon einen Platz
claim-question = Wer bist du?
claim-note = Wenn die Tischleitung zustimmt, zieht dein Platz in diesen Browser um.
claim-waiting = Warte, bis die Tischleitung dich hereinlässt…
claim-seat = { $name } möchte in einem anderen Browser weiterspielen.
claim-seat-in-use = Jemand möchte den Platz von { $name }, aber { $name } ist noch verbunden.
claim-removed = { $name } möchte zurückkommen.
claim-agree = { $name } hereinlassen
claim-refuse = Nein
claim-refused = Die Tischleitung hat dich nicht hereingelassen.
removed = { $name } wurde von diesem Tisch entfernt.
removed-ask = Um Rückkehr bitten

stepper-title = Das Spiel durchgehen
stepper-previous = Zurück
stepper-next = Weiter
stepper-place = Schritt { $number } von { $count }
stepper-show = Zu dieser Stelle
