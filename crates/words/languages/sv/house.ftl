house-title = { $game } (husregler)
house-title-named = { $game } ({ $name })
preset-title-kniffel = Kniffel
preset-title-yacht = Yacht
preset-title-yacht-dice = Yacht Dice
preset-title-forced-yatzy = Tvångsyatzy
preset-summary-kniffel = det tyska protokollet, utan joker
preset-summary-yacht = det gamla spelet: 12 rutor och ingen bonus
preset-summary-yacht-dice = 12 rutor, bonus och ingen joker
preset-summary-forced-yatzy = rutorna uppifrån och ner, med bonus vid 42
rule-group-turn = En omgång
rule-group-bonuses = Bonusar
rule-group-boxes = Vad rutorna ger
rule-group-hands = Vad som passar i en ruta
rule-group-prize-names = Vad priserna är
rule-group-prize-counts = Antal priser
rule-group-customs = Seder
rule-group-name = Namn
rule-label-rolls = Slag per omgång
rule-label-order = Rutornas ordning
rule-label-upper-target = Övre summa för bonus
rule-label-upper-bonus = Bonus
rule-label-joker = Joker
rule-label-five-alike-bonus = Extrabonus för fem lika igen
rule-label-straights = Stegar
rule-label-five-alike-is-full-house = Fem lika räknas som kåk
rule-label-four-alike-is-two-pairs = Fyra lika räknas som två par
rule-label-rounds = Högsta antal rundor
rule-label-flower-takes-duitang = 444411 tar också resten av duitang
rule-label-latest-top-hand-counts = Senaste toppkastet gäller
rule-label-sijin-wins-fours = Sijin vinner också för sina 4:or
rule-label-filipino = Två tretal är duitang
house-prizes-label = { $rank }-priser
house-name-label = Namn på reglerna
rule-word-true = ja
rule-word-false = nej
rule-word-order-free = valfri ordning
rule-word-order-top-down = uppifrån och ner
rule-word-joker-forced = tvingande
rule-word-joker-free = fri
rule-word-joker-none = ingen
rule-word-rounds-off = ingen gräns
rule-word-runs = fyra eller fem i följd
rule-word-fixed = 1-5 och 2-6
rule-word-sum = summan av alla
rule-word-matching = de som ingår
rule-word-off = inte med
house-sum-plus = summan av alla + { $more }
house-matching-plus = de som ingår + { $more }
house-points =
    { $points ->
        [0] ingen
       *[other] { $points } poäng
    }
house-a-number =
    { $is_rounds ->
        [true] ett antal rundor
       *[false] fast poäng
    }
house-usually = Vanligen { $usual }.
house-difference = { $rule }: { $value } (vanligen { $usual })
house-kniffel-bonus = Extrabonus för en Kniffel till
house-kniffel-editions = Utgåvorna skiljer sig åt när man får fem lika igen. Välj det som står i ditt block.
house-average = Bästa spel ger { $points } poäng i snitt.
house-stats-rules = Regler
house-no-value = ”{ $text }” är ingen regel: skriv NYCKEL=VÄRDE, som i rolls=4
house-no-rules = { $game } har inga husregler
house-unknown-key = { $game } har ingen regel ”{ $text }”: närmast är { $nearest }
house-other-games-key = { $key } är en regel i { $owner }, inte i { $game }
house-wrong-value = { $key } kan inte vara ”{ $text }”: välj { $values }
house-near-value = { $key } kan inte vara ”{ $text }”: välj { $values }; närmast är { $nearest }
house-added-value = en summa som sum+50
house-twice = { $key } anges två gånger, som { $first } och som { $second }: behåll en
house-needs-box = { $key } kräver rutan { $category }, som inte är med: låt { $category } ge poäng, eller ange { $key }=false
house-name-long = { $key } får ha högst { $longest } tecken
house-name-control = { $key } får inte innehålla styrtecken
house-other-game = de här reglerna gäller { $found }, inte { $wanted }
house-two-starts = { $preset } har egna regler: ändra dem med --rule, eller ange --rules efter { $game }
house-no-such-rules = ”{ $file }” är varken en fil eller en färdig variant: närmaste variant är { $nearest }
house-in-file = { $file }: { $fault }
house-file-large = en regelfil får vara högst { $most } kB
house-file-line = rad { $line }: { $fault }
house-file-not-a-rule = rad { $line }: ”{ $text }” är ingen regel: skriv NYCKEL = VÄRDE, och börja en kommentar med #
house-file-not-a-game = rad { $line }: ”{ $text }” är inget spel
house-out-of-order = protokollet fylls i uppifrån och ner: { $category } står på tur
house-filled-too-soon = protokollet fylls i uppifrån och ner, så { $filled } kan inte fyllas i före { $open }
house-yatzy-open = yatzyrutan kan inte ha poäng när den är ledig
house-too-many-rerolls =
    { $most ->
        [0] med de här reglerna får man inte slå om
        [one] med de här reglerna har man högst ett omslag kvar, inte { $given }
       *[other] med de här reglerna har man högst { $most } omslag kvar, inte { $given }
    }
house-five-alike-bonus = { $title }-bonus
house-five-alike-holds = Det står { $points } på { $title }.
house-five-alike-scored = Det står poäng på { $title }.
house-no-upper-bonus = det finns ingen bonus
rulebook-heading-house = Husregler
rulebook-rolling =
    { $rerolls ->
        [0] Slå fem tärningar en gång; du får inte slå om.
        [1] Slå fem tärningar, och slå sedan om vilka du vill en gång.
        [2] Slå fem tärningar, och slå sedan om vilka du vill upp till två gånger; en sparad tärning får slås om senare.
       *[other] Slå fem tärningar, och slå sedan om vilka du vill upp till { $rerolls } gånger; en sparad tärning får slås om senare.
    }
rulebook-filling =
    { $top_down ->
        [true] Fyll sedan i protokollets första lediga ruta, eller stryk den om tärningarna inte passar.
       *[false] Fyll sedan i en ledig ruta, eller stryk den om tärningarna inte passar.
    }
rulebook-turns = Efter { $turns } omgångar var vinner den högsta summan, och lika summor delar placering.
rulebook-no-upper = Det finns ingen: de övre rutorna, ettor till sexor, ger bara sina poäng.
rulebook-house-upper = Når du { $target } i de övre rutorna, ettor till sexor, får du { $bonus } till.
rulebook-bonus-only = Det skrivs in som vilket slag som helst, utan joker. Står det redan mer än 0 på { $title } ger det också { $bonus } i extrabonus.
rulebook-house-joker =
    { $bonus ->
        [0] Fem lika när Yahtzee-rutan redan är ifylld är en joker. Den ger ingen extrabonus.
       *[other] Fem lika när Yahtzee-rutan redan är ifylld är en joker. Står det mer än 0 i rutan ger den också { $bonus } i extrabonus, var den än skrivs in.
    }
house-joker-forced = Tvingande joker: den måste skrivas i sin egen övre ruta om den är ledig. Annars går den i valfri ledig nedre ruta. Bara om också nedre delen är full stryker man en annan övre ruta.
house-joker-lower = Dess övre ruta är ifylld, så den går i valfri ledig nedre ruta.
house-joker-anywhere = Den går i valfri ledig ruta.
house-joker-pays = När dess egen övre ruta är ifylld ger den också poäng som { $boxes }.
rulebook-hand-one-pair = två lika
rulebook-hand-two-pairs =
    { $wider ->
        [true] två par eller fyra lika
       *[false] två olika par
    }
rulebook-hand-three-of-a-kind = tre lika
rulebook-hand-four-of-a-kind = fyra lika
rulebook-hand-full-house =
    { $wider ->
        [true] tre och två, eller fem
       *[false] tre och två lika
    }
rulebook-hand-yahtzee = fem lika
rulebook-hand-yatzy = fem lika
rulebook-pays-sum =
    { $more ->
        [0] { $hand }: alla fem
       *[other] { $hand }: alla fem + { $more }
    }
rulebook-pays-matching =
    { $more ->
        [0] { $hand }: de som ingår
       *[other] { $hand }: de som ingår + { $more }
    }
screen-rules-usual = de vanliga
screen-house = Husregler
screen-house-do-keep = Spara reglerna till nästa gång
screen-house-do-forget = Glöm de här sparade reglerna
screen-house-do-save = Spara som fil
screen-house-do-open = Öppna en fil
screen-house-do-reset = Tillbaka till vanliga regler
screen-house-note-keep = De går att välja under sitt namn inför ett parti.
screen-house-note-forget = De går inte längre att välja. Sparade partier behåller sina regler.
screen-house-note-save = Vem som helst kan öppna filen i dicecup, i terminal eller webbläsare.
screen-house-note-open = Filens regler ersätter de här.
screen-house-note-reset = Regler som du har sparat finns kvar.
screen-house-number = Skriv ett tal från { $least } till { $most }.
screen-house-added = Skriv hur många poäng som läggs till, från 0 till { $most }.
screen-house-text = Skriv ett namn, eller lämna tomt.
screen-house-ask-name = Vad heter reglerna? De ersätter sparade regler med samma namn.
screen-house-needs-name = reglerna behöver ett namn för att sparas
screen-house-ask-file = Skriv filens namn eller sökväg.
screen-house-file-exists = filen finns redan: välj ett annat namn
screen-house-saved = Sparat som { $file }
screen-house-five-alike = En Kniffel till
