### Why a server that strangers can reach refuses. Each is shown as a sentence, with a capital and a full stop.

app-not-invited = 在这里开桌需要邀请：请向房主要邀请链接
app-wrong-invitation = 这个邀请已失效：请向房主要新链接
app-no-room-for-guests = 服务器没有空间存客人的对局了：请房主腾出一些
app-too-many-questions = 教练还在算你之前的问题：请稍后再试
app-too-many-new-tables = 新开的桌太多了：这个地址每小时最多开 { $most } 桌，请少开几桌或稍后再试
server-too-many-screens-here = 这个地址最多连接 { $most } 个屏幕，现在已满
