table-creator-is-here = bordets skapare har inte varit borta en hel minut
table-removed = du har tagits bort från bordet: be den som skapade det att släppa in dig igen
table-no-such-name = ingen vid bordet heter { $name }
app-old-seat-link = länken är redan använd, eller så har spelaren lämnat bordet
saved-being-played =
    { $count ->
       *[other] { $names } spelar det vid bord { $code }.
    }
command-deleted-in-play = Parti { $id } var inte slut. { $playing } Om servern är igång sparas det igen vid nästa drag.
record-games-title =
    { $is_duel ->
        [true] Matcher
       *[false] Partier
    }
record-matches =
    { $matches ->
        [one] { $matches } match
       *[other] { $matches } matcher
    }, { $wins ->
        [one] { $wins } vinst
       *[other] { $wins } vinster
    }, { $ties ->
        [one] { $ties } oavgjord
       *[other] { $ties } oavgjorda
    }
reopening-question = Öppna det avslutade partiet igen?
reopening-costs =
    { $has_proof ->
        [true] Partiet mister sitt tärningsbevis och försvinner ur rekorden för den som gjorde sista draget. De andra behåller sina.
       *[false] Tills partiet är slut igen försvinner det ur rekorden för den som gjorde sista draget. De andra behåller sina.
    }
screen-reopen-no = Låt det vara
screen-reopen-yes = Öppna igen
settled-goal-remote = Målet går fortfarande att nå, men chansen är för liten för att mäta.
scene-to-beat = Summan att slå är { $total }.
