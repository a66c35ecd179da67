### People who come and go, and what a game's end and its deletion mean for them.

## Refusals, each shown as a sentence.

table-creator-is-here = 桌主离开还不到一分钟
table-removed = 你已被移出这一桌：可以请桌主让你回来
table-no-such-name = 这一桌没有叫 { $name } 的人
app-old-seat-link = 这个链接已经用过，或者那位玩家已经离桌

## Saved games.

saved-being-played =
    { $count ->
        [1] { $names } 正在 { $code } 桌玩这一局。
       *[other] { $names } 正在 { $code } 桌一起玩这一局。
    }
command-deleted-in-play = 第 { $id } 局还没结束。{ $playing }如果服务器还开着，再走一步就会重新保存。
record-games-title =
    { $is_duel ->
        [true] 场数
       *[false] 局数
    }
record-matches = { $matches } 场，{ $wins } 胜，{ $ties } 平

## Undo at the end of a game, in the full screen.

reopening-question = 重新打开已结束的这一局？
reopening-costs =
    { $has_proof ->
        [true] 这局会失去骰子的公平证明，也不再计入最后走的那位玩家的最好成绩。其他人不受影响。
       *[false] 再次结束之前，这局不计入最后走的那位玩家的最好成绩。其他人不受影响。
    }
screen-reopen-no = 保持结束
screen-reopen-yes = 重新打开

## The coach and the review.

settled-goal-remote = 目标还有可能达到，但概率小得算不出来。
scene-to-beat = 要超过的总分是 { $total }。
