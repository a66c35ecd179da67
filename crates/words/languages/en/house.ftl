### House rules. Keys and values such as rolls=4 are typed, and stay English in every language.

## What rules are called.

house-title = { $game } (house rules)
# $name is what the players call their rules.
house-title-named = { $game } ({ $name })
preset-title-kniffel = Kniffel
preset-title-yacht = Yacht
preset-title-yacht-dice = Yacht Dice
preset-title-forced-yatzy = Forced Yatzy
preset-summary-kniffel = the German card, with no joker
preset-summary-yacht = the old game: 12 boxes and no bonus
preset-summary-yacht-dice = 12 boxes, an upper bonus and no joker
preset-summary-forced-yatzy = the boxes from the top down, with the bonus at 42

## The form.

rule-group-turn = A turn
rule-group-bonuses = Bonuses
rule-group-boxes = What the boxes pay
rule-group-hands = What fits a box
rule-group-prize-names = What the prizes are
rule-group-prize-counts = How many prizes
rule-group-customs = Customs
rule-group-name = Name
rule-label-rolls = Rolls in a turn
rule-label-order = Order of the boxes
rule-label-upper-target = Upper sum for the bonus
rule-label-upper-bonus = Upper bonus
rule-label-joker = Joker
rule-label-five-alike-bonus = Bonus for a further five alike
rule-label-straights = Straights
rule-label-five-alike-is-full-house = Five alike is a full house
rule-label-four-alike-is-two-pairs = Four alike is two pairs
rule-label-rounds = Round limit
rule-label-flower-takes-duitang = 444411 also takes the duitang left
rule-label-latest-top-hand-counts = The latest top hand counts
rule-label-sijin-wins-fours = A sijin also wins for its 4s
rule-label-filipino = Two triples are a duitang
house-prizes-label = { $rank } prizes
house-name-label = Name of these rules
rule-word-true = yes
rule-word-false = no
rule-word-order-free = any order
rule-word-order-top-down = from the top down
rule-word-joker-forced = forced
rule-word-joker-free = free
rule-word-joker-none = none
rule-word-rounds-off = none
rule-word-runs = any run of four or five
rule-word-fixed = 1-5 and 2-6
rule-word-sum = the sum of all dice
rule-word-matching = the matching dice
rule-word-off = not on the card
house-sum-plus = the sum of all dice + { $more }
house-matching-plus = the matching dice + { $more }
house-points =
    { $points ->
        [0] none
        [one] { $points } point
       *[other] { $points } points
    }
house-a-number =
    { $is_rounds ->
        [true] a number of rounds
       *[false] fixed points
    }
house-usually = Usually { $usual }.
house-difference = { $rule }: { $value } (usually { $usual })
house-kniffel-bonus = Bonus for a further Kniffel
house-kniffel-editions = Editions differ on a further five alike. Choose what your pad says.
house-average = Best play averages { $points } points.
house-stats-rules = Rules

## Refusals.

house-no-value = '{ $text }' is not a rule: write KEY=VALUE, as in rolls=4
house-no-rules = { $game } has no house rules
house-unknown-key = { $game } has no rule '{ $text }': the nearest is { $nearest }
house-other-games-key = { $key } is a rule of { $owner }, not of { $game }
house-wrong-value = { $key } cannot be '{ $text }': it takes { $values }
house-near-value = { $key } cannot be '{ $text }': it takes { $values }; the nearest is { $nearest }
# The last item of a list of the values that a rule takes.
house-added-value = a sum such as sum+50
house-twice = { $key } is given twice, as { $first } and as { $second }: keep one
house-needs-box = { $key } needs the { $category } box, which is off: give { $category } a payout, or set { $key }=false
house-name-long = { $key } can have at most { $longest } characters
house-name-control = { $key } cannot hold a control character
house-other-game = these are rules for { $found }, not for { $wanted }
house-two-starts = { $preset } has its own rules: change them with --rule, or give --rules after { $game }
house-no-such-rules = '{ $file }' is neither a file nor a preset: the nearest preset is { $nearest }
house-in-file = { $file }: { $fault }
house-file-large = a file of rules can be at most { $most } kB
house-file-line = line { $line }: { $fault }
house-file-not-a-rule = line { $line }: '{ $text }' is not a rule: write KEY = VALUE, and start a comment with #
house-file-not-a-game = line { $line }: '{ $text }' is not a game
house-out-of-order = this card is filled from the top down: { $category } is next
house-filled-too-soon = this card is filled from the top down, so { $filled } cannot be filled while { $open } is open
house-yatzy-open = the yatzy box cannot hold a score while it is open
house-too-many-rerolls =
    { $most ->
        [0] by these rules a turn has no rerolls
        [one] by these rules a turn has at most one reroll left, not { $given }
       *[other] by these rules a turn has at most { $most } rerolls left, not { $given }
    }

## In a game. $title is that of the box for five alike: Yahtzee or Yatzy.

house-five-alike-bonus = { $title } bonus
house-five-alike-holds = { $title } holds { $points }.
house-five-alike-scored = { $title } holds a score.
house-no-upper-bonus = there is no upper bonus

## The rulebook. $hand is one of the rulebook-hand messages.

rulebook-heading-house = House rules
rulebook-rolling =
    { $rerolls ->
        [0] Roll five dice once; there is no reroll.
        [1] Roll five dice, then reroll any of them once.
        [2] Roll five dice, then reroll any of them up to twice; a die kept once may be rerolled later.
       *[other] Roll five dice, then reroll any of them up to { $rerolls } times; a die kept once may be rerolled later.
    }
rulebook-filling =
    { $top_down ->
        [true] Then fill the first open box of the card, with zero if the dice do not fit.
       *[false] Then fill one open box, with zero if the dice do not fit.
    }
rulebook-turns = After { $turns } turns each, the highest total wins, and equal totals share their place.
rulebook-no-upper = There is none: the upper boxes, ones to sixes, count only for their points.
rulebook-house-upper = Reach { $target } in the upper boxes, ones to sixes, and you get { $bonus } more.
rulebook-bonus-only = It is scored like any other roll, with no joker. If the { $title } box already holds more than 0, it also earns a bonus of { $bonus }.
rulebook-house-joker =
    { $bonus ->
        [0] Five alike, rolled when the Yahtzee box is already filled, is a joker. It earns no bonus.
       *[other] Five alike, rolled when the Yahtzee box is already filled, is a joker. If that box holds more than 0, it also earns a bonus of { $bonus }, wherever it is scored.
    }
# These four are for a card on which a joker does not pay in just the full house and the straights.
house-joker-forced = Forced joker: it must go in its own upper box if that is open. If not, it goes in any open lower box. Only if the lower section is full too, it is a zero in another upper box.
house-joker-lower = Its upper box is filled, so it goes in any open lower box.
house-joker-anywhere = It may go in any open box.
house-joker-pays = Once its own upper box is filled, it also scores as { $boxes }.
rulebook-hand-one-pair = two alike
rulebook-hand-two-pairs =
    { $wider ->
        [true] two pairs or four alike
       *[false] two different pairs
    }
rulebook-hand-three-of-a-kind = three alike
rulebook-hand-four-of-a-kind = four alike
rulebook-hand-full-house =
    { $wider ->
        [true] three and two, or five
       *[false] three and two alike
    }
rulebook-hand-yahtzee = five alike
rulebook-hand-yatzy = five alike
rulebook-pays-sum =
    { $more ->
        [0] { $hand }: all five dice
       *[other] { $hand }: all five + { $more }
    }
rulebook-pays-matching =
    { $more ->
        [0] { $hand }: those dice
       *[other] { $hand }: those dice + { $more }
    }

## The form, in the full screen.

screen-rules-usual = the usual
screen-house = House rules
screen-house-do-keep = Keep these rules for next time
screen-house-do-forget = Forget these kept rules
screen-house-do-save = Save as a file
screen-house-do-open = Open a file
screen-house-do-reset = Back to the usual rules
screen-house-note-keep = Set-up will offer them by their name.
screen-house-note-forget = Set-up will no longer offer them. Saved games keep their rules.
screen-house-note-save = Anyone can open the file in dicecup, in a terminal or a browser.
screen-house-note-open = Its rules take the place of these.
screen-house-note-reset = Rules that you have kept stay kept.
screen-house-number = Type a number from { $least } to { $most }.
screen-house-added = Type the points to add to the dice, from 0 to { $most }.
screen-house-text = Type a name, or leave it empty.
screen-house-ask-name = What are these rules called? They replace any kept rules of that name.
screen-house-needs-name = rules need a name to be kept
screen-house-ask-file = Type the file's name or path.
screen-house-file-exists = there is such a file already: choose another name
screen-house-saved = Saved as { $file }
screen-house-five-alike = Further Kniffel
