daily-title = Dagens parti, { $date }
daily-about = Ett parti Yahtzee om dagen, med samma tärningar för alla.
daily-is-past = Den dagen är förbi, så partiet förlänger ingen svit.
daily-left-yesterday = Gårdagens parti är inte klart. Fortsätt det från historiken, så räknas det ändå i sviten.
challenge-title = Utmaning från { $name }
challenge-about =
    { $help ->
        [true] { $name } fick { $score } i { $game }, med hjälp. Slå det med samma tärningar.
       *[false] { $name } fick { $score } i { $game }. Slå det med samma tärningar.
    }
challenge-is-daily = Tärningarna kommer från dagens parti { $date }, så det här är också ditt dagens parti.
contest-what-counts = Ditt första försök utan hjälp räknas. Tar du ett tips, lyssnar på läraren eller ångrar ett slag är försöket bara övning.
contest-call-off-costs = Ett avbrutet försök är förbrukat: sedan är de här tärningarna bara övning.
contest-no-secret = Tärningarna är inte hemliga: vem som helst kan räkna ut dem i förväg, så här litar vi på varandra.
contest-untried = { $name } har inte spelat det än.
contest-playing = { $name } är mitt i partiet.
contest-played = { $name } fick { $score }.
contest-called-off = { $name } avbröt partiet.
daily-streak =
    { $days ->
        [one] Svit: { $days } dag.
       *[other] Svit: { $days } dagar.
    }
daily-scored = { $name } fick { $score }.
challenge-won = { $name } slog { $rival } med { $score } mot { $other }!
challenge-tied = Både { $name } och { $rival } fick { $score }.
challenge-lost = { $rival } håller undan för { $name } med { $other } mot { $score }.
contest-score = Poäng
contest-errors = Missar
contest-expert = Expert
contest-streak = Svit
contest-explained = Jämfört med de bästa dragen kostade dina missar { $errors } poäng. Experten, som aldrig missar och inte ser tärningarna i förväg, fick { $expert } med samma tärningar.
contest-counts = Det här försöket räknas.
contest-counts-late = Försöket räknas, men det påbörjades en senare dag och förlänger ingen svit.
contest-other-counts = Försöket var bara övning: det som räknas gav { $score }.
contest-used-up = Försöket som räknas avbröts, så alla andra med de här tärningarna är bara övning.
contest-had-help = Du fick hjälp, så försöket var bara övning. Ditt första försök utan hjälp räknas.
contest-earlier-counts = Försöket var bara övning: ett tidigare räknas, och det är inte färdigspelat.
contest-side-by-side = Omgång för omgång
daily-share-title = dicecup, dagens parti { $date }
daily-share-score = Poäng { $score }, missar { $errors }
daily-share-try = Försök { $number }.
daily-share-help = Med hjälp.
daily-share-late = Spelat en senare dag.
daily-squares = Varje fyrkant är en omgång. Grönt tappade under 1 poäng på missar, gult under 3 och rött mer.
challenge-text = { $name } fick { $score } i { $game }. Kan du slå det med samma tärningar?
daily-no-date = ”{ $text }” är inte ett datum som 2026-12-25
daily-to-come = det är inte { $date } någonstans än, så den dagens parti går inte att spela
daily-is-settled = dagens parti kan inte öppnas igen när det är slut
contest-is-used-up = ett avbrutet försök kan inte öppnas igen
contest-is-fixed = dagens parti och utmaningar spelar man ensam, med deras egna tärningar och regler
challenge-no-card = bara ett parti Yahtzee eller Yatzy kan bli en utmaning
challenge-not-over = ett parti kan bli en utmaning först när det är slut
challenge-no-dice = partiet kan inte bli en utmaning, för dicecup kan inte slå samma tärningar igen: de var riktiga eller förbestämda, eller saknar bevis
challenge-not-seated = { $name } var inte med i det partiet
challenge-no-code = det är ingen utmaning: länken ska sluta med en lång kod som börjar på dcx
challenge-too-long = det är för långt för en utmaningslänk, som har högst { $most } tecken
challenge-cut-off = utmaningslänken är avklippt: kopiera hela, eller be om den igen
challenge-mangled = utmaningslänken har ändrats på vägen: kopiera den på nytt, eller be om den igen
challenge-newer = utmaningen kräver en nyare version av dicecup
contest-home-daily = För dagens parti, skriv: daily
contest-playing-as = Du spelar som { $name }. För någon annan, lägg till: --player NAMN
contest-share-these = Att dela:
contest-again = Skriv again för samma tärningar en gång till, eller Enter för att gå:
contest-make-challenge = Utmana en vän med de här tärningarna: dicecup challenge { $id }
contest-how-to-accept = Vännen kör det här kommandot, eller klistrar in det på dicecups sida Utmaning i en webbläsare:
contest-menu-daily = Dagens parti
contest-menu-challenge = Utmaning
contest-who-plays = Vem spelar?
contest-who-plays-note = Varje namn har sina egna försök och sin egen svit.
contest-paste = Klistra in länken eller kommandot som du fick.
contest-tutor-is-on = Läraren är på och skulle göra försöket till övning. Stäng av med t när partiet har öppnats.
contest-copy-how = Håll ner Skift och dra över texten för att kopiera. Radbrytningar gör inget.
