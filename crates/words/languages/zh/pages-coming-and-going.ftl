### People who come and go at a table, and stepping through a review.

## The creator is away.

creator-away = 桌主不在。
creator-take-over = 我来当桌主

## A link that moves a player's seats.

link-title = 换到另一个浏览器
link-note = 用你想接着玩的浏览器扫码或打开链接。谁先打开，你的座位就归谁，所以别给别人。
link-qr = 你的链接的二维码
link-field = 你的链接
link-copied = 链接已复制。
link-followed = 你的座位已换到这个浏览器。
seat-moved = 你的座位已换到另一个浏览器。

## Asking the creator for a seat back.

claim-offer = 我已经有座位了
claim-question = 你是哪位？
claim-note = 桌主同意后，你的座位就会换到这个浏览器。
claim-waiting = 等桌主让你进来…
claim-seat = { $name } 想换一个浏览器接着玩。
claim-seat-in-use = 有人想要 { $name } 的座位，但本人还在线。
claim-removed = { $name } 想回来。
claim-agree = 让 { $name } 进来
claim-refuse = 不同意
claim-refused = 桌主没有同意你进来。
removed = { $name } 已被移出这一桌。
removed-ask = 申请回来

## Stepping through a review.

stepper-title = 逐步回看
stepper-previous = 上一步
stepper-next = 下一步
stepper-place = 第 { $number }/{ $count } 步
stepper-show = 跳到这一步
