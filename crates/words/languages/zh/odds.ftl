### Each game's odds, and bots playing each other.

odds-note-cards = 精确值，按追求最高得分的走法计算。
odds-note-duel = 精确值，按双方都做最佳选择计算。
odds-note-bobing = 精确值。这个游戏不用做选择。
odds-note-mooncake = 精确值，按六颗骰子的全部 { $ways } 种掷法计算。
odds-cards = { $game }，按追求最高得分的走法计算。概率是精确值。
odds-duel = 对决。双方都按最佳走法时，每局胜率正好各半，平局算一半。
odds-bobing = 双骰博饼全凭运气。每人获胜的概率是 { $win }，平局是 { $tie }。
odds-mooncake = { $game }全凭运气。六颗骰子共有 { $ways } 种掷法。
odds-middle = 平均 { $mean }，标准差 { $deviation }，中位数 { $median }。
odds-upper-earned = { $chance } 的对局能拿到上区奖励。
odds-five-alike = 再出快艇的奖励平均带来 { $points } 分。
odds-five-alike-yatzy = 再出快艇的奖励平均带来 { $points } 分。

## Headings and cells.

odds-mean = 平均
odds-median = 中位数
odds-deviation = 标准差
odds-chance = 概率
odds-at-least = 至少
odds-up-to = 至多 { $high }
odds-or-more = 至少 { $low }
odds-final-score = 最终得分
odds-upper-bonus = 上区奖励
odds-boxes = 各格
odds-box = 格子
odds-zero = 零分
odds-ends-as-zero = 最终记零分
odds-game = 游戏
odds-tie = 平局
odds-ties = 平局
odds-four-dice = 四颗骰子
odds-four-dice-total = 四颗骰子的总点数
odds-when-to-reroll = 先决定的一方何时该重掷
odds-other-has = 对方的点数
odds-reroll-up-to = 不超过就重掷
odds-second-shows = 玩家 2 的点数
odds-first-rerolls = 玩家 1 不超过就重掷
odds-tied-games = 平局
odds-one-throw = 掷一次
odds-pays = 得分
odds-throw-pays = 一掷的得分
odds-rank = 奖项
odds-throw = 点数
odds-throws = 掷法
odds-ways = 种数
odds-prizes = 奖品
odds-no-prizes = 无

## A simulation.

simulation-heading = { $game }：{ $games } 局，--seed { $seed }。
simulation-bot = 电脑
simulation-mean = 平均分
simulation-wins = 获胜
simulation-interval = 95% 区间
simulation-too-few = 局数太少
simulation-fairness = 座位轮换，每个电脑的骰子都一样。并列获胜按比例计。
