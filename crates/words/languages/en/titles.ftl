### What things are called.

game-title-duel = Duel
game-title-yahtzee = Yahtzee
game-title-yatzy = Yatzy
game-title-bobing = Bo Bing
game-title-mooncake = Mooncake
# Where a game is chosen, so that nobody takes one Bo Bing for the other.
game-label-bobing = Two-dice Bo Bing
game-label-mooncake = Mooncake Bo Bing
game-summary-duel = three quick games for two, first to five wins
game-summary-yahtzee = five dice, 13 boxes, one to eight players
game-summary-yatzy = the Scandinavian card: 15 boxes, with pairs
game-summary-bobing = two players, two dice, three rounds
game-summary-mooncake = traditional Bo Bing: six dice, 63 prizes
variant-free-joker = { $game } (free joker)
variant-no-joker = { $game } (no joker)
variant-filipino = { $game } (Filipino)

## How dice come to a table. $has_card is true in Yahtzee and Yatzy.

dice-mode-title-rolled = On screen
dice-mode-title-final = Real: final dice
dice-mode-title-real =
    { $has_card ->
        [true] Real: every roll
       *[false] Real dice
    }
dice-mode-note-rolled = dicecup rolls, from a key that every device adds to. You can check it afterwards.
dice-mode-note-final = Throw your own. Tap in the dice that a turn ends with, or just write the score. The review then cannot tell luck from errors.
dice-mode-note-real =
    { $has_card ->
        [true] Throw your own and tap in every roll, so that the review can tell luck from errors.
       *[false] Throw your own, and tap in what fell.
    }

## Bots.

bot-title-beginner = Beginner
bot-title-casual = Casual
bot-title-expert = Expert
bot-title-champion = Champion
bot-summary-beginner = takes the points on offer, and overlooks things
bot-summary-casual = plays by rules of thumb, like most people
bot-summary-expert = always makes the move worth the most points
bot-summary-champion = plays to win: gambles when behind, and not when ahead
# Somebody who gave no name. This and a bot's title are shown as players' names, so they have no colon.
player-unnamed = Player { $number }

## The boxes of a card.

box-title-ones = Ones
box-title-twos = Twos
box-title-threes = Threes
box-title-fours = Fours
box-title-fives = Fives
box-title-sixes = Sixes
box-title-one-pair = One pair
box-title-two-pairs = Two pairs
box-title-three-of-a-kind = Three of a kind
box-title-four-of-a-kind = Four of a kind
box-title-full-house = Full house
box-title-small-straight = Small straight
box-title-large-straight = Large straight
box-title-yahtzee = Yahtzee
box-title-yatzy = Yatzy
box-title-chance = Chance

## The duel's games.

duel-title-one-die = One Die
duel-title-four-dice = Four Dice
duel-title-four-dice-with-reroll = Four Dice with Reroll

## Mooncake's ranks, the throws that have them, and the hands of the top rank.

rank-title-zhuangyuan = Zhuangyuan
rank-title-duitang = Duitang
rank-title-sanhong = Sanhong
rank-title-sijin = Sijin
rank-title-erju = Erju
rank-title-yixiu = Yixiu
rank-title-nothing = Nothing
rank-throw-zhuangyuan = four 4s, or five alike
rank-throw-duitang =
    { $filipino ->
        [true] 1-2-3-4-5-6, two triples
       *[false] 1-2-3-4-5-6
    }
rank-throw-sanhong = three 4s
rank-throw-sijin = four alike, not 4s
rank-throw-erju = two 4s
rank-throw-yixiu = one 4
rank-throw-nothing = anything else
top-hand-four-fours = four 4s with { $rest } left over
top-hand-five-alike = five alike with { $rest } left over
top-hand-five-fours = five 4s with { $rest } left over
top-hand-six-alike = six { $face }s
top-hand-golden-flower = four 4s and two 1s
