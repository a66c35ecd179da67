### What the commands print around their reports. Commands and flags stay English.

command-game = 第 { $id } 局
command-no-games = 还没有保存的对局
command-none-unfinished = 没有可以继续的对局
command-cannot-read = 无法读取 { $file }
command-no-such-file = 没有这个文件或文件夹
command-not-permitted = 没有访问权限
command-not-written = 没有写入 { $file }
command-working = 计算中
command-at-line = { $file } 第 { $line } 行：{ $text }
command-not-imported = { $fault }（这个文件的内容都没有导入）
command-imported-as = 已导入为第 { $id } 局
command-saved-as = 此前已保存为第 { $id } 局
