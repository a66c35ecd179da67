correct-an-entry = Rätta ett resultat
correct-a-throw = Rätta ett kast
correct-cell = Rätta { $box } för { $name }, nu { $points }
correct-throw-of = Rätta kastet { $dice } för { $name }
correct-which = Vilket resultat är fel?
correct-nothing = Inget är inskrivet än.
correct-not-yours = En bot spelade den omgången, så den går inte att rätta.
correct-title = En rättelse för { $name }
correct-now = { $title }: { $text }
correct-box = Rätt ruta
correct-score = Rätt poäng
correct-by-dice = Ange tärningarna i stället
correct-by-score = Välj poäng i stället
correct-pass = Kastet var ogiltigt
correct-save = Spara rättelsen
corrections-made =
    { $count ->
        [one] { $count } rättelse har gjorts
       *[other] { $count } rättelser har gjorts
    }
tray-redo = Gör om
tray-pass = Stå över nästa kast
tray-pass-note = Räkna kastet som ogiltigt, som när en tärning far ur skålen
latecomer-add = Ta in en spelare till
latecomer-offer = Gå med i partiet
latecomer-name = Spelarens namn
latecomer-ask = Be att få vara med
latecomer-note = Den som kommer sent tar igen sina missade omgångar i slutet av rundan.
latecomer-own-phone = Spelaren använder den här enheten. För att använda sin egen öppnar man bord { $code } där och ber att få vara med.
latecomer-question = { $name } vill vara med och spelar i så fall i kapp.
leave-somebody = Någon ska gå
leave-game = Lämna partiet
leave-who = Vem ska gå?
leave-question = Slutar { $name } för gott?
leave-note = Det som är vunnet står kvar. Spelarens omgångar hoppas över, ingen tar över, och det går inte att komma tillbaka till partiet.
leave-confirm = Sluta för gott
seat-has-left = har gått
you-have-left = Du har lämnat partiet.
order-change = Ändra turordningen
order-note = Ingen får eller mister en omgång: den som har spelat i den här rundan väntar till nästa.
call-off = Avbryt partiet
call-off-question = Avbryta partiet?
call-off-note = Det slutar här, och ställningen visas. Ingen vinner, och det räknas inte i statistiken.
call-off-contest = Partiet slutar här, och ditt försök är förbrukat.
lobby-draw-lots = Lotta turordningen
lobby-drawn = Turordningen har lottats.
