## Correcting an entry of real dice.

correct-an-entry = 更正记录
correct-a-throw = 更正一掷
correct-cell = 更正 { $name } 的{ $box }，现在是 { $points }
correct-throw-of = 更正 { $name } 掷的 { $dice }
correct-which = 哪一条记错了？
correct-nothing = 还没有任何记录。
correct-not-yours = 那个回合是电脑玩的，不能更正。
correct-title = 更正 { $name } 的记录
correct-now = { $title }：{ $text }
correct-box = 正确的格子
correct-score = 正确的分数
correct-by-dice = 改为输入骰子
correct-by-score = 改为选择分数
correct-pass = 这一掷作废
correct-save = 保存更正
corrections-made = 已更正 { $count } 次
tray-redo = 重做
tray-pass = 下一掷作废
tray-pass-note = 这一掷作废，比如骰子跳出了碗

## Latecomers, leavers, the order of play, and calling a game off.

latecomer-add = 添加晚到的人
latecomer-offer = 加入这局
latecomer-name = 名字
latecomer-ask = 申请加入
latecomer-note = 晚到的人会在本轮结束时补上错过的回合。
latecomer-own-phone = 这位玩家会在这台设备上玩。想用自己的设备，就在上面打开 { $code } 桌并申请加入。
latecomer-question = { $name } 想加入，会补上错过的回合。
leave-somebody = 有人要走
leave-game = 退出这局
leave-who = 谁要走？
leave-question = { $name } 不再回来了吗？
leave-note = 已有的成绩会保留。之后的回合直接跳过，没有人代玩，也不能再回到这局。
leave-confirm = 确定退出
seat-has-left = 已退出
you-have-left = 你已退出这局。
order-change = 调整顺序
order-note = 谁都不会多玩或少玩：本轮玩过的人等下一轮。
call-off = 中止这局
call-off-question = 中止这局？
call-off-note = 这局就此结束，并显示当前排名。不分胜负，也不计入统计。
call-off-contest = 这局就此结束，你的这次机会也会用掉。
lobby-draw-lots = 抽签决定顺序
lobby-drawn = 这个顺序是抽签决定的。
