### People who come and go, and what a game's end and its deletion mean for them.

## Refusals, each shown as a sentence.

table-creator-is-here = the table's creator has not been away for a minute
table-removed = you were removed from this table: ask its creator to let you back in
table-no-such-name = nobody at this table is called { $name }
app-old-seat-link = that link has been used, or its player has left the table

## Saved games.

saved-being-played =
    { $count ->
        [1] { $names } is playing it at table { $code }.
       *[other] { $names } are playing it at table { $code }.
    }
# $playing is the sentence above.
command-deleted-in-play = Game { $id } was not over. { $playing } If its server is running, the next move saves it again.
record-games-title =
    { $is_duel ->
        [true] Matches
       *[false] Games
    }
record-matches =
    { $matches ->
        [one] { $matches } match
       *[other] { $matches } matches
    }, { $wins ->
        [one] { $wins } win
       *[other] { $wins } wins
    }, { $ties ->
        [one] { $ties } tie
       *[other] { $ties } ties
    }

## Undo at the end of a game, in a terminal.

reopening-question = Reopen the finished game?
reopening-costs =
    { $has_proof ->
        [true] The game loses the proof of its dice, and the player who moved last loses it from their best scores. The others keep theirs.
       *[false] The player who moved last loses it from their best scores until it is finished again. The others keep theirs.
    }
screen-reopen-no = Leave it finished
screen-reopen-yes = Reopen it

## The coach and the review.

settled-goal-remote = The goal can still be reached, but its chance is too small to measure.
scene-to-beat = The total to beat is { $total }.
