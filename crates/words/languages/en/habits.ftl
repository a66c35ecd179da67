### Habits: kinds of error that a player can learn to avoid.

habit-stopping-early = Stopping with rolls left
habit-rolling-on = Rolling on from a good hand
habit-spending-chance = Spending Chance too soon
habit-hoarding-chance = Saving Chance too long
habit-neglecting-the-bonus = Neglecting the upper bonus
habit-short-upper-box = Filling an upper box short
habit-cheap-lower-box = Selling a lower box cheaply
habit-overlooking-a-hand = Overlooking a hand
habit-wrong-zero = Taking the zero in the wrong box
habit-chasing-a-straight = Chasing a long-shot straight
habit-ignoring-a-straight = Breaking up a likely straight
habit-holding-two-pairs = Holding on to two pairs
habit-wrong-face = Collecting the wrong number
habit-keeping-too-many = Keeping too many dice
habit-keeping-too-few = Throwing back useful dice
habit-timid-stay = Staying on too little
habit-rash-reroll = Rerolling a good total
habit-unsorted = Other errors

## Each habit's lesson. It must hold under any house rules, so the figures are left to its examples.

lesson-stopping-early = A roll that you leave unused is gone, and the dice that you keep are safe while you roll the others. Before you fill a box with a roll left, look for a die that the score does not need, and roll it. Settle only when every die is at work, or when the hand is too good to risk.
lesson-rolling-on = Rolling again is free only for the dice that your hand does not need. When all five are at work, a reroll trades a sure score for a hope. Ask what you would write if the roll failed. If that is much less, and the box in front of you is hard to fill, take it now.
lesson-spending-chance = Chance takes any dice, so it is your insurance against a bad turn, and you need that most when few boxes are left. Do not spend it on a low total, or on dice that have a box of their own. A poor turn usually belongs in Ones or Twos, where little is lost.
lesson-hoarding-chance = Chance is insurance, and insurance is there to be used. When high dice fit nothing, they lose little in Chance, and a great deal in a box that you could have filled well later. Spend Chance before you spoil a high upper box or give up a good lower one.
lesson-neglecting-the-bonus = The upper bonus is paid all at once, so the dice that earn it look poorer than they are. With three or more of a number, look at its upper box first, even when a lower box pays more today. Each extra die there makes up for a poor turn in another upper box.
lesson-short-upper-box = One or two dice in an upper box look better than nothing, but that box could have held three or four, and any bonus slips away with them. The higher the number, the more it hurts. When a turn fails, give up the box that has the least left to offer, even if you must write less in it.
lesson-cheap-lower-box = Each box can be filled only once, so its price is what it would have brought you later. A lower box that adds up dice is wasted on low ones, and an easy box is a safety net for a later turn. Compare the score with what you usually get there, and not with zero.
lesson-overlooking-a-hand = Read the whole card before you write. Dice that you collected for one box often make something better by accident, such as a full house or a straight. Those hands do not come when you want them, so take them when they come.
lesson-wrong-zero = A zero costs whatever the box would have brought you later: its score, times your chance of making it. So give up a box that is small, such as Ones, or one that you will probably miss anyway. Keep the boxes that you can expect to fill, and those that a bonus depends on. A point or two in a small box is often the cheapest way out.
lesson-chasing-a-straight = A straight pays nothing until it is whole. An inside straight, with a gap in it, can be filled by only one number, and a short run needs several. Count the numbers that would help, and ask what you would write if none came. A pair is often the better start, because it leads to several boxes and seldom to a zero. Early in a game, a good pair can even beat four in a row.
lesson-ignoring-a-straight = Straights are hard to make to order, so a good start on one is worth more than it looks. A run that can grow at both ends is the best start, and a low pair, or a pair whose upper box is filled, is a poor reason to break it up. Sort the dice in your head before you reach for the pair.
lesson-holding-two-pairs = Two pairs look close to a full house, but they leave you only one die to roll, and most of its faces do nothing. The better pair alone leaves three dice, and can still become a full house, as well as three, four or five alike. Keep both only when the card has little use for those.
lesson-wrong-face = The number that you have most of is not always the one to collect, and nor is the highest. Look at the card first. A number whose upper box is open has somewhere to go when the turn falls short, and between two such numbers the higher one usually pays more.
lesson-keeping-too-many = Every die that you keep is one that cannot become what you need. A spare high die beside your set feels safe, but it lowers your chance of the next one alike. Name the box that you are playing for, keep only the dice that serve it, and roll all the rest.
lesson-keeping-too-few = A die that already does a job is hard to get back. Before you throw one in, check whether it belongs to a run, makes a second pair that the card can use, or is high enough to help a box that adds up all five dice.
lesson-timid-stay = Only the higher total wins, so a total that will probably lose is worth nothing, however good it looks. Do not judge by the total that the other player has now: if they are behind, they will reroll. Compare yours with what they will end on, and reroll when it is below the average of four dice or already beaten.
lesson-rash-reroll = A reroll throws all four dice, and is as likely to fall below the average as above it. When your total is ahead and better than that average, a reroll can only give the lead away. If the other player is rerolling, forget the total that they had.

## The examples of a lesson. $tempting and $best are moves, such as "keep 6 6".

example-points = It is tempting to { $tempting }, with { $lower } points to come on average. It is better to { $best }, with { $higher }.
example-duel = It is tempting to { $tempting }, for a win chance of { $lower }. It is better to { $best }, for { $higher }.
example-none = These rules leave no room for this habit, so there is no example.
example-heading = Example { $number }, in { $game }

## Stats.

record-skill = Skill
record-habits = Habits
record-rivals = Opponents
# $cost is such as "4.1 points a game".
record-habit = { $habit }: { $cost }
record-rival =
    { $ties ->
        [0] { $wins } won and { $losses } lost against { $name }
       *[other] { $wins } won, { $losses } lost and { $ties } tied against { $name }
    }
skill-below = { $skill } of 100, below the { $above } bot ({ $above_skill })
skill-level = { $skill } of 100, level with the { $bot } bot
skill-between = { $skill } of 100, between the { $below } ({ $below_skill }) and { $above } ({ $above_skill }) bots
skill-house = the bots' figures are for the usual rules
record-counting =
    { $games ->
        [one] The errors of { $games } older game are still to be sorted. Until then, habits and skill go by the other games.
       *[other] The errors of { $games } older games are still to be sorted. Until then, habits and skill go by the other games.
    }

## Practice.

puzzle-returning = one that you solved before
puzzle-drill = a drill

## Line mode and the command line.

line-habits-how = To work on a habit, find its name with "dicecup lesson", then run "dicecup practice --habit NAME".
line-habits-name = Name
line-habits-title = Habit
line-drill-help = Type drill to list the habits, or drill and a name for the lesson and the drills of one.
line-practice-all-time = In all your practice, you have got { $right } of { $answered } right.
command-no-such-habit = { $game } has no habit called { $habit }
command-counting = To sort them all now, run "dicecup stats --sort-all".

## The full screen.

screen-habits = Habits
screen-habits-of = { $name } at { $game }: habits
screen-habits-choose = Drill a habit
screen-habits-none = No errors to sort.
screen-habits-costliest = Costliest habit: { $habit }
screen-habits-no-rivals = No opponents yet.
screen-lesson = Lesson
