refused-game-over = partiet är slut
refused-roll-due = tärningarna måste slås först
refused-choice-due = du måste välja före nästa slag
refused-out-of-place = det draget går inte att göra just nu
refused-dice-count =
    { $expected ->
        [one] slaget ska ha { $expected } tärning, inte { $found }
       *[other] slaget ska ha { $expected } tärningar, inte { $found }
    }
refused-not-rolled =
    { $showing ->
        [0] ingen av tärningarna visar { $face }
        [1] bara en av tärningarna visar { $face }
       *[other] bara { $showing } av tärningarna visar { $face }
    }
refused-kept-all = sparar du alla fem finns inget att slå: fyll i en ruta i stället
refused-no-rerolls = inga slag kvar: fyll i en ruta
refused-no-such-box = rutan { $category } finns inte i det här spelet
refused-box-filled = rutan { $category } är redan ifylld
refused-joker-upper = jokern måste skrivas i rutan { $category }, som är ledig
refused-joker-lower = jokern måste skrivas i en nedre ruta så länge någon är ledig
refused-entry =
    { $bonus ->
        [true] inget slag ger { $points } på { $category } med extrabonus här
       *[false] inget slag ger { $points } på { $category } här
    }
refused-face = ”{ $text }” finns inte på en tärning: den visar 1 till 6
refused-too-many-dice = { $count } tärningar är för många
refused-unknown-move = ”{ $text }” är inget drag: välj { $choices }
refused-unknown-box = ”{ $text }” är ingen ruta: välj { $choices }
refused-unknown-game = ”{ $text }” är inget spel: välj { $choices }
refused-unknown-duel-game = ”{ $text }” är inget av duellens spel: välj { $choices }
refused-unknown-joker = ”{ $text }” är ingen jokerregel: välj { $choices }
refused-ambiguous = ”{ $text }” kan betyda { $choices }
refused-incomplete-roll = roll behöver det som tärningarna visade, som i: roll 1 2 3 4 6
refused-incomplete-keep = keep behöver tärningar, som i: keep 6 6 (eller: keep none)
refused-incomplete-score = score behöver en ruta, som i: score kåk
refused-incomplete-write = write behöver en ruta och dess poäng, som i: write fyror 12
refused-seats = { $game } är för { $most } spelare, inte { $seats }
refused-seats-bobing = det här är Bo Bing för 2 spelare, inte { $seats }: med sex tärningar och priser, för upp till 12, heter det Bo Bing om månkakor (mooncake)
refused-seats-range = { $game } är för { $fewest } till { $most } spelare, inte { $seats }
refused-same-name = två spelare heter { $name }: namnen måste skilja sig på mer än stora och små bokstäver
refused-no-joker = bara yahtzee har en jokerregel; { $game } har ingen
refused-no-filipino = bara mooncake har filippinska regler; { $game } har inga
refused-name-empty = ett namn får inte vara tomt
refused-name-long = ett namn får ha högst { $longest } tecken
refused-name-control = ett namn får inte innehålla styrtecken
refused-name-colon = ett namn får inte innehålla kolon
refused-name-hash = ett namn får inte börja med #
refused-name-invisible = ett namn behöver ett tecken som syns
refused-name-looks-like = bara osynliga tecken skiljer namnet från { $name }
refused-subtotal = de ifyllda övre rutorna kan inte ge summan { $upper }
refused-yahtzee-open = det kan inte stå 50 i yahtzeerutan när den är ledig
refused-puzzle-dice = ett slag har fem tärningar, inte { $count }
refused-puzzle-rerolls = en omgång har 0, 1 eller 2 omslag kvar, inte { $count }
refused-puzzle-full = ingen ruta är ledig, så det finns inget drag att göra
refused-puzzle-total = fyra tärningar blir 4 till 24, inte { $total }
refused-puzzle-unreadable = ”{ $text }” är ingen uppgift
refused-luck-only = spelet är ren tur: det har inga val att ge råd om
refused-no-choice = det finns inget att välja just nu
refused-out-of-turn =
    { $earlier ->
        [one] protokollen går inte ihop: man turas om, så efter en spelare med { $earlier } ledig ruta kommer en med { $possible }, inte { $later }
       *[other] protokollen går inte ihop: man turas om, så efter en spelare med { $earlier } lediga rutor kommer en med { $possible }, inte { $later }
    }
refused-cancelled = beräkningen avbröts
refused-memory = det här kräver upp till { $needed } MB minne, och gränsen är { $limit } MB: fråga igen när fler rutor är ifyllda
refused-no-home = det finns ingen hemmapp att spara partier i; ange DICECUP_HOME
refused-folder = kan inte använda datamappen { $folder }: { $cause }
refused-disk-full = disken är full
refused-write = det gick inte att skriva till disken: en kvot eller gräns är nådd, eller så håller den på att gå sönder
refused-read-only = mappen är skrivskyddad, eller så går databasen inte att öppna
refused-damaged = databasen är skadad och lämnades orörd ({ $cause })
refused-newer = databasen kommer från en nyare dicecup (format { $format }) och lämnades orörd
refused-conflict = partiet har ändrats i ett annat fönster
refused-no-game = det finns inget parti { $id }
refused-no-player = ingen spelare heter { $name }
refused-bots-name = { $name } är namnet på en bot
refused-stopping = dicecup håller på att avslutas
refused-same-table = { $first } och { $second } har spelat i samma parti, så de kan inte bli en och samma spelare
