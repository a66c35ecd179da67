daily-title = Tagesspiel, { $date }
daily-about = Jeden Tag eine Partie Kniffel, mit denselben Würfeln für alle.
daily-is-past = Dieser Tag ist vorbei, darum zählt das Spiel nicht für eine Serie.
daily-left-yesterday = Das Spiel von gestern ist nicht beendet. Setze es im Verlauf fort, dann zählt es noch für die Serie.
challenge-title = Herausforderung von { $name }
challenge-about =
    { $help ->
        [true] { $name } hat bei { $game } mit Hilfe { $score } Punkte geholt. Schaff mit denselben Würfeln mehr!
       *[false] { $name } hat bei { $game } { $score } Punkte geholt. Schaff mit denselben Würfeln mehr!
    }
challenge-is-daily = Es sind die Würfel des Tagesspiels vom { $date }, also ist das zugleich dein Tagesspiel.
contest-what-counts = Dein erster Versuch ohne Hilfe zählt. Nimmst du einen Tipp, hörst auf den Tutor oder machst einen Wurf rückgängig, ist es nur Übung.
contest-call-off-costs = Ein abgebrochener Versuch ist verbraucht: Danach sind diese Würfel nur noch Übung.
contest-no-secret = Die Würfel sind nicht geheim: Jeder könnte sie vorher ausrechnen. Hier wird also auf Vertrauen gespielt.
contest-untried = { $name } hat es noch nicht gespielt.
contest-playing = { $name } ist mittendrin.
contest-played = { $name } hat { $score } Punkte geholt.
contest-called-off = { $name } hat abgebrochen.
daily-streak =
    { $days ->
        [one] Serie: { $days } Tag.
       *[other] Serie: { $days } Tage.
    }

daily-scored = { $name } hat { $score } Punkte geholt.
challenge-won = { $name } schlägt { $rival } mit { $score } zu { $other }!
challenge-tied = { $name } und { $rival } haben beide { $score } Punkte.
challenge-lost = { $rival } bleibt mit { $other } zu { $score } vor { $name }.
contest-score = Punkte
contest-errors = Fehler
contest-expert = Experte
contest-streak = Serie
contest-explained = Gegenüber den besten Zügen haben dich deine Fehler { $errors } Punkte gekostet. Der Experte, der keine macht und die Würfel nicht vorher kennt, kam mit diesen Würfeln auf { $expert }.
contest-counts = Dieser Versuch zählt.
contest-counts-late = Dieser Versuch zählt, aber nicht für eine Serie, weil er erst nach seinem Tag begonnen wurde.
contest-other-counts = Dieser Versuch war nur Übung: Der gewertete brachte { $score } Punkte.
contest-used-up = Der gewertete Versuch wurde abgebrochen, also ist jeder weitere mit diesen Würfeln nur Übung.
contest-had-help = Dieser Versuch war mit Hilfe, also nur Übung. Dein erster ohne Hilfe zählt.
contest-earlier-counts = Dieser Versuch war nur Übung: Es zählt ein früherer, der noch nicht beendet ist.
contest-side-by-side = Zug um Zug

daily-share-title = dicecup-Tagesspiel { $date }
daily-share-score = Punkte { $score }, Fehler { $errors }
daily-share-try = Versuch { $number }.
daily-share-help = Mit Hilfe.
daily-share-late = An einem späteren Tag gespielt.
daily-squares = Jedes Kästchen ist ein Zug. Bei Grün kosteten Fehler weniger als 1 Punkt, bei Gelb weniger als 3, bei Rot mehr.
challenge-text = { $name } hat bei { $game } { $score } Punkte geholt. Schaffst du mit denselben Würfeln mehr?

daily-no-date = „{ $text }“ ist kein Datum wie 2026-12-25
daily-to-come = der { $date } hat noch nirgends begonnen, darum gibt es dieses Tagesspiel noch nicht
daily-is-settled = ein beendetes Tagesspiel lässt sich nicht wieder öffnen
contest-is-used-up = ein abgebrochener Versuch lässt sich nicht wieder öffnen
contest-is-fixed = Tagesspiele und Herausforderungen spielt man allein, mit ihren eigenen Würfeln und Regeln
challenge-no-card = nur eine Partie Kniffel oder Yatzy taugt als Herausforderung
challenge-not-over = ein Spiel taugt erst als Herausforderung, wenn es beendet ist
challenge-no-dice = dieses Spiel taugt nicht als Herausforderung, weil dicecup seine Würfe nicht wiederholen kann: sie waren echt oder vorgegeben oder haben keinen Nachweis
challenge-not-seated = { $name } hat in diesem Spiel nicht mitgespielt
challenge-no-code = das ist keine Herausforderung: deren Link endet mit einem langen Code, der mit dcx beginnt
challenge-too-long = das ist zu lang: der Link einer Herausforderung hat höchstens { $most } Zeichen
challenge-cut-off = dieser Link ist abgeschnitten: kopiere ihn ganz oder lass ihn dir noch mal schicken
challenge-mangled = dieser Link wurde unterwegs verändert: kopiere ihn neu oder lass ihn dir noch mal schicken
challenge-newer = diese Herausforderung braucht eine neuere Version von dicecup

contest-home-daily = Für das heutige Tagesspiel tippe: daily
contest-playing-as = Du spielst als { $name }. Für jemand anderen ergänze: --player NAME
contest-share-these = Zum Teilen:
contest-again = Tippe again, um diese Würfel noch mal zu spielen, oder Enter zum Beenden:
contest-make-challenge = So forderst du Freunde mit diesen Würfeln heraus: dicecup challenge { $id }
contest-how-to-accept = Sie führen diesen Befehl aus oder fügen ihn im Browser auf der dicecup-Seite „Herausforderung“ ein:
contest-menu-daily = Tagesspiel
contest-menu-challenge = Herausforderung
contest-who-plays = Wer spielt?
contest-who-plays-note = Jeder Name hat eigene Versuche und eine eigene Serie.
contest-paste = Füge den Link oder Befehl ein, den du bekommen hast.
contest-tutor-is-on = Der Tutor ist an und würde den Versuch zur Übung machen. Schalte ihn im Spiel mit t aus.
contest-copy-how = Zum Kopieren mit gedrückter Umschalttaste markieren. Umbrüche schaden nicht.
