### A Mid-Autumn party: several tables of mooncake, and a final among their champions.

party-table = Table { $number }
party-heat = Heat { $number }
party-final = Final

## How the party stands.

party-gathering =
    { $guests ->
        [0] Waiting for the first guest.
        [one] One guest is here.
       *[other] { $guests } guests are here.
    }
party-tables-playing =
    { $count ->
        [0] Every table with guests has its champion.
        [one] One table has yet to finish.
       *[other] { $count } tables have yet to finish.
    }
party-heats-playing =
    { $count ->
        [0] Every heat has its winner.
        [one] One heat has yet to finish.
       *[other] { $count } heats have yet to finish.
    }
party-final-playing = The final ends with the first round that has a top hand.
party-won = { $name } is the champion of champions!
party-not-won = The final has ended without a winner.
party-heat-has-begun = This table's champion plays in heat { $number }.
party-final-has-begun = The final has begun.

## Why somebody is a table's champion: a label under their name.

party-merit-top-hand = top hand
party-merit-most-prizes = most prizes
party-merit-lot = most prizes, by lot
party-merit-sent = sent on earlier

## $table is the title of a table or a heat.

party-other-champion = { $table } sent { $sent } on, but its champion is now { $name }.
party-late-champion = { $table } sent nobody on, but its champion is now { $name }.

## Refusals.

party-not-found = there is no party with that code
party-not-the-host = only the host of the party can do that
party-not-mooncake = a party plays mooncake
party-bad-final-prize = the prize of the final can have { $most } characters at most, and no control character
party-table-count = a party has from 1 to { $most } tables
party-too-many-tables = parties can have { $most } tables in all on this server, unless its host opens them
party-stale = the party has moved on, so look again
party-no-such-table = the party has no table { $number }
party-no-free-seat = every table is full or has finished, so ask the host to add one
party-name-taken = somebody at table { $number } is called { $name } already; if that is not you, add an initial
party-already-playing = you are playing at table { $number } already
party-unfinished =
    { $count ->
        [one] one table has not finished
       *[other] { $count } tables have not finished
    }
party-no-champions = no table has a champion yet
party-no-table-ready = no table is waiting with two guests or more
party-champions-are-seated = the champions have been seated already
party-no-final-yet = the champions have not been seated yet
party-table-is-needed = this table belongs to a party, and closes with it

## The list of what to hand out.

handout-title = Prizes to hand out
handout-unfinished = Play has not ended, so this list may still change.
handout-nothing = nothing
handout-left = Left over
handout-final-prize = Champion of champions
# $rank is a rank's title, and $prize is what the host has called its prize.
handout-share = { $count } × { $rank }
handout-named-share = { $count } × { $prize } ({ $rank })
handout-many-games = { $file } holds { $count } games: import it, and name one of them
handout-not-mooncake = only mooncake has prizes to hand out
handout-how-to-print = To print this list: dicecup handout { $id }. Add --csv for a spreadsheet.
screen-key-handout = prizes to hand out
screen-key-game-handout = at the end: list the prizes to hand out
