### Why something is refused: one line, with no capital or full stop.
### $game is the word that is typed, such as mooncake. So are $category and $choices in English;
### in any other language a box comes as its title.

## Moves.

refused-game-over = 这局已经结束了
refused-roll-due = 要先掷骰子
refused-choice-due = 要先做选择才能再掷
refused-out-of-place = 现在不能走这一步
refused-dice-count = 这一掷应是 { $expected } 颗骰子，不是 { $found } 颗
refused-not-rolled =
    { $showing ->
        [0] 骰子里没有 { $face }
        [1] 只有一颗骰子是 { $face }
       *[other] 只有 { $showing } 颗骰子是 { $face }
    }
refused-kept-all = 五颗都保留就没得掷了：请填一格
refused-no-rerolls = 不能再掷了：请填一格
refused-no-such-box = 这个游戏没有{ $category }格
refused-box-filled = { $category }已经填过了
refused-joker-upper = { $category }还空着，百搭必须填在那里
refused-joker-lower = 下区还有空格，百搭必须填在下区
refused-entry =
    { $bonus ->
        [true] 现在怎么掷都不可能在{ $category }得 { $points } 分外加奖励
       *[false] 现在怎么掷都不可能在{ $category }得 { $points } 分
    }

## Typed text.

refused-face = “{ $text }”不是骰子的点数：点数是 1 至 6
refused-too-many-dice = { $count } 颗骰子太多了
refused-unknown-move = “{ $text }”不是走法：请选 { $choices }
refused-unknown-box = “{ $text }”不是格子名：请选{ $choices }
refused-unknown-game = “{ $text }”不是游戏名：请选 { $choices }
refused-unknown-duel-game = “{ $text }”不是对决里的游戏：请选 { $choices }
refused-unknown-joker = “{ $text }”不是百搭规则：请选 { $choices }
refused-ambiguous = “{ $text }”可能是指{ $choices }
refused-incomplete-roll = roll 后面要写掷出的点数，如：roll 1 2 3 4 6
refused-incomplete-keep = keep 后面要写点数，如：keep 6 6（或：keep none）
refused-incomplete-score = score 后面要写格子，如：score 葫芦
refused-incomplete-write = write 后面要写格子和分数，如：write 四点 12

## Setting up a game.

refused-seats = { $game }要 { $most } 个人玩，不是 { $seats } 个
refused-seats-bobing = 双骰博饼要 2 个人玩，不是 { $seats } 个：六颗骰子、有奖品、最多 12 人的是中秋博饼（mooncake）
refused-seats-range = { $game }要 { $fewest } 至 { $most } 个人玩，不是 { $seats } 个
refused-same-name = 有两位玩家都叫 { $name }：名字不能相同，也不能只差大小写
refused-no-joker = 只有 yahtzee 有百搭规则，{ $game } 没有
refused-no-filipino = 只有 mooncake 有菲律宾规则，{ $game } 没有
refused-name-empty = 名字不能为空
refused-name-long = 名字最多 { $longest } 个字符
refused-name-control = 名字不能含控制字符
refused-name-colon = 名字不能含冒号
refused-name-hash = 名字不能以 # 开头
refused-name-invisible = 名字里至少要有一个看得见的字符
refused-name-looks-like = 这个名字和 { $name } 只差看不见的字符

## Questions for the coach.

refused-subtotal = 已填的上区格凑不出 { $upper } 分的小计
refused-yahtzee-open = 快艇格还空着，不可能已有 50 分
refused-puzzle-dice = 一掷是五颗骰子，不是 { $count } 颗
refused-puzzle-rerolls = 一回合剩下的重掷次数是 0、1 或 2，不是 { $count }
refused-puzzle-full = 没有空格，也就没有可走的了
refused-puzzle-total = 四颗骰子的总点数是 4 至 24，不是 { $total }
refused-puzzle-unreadable = “{ $text }”不是题目
refused-luck-only = 这个游戏全凭运气，没有需要建议的选择
refused-no-choice = 现在不用做选择
refused-out-of-turn = 这些计分表不可能同时出现：大家轮流玩，前一位有 { $earlier } 个空格，后一位就该有 { $possible } 个，不是 { $later } 个
refused-cancelled = 计算已取消
refused-memory = 这最多要用 { $needed } MB 内存，而上限是 { $limit } MB：多填几格再问吧

## Saved games.

refused-no-home = 没有可保存对局的主目录；请设置 DICECUP_HOME
refused-folder = 无法使用数据文件夹 { $folder }：{ $cause }
refused-disk-full = 磁盘已满
refused-write = 磁盘拒绝写入：超出了配额或限制，或者出了故障
refused-read-only = 文件夹是只读的，或者其中的数据库打不开
refused-damaged = 数据库已损坏，未做改动（{ $cause }）
refused-newer = 数据库来自更新版本的 dicecup（格式 { $format }），未做改动
refused-conflict = 这局在另一个窗口里有了变动
refused-no-game = 没有第 { $id } 局
refused-no-player = 没有叫 { $name } 的玩家
refused-bots-name = { $name } 是电脑玩家的名字
refused-stopping = dicecup 正在退出
refused-same-table = { $first } 和 { $second } 同场玩过，不能合并成一位玩家
