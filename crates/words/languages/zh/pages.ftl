### The home page, the set-up form, and what all pages share.

## The frame.

page-history = 历史
page-odds = 概率
page-play = 开玩
page-position = 局面
page-practice = 练习
page-rules = 规则
page-stats = 统计
pages = 页面
logo = dicecup 首页
theme-name-dark = 深色主题
theme-name-light = 浅色主题
theme-use-dark = 使用深色主题
theme-use-light = 使用浅色主题

## When something is wrong.

problem = 没有成功
problem-home = 回到游戏列表
problem-host = 这个页面只有房主能看
problem-host-how = 如果你就是房主，请打开 { $command } 在终端里显示的房主链接。这个浏览器会记住它。
problem-host-title = 房主专用
problem-title = 抱歉
error-no-game = 没有这一局。
error-no-page = 没有这个页面。
error-offline = 连不上服务器。
error-status = 服务器返回了状态码 { $status }。
needs-server = 想用几部手机一起玩，或投到电视上，请在电脑上运行 { $command }。
host-welcome = 这个浏览器现在是房主的了。

## The home page.

home-games = 游戏
home-not-saving = 对局不会被保存。{ $why }
home-open-tables = 开着的桌
home-phase-lobby = 等人中
home-phase-over = 已结束
home-phase-playing = 进行中
home-pick = 选个游戏吧。
home-pick-or-join = 选个游戏，或凭桌号加入。
home-play-again = 再来一局
home-shortcuts = 接着掷
home-title = 游戏之夜
home-your-tables = 你的桌

## Setting up.

setup-add-player = 添加玩家
setup-beat = 超过我的 { $best } 分
setup-goal = 目标总分
setup-missing = 再加 { $count } 人就能开始
setup-name-note = 如果这个屏幕只用来开桌，就留空。其他人凭桌号或扫码加入。
setup-no-goal = 不设
setup-on-this-device = 在这台设备上
setup-open-the-lobby = 开桌等人
setup-own-phones = 各用各的手机
setup-remove = 移除玩家 { $number }
setup-who-plays = 谁来玩
settings-allow-hints = 允许提示
settings-chances-note = 每个屏幕上都实时显示。
settings-goal-chance = 显示达成目标的概率
settings-hints-note = 用过提示的对局不计入最好成绩。
settings-pace = 电脑和自动掷骰的速度
settings-win-chances = 显示胜率
pace-fast = 快
pace-instant = 即时
pace-normal = 正常
variant-joker = 百搭规则
variant-name-filipino = 菲律宾
variant-name-forced = 强制
variant-name-free = 自由
variant-name-none = 无
variant-name-xiamen = 厦门
bot-label = { $name }电脑

## Dice.

dice = 骰子
dice-erase = 清除最后一颗
dice-faces = 点数
dice-keeping =
    { $count ->
        [0] { $dice }，一颗不留
       *[other] { $dice }，保留 { $kept }
    }
dice-none = 还没掷
die =
    { $face ->
        [0] 第 { $place } 颗：还没掷
       *[other] 第 { $place } 颗：{ $face } 点
    }
die-enter = 输入 { $face }
die-held = 保留
proof-commitment = 密钥的 SHA-256
proof-from-a-device = 来自某台设备
proof-from-this-device = 来自这台设备
proof-how = 点数由事先定好的密钥和每台设备加入的随机数共同决定。这局结束后会公开密钥。想自己核验，请下载记录，再对它运行 { $command }。
proof-pending = 怎样核验骰子
proof-secret = 密钥
proof-sound = 每颗骰子都与密钥相符
proof-unsound = 骰子与公平证明不符

## Formats.

percent = { $share }%
percent-over = >{ $share }%
percent-under = <{ $share }%
sentence = { $text }。
chart-bar = { $name }：{ $value }

## Labels that several pages use.

add-bot = 添加电脑
cancel = 取消
cancelled = 已取消。
choose-a-box = 选一格
close = 关闭
errors = 失误
game = 游戏
join = 加入
menu = 菜单
play-a-game = 玩一局
player-number = 玩家{ $number }
players = 玩家
reroll = 重掷
resume = 继续
review = 复盘
roll = 掷骰
skip = 跳过
start = 开始游戏
stay = 不重掷
try-again = 再试一次
winner = 赢家
with-help = 有辅助
your-name = 你的名字
