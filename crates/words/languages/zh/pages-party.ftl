### A Mid-Autumn party, and the list of what to hand out.

party-title = 中秋博饼会
party-needs-server = 博饼会需要一台服务器来连接客人的手机和大屏幕：请在电脑上运行 { $command }。
party-offer = 多桌同博，一块大屏幕，还有决赛
party-offer-link = 办一场多桌博饼会
setup-other-bobing = 想玩六颗骰子、有奖品、最多十二人的，请选中秋博饼

## Setting it up.

party-setup-note = 每桌各博一整套奖品，然后各桌状元参加决赛，争夺王中王。
party-setup-tables = 桌数，每桌最多十二人
party-setup-dice-note = 每桌开始之前都可以单独更改。
party-setup-final-prize = 决赛的奖品
party-setup-prizes-note = 各桌的奖品是什么、有多少份，在“自定规则”里填写。
party-setup-open = 开办博饼会
party-screen-dice = 屏幕骰子
party-real-dice = 真骰子

## What everybody sees.

party-is-closed = 博饼会已结束
party-unsaved = 博饼会没有保存。{ $why }
party-tables = 各桌
party-prizes = 奖品
party-prizes-left = 剩余奖品
party-table-guests =
    { $count ->
        [0] 还没有客人
       *[other] { $count } 位客人
    }
party-table-under-way = 进行中
party-table-finished = 已结束
party-table-deleted = 已删除
party-no-top-hand = 还没出状元
party-champion = 状元
party-winner = 王中王
party-open-table = 打开
party-open-table-named = 打开{ $title }

## A guest.

party-which-table = 你坐哪桌
party-any-table = 给我安排一桌
party-join = 加入博饼会
party-other-table = 坐在别的桌？
party-move = 换桌
party-go-to-table = 过去
party-back = 回博饼会
party-onward = 过去

## The host. $title is that of a table or a heat.

party-hosting = 主办
party-start-tables =
    { $count ->
        [0] 一桌要有两位客人才能开始
        [1] 让准备好的那桌开博
       *[other] 让 { $count } 桌开博
    }
party-start-table = 开博
party-add-table = 加一桌
party-dice-of = { $title }的骰子
party-gone-home = 标为已回家
party-has-gone-home = { $name } 回家了
party-gone-home-from = { $title }谁回家了？
party-gone-home-note = 奖品照样归本人，但这桌改派其余人中奖品最多的晋级。如果这桌还在等这位客人掷，请打开这桌，把座位转交出去。
party-begin-final = 开始决赛
party-begin-heats = 开始预赛
party-begin = 请各桌状元入座
party-final-note =
    { $count ->
        [1] 只有一位状元，不用掷就获胜。
       *[other] 这 { $count } 位状元同桌再博，哪一轮博出状元，就在那一轮结束。
    }
party-heats-note = 这 { $count } 位状元分 { $heats } 组预赛，各组胜者进入决赛。
party-early-note = 还有 { $count } 桌没博完。每桌派目前领先的人参加，还没开始的不派人；这些桌可以接着博奖品。
party-here = 每一掷都在这台设备上输入
party-here-note = 否则由各位状元自己输入。
party-call-off-final = 中止决赛
party-call-off-heats = 中止预赛
party-call-off-note = 已掷的不再算数，你可以请各桌状元重新入座。各桌的奖品不变。
party-close = 结束博饼会
party-close-note = 各桌会一起关闭，奖品清单也会消失，请先打印或保存。对局仍留在历史里。

## The list of what to hand out.

handout-link = 奖品发放清单
handout-short-link = 奖品
handout-print = 打印
handout-csv = 存为 CSV
handout-back = 返回
handout-no-prize = 无
handout-left-over = 剩余
