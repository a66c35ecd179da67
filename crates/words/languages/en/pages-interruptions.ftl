## Correcting an entry of real dice.

correct-an-entry = Correct an entry
correct-a-throw = Correct a throw
correct-cell = Correct { $name }'s { $box }, now { $points }
correct-throw-of = Correct { $name }'s throw of { $dice }
correct-which = Which entry is wrong?
correct-nothing = Nothing has been entered yet.
correct-not-yours = A bot played that turn, so it cannot be corrected.
correct-title = A correction for { $name }
correct-now = { $title }: { $text }
correct-box = The right box
correct-score = The right score
correct-by-dice = Enter the dice instead
correct-by-score = Choose a score instead
correct-pass = This throw was forfeited
correct-save = Save the correction
corrections-made =
    { $count ->
        [one] { $count } correction has been made
       *[other] { $count } corrections have been made
    }
tray-redo = Redo
tray-pass = Forfeit the next throw
tray-pass-note = Forfeit this throw, as when a die leaves the bowl

## Latecomers, leavers, the order of play, and calling a game off.

latecomer-add = Add a latecomer
latecomer-offer = Join this game
latecomer-name = Their name
latecomer-ask = Ask to join
latecomer-note = A latecomer makes up the turns that they have missed, at the end of this round.
latecomer-own-phone = They will play on this device. To use their own, they open the table { $code } there and ask to join.
latecomer-question = { $name } would like to join, and will catch up.
leave-somebody = Somebody is leaving
leave-game = Leave the game
leave-who = Who is leaving?
leave-question = Is { $name } leaving for good?
leave-note = What they have won so far stays. Their turns are skipped, nobody plays on for them, and they cannot come back into this game.
leave-confirm = Leave for good
seat-has-left = left
you-have-left = You have left this game.
order-change = Change the order
order-note = Nobody gains or loses a turn: whoever has played in this round waits for the next.
call-off = Call the game off
call-off-question = Call the game off?
call-off-note = It ends where it stands and shows its standings. Nobody wins, and it stays out of the stats.
call-off-contest = It ends where it stands, and uses up your try.
lobby-draw-lots = Draw the order by lot
lobby-drawn = This order was drawn by lot.
