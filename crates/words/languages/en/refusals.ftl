### Why something is refused: one line, with no capital or full stop.
### In English $game, $category and $choices are the words that are typed, such as mooncake.
### In any other language a game or a box comes as its title.

## Moves.

refused-game-over = the game is over
refused-roll-due = the dice must be rolled first
refused-choice-due = a choice must be made before the next roll
refused-out-of-place = that move does not belong at this point of the game
refused-dice-count =
    { $expected ->
        [one] this roll needs { $expected } die, not { $found }
       *[other] this roll needs { $expected } dice, not { $found }
    }
refused-not-rolled =
    { $showing ->
        [0] there is no { $face } among the dice
        [1] only one of the dice shows { $face }
       *[other] only { $showing } of the dice show { $face }
    }
refused-kept-all = keeping all five dice leaves nothing to roll: score a box instead
refused-no-rerolls = no rolls are left: score a box
refused-no-such-box = this game has no { $category } box
refused-box-filled = { $category } is already filled
refused-joker-upper = this joker must go in { $category }, which is still open
refused-joker-lower = this joker must go in a lower box while one is open
refused-entry =
    { $bonus ->
        [true] no roll scores { $points } in { $category } with a bonus here
       *[false] no roll scores { $points } in { $category } here
    }

## Typed text.

refused-face = '{ $text }' is not a face of a die: faces are 1 to 6
refused-too-many-dice = { $count } dice are too many
refused-unknown-move = '{ $text }' is not a move: choose { $choices }
refused-unknown-box = '{ $text }' is not a box: choose { $choices }
refused-unknown-game = '{ $text }' is not a game: choose { $choices }
refused-unknown-duel-game = '{ $text }' is not a game of the duel: choose { $choices }
refused-unknown-joker = '{ $text }' is not a joker rule: choose { $choices }
refused-ambiguous = '{ $text }' could mean { $choices }
refused-incomplete-roll = roll needs the faces that fell, as in: roll 1 2 3 4 6
refused-incomplete-keep = keep needs faces, as in: keep 6 6 (or: keep none)
refused-incomplete-score = score needs a box, as in: score full house
refused-incomplete-write = write needs a box and its score, as in: write fours 12

## Setting up a game.

refused-seats = { $game } is for { $most } players, not { $seats }
refused-seats-bobing = bobing is for 2 players, not { $seats }: the Bo Bing with six dice and prizes, for up to 12, is mooncake
refused-seats-range = { $game } is for { $fewest } to { $most } players, not { $seats }
refused-same-name = two players are called { $name }: names must differ by more than case
refused-no-joker = only yahtzee has a joker rule; { $game } has none
refused-no-filipino = only mooncake has Filipino rules; { $game } has none
refused-name-empty = a name cannot be empty
refused-name-long = a name can have at most { $longest } characters
refused-name-control = a name cannot hold a control character
refused-name-colon = a name cannot hold a colon
refused-name-hash = a name cannot start with #
refused-name-invisible = a name needs a character that can be seen
refused-name-looks-like = this name differs from { $name } only by invisible characters

## Questions for the coach.

refused-subtotal = the filled upper boxes cannot make a subtotal of { $upper }
refused-yahtzee-open = the yahtzee box cannot hold 50 while it is open
refused-puzzle-dice = a roll has five dice, not { $count }
refused-puzzle-rerolls = a turn has 0, 1 or 2 rerolls left, not { $count }
refused-puzzle-full = no box is open, so there is no move to make
refused-puzzle-total = four dice total 4 to 24, not { $total }
refused-puzzle-unreadable = '{ $text }' is not a puzzle
refused-luck-only = this game is luck alone: it has no choices to advise on
refused-no-choice = there is no choice to make just now
refused-out-of-turn =
    { $earlier ->
        [one] these cards cannot occur together: players take turns, so after a player with { $earlier } open box comes one with { $possible }, not { $later }
       *[other] these cards cannot occur together: players take turns, so after a player with { $earlier } open boxes comes one with { $possible }, not { $later }
    }
refused-cancelled = the calculation was cancelled
refused-memory = this needs up to { $needed } MB of memory, and the limit is { $limit } MB: ask again when more boxes are filled

## Saved games.

refused-no-home = there is no home folder to save games in; set DICECUP_HOME
refused-folder = cannot use the data folder { $folder }: { $cause }
refused-disk-full = the disk is full
refused-write = the disk refused a write: it is over a quota or limit, or failing
refused-read-only = the folder is read-only, or its database cannot be opened
refused-damaged = the database is damaged, and was left as it is ({ $cause })
refused-newer = the database is from a newer dicecup (format { $format }), and was left as it is
refused-conflict = the game has changed in another window
refused-no-game = there is no game { $id }
refused-no-player = there is no player called { $name }
refused-bots-name = { $name } is a bot's name
refused-stopping = dicecup is stopping
refused-same-table = { $first } and { $second } have played in the same game, so they cannot become one player
