### A game's luck and errors. $exact is false where a chance is an estimate.

## The whole game. $names is a list of one or more of the game's $players.

summary-nothing = 还没开始玩。
summary-luck-only = 这个游戏全凭运气，不用做选择。
summary-played-best =
    { $players ->
        [2] { $names } 玩得更好。
       *[other] { $names } 玩得最好。
    }
summary-played-alike = 大家玩得一样好。
summary-best-dice =
    { $players ->
        [2] { $names } 手气更好。
       *[other] { $names } 手气最好。
    }
summary-even-dice = 大家手气差不多。
summary-unseen = 有些回合没记骰子，没法比较各位玩家。
summary-alone =
    { $gave ->
        [true] 手气带来 { $luck }，失误丢了 { $errors } 分。
       *[false] 手气拖累 { $luck }，失误丢了 { $errors } 分。
    }
summary-alone-perfect =
    { $gave ->
        [true] 手气带来 { $luck }，全程没有失误。
       *[false] 手气拖累 { $luck }，全程没有失误。
    }
summary-alone-unseen = 没有记骰子，分不清运气和失误。
summary-alone-partly-seen = 这只算了记下骰子的回合。
review-note-cards = “期望”是最佳走法的平均得分，“运气”是骰子在此之上带来的分，“失误”是选择不当丢掉的分。
review-note-duel = 对决按胜局计：0.10 就是一局里 10% 的胜率。“期望”是非平局局数的一半，加上对方失误送出的部分。
review-note-bobing = “期望”是这些掷骰的平均得分，其余都是运气。
review-note-mooncake = “期望”是按剩余奖品算，这些掷骰平均能博到的份数，其余都是运气。
review-note-unfinished = 这局还没结束，只包括已经玩过的部分。
review-note-unseen = { $name } 有 { $turns } 个回合只记了分数、没记骰子，分不清运气和失误。两者合计 { $sum }，都算作运气。

## How the chances moved. $turn is one of the three turning-at messages.

story-partly-estimated = { $title }（部分为估计）
story-of-total = 达到 { $total } 分的概率：
story-of-match = { $name } 赢得比赛的概率：
story-of-win = { $name } 的胜率：
turning-at-turn = { $player } 的第 { $number } 回合
turning-at-round = { $player } 的第 { $number } 轮
turning-at-game = 第 { $number } 局
turning-total =
    { $exact ->
        [true] 转折点：{ $turn }，达到 { $total } 分的概率从 { $before } 变成了 { $after }。
       *[false] 转折点：{ $turn }，达到 { $total } 分的估计概率从 { $before } 变成了 { $after }。
    }
turning-win =
    { $exact ->
        [true] 转折点：{ $turn }，{ $name } 的胜率从 { $before } 变成了 { $after }。
       *[false] 转折点：{ $turn }，{ $name } 的估计胜率从 { $before } 变成了 { $after }。
    }

## One player. $sign is + or -.

account-luck-only = { $score } = 期望 { $expected } { $sign } 运气 { $luck }
account-with-errors = { $score } = 期望 { $expected } { $sign } 运气 { $luck } - 失误 { $errors }
account-stand-in-turn = 电脑替 { $name } 玩了 { $count } 个回合，也算在这里。
account-stand-in-round = 电脑替 { $name } 掷了 { $count } 轮，也算在这里。
account-stand-in-game = 电脑替 { $name } 玩了 { $count } 局，也算在这里。
grade-flawless = 完美
grade-excellent = 出色
grade-good = 不错
grade-fair = 一般
grade-learning = 还在学
grade-brief = { $grade }，{ $best }/{ $decisions } 步最佳
grade-line = { $grade }：{ $decisions } 次决定中有 { $best } 次是最佳走法。

## One step. $luck is one of the three luck messages.

turn-title-turn = 回合
turn-title-round = 轮
turn-title-game = 局
turn-numbered-turn = 第{ $number }回合
turn-numbered-round = 第{ $number }轮
turn-numbered-game = 第{ $number }局
step-title-turn = 第 { $number } 回合
step-title-round = 第 { $number } 轮
step-title-game = 第 { $number } 局
step-stand-in = 由电脑代玩。
step-brief-roll = 掷出 { $dice }
step-rolled = 掷出 { $dice }：{ $luck }。
step-rolled-total = 掷出 { $dice }（共 { $total } 点）：{ $luck }。
step-rolled-rank = 掷出 { $dice }（{ $rank }）：{ $luck }。
step-kept-and-rolled = 保留 { $kept }，掷成 { $dice }：{ $luck }。
step-entry = 在{ $title }记了 { $points } 分，没记骰子：{ $luck }。
luck-average = 正好是平均水平
luck-amount =
    { $rose ->
        [true] 比平均多 { $amount }
       *[false] 比平均少 { $amount }
    }
luck-chance =
    { $rose ->
        [true] 胜率上升 { $chance }
       *[false] 胜率下降 { $chance }
    }
step-chose =
    { $rerolls ->
        [0] { $verdict }，骰子是 { $dice }。
       *[other] { $verdict }，骰子是 { $dice }，还能重掷 { $rerolls } 次。
    }
step-answered = { $verdict }，当时是 { $own } 点对 { $other } 点。
step-answered-reroll = { $verdict }，当时是 { $own } 点，对方要重掷。
verdict-forced = 唯一走法
verdict-best = 最佳走法
verdict-good = 走得不错
verdict-gamble = 值得一搏
verdict-inaccuracy = 小失误
verdict-mistake = 失误
verdict-blunder = 大失误
gamble-total =
    { $exact ->
        [true] { $doing }，平均能多得 { $cost }，但达到 { $total } 分的概率只有 { $other }，这一步则是 { $own }。
       *[false] { $doing }，平均能多得 { $cost }，但达到 { $total } 分的概率估计只有 { $other }，这一步则是 { $own }。
    }
gamble-win =
    { $exact ->
        [true] { $doing }，平均能多得 { $cost }，但胜率只有 { $other }，这一步则是 { $own }。
       *[false] { $doing }，平均能多得 { $cost }，但胜率估计只有 { $other }，这一步则是 { $own }。
    }
