### What the commands print around their reports. Commands and flags stay English.

command-game = Game { $id }
command-no-games = there are no saved games yet
command-none-unfinished = there is no unfinished game to resume
command-cannot-read = cannot read { $file }
command-no-such-file = there is no such file or folder
command-not-permitted = access is not permitted
command-not-written = { $file } was not written
command-working = Working
command-at-line = { $file }, line { $line }: { $text }
command-not-imported = { $fault } (nothing of this file was imported)
command-imported-as = imported as game { $id }
command-saved-as = already saved as game { $id }
