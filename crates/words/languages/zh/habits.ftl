### Habits: kinds of error that a player can learn to avoid.

habit-stopping-early = 还能掷却提前收手
habit-rolling-on = 有了好组合还接着掷
habit-spending-chance = 机会格用得太早
habit-hoarding-chance = 机会格留得太久
habit-neglecting-the-bonus = 忽视上区奖励
habit-short-upper-box = 上区格填得太少
habit-cheap-lower-box = 低分浪费下区格
habit-overlooking-a-hand = 看漏现成的组合
habit-wrong-zero = 零分记错了格
habit-chasing-a-straight = 硬追希望不大的顺子
habit-ignoring-a-straight = 拆掉有望凑成的顺子
habit-holding-two-pairs = 抓着两对不放
habit-wrong-face = 凑错了点数
habit-keeping-too-many = 骰子留得太多
habit-keeping-too-few = 重掷了有用的骰子
habit-timid-stay = 点数太小却不重掷
habit-rash-reroll = 点数够大还重掷
habit-unsorted = 其他失误

## Each habit's lesson. It must hold under any house rules, so the figures are left to its examples.

lesson-stopping-early = 掷骰的机会不用就没了，而重掷别的骰子时，留下的不会受影响。还能掷的时候，先别急着填格，看看有没有对得分没用的骰子，有就再掷。只有每颗骰子都派上了用场，或者组合好到不值得冒险，才收手。
lesson-rolling-on = 只有重掷组合用不上的骰子，才没有代价。五颗都用上了还重掷，就是拿到手的分去换一个指望。先想想没掷成的话能记几分。如果少得多，而眼前这一格又难凑，现在就填。
lesson-spending-chance = 机会格什么骰子都能填，是手气差时的保险，空格越少越需要它。点数小的时候别用，骰子有别的格可填时也别用。掷得不好的回合，通常该填一点或二点，损失最小。
lesson-hoarding-chance = 机会格是保险，该用就得用。点数大却凑不成组合时，填机会格亏不了多少，占掉一个以后能拿高分的格才亏得多。与其糟蹋上区的大点数格，或放弃下区的好格，不如先用机会格。
lesson-neglecting-the-bonus = 上区奖励是一次给的，所以为它攒分的骰子看着不起眼，其实很值。同一点数有三颗或更多时，先看对应的上区格，哪怕下区眼下给的分更高。这里每多一颗，就能补上别的上区格的不足。
lesson-short-upper-box = 上区格里填一两颗，看着总比没有强，可这一格本来能填三四颗，如果有奖励，也就跟着溜走了。点数越大越吃亏。这回合没掷好，就放弃最没油水的那一格，哪怕记的分更少。
lesson-cheap-lower-box = 每格只能填一次，所以填它的代价，就是它以后本来能拿的分。按点数总和计分的下区格，填小点数就浪费了；容易凑的格，还能给后面的回合兜底。要跟这一格平时能拿的分比，别跟零分比。
lesson-overlooking-a-hand = 落笔之前，把整张计分表看一遍。为某一格凑的骰子，常常碰巧成了更好的组合，比如葫芦或顺子。这些组合不是想来就来的，来了就收下。
lesson-wrong-zero = 记零分的代价，是这一格以后本来能拿的分，也就是它的分数乘以凑成的概率。所以要放弃分少的格，比如一点，或者多半凑不成的格。有把握的格，还有关系到奖励的格，都要留着。在小格里记一两分，往往是最划算的退路。
lesson-chasing-a-straight = 顺子没凑齐就一分不值。中间缺一颗的顺子只有一个点数能补，连得短的还要补好几颗。数数有几个点数能帮上忙，再想想都没来的话能记什么。从对子起手往往更好，因为能填的格多，也很少落到零分。开局阶段，一个好对子甚至胜过四颗连号。
lesson-ignoring-a-straight = 顺子很难想凑就凑，所以好的开头比看上去更值钱。两头都能接的连号最好，为了一个小对子，或者上区格已经填过的对子去拆它，不划算。伸手留对子之前，先在心里把骰子排个序。
lesson-holding-two-pairs = 两对看着离葫芦很近，可只剩一颗骰子能掷，多数点数都没用。只留较好的那一对，就有三颗可掷，照样能成葫芦，还能成三条、四条甚至五颗相同。只有计分表不太用得上这些时，才把两对都留下。
lesson-wrong-face = 颗数最多的点数不一定就该凑，最大的点数也一样。先看计分表。对应的上区格还空着，没凑成也有地方填；两个点数都是这样的话，通常大的更划算。
lesson-keeping-too-many = 每多留一颗骰子，就少一颗能掷出你要的点数。在相同的几颗旁边多留一颗大的，感觉稳妥，其实降低了再来一颗相同的概率。想好要填哪一格，只留对它有用的，其余全部重掷。
lesson-keeping-too-few = 已经有用的骰子，掷掉了就很难再回来。重掷之前先看看：它是不是连号里的一颗，能不能凑成用得上的第二对，或者点数够不够大，能给按五颗总和计分的格添分。
lesson-timid-stay = 只有总点数大的才赢，所以多半会输的点数，看着再好也没用。别只看对方现在的点数：对方落后就会重掷。要跟对方最后的点数比；你的点数低于四颗骰子的平均值，或者已经输了，就重掷。
lesson-rash-reroll = 重掷是四颗全掷，低于平均值和高于平均值的可能一样大。你已经领先，又高于平均值，重掷只会把优势送掉。如果对方要重掷，就别管对方原来是几点。

## The examples of a lesson. $tempting and $best are moves, such as "keep 6 6".

example-points = 很容易想{ $tempting }，之后平均得 { $lower } 分。更好的是{ $best }，能得 { $higher } 分。
example-duel = 很容易想{ $tempting }，胜率是 { $lower }。更好的是{ $best }，胜率是 { $higher }。
example-none = 按这套规则不会出现这个习惯，所以没有例子。
example-heading = 例 { $number }（{ $game }）

## Stats.

record-skill = 水平
record-habits = 习惯
record-rivals = 对手
record-habit = { $habit }：{ $cost }
record-rival =
    { $ties ->
        [0] 对 { $name } { $wins } 胜 { $losses } 负
       *[other] 对 { $name } { $wins } 胜 { $losses } 负 { $ties } 平
    }
skill-below = { $skill }（满分 100），低于{ $above }电脑（{ $above_skill }）
skill-level = { $skill }（满分 100），与{ $bot }电脑相当
skill-between = { $skill }（满分 100），介于{ $below }（{ $below_skill }）和{ $above }（{ $above_skill }）电脑之间
skill-house = 电脑的数据按标准规则计算
record-counting = 还有 { $games } 局较早对局的失误没归类。在此之前，习惯和水平按其余对局计算。

## Practice.

puzzle-returning = 你以前答对过的题
puzzle-drill = 专项练习

## Line mode and the command line.

line-habits-how = 想改掉某个习惯，先用“dicecup lesson”查它的名称，再运行“dicecup practice --habit 名称”。
line-habits-name = 名称
line-habits-title = 习惯
line-drill-help = 输入 drill 列出各种习惯；drill 后加名称，可看讲解并做专项练习。
line-practice-all-time = 你累计练了 { $answered } 题，答对 { $right } 题。
command-no-such-habit = { $game }没有叫 { $habit } 的习惯
command-counting = 要马上全部归类，请运行“dicecup stats --sort-all”。

## The full screen.

screen-habits = 习惯
screen-habits-of = { $name } 玩{ $game }的习惯
screen-habits-choose = 专练一个习惯
screen-habits-none = 没有可归类的失误。
screen-habits-costliest = 最丢分的习惯：{ $habit }
screen-habits-no-rivals = 还没有对手。
screen-lesson = 讲解
