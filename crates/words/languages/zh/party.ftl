### A Mid-Autumn party: several tables of mooncake, and a final among their champions.

party-table = { $number } 号桌
party-heat = 预赛第 { $number } 组
party-final = 决赛

## How the party stands.

party-gathering =
    { $guests ->
        [0] 在等第一位客人。
       *[other] 已经来了 { $guests } 位客人。
    }
party-tables-playing =
    { $count ->
        [0] 已入座各桌的状元都出来了。
       *[other] 还有 { $count } 桌没博完。
    }
party-heats-playing =
    { $count ->
        [0] 每组预赛都决出了胜者。
       *[other] 还有 { $count } 组预赛没博完。
    }
party-final-playing = 哪一轮有人博到状元，决赛就在那一轮结束。
party-won = { $name } 是王中王！
party-not-won = 决赛结束，没有决出胜者。
party-heat-has-begun = 本桌状元参加预赛第 { $number } 组。
party-final-has-begun = 决赛开始了。

## Why somebody is a table's champion: a label under their name.

party-merit-top-hand = 博到状元
party-merit-most-prizes = 奖品最多
party-merit-lot = 奖品最多，抽签选出
party-merit-sent = 此前已晋级

## $table is the title of a table or a heat.

party-other-champion = { $table }派出的是 { $sent }，但现在的状元是 { $name }。
party-late-champion = { $table }没有派人，但现在的状元是 { $name }。

## Refusals.

party-not-found = 没有这个号码的博饼会
party-not-the-host = 只有博饼会的主办人能这样做
party-not-mooncake = 博饼会只玩中秋博饼
party-bad-final-prize = 决赛奖品最多 { $most } 个字符，且不能含控制字符
party-table-count = 一场博饼会可以有 1 至 { $most } 桌
party-too-many-tables = 除非由房主来开，这台服务器上的博饼会合计最多 { $most } 桌
party-stale = 博饼会有了新进展，请再看一下
party-no-such-table = 博饼会没有 { $number } 号桌
party-no-free-seat = 每桌都坐满了或博完了，请主办人加一桌吧
party-name-taken = { $number } 号桌已经有人叫 { $name }；如果不是你，请加个字区分
party-already-playing = 你已经在 { $number } 号桌了
party-unfinished = 还有 { $count } 桌没博完
party-no-champions = 还没有哪一桌出状元
party-no-table-ready = 没有坐够两位客人、等着开始的桌
party-champions-are-seated = 各桌状元已经入座了
party-no-final-yet = 各桌状元还没入座
party-table-is-needed = 这一桌属于博饼会，会随博饼会一起关闭

## The list of what to hand out.

handout-title = 奖品发放清单
handout-unfinished = 还没博完，清单可能还会变。
handout-nothing = 无
handout-left = 剩余
handout-final-prize = 王中王
handout-share = { $count } × { $rank }
handout-named-share = { $count } × { $prize }（{ $rank }）
handout-many-games = { $file } 里有 { $count } 局：请先导入，再指定其中一局
handout-not-mooncake = 只有中秋博饼有奖品可发
handout-how-to-print = 打印这份清单：dicecup handout { $id }。加上 --csv 可得到电子表格。
screen-key-handout = 发奖清单
screen-key-game-handout = 结束后：列出要发的奖品
