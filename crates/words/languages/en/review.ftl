### A game's luck and errors. $exact is false where a chance is an estimate.

## The whole game. $names is a list of one or more of the game's $players.

summary-nothing = Nothing has been played yet.
summary-luck-only = This game is luck alone: it has no choices.
summary-played-best =
    { $players ->
        [2] { $names } played better.
       *[other] { $names } played best.
    }
summary-played-alike = The play was equally good.
summary-best-dice =
    { $players ->
        [2] { $names } had the better dice.
       *[other] { $names } had the best dice.
    }
summary-even-dice = The dice were even.
summary-unseen = Some turns have no dice on record, so the players cannot be compared.
summary-alone =
    { $gave ->
        [true] The dice gave { $luck }, and the choices cost { $errors }.
       *[false] The dice took { $luck }, and the choices cost { $errors }.
    }
summary-alone-perfect =
    { $gave ->
        [true] The dice gave { $luck }, and the play was perfect.
       *[false] The dice took { $luck }, and the play was perfect.
    }
summary-alone-unseen = No dice are on record, so luck and errors cannot be told apart.
summary-alone-partly-seen = That is only in the turns with dice on record.
review-note-cards = Expected is what best play scores on average. Luck is what the dice added to that, and errors are what the choices gave away.
review-note-duel = A duel is counted in wins: 0.10 is 10% of win chance in one game. Expected is half of the games that were not tied, and what the other player's errors gave away.
review-note-bobing = Expected is what the throws pay on average. The rest is luck.
review-note-mooncake = Expected is what the throws win on average, given the prizes left. The rest is luck.
review-note-unfinished = The game is not over, so this covers only what has been played.
review-note-unseen =
    { $turns ->
        [one] { $name } has { $turns } turn with a score and no dice, where luck and errors cannot be told apart. Their sum, { $sum }, is counted as luck.
       *[other] { $name } has { $turns } turns with a score and no dice, where luck and errors cannot be told apart. Their sum, { $sum }, is counted as luck.
    }

## How the chances moved. $turn is one of the three turning-at messages.

story-partly-estimated = { $title } (partly an estimate)
story-of-total = The chance of { $total }:
story-of-match = { $name }'s chance of the match:
story-of-win = { $name }'s win chance:
turning-at-turn = { $player }'s turn { $number }
turning-at-round = { $player }'s round { $number }
turning-at-game = game { $number }
turning-total =
    { $exact ->
        [true] The turning point was { $turn }, which took the chance of { $total } from { $before } to { $after }.
       *[false] The turning point was { $turn }, which took the estimated chance of { $total } from { $before } to { $after }.
    }
turning-win =
    { $exact ->
        [true] The turning point was { $turn }, which took { $name }'s win chance from { $before } to { $after }.
       *[false] The turning point was { $turn }, which took { $name }'s estimated win chance from { $before } to { $after }.
    }

## One player. $sign is + or -.

account-luck-only = { $score } = { $expected } expected { $sign } { $luck } luck
account-with-errors = { $score } = { $expected } expected { $sign } { $luck } luck - { $errors } errors
account-stand-in-turn =
    { $count ->
        [one] A bot stood in for { $name } in { $count } turn, and its play is counted here.
       *[other] A bot stood in for { $name } in { $count } turns, and its play is counted here.
    }
account-stand-in-round =
    { $count ->
        [one] A bot stood in for { $name } in { $count } round, and its throws are counted here.
       *[other] A bot stood in for { $name } in { $count } rounds, and its throws are counted here.
    }
account-stand-in-game =
    { $count ->
        [one] A bot stood in for { $name } in { $count } game, and its play is counted here.
       *[other] A bot stood in for { $name } in { $count } games, and its play is counted here.
    }
grade-flawless = Flawless
grade-excellent = Excellent
grade-good = Good
grade-fair = Fair
grade-learning = Learning
grade-brief = { $grade }, { $best } of { $decisions } best
grade-line =
    { $decisions ->
        [one] { $grade }: the best move in { $best } of { $decisions } decision.
       *[other] { $grade }: the best move in { $best } of { $decisions } decisions.
    }

## One step. $luck is one of the three luck messages.

turn-title-turn = Turn
turn-title-round = Round
turn-title-game = Game
# At the end of a chart's axis.
turn-numbered-turn = turn { $number }
turn-numbered-round = round { $number }
turn-numbered-game = game { $number }
step-title-turn = Turn { $number }
step-title-round = Round { $number }
step-title-game = Game { $number }
step-stand-in = Played by a bot standing in.
step-brief-roll = roll { $dice }
step-rolled = Rolled { $dice }: { $luck }.
step-rolled-total = Rolled { $dice } (total { $total }): { $luck }.
step-rolled-rank = Rolled { $dice } ({ $rank }): { $luck }.
step-kept-and-rolled = Kept { $kept } and got { $dice }: { $luck }.
step-entry = Wrote { $points } in { $title }, with no dice on record: { $luck }.
luck-average = just average
luck-amount =
    { $rose ->
        [true] { $amount } above average
       *[false] { $amount } below average
    }
luck-chance =
    { $rose ->
        [true] the win chance rose by { $chance }
       *[false] the win chance fell by { $chance }
    }
# $verdict is one of the verdict messages.
step-chose =
    { $rerolls ->
        [0] { $verdict } with { $dice }.
        [one] { $verdict } with { $dice } and { $rerolls } reroll left.
       *[other] { $verdict } with { $dice } and { $rerolls } rerolls left.
    }
step-answered = { $verdict } with { $own } against { $other }.
step-answered-reroll = { $verdict } with { $own } against a reroll.
verdict-forced = The only move
verdict-best = Best move
verdict-good = Good move
verdict-gamble = Sound gamble
verdict-inaccuracy = Inaccuracy
verdict-mistake = Mistake
verdict-blunder = Blunder
gamble-total =
    { $exact ->
        [true] { $doing } was worth { $cost } more, but this move made the chance of { $total } { $own }, against { $other }.
       *[false] { $doing } was worth { $cost } more, but this move made the estimated chance of { $total } { $own }, against { $other }.
    }
gamble-win =
    { $exact ->
        [true] { $doing } was worth { $cost } more, but this move made the win chance { $own }, against { $other }.
       *[false] { $doing } was worth { $cost } more, but this move made the estimated win chance { $own }, against { $other }.
    }
