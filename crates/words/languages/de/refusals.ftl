refused-game-over = das Spiel ist aus
refused-roll-due = erst muss gewürfelt werden
refused-choice-due = vor dem nächsten Wurf steht eine Entscheidung an
refused-out-of-place = dieser Zug passt nicht an diese Stelle des Spiels
refused-dice-count = dieser Wurf braucht { $expected } Würfel, nicht { $found }
refused-not-rolled =
    { $showing ->
        [0] unter den Würfeln ist keine { $face }
        [1] nur ein Würfel zeigt eine { $face }
       *[other] nur { $showing } Würfel zeigen eine { $face }
    }
refused-kept-all = wer alle fünf behält, hat nichts zu würfeln: trag lieber ein Feld ein
refused-no-rerolls = kein Wurf mehr übrig: trag ein Feld ein
refused-no-such-box = dieses Spiel hat kein Feld „{ $category }“
refused-box-filled = „{ $category }“ ist schon belegt
refused-joker-upper = dieser Joker muss ins Feld „{ $category }“, das noch frei ist
refused-joker-lower = dieser Joker muss in ein unteres Feld, solange eins frei ist
refused-entry =
    { $bonus ->
        [true] kein Wurf bringt hier { $points } mit Bonus bei „{ $category }“
       *[false] kein Wurf bringt hier { $points } bei „{ $category }“
    }

refused-face = „{ $text }“ ist keine Augenzahl: es gibt 1 bis 6
refused-too-many-dice = { $count } Würfel sind zu viele
refused-unknown-move = „{ $text }“ ist kein Zug: wähle { $choices }
refused-unknown-box = „{ $text }“ ist kein Feld: wähle { $choices }
refused-unknown-game = „{ $text }“ ist kein Spiel: wähle { $choices }
refused-unknown-duel-game = „{ $text }“ ist kein Spiel des Duells: wähle { $choices }
refused-unknown-joker = „{ $text }“ ist keine Jokerregel: wähle { $choices }
refused-ambiguous = „{ $text }“ kann { $choices } bedeuten
refused-incomplete-roll = roll braucht die gefallenen Augenzahlen, etwa: roll 1 2 3 4 6
refused-incomplete-keep = keep braucht Augenzahlen, etwa: keep 6 6 (oder: keep none)
refused-incomplete-score = score braucht ein Feld, etwa: score Full House
refused-incomplete-write = write braucht ein Feld und seine Punkte, etwa: write Vierer 12

refused-seats = { $game } ist für { $most } Spieler, nicht für { $seats }
refused-seats-bobing = Bo Bing mit 2 Würfeln ist für 2 Spieler, nicht für { $seats }: Mit sechs Würfeln und Preisen, für bis zu 12, heißt es Mondfest-Bo-Bing (mooncake)
refused-seats-range = { $game } ist für { $fewest } bis { $most } Spieler, nicht für { $seats }
refused-same-name = zwei Spieler heißen { $name }: Groß- und Kleinschreibung reicht als Unterschied nicht
refused-no-joker = nur yahtzee hat eine Jokerregel, { $game } nicht
refused-no-filipino = nur mooncake hat philippinische Regeln, { $game } nicht
refused-name-empty = ein Name darf nicht leer sein
refused-name-long = ein Name darf höchstens { $longest } Zeichen haben
refused-name-control = ein Name darf kein Steuerzeichen enthalten
refused-name-colon = ein Name darf keinen Doppelpunkt enthalten
refused-name-hash = ein Name darf nicht mit # beginnen
refused-name-invisible = ein Name braucht ein sichtbares Zeichen
refused-name-looks-like = dieser Name unterscheidet sich von { $name } nur durch unsichtbare Zeichen

refused-subtotal = die belegten oberen Felder können nicht { $upper } ergeben
refused-yahtzee-open = im Feld Kniffel können keine 50 stehen, solange es frei ist
refused-puzzle-dice = ein Wurf hat fünf Würfel, nicht { $count }
refused-puzzle-rerolls = in einem Zug bleiben 0, 1 oder 2 Würfe, nicht { $count }
refused-puzzle-full = kein Feld ist frei, also gibt es keinen Zug
refused-puzzle-total = vier Würfel ergeben 4 bis 24, nicht { $total }
refused-puzzle-unreadable = „{ $text }“ ist keine Aufgabe
refused-luck-only = dieses Spiel ist reine Glückssache: da gibt es nichts zu empfehlen
refused-no-choice = gerade gibt es nichts zu entscheiden
refused-out-of-turn =
    diese Blöcke passen nicht zusammen: es geht reihum, also folgt auf einen Spieler mit { $earlier ->
        [one] { $earlier } freien Feld
       *[other] { $earlier } freien Feldern
    } einer mit { $possible }, nicht { $later }
refused-cancelled = die Berechnung wurde abgebrochen
refused-memory = das braucht bis zu { $needed } MB Speicher, erlaubt sind { $limit } MB: frag wieder, wenn mehr Felder belegt sind

refused-no-home = es gibt keinen Benutzerordner für die Spiele; setze DICECUP_HOME
refused-folder = der Datenordner { $folder } ist nicht nutzbar: { $cause }
refused-disk-full = der Datenträger ist voll
refused-write = der Datenträger verweigert das Schreiben: ein Limit ist erreicht, oder er ist defekt
refused-read-only = der Ordner ist schreibgeschützt, oder seine Datenbank lässt sich nicht öffnen
refused-damaged = die Datenbank ist beschädigt und wurde nicht angerührt ({ $cause })
refused-newer = die Datenbank stammt von einem neueren dicecup (Format { $format }) und wurde nicht angerührt
refused-conflict = das Spiel wurde in einem anderen Fenster geändert
refused-no-game = es gibt kein Spiel { $id }
refused-no-player = es gibt keinen Spieler namens { $name }
refused-bots-name = { $name } ist der Name eines Bots
refused-stopping = dicecup wird beendet
refused-same-table = { $first } und { $second } waren im selben Spiel und können darum nicht zu einem Spieler werden
