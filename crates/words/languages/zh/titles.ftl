### What things are called.

game-title-duel = 对决
game-title-yahtzee = 快艇骰子
game-title-yatzy = 北欧快艇
game-title-bobing = 双骰博饼
game-title-mooncake = 中秋博饼
game-label-bobing = 双骰博饼
game-label-mooncake = 中秋博饼
game-summary-duel = 两人玩三种小游戏，先赢五局者胜
game-summary-yahtzee = 五颗骰子，13 格，一到八人
game-summary-yatzy = 北欧玩法：15 格，对子也算分
game-summary-bobing = 两个人，两颗骰子，三轮
game-summary-mooncake = 传统博饼：六颗骰子，63 份奖品
variant-free-joker = { $game }（自由百搭）
variant-no-joker = { $game }（无百搭）
variant-filipino = { $game }（菲律宾）

## How dice come to a table. $has_card is true in Yahtzee and Yatzy.

dice-mode-title-rolled = 屏幕骰子
dice-mode-title-final = 真骰子：只记结果
dice-mode-title-real =
    { $has_card ->
        [true] 真骰子：每掷都记
       *[false] 真骰子
    }
dice-mode-note-rolled = 由 dicecup 来掷，密钥由每台设备共同生成，事后可以核验。
dice-mode-note-final = 自己掷。点入每回合最后的骰子，或者只记分数。这样分不清运气和失误。
dice-mode-note-real =
    { $has_card ->
        [true] 自己掷，每一掷都点进来，复盘时就能分清运气和失误。
       *[false] 自己掷，再把掷出的点数点进来。
    }

## Bots.

bot-title-beginner = 新手
bot-title-casual = 业余
bot-title-expert = 高手
bot-title-champion = 冠军
bot-summary-beginner = 有分就拿，常常看漏
bot-summary-casual = 跟大多数人一样，凭经验玩
bot-summary-expert = 每一步都选平均得分最高的
bot-summary-champion = 只为取胜：落后就搏，领先就稳
player-unnamed = 玩家{ $number }

## The boxes of a card.

box-title-ones = 一点
    .also = 1点, 一點
box-title-twos = 二点
    .also = 2点, 两点, 二點
box-title-threes = 三点
    .also = 3点, 三點
box-title-fours = 四点
    .also = 4点, 四點
box-title-fives = 五点
    .also = 5点, 五點
box-title-sixes = 六点
    .also = 6点, 六點
box-title-one-pair = 一对
    .also = 对子, 一對
box-title-two-pairs = 两对
    .also = 两对子, 兩對
box-title-three-of-a-kind = 三条
    .also = 三同, 三骰同花, 三條
box-title-four-of-a-kind = 四条
    .also = 四同, 四骰同花, 四條
box-title-full-house = 葫芦
    .also = 葫蘆
box-title-small-straight = 小顺
    .also = 小顺子, 小順
box-title-large-straight = 大顺
    .also = 大顺子, 大順
box-title-yahtzee = 快艇
    .also = 五条, 五同
box-title-yatzy = 快艇
    .also = 五条, 五同
box-title-chance = 机会
    .also = 全选, 機會

## The duel's games.

duel-title-one-die = 单骰
duel-title-four-dice = 四骰
duel-title-four-dice-with-reroll = 四骰可重掷

## Mooncake's ranks, the throws that have them, and the hands of the top rank.

rank-title-zhuangyuan = 状元
rank-title-duitang = 对堂
rank-title-sanhong = 三红
rank-title-sijin = 四进
rank-title-erju = 二举
rank-title-yixiu = 一秀
rank-title-nothing = 没中
rank-throw-zhuangyuan = 四个 4，或五颗相同
rank-throw-duitang =
    { $filipino ->
        [true] 1-2-3-4-5-6、两组三同
       *[false] 1-2-3-4-5-6
    }
rank-throw-sanhong = 三个 4
rank-throw-sijin = 四颗相同，4 除外
rank-throw-erju = 两个 4
rank-throw-yixiu = 一个 4
rank-throw-nothing = 其他点数
top-hand-four-fours = 四红带 { $rest }
top-hand-five-alike = 五子带 { $rest }
top-hand-five-fours = 五红带 { $rest }
top-hand-six-alike = 六个 { $face }
top-hand-golden-flower = 状元插金花
