### The daily game and challenges: solo games on the same dice as other people's.

## Before the game.

daily-title = 每日一局，{ $date }
daily-about = 每天一局快艇骰子，大家的骰子都一样。
daily-is-past = 那天已经过了，这局不计入连续天数。
daily-left-yesterday = 昨天那局还没玩完。从历史里接着玩，仍然计入连续天数。
challenge-title = { $name } 的挑战
challenge-about =
    { $help ->
        [true] { $name } 借助辅助，在{ $game }中得了 { $score } 分。用同样的骰子来比一比吧。
       *[false] { $name } 在{ $game }中得了 { $score } 分。用同样的骰子来比一比吧。
    }
challenge-is-daily = 这些正是 { $date } 每日一局的骰子，所以这局也算你的每日一局。
contest-what-counts = 成绩以你第一次无辅助的尝试为准。看了提示、听了陪练或撤销了掷骰，就只算练习。
contest-call-off-costs = 中止也算用掉了这次机会：之后再玩这些骰子只算练习。
contest-no-secret = 骰子并不保密，谁都能事先算出来，所以全凭自觉。
contest-untried = { $name } 还没玩过。
contest-playing = { $name } 还没玩完。
contest-played = { $name } 得了 { $score } 分。
contest-called-off = { $name } 中止了这局。
daily-streak = 已连续 { $days } 天。

## After it. The four labels stand above figures, side by side.

daily-scored = { $name } 得了 { $score } 分。
challenge-won = { $name } 以 { $score } 比 { $other } 赢了 { $rival }！
challenge-tied = { $name } 和 { $rival } 都得了 { $score } 分。
challenge-lost = { $rival } 以 { $other } 比 { $score } 挡住了 { $name } 的挑战。
contest-score = 得分
contest-errors = 失误
contest-expert = 高手
contest-streak = 连续
contest-explained = 和最佳走法相比，你因失误丢了 { $errors } 分。高手从不失误，也不能预知骰子，用这些骰子得了 { $expert } 分。
contest-counts = 这次计入成绩。
contest-counts-late = 这次计入成绩，但因为是过了当天才开始的，不计入连续天数。
contest-other-counts = 这次只算练习：计入成绩的那次得了 { $score } 分。
contest-used-up = 计入成绩的那次已中止，再玩这些骰子都只算练习。
contest-had-help = 这次用了辅助，只算练习。你第一次无辅助的尝试会计入成绩。
contest-earlier-counts = 这次只算练习：计入成绩的是之前那次，它还没玩完。
contest-side-by-side = 逐回合对比

## Lines to send to friends.

daily-share-title = dicecup 每日一局 { $date }
daily-share-score = 得分 { $score }，失误 { $errors }
daily-share-try = 第 { $number } 次尝试。
daily-share-help = 用了辅助。
daily-share-late = 事后补玩。
daily-squares = 一个方块是一回合。绿色表示失误丢分不到 1 分，黄色不到 3 分，红色则更多。
challenge-text = { $name } 在{ $game }中得了 { $score } 分。用同样的骰子，你能超过吗？

## Refusals.

daily-no-date = “{ $text }”不是 2026-12-25 这样的日期
daily-to-come = 世界各地都还没到 { $date }，那天的每日一局还不能玩
daily-is-settled = 已结束的每日一局不能重新打开
contest-is-used-up = 已中止的尝试不能重新打开
contest-is-fixed = 每日一局和挑战要一个人玩，骰子和规则都是定好的
challenge-no-card = 只有快艇骰子或北欧快艇的对局能发起挑战
challenge-not-over = 这局结束后才能发起挑战
challenge-no-dice = 这局不能发起挑战，因为 dicecup 无法重现它的骰子：用的是真骰子或预设点数，或者没有公平证明
challenge-not-seated = { $name } 没有参加那一局
challenge-no-code = 这不是挑战：挑战链接的末尾是一长串以 dcx 开头的代码
challenge-too-long = 太长了，挑战链接最多 { $most } 个字符
challenge-cut-off = 挑战链接不完整：请整条复制，或请对方再发一次
challenge-mangled = 挑战链接在途中被改动了：请重新复制，或请对方再发一次
challenge-newer = 这个挑战需要更新版本的 dicecup

## In a terminal. The commands, and the word again, stay English.

contest-home-daily = 要玩今天的每日一局，请输入：daily
contest-playing-as = 当前玩家是 { $name }。要换人，请加上：--player 名字
contest-share-these = 分享内容：
contest-again = 输入 again 用这些骰子再玩一次，或按回车退出：
contest-make-challenge = 用这些骰子挑战朋友：dicecup challenge { $id }
contest-how-to-accept = 朋友可以运行这条命令，或在浏览器里把它粘贴到 dicecup 的“挑战”页：
contest-menu-daily = 每日一局
contest-menu-challenge = 挑战
contest-who-plays = 谁来玩？
contest-who-plays-note = 尝试次数和连续天数按名字分开算。
contest-paste = 粘贴你收到的链接或命令。
contest-tutor-is-on = 陪练开着，这次会因此只算练习。开局后可按 t 关掉。
contest-copy-how = 按住 Shift 拖选即可复制，带上换行也没关系。
