### What the pages say where they run with no server, and keep the games in the browser.

## Installing and updating.

offline-ready = dicecup 现在没有网络也能玩了。
offline-ready-ios = dicecup 现在没有网络也能玩了。要安装，请点“共享”，再点“添加到主屏幕”。装好的应用有自己的历史记录，可以上传备份导入。
offline-not-loaded = dicecup 还有一部分没加载。请在有网络时再试。
offline-install = 安装
offline-update = 新版本已就绪。你的对局不受影响。
offline-update-now = 更新

## Where the games are.

offline-storage = 你的对局存在哪里
offline-persistent = 只存在这台设备上。浏览器已同意一直保留，空间不足时也不清除。
offline-not-persistent = 只存在这台设备上。浏览器还没同意一直保留，空间不足时可能清除。无痕窗口一关就会清除。
offline-safari = 网站一周没访问，Safari 就会清除它的对局，除非已添加到主屏幕。
offline-persist = 请求一直保留
offline-persist-refused = 浏览器没有同意。安装 dicecup 之后更容易获准。
offline-back-up = 下载备份
offline-without-backup = 有 { $games } 局还没备份。
offline-backup-due =
    { $installed ->
        [true] 有 { $games } 局还没备份，只存在这台设备上。
       *[false] 有 { $games } 局还没备份。除非把 dicecup 添加到主屏幕，否则一周没访问，Safari 就会清除它们；空间不足时，任何浏览器都可能清除。
    }

## Games that are not stored.

offline-in-memory = 这个窗口不能存对局，无痕浏览通常如此。你可以玩，但关闭或刷新之前请先下载对局。
offline-insecure = 浏览器只为地址以 https 开头的网站存对局。你可以玩，但关闭或刷新本页之前请先下载对局。
offline-table-in-memory = 这个窗口不能存对局。想留下这局，请下载。
offline-unsaved = 有一局的几步没能存下。请在这台设备上腾出空间，或在关闭本页之前下载备份。
offline-make-room = 请在这台设备上腾出空间，或下载这局。
offline-download-game = 下载这局

## Two tabs.

offline-other-tab = dicecup 已在另一个标签页打开
offline-other-tab-why = 你的对局同时只能在一个标签页或窗口里打开。每一步都已保存，可以在这里接着玩。
offline-other-tab-is-unsaved = 另一个标签页有一局没能存下。请先在那里下载，再关掉那个标签页。
offline-other-tab-is-asleep = 另一个标签页没有响应。关掉它，这里就会自动继续。
offline-play-here = 在这里玩

## A fault in dicecup itself.

offline-failed = dicecup 已停止运行
offline-failed-note = 已保存的对局都还在。

early-loading = 正在加载 dicecup…
early-no-webassembly = dicecup 需要 WebAssembly，但这个浏览器已将其关闭（例如在锁定模式下）。
early-description = 五种骰子游戏，带记分卡和教练，离线也能玩。
