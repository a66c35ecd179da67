### A Mid-Autumn party, and the list of what to hand out.

party-title = Bo Bing party
party-needs-server = A party needs a server for its guests' phones and its big screen: run { $command } on a computer.
party-offer = Several tables, one big screen and a final
party-offer-link = Host a party of several tables
setup-other-bobing = For six dice, prizes and up to twelve players, play mooncake Bo Bing

## Setting it up.

party-setup-note = Each table plays mooncake Bo Bing for all the prizes. The tables' champions then play a final.
party-setup-tables = Tables, of up to twelve guests each
party-setup-dice-note = You can change this for each table until it starts.
party-setup-final-prize = The prize of the final
party-setup-prizes-note = Name the tables' prizes, and say how many there are, in the house rules.
party-setup-open = Open the party
party-screen-dice = On-screen dice
party-real-dice = Real dice

## What everybody sees.

party-is-closed = The party has been closed
party-unsaved = The party is not being saved. { $why }
party-tables = Tables
party-prizes = Prizes
party-prizes-left = Prizes left
party-table-guests =
    { $count ->
        [0] no guests yet
        [one] 1 guest
       *[other] { $count } guests
    }
party-table-under-way = under way
party-table-finished = finished
party-table-deleted = deleted
party-no-top-hand = No top hand yet
party-champion = Champion
party-winner = Champion of champions
party-open-table = Open
party-open-table-named = Open { $title }

## A guest.

party-which-table = Your table
party-any-table = Give me a table
party-join = Join the party
party-other-table = Sitting somewhere else?
party-move = Change tables
party-go-to-table = Go there
party-back = To the party
party-onward = Go there

## The host. $title is that of a table or a heat.

party-hosting = Hosting
party-start-tables =
    { $count ->
        [0] A table needs two guests to start
        [one] Start the table that is ready
       *[other] Start { $count } tables
    }
party-start-table = Start
party-add-table = Add a table
party-dice-of = The dice of { $title }
party-gone-home = Gone home
party-has-gone-home = { $name } has gone home
party-gone-home-from = Who has gone home from { $title }?
party-gone-home-note = They keep their prizes, but the table sends on whoever else has the most. If the table is still waiting for their throw, open it to hand their seat over.
party-begin-final = Begin the final
party-begin-heats = Begin the heats
party-begin = Seat the champions
party-final-note =
    { $count ->
        [one] There is only one champion, who wins without a throw.
       *[other] These { $count } champions play until a round has a top hand.
    }
party-heats-note = These { $count } champions play in { $heats } heats, whose winners meet in the final.
party-early-note =
    { $count ->
        [one] One table has not finished. It sends whoever leads now, or nobody if it has not begun, and can play on for its prizes.
       *[other] { $count } tables have not finished. Each sends whoever leads now, or nobody if it has not begun, and can play on for its prizes.
    }
party-here = Enter every throw on this device
party-here-note = Otherwise each champion enters their own.
party-call-off-final = Call off the final
party-call-off-heats = Call off the heats
party-call-off-note = Its throws will no longer count, and you can seat the champions afresh. The tables keep their prizes.
party-close = Close the party
party-close-note = Its tables close too, and its list of prizes goes, so print or save that first. The games stay in the history.

## The list of what to hand out.

handout-link = Prizes to hand out
handout-short-link = Prizes
handout-print = Print
handout-csv = Save as CSV
handout-back = Back
handout-no-prize = nothing
handout-left-over = Left over
