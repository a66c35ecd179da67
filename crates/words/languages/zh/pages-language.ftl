### Choosing a language.

language = 语言
language-not-fetched = 这种语言还没下载。请在设备联网后再选一次。

## These are put into the page itself, to show before the other words have arrived. They are plain text.

early-not-loaded = 页面加载失败。
early-try-again = 再试一次
early-too-old = 这个浏览器太旧，无法运行 dicecup。请使用 Safari 16.4（iOS 16.4）、Chrome 或 Edge 111、三星浏览器 22、Firefox 121 或更高版本。
early-no-script = dicecup 需要 JavaScript。
