habit-stopping-early = Stannar med slag kvar
habit-rolling-on = Slår om en bra hand
habit-spending-chance = Tar Chans för tidigt
habit-hoarding-chance = Sparar Chans för länge
habit-neglecting-the-bonus = Glömmer bonusen
habit-short-upper-box = Tar för lite i en övre ruta
habit-cheap-lower-box = Slösar bort en nedre ruta
habit-overlooking-a-hand = Förbiser en kombination
habit-wrong-zero = Stryker fel ruta
habit-chasing-a-straight = Jagar en osannolik stege
habit-ignoring-a-straight = Bryter upp en lovande stege
habit-holding-two-pairs = Håller fast vid två par
habit-wrong-face = Samlar på fel valör
habit-keeping-too-many = Sparar för många tärningar
habit-keeping-too-few = Slår om nyttiga tärningar
habit-timid-stay = Stannar på för lite
habit-rash-reroll = Slår om en bra summa
habit-unsorted = Andra missar
lesson-stopping-early = Ett slag som du inte använder är borta, och tärningarna du sparar ligger säkert medan du slår de andra. Innan du fyller i en ruta med slag kvar: leta efter en tärning som inte behövs för poängen, och slå om den. Nöj dig bara när alla tärningar gör nytta, eller när handen är för bra att riskera.
lesson-rolling-on = Att slå om är gratis bara för de tärningar som handen inte behöver. När alla fem gör nytta byter du säkra poäng mot en förhoppning. Fråga dig vad du skulle skriva om slaget misslyckas. Är det mycket mindre, och rutan du redan har är svår att fylla, så ta den nu.
lesson-spending-chance = På Chans duger vilka tärningar som helst, så den är din försäkring mot en dålig omgång, och den behövs mest när få rutor är kvar. Slösa den inte på en låg summa eller på tärningar som har en egen ruta. En dålig omgång hör oftast hemma på Ettor eller Tvåor, där du inte förlorar mycket.
lesson-hoarding-chance = Chans är en försäkring, och försäkringar är till för att användas. Höga tärningar som inte passar någonstans förlorar bara lite på Chans, men mycket i en ruta som du kunde ha fyllt bra senare. Ta Chans innan du förstör en hög övre ruta eller stryker en bra nedre.
lesson-neglecting-the-bonus = Bonusen kommer på en gång, så tärningarna som leder dit ser fattigare ut än de är. Har du tre eller fler av en valör, titta först på dess övre ruta, även om en nedre ger mer just nu. Varje extra tärning där väger upp en dålig omgång i en annan övre ruta.
lesson-short-upper-box = En eller två tärningar i en övre ruta ser bättre ut än inget, men där kunde det ha stått tre eller fyra, och med dem glider en möjlig bonus iväg. Ju högre valör, desto mer svider det. När en omgång går snett, offra den ruta som har minst kvar att ge, även om du måste skriva mindre i den.
lesson-cheap-lower-box = Varje ruta kan bara fyllas en gång, så priset är vad den hade gett dig senare. En nedre ruta som räknar ihop prickarna är bortkastad på låga tärningar, och en lätt ruta är ett skyddsnät för en senare omgång. Jämför poängen med vad du brukar få där, inte med noll.
lesson-overlooking-a-hand = Läs hela protokollet innan du skriver. Tärningar som du har samlat till en ruta råkar ofta bli något bättre, som en kåk eller en stege. Sådant kommer inte på beställning, så ta det när det kommer.
lesson-wrong-zero = Att stryka en ruta kostar vad den hade gett senare: dess poäng gånger din chans att få den. Stryk därför en liten ruta, som Ettor, eller en som du troligen ändå missar. Behåll de rutor som du kan räkna med att fylla, och dem som en bonus hänger på. Ett par poäng i en liten ruta är ofta den billigaste utvägen.
lesson-chasing-a-straight = En stege ger inget förrän den är hel. En stege med hål i kan bara fyllas av en enda valör, och en kort följd behöver flera. Räkna valörerna som skulle hjälpa, och fråga dig vad du skriver om ingen kommer. Ett par är ofta en bättre början, för det leder till flera rutor och sällan till en nolla. Tidigt i partiet kan ett bra par till och med slå fyra i följd.
lesson-ignoring-a-straight = Stegar är svåra att få på beställning, så en bra början är värd mer än den ser ut. Bäst är en följd som kan växa åt båda håll, och ett lågt par, eller ett par vars övre ruta är ifylld, är ett dåligt skäl att bryta upp den. Sortera tärningarna i huvudet innan du tar paret.
lesson-holding-two-pairs = Två par ser nästan ut som en kåk, men du har bara en tärning kvar att slå, och de flesta av dess sidor ger inget. Med bara det bättre paret har du tre tärningar, och det kan ändå bli kåk, liksom tre, fyra eller fem lika. Spara båda bara när protokollet har liten nytta av sådant.
lesson-wrong-face = Den valör som du har flest av är inte alltid den du ska samla på, och inte den högsta heller. Titta först i protokollet. En valör vars övre ruta är ledig har någonstans att ta vägen om omgången inte räcker till, och av två sådana ger den högre oftast mer.
lesson-keeping-too-many = Varje tärning du sparar är en som inte kan bli det du behöver. En hög tärning vid sidan av känns trygg, men den minskar chansen att få en lika till. Bestäm vilken ruta du spelar för, spara bara tärningarna som hjälper dit, och slå om resten.
lesson-keeping-too-few = En tärning som redan gör nytta är svår att få tillbaka. Innan du slår om den, se efter om den ingår i en följd, bildar ett andra par som protokollet har plats för, eller är hög nog att hjälpa en ruta där alla fem tärningar räknas.
lesson-timid-stay = Bara den högre summan vinner, så en summa som troligen förlorar är inget värd, hur fin den än ser ut. Gå inte efter vad motståndaren har nu: den som ligger under slår om. Jämför med vad motståndaren kommer att sluta på, och slå om när du ligger under snittet för fyra tärningar eller redan är slagen.
lesson-rash-reroll = Ett omslag gäller alla fyra tärningar och hamnar lika ofta under snittet som över. När du leder och ligger över snittet kan ett omslag bara skänka bort ledningen. Om motståndaren slår om kan du glömma den gamla summan.
example-points = Det lockande draget är ”{ $tempting }”, med { $lower } poäng framöver i snitt. Bättre är ”{ $best }”, med { $higher }.
example-duel = Det är lockande att { $tempting }, med { $lower } vinstchans. Det är bättre att { $best }, med { $higher }.
example-none = De här reglerna ger inget utrymme för vanan, så det finns inget exempel.
example-heading = Exempel { $number }, i { $game }
record-skill = Nivå
record-habits = Vanor
record-rivals = Motståndare
record-habit = { $habit }: { $cost }
record-rival =
    { $ties ->
        [0] { $wins }–{ $losses } i vinster mot { $name }
        [one] { $wins }–{ $losses } i vinster och { $ties } oavgjort mot { $name }
       *[other] { $wins }–{ $losses } i vinster och { $ties } oavgjorda mot { $name }
    }
skill-below = { $skill } av 100, under boten { $above } ({ $above_skill })
skill-level = { $skill } av 100, i nivå med boten { $bot }
skill-between = { $skill } av 100, mellan botarna { $below } ({ $below_skill }) och { $above } ({ $above_skill })
skill-house = botarnas siffror gäller de vanliga reglerna
record-counting =
    { $games ->
        [one] Missarna i { $games } äldre parti är inte sorterade än. Så länge bygger vanor och nivå på de andra partierna.
       *[other] Missarna i { $games } äldre partier är inte sorterade än. Så länge bygger vanor och nivå på de andra partierna.
    }
puzzle-returning = en som du har löst förut
puzzle-drill = en övning
line-habits-how = Vill du jobba med en vana, ta reda på namnet med ”dicecup lesson” och kör sedan ”dicecup practice --habit NAMN”.
line-habits-name = Namn
line-habits-title = Vana
line-drill-help = Skriv drill för att se vanorna, eller drill och ett namn för den vanans lektion och övningar.
line-practice-all-time = Sammanlagt har du haft { $right } rätt av { $answered }.
command-no-such-habit = { $game } har ingen vana som heter { $habit }
command-counting = Kör ”dicecup stats --sort-all” för att sortera alla nu.
screen-habits = Vanor
screen-habits-of = { $name } i { $game }: vanor
screen-habits-choose = Öva bort en vana
screen-habits-none = Inga missar att sortera.
screen-habits-costliest = Dyraste vanan: { $habit }
screen-habits-no-rivals = Inga motståndare än.
screen-lesson = Lektion
