table-creator-is-here = die Tischleitung ist noch keine Minute weg
table-removed = du wurdest von diesem Tisch entfernt: bitte die Tischleitung, dich wieder hereinzulassen
table-no-such-name = an diesem Tisch heißt niemand { $name }
app-old-seat-link = dieser Link wurde schon benutzt, oder sein Spieler hat den Tisch verlassen

saved-being-played =
    { $count ->
        [1] { $names } spielt es gerade an Tisch { $code }.
       *[other] { $names } spielen es gerade an Tisch { $code }.
    }
command-deleted-in-play = Spiel { $id } war nicht zu Ende. { $playing } Wenn sein Server läuft, wird es beim nächsten Zug wieder gespeichert.
record-games-title =
    { $is_duel ->
        [true] Duelle
       *[false] Spiele
    }
record-matches =
    { $matches ->
        [one] { $matches } Duell
       *[other] { $matches } Duelle
    }, { $wins ->
        [one] { $wins } Sieg
       *[other] { $wins } Siege
    }, { $ties } unentschieden

reopening-question = Beendetes Spiel wieder öffnen?
reopening-costs =
    { $has_proof ->
        [true] Das Spiel verliert den Nachweis seiner Würfel. Für den, der zuletzt dran war, zählt es nicht mehr als Rekord, für die anderen schon.
       *[false] Für den, der zuletzt dran war, zählt es erst wieder als Rekord, wenn es erneut beendet ist. Die anderen behalten ihre Rekorde.
    }
screen-reopen-no = Beendet lassen
screen-reopen-yes = Wieder öffnen

settled-goal-remote = Das Ziel ist noch erreichbar, aber die Chance ist unmessbar klein.
scene-to-beat = Es gilt, { $total } zu schlagen.
