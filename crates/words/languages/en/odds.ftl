### Each game's odds, and bots playing each other.

odds-note-cards = Exact, for a player who plays for the most points.
odds-note-duel = Exact, with both players making the best choice.
odds-note-bobing = Exact. The game has no choices.
odds-note-mooncake = Exact, over the { $ways } ways that six dice can fall.
odds-cards = { $game }, played for the most points. The odds are exact.
odds-duel = Duel. With best play each game is exactly even, a tie counting half.
odds-bobing = Bo Bing is luck alone. Each player wins { $win } of games, and { $tie } are tied.
odds-mooncake = { $game } is luck alone. Six dice can fall in { $ways } ways.
odds-middle = Mean { $mean }, standard deviation { $deviation }, median { $median }.
odds-upper-earned = The upper bonus is earned in { $chance } of games.
odds-five-alike = Bonuses for further Yahtzees add { $points } on average.
odds-five-alike-yatzy = Bonuses for further Yatzys add { $points } on average.

## Headings and cells.

odds-mean = Mean
odds-median = Median
odds-deviation = Deviation
odds-chance = Chance
odds-at-least = At least
odds-up-to = up to { $high }
odds-or-more = { $low } or more
odds-final-score = Final score
odds-upper-bonus = Upper bonus
odds-boxes = The boxes
odds-box = Box
odds-zero = Zero
odds-ends-as-zero = Ends as zero
odds-game = Game
odds-tie = Tie
odds-ties = Ties
odds-four-dice = Four dice
odds-four-dice-total = Total of four dice
odds-when-to-reroll = When to reroll, answering first
odds-other-has = The other player has
odds-reroll-up-to = Reroll up to
odds-second-shows = Player 2 shows
odds-first-rerolls = Player 1 rerolls up to
odds-tied-games = Tied games
odds-one-throw = One throw
odds-pays = Pays
odds-throw-pays = A throw pays
odds-rank = Rank
odds-throw = Throw
odds-throws = Throws
odds-ways = Ways
odds-prizes = Prizes
odds-no-prizes = none

## A simulation.

simulation-heading =
    { $games ->
        [one] { $game }: { $games } game with --seed { $seed }.
       *[other] { $game }: { $games } games with --seed { $seed }.
    }
simulation-bot = Bot
simulation-mean = Mean score
simulation-wins = Wins
simulation-interval = 95% interval
simulation-too-few = too few games
simulation-fairness = Seats rotate, and each bot gets the same dice. A shared win counts in part.
