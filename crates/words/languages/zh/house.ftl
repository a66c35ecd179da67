### House rules. Keys and values such as rolls=4 are typed, and stay English in every language.

## What rules are called.

house-title = { $game }（自定规则）
house-title-named = { $game }（{ $name }）
preset-title-kniffel = Kniffel
preset-title-yacht = Yacht
preset-title-yacht-dice = Yacht Dice
preset-title-forced-yatzy = 顺序北欧快艇
preset-summary-kniffel = 德国玩法，没有百搭
preset-summary-yacht = 老式玩法：12 格，没有奖励
preset-summary-yacht-dice = 12 格，有上区奖励，没有百搭
preset-summary-forced-yatzy = 从上往下依次填，满 42 分得奖励

## The form.

rule-group-turn = 回合
rule-group-bonuses = 奖励
rule-group-boxes = 各格怎么计分
rule-group-hands = 怎样算凑成
rule-group-prize-names = 奖品是什么
rule-group-prize-counts = 奖品有多少
rule-group-customs = 习俗
rule-group-name = 名称
rule-label-rolls = 每回合掷几次
rule-label-order = 填格顺序
rule-label-upper-target = 得奖励所需的上区分数
rule-label-upper-bonus = 上区奖励
rule-label-joker = 百搭
rule-label-five-alike-bonus = 再出五颗相同的奖励
rule-label-straights = 顺子
rule-label-five-alike-is-full-house = 五颗相同算葫芦
rule-label-four-alike-is-two-pairs = 四颗相同算两对
rule-label-rounds = 轮数上限
rule-label-flower-takes-duitang = 插金花兼得剩下的对堂
rule-label-latest-top-hand-counts = 状元以最后一把为准
rule-label-sijin-wins-fours = 四进可带一秀、二举
rule-label-filipino = 两组三同算对堂
house-prizes-label = { $rank }份数
house-name-label = 这套规则的名称
rule-word-true = 是
rule-word-false = 否
rule-word-order-free = 任意顺序
rule-word-order-top-down = 从上往下
rule-word-joker-forced = 强制
rule-word-joker-free = 自由
rule-word-joker-none = 无
rule-word-rounds-off = 不限
rule-word-runs = 任意四连或五连
rule-word-fixed = 1-5 和 2-6
rule-word-sum = 全部点数之和
rule-word-matching = 相同骰子之和
rule-word-off = 不设此格
house-sum-plus = 全部点数之和 + { $more }
house-matching-plus = 相同骰子之和 + { $more }
house-points =
    { $points ->
        [0] 无
       *[other] { $points } 分
    }
house-a-number =
    { $is_rounds ->
        [true] 指定轮数
       *[false] 固定分数
    }
house-usually = 标准：{ $usual }。
house-difference = { $rule }：{ $value }（标准：{ $usual }）
house-kniffel-bonus = 再出 Kniffel 的奖励
house-kniffel-editions = 再出五颗相同怎么算，各版本不一样。照你的计分本来选。
house-average = 最佳走法平均得 { $points } 分。
house-stats-rules = 规则

## Refusals.

house-no-value = “{ $text }”不是规则：请写成“键=值”，如 rolls=4
house-no-rules = { $game }不能自定规则
house-unknown-key = { $game }没有“{ $text }”这条规则：最接近的是 { $nearest }
house-other-games-key = { $key } 是{ $owner }的规则，不是{ $game }的
house-wrong-value = { $key } 不能是“{ $text }”：可以是 { $values }
house-near-value = { $key } 不能是“{ $text }”：可以是 { $values }；最接近的是 { $nearest }
house-added-value = 像 sum+50 这样的加式
house-twice = { $key } 写了两次，分别是 { $first } 和 { $second }：请只留一个
house-needs-box = { $key } 要用到 { $category } 格，但没有设这一格：请给 { $category } 设定分数，或设 { $key }=false
house-name-long = { $key } 最多 { $longest } 个字符
house-name-control = { $key } 不能含控制字符
house-other-game = 这是{ $found }的规则，不是{ $wanted }的
house-two-starts = { $preset } 自带规则：请用 --rule 修改，或在 { $game } 后面加 --rules
house-no-such-rules = “{ $file }”既不是文件也不是预设玩法：最接近的预设是 { $nearest }
house-in-file = { $file }：{ $fault }
house-file-large = 规则文件最大 { $most } kB
house-file-line = 第 { $line } 行：{ $fault }
house-file-not-a-rule = 第 { $line } 行：“{ $text }”不是规则：请写成“键 = 值”，注释以 # 开头
house-file-not-a-game = 第 { $line } 行：“{ $text }”不是游戏名
house-out-of-order = 这张表要从上往下填：下一格是{ $category }
house-filled-too-soon = 这张表要从上往下填，{ $open }还空着，不能先填{ $filled }
house-yatzy-open = 快艇格还空着，不可能已有分数
house-too-many-rerolls =
    { $most ->
        [0] 按这套规则不能重掷
       *[other] 按这套规则，一回合最多还能重掷 { $most } 次，不是 { $given } 次
    }

## In a game. $title is that of the box for five alike: Yahtzee or Yatzy.

house-five-alike-bonus = { $title }奖励
house-five-alike-holds = { $title }已记 { $points } 分。
house-five-alike-scored = { $title }已得分。
house-no-upper-bonus = 没有上区奖励

## The rulebook. $hand is one of the rulebook-hand messages.

rulebook-heading-house = 自定规则
rulebook-rolling =
    { $rerolls ->
        [0] 五颗骰子只掷一次，不能重掷。
        [1] 先掷五颗骰子，再任选几颗重掷一次。
        [2] 先掷五颗骰子，再任选几颗重掷，最多两次；留过的骰子之后也可以重掷。
       *[other] 先掷五颗骰子，再任选几颗重掷，最多 { $rerolls } 次；留过的骰子之后也可以重掷。
    }
rulebook-filling =
    { $top_down ->
        [true] 然后填计分表最上面的空格，骰子不符合就记零分。
       *[false] 然后选一个空格来填，骰子不符合就记零分。
    }
rulebook-turns = 每人玩 { $turns } 回合，总分最高者获胜，同分则并列。
rulebook-no-upper = 没有奖励：上区的一点到六点只算各自的分数。
rulebook-house-upper = 上区的一点到六点合计满 { $target } 分，另加 { $bonus } 分。
rulebook-bonus-only = 照常计分，不算百搭。如果{ $title }格已有分数（不是 0），另得 { $bonus } 分奖励。
rulebook-house-joker =
    { $bonus ->
        [0] 快艇格填过之后再掷出五颗相同，就是百搭，但没有奖励。
       *[other] 快艇格填过之后再掷出五颗相同，就是百搭。如果快艇格不是 0 分，不管这次填在哪里，都另得 { $bonus } 分奖励。
    }
house-joker-forced = 强制百搭：对应的上区格空着，就必须填在那里。否则填下区任一空格。只有下区也填满了，才在上区别的格记零分。
house-joker-lower = 对应的上区格已填，可以填下区任一空格。
house-joker-anywhere = 可以填任一空格。
house-joker-pays = 对应的上区格填过以后，它也能当作{ $boxes }得分。
rulebook-hand-one-pair = 两颗相同
rulebook-hand-two-pairs =
    { $wider ->
        [true] 两对或四颗相同
       *[false] 两个不同的对子
    }
rulebook-hand-three-of-a-kind = 三颗相同
rulebook-hand-four-of-a-kind = 四颗相同
rulebook-hand-full-house =
    { $wider ->
        [true] 三带二或五颗相同
       *[false] 三颗相同加一对
    }
rulebook-hand-yahtzee = 五颗相同
rulebook-hand-yatzy = 五颗相同
rulebook-pays-sum =
    { $more ->
        [0] { $hand }：五颗之和
       *[other] { $hand }：五颗之和 + { $more }
    }
rulebook-pays-matching =
    { $more ->
        [0] { $hand }：这几颗之和
       *[other] { $hand }：这几颗之和 + { $more }
    }

## The form, in the full screen.

screen-rules-usual = 标准
screen-house = 自定规则
screen-house-do-keep = 记住这套规则，下次再用
screen-house-do-forget = 不再记住这套规则
screen-house-do-save = 存为文件
screen-house-do-open = 打开文件
screen-house-do-reset = 恢复标准规则
screen-house-note-keep = 以后开局时可以按名称选用。
screen-house-note-forget = 开局时不再列出。已保存的对局规则不变。
screen-house-note-save = 谁都可以用 dicecup 打开这个文件，终端和浏览器都行。
screen-house-note-open = 文件里的规则会替换现在这套。
screen-house-note-reset = 已记住的规则仍会留着。
screen-house-number = 输入 { $least } 至 { $most } 之间的数。
screen-house-added = 输入在点数之外加的分，0 至 { $most }。
screen-house-text = 输入名称，也可以留空。
screen-house-ask-name = 这套规则叫什么？已记住的同名规则会被替换。
screen-house-needs-name = 规则要有名称才能记住
screen-house-ask-file = 输入文件名或路径。
screen-house-file-exists = 已有同名文件：请换个名字
screen-house-saved = 已存为 { $file }
screen-house-five-alike = 再出 Kniffel
