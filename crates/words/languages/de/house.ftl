house-title = { $game } (Hausregeln)
house-title-named = { $game } ({ $name })
preset-title-kniffel = Deutscher Kniffel
preset-title-yacht = Yacht
preset-title-yacht-dice = Yacht Dice
preset-title-forced-yatzy = Zwangs-Yatzy
preset-summary-kniffel = der deutsche Block, ohne Joker
preset-summary-yacht = das alte Spiel: 12 Felder, kein Bonus
preset-summary-yacht-dice = 12 Felder, Bonus oben, kein Joker
preset-summary-forced-yatzy = die Felder von oben nach unten, Bonus ab 42

rule-group-turn = Ein Zug
rule-group-bonuses = Boni
rule-group-boxes = Was die Felder bringen
rule-group-hands = Was in ein Feld passt
rule-group-prize-names = Was es zu gewinnen gibt
rule-group-prize-counts = Wie viele Preise
rule-group-customs = Bräuche
rule-group-name = Name
rule-label-rolls = Würfe pro Zug
rule-label-order = Reihenfolge der Felder
rule-label-upper-target = Summe oben für den Bonus
rule-label-upper-bonus = Bonus oben
rule-label-joker = Joker
rule-label-five-alike-bonus = Bonus für weitere fünf Gleiche
rule-label-straights = Straßen
rule-label-five-alike-is-full-house = Fünf Gleiche sind ein Full House
rule-label-four-alike-is-two-pairs = Vier Gleiche sind zwei Paare
rule-label-rounds = Rundenlimit
rule-label-flower-takes-duitang = 444411 holt alle übrigen Duitang
rule-label-latest-top-hand-counts = Der letzte Spitzenwurf zählt
rule-label-sijin-wins-fours = Beim Sijin gewinnen auch die 4er
rule-label-filipino = Zwei Drillinge sind ein Duitang
house-prizes-label = { $rank }-Preise
house-name-label = Name dieser Regeln
rule-word-true = ja
rule-word-false = nein
rule-word-order-free = beliebig
rule-word-order-top-down = von oben nach unten
rule-word-joker-forced = mit Zwang
rule-word-joker-free = frei
rule-word-joker-none = keiner
rule-word-rounds-off = keins
rule-word-runs = vier oder fünf in Folge
rule-word-fixed = 1-5 und 2-6
rule-word-sum = alle Augen
rule-word-matching = passende Würfel
rule-word-off = nicht auf dem Block
house-sum-plus = alle Augen + { $more }
house-matching-plus = passende Würfel + { $more }
house-points =
    { $points ->
        [0] keine Punkte
        [one] { $points } Punkt
       *[other] { $points } Punkte
    }
house-a-number =
    { $is_rounds ->
        [true] feste Rundenzahl
       *[false] feste Punktzahl
    }
house-usually = Üblich: { $usual }.
house-difference = { $rule }: { $value } (üblich: { $usual })
house-kniffel-bonus = Bonus für einen weiteren Kniffel
house-kniffel-editions = Ein weiterer Kniffel zählt je nach Ausgabe anders. Wähle, was auf deinem Block steht.
house-average = Bestes Spiel bringt im Schnitt { $points } Punkte.
house-stats-rules = Regeln

house-no-value = „{ $text }“ ist keine Regel: schreib REGEL=WERT, etwa rolls=4
house-no-rules = für { $game } gibt es keine Hausregeln
house-unknown-key = { $game } hat keine Regel „{ $text }“: am ähnlichsten ist { $nearest }
house-other-games-key = { $key } ist eine Regel von { $owner }, nicht von { $game }
house-wrong-value = { $key } kann nicht „{ $text }“ sein: erlaubt ist { $values }
house-near-value = { $key } kann nicht „{ $text }“ sein: erlaubt ist { $values }; am ähnlichsten ist { $nearest }
house-added-value = eine Summe wie sum+50
house-twice = { $key } ist doppelt angegeben, als { $first } und als { $second }: nimm eins davon
house-needs-box = { $key } braucht das Feld { $category }, und das ist aus: gib { $category } eine Wertung oder setze { $key }=false
house-name-long = { $key } darf höchstens { $longest } Zeichen haben
house-name-control = { $key } darf kein Steuerzeichen enthalten
house-other-game = das sind Regeln für { $found }, nicht für { $wanted }
house-two-starts = { $preset } hat eigene Regeln: ändere sie mit --rule oder gib --rules nach { $game } an
house-no-such-rules = „{ $file }“ ist weder Datei noch Vorlage: die ähnlichste Vorlage ist { $nearest }
house-in-file = { $file }: { $fault }
house-file-large = eine Regeldatei darf höchstens { $most } kB groß sein
house-file-line = Zeile { $line }: { $fault }
house-file-not-a-rule = Zeile { $line }: „{ $text }“ ist keine Regel: schreib REGEL = WERT und beginne Kommentare mit #
house-file-not-a-game = Zeile { $line }: „{ $text }“ ist kein Spiel
house-out-of-order = dieser Block wird von oben nach unten gefüllt: jetzt kommt „{ $category }“
house-filled-too-soon = dieser Block wird von oben nach unten gefüllt, also kann „{ $filled }“ nicht belegt sein, solange „{ $open }“ frei ist
house-yatzy-open = im Feld Yatzy können keine Punkte stehen, solange es frei ist
house-too-many-rerolls =
    { $most ->
        [0] nach diesen Regeln hat ein Zug keinen Nachwurf
        [one] nach diesen Regeln bleibt höchstens ein Nachwurf, nicht { $given }
       *[other] nach diesen Regeln bleiben höchstens { $most } Nachwürfe, nicht { $given }
    }

house-five-alike-bonus = { $title }-Bonus
house-five-alike-holds = Bei „{ $title }“ stehen { $points }.
house-five-alike-scored = Bei „{ $title }“ stehen Punkte.
house-no-upper-bonus = oben gibt es keinen Bonus

rulebook-heading-house = Hausregeln
rulebook-rolling =
    { $rerolls ->
        [0] Wirf einmal fünf Würfel; einen Nachwurf gibt es nicht.
        [1] Wirf fünf Würfel und dann beliebige davon noch einmal.
        [2] Wirf fünf Würfel und dann beliebige davon noch bis zu zweimal; auch ein schon behaltener darf wieder in den Becher.
       *[other] Wirf fünf Würfel und dann beliebige davon noch bis zu { $rerolls }-mal; auch ein schon behaltener darf wieder in den Becher.
    }
rulebook-filling =
    { $top_down ->
        [true] Dann füllst du das oberste freie Feld oder streichst es, wenn der Wurf nicht passt.
       *[false] Dann füllst du ein freies Feld oder streichst es, wenn der Wurf nicht passt.
    }
rulebook-turns = Nach je { $turns } Zügen gewinnt die höchste Endsumme; bei Gleichstand wird der Platz geteilt.
rulebook-no-upper = Es gibt keinen: Die oberen Felder, Einser bis Sechser, bringen nur ihre Punkte.
rulebook-house-upper = Schaffst du im oberen Teil, Einser bis Sechser, { $target } Punkte, bekommst du { $bonus } dazu.
rulebook-bonus-only = Der Wurf zählt wie jeder andere, ohne Joker. Steht bei „{ $title }“ schon mehr als 0, gibt es außerdem { $bonus } Bonuspunkte.
rulebook-house-joker =
    { $bonus ->
        [0] Fünf Gleiche sind ein Joker, wenn das Feld Kniffel schon belegt ist. Einen Bonus gibt es nicht.
       *[other] Fünf Gleiche sind ein Joker, wenn das Feld Kniffel schon belegt ist. Steht dort mehr als 0, gibt es außerdem { $bonus } Bonuspunkte, egal wo du einträgst.
    }
house-joker-forced = Zwangsjoker: Er muss in sein Feld oben, wenn das frei ist. Sonst kommt er in ein freies Feld unten. Nur wenn auch der untere Teil voll ist, streichst du oben ein anderes Feld.
house-joker-lower = Sein Feld oben ist belegt, also kommt er in ein freies Feld unten.
house-joker-anywhere = Er darf in jedes freie Feld.
house-joker-pays = Ist sein Feld oben belegt, zählt er auch als { $boxes }.
rulebook-hand-one-pair = zwei Gleiche
rulebook-hand-two-pairs =
    { $wider ->
        [true] 2 Paare oder 4 Gleiche
       *[false] 2 verschiedene Paare
    }
rulebook-hand-three-of-a-kind = drei Gleiche
rulebook-hand-four-of-a-kind = vier Gleiche
rulebook-hand-full-house =
    { $wider ->
        [true] 3 und 2 oder 5 Gleiche
       *[false] 3 und 2 Gleiche
    }
rulebook-hand-yahtzee = fünf Gleiche
rulebook-hand-yatzy = fünf Gleiche
rulebook-pays-sum =
    { $more ->
        [0] { $hand }: alle Augen
       *[other] { $hand }: alle Augen + { $more }
    }
rulebook-pays-matching =
    { $more ->
        [0] { $hand }: deren Augen
       *[other] { $hand }: deren Augen + { $more }
    }

screen-rules-usual = wie üblich
screen-house = Hausregeln
screen-house-do-keep = Regeln fürs nächste Mal merken
screen-house-do-forget = Gemerkte Regeln vergessen
screen-house-do-save = Als Datei speichern
screen-house-do-open = Datei öffnen
screen-house-do-reset = Zurück zu den üblichen Regeln
screen-house-note-keep = Sie stehen dann unter ihrem Namen zur Wahl.
screen-house-note-forget = Sie stehen nicht mehr zur Wahl. Gespeicherte Spiele behalten sie.
screen-house-note-save = Jeder kann die Datei in dicecup öffnen, im Terminal oder Browser.
screen-house-note-open = Ihre Regeln ersetzen diese hier.
screen-house-note-reset = Gemerkte Regeln bleiben erhalten.
screen-house-number = Tippe eine Zahl von { $least } bis { $most }.
screen-house-added = Tippe die Zusatzpunkte zu den Augen, von 0 bis { $most }.
screen-house-text = Tippe einen Namen oder lass es leer.
screen-house-ask-name = Wie heißen diese Regeln? Sie ersetzen gemerkte Regeln gleichen Namens.
screen-house-needs-name = zum Merken brauchen Regeln einen Namen
screen-house-ask-file = Tippe den Namen oder Pfad der Datei.
screen-house-file-exists = diese Datei gibt es schon: wähle einen anderen Namen
screen-house-saved = Gespeichert als { $file }
screen-house-five-alike = Weiterer Kniffel
