### The daily game and challenges: solo games on the same dice as other people's.

## Before the game.

daily-title = Daily game, { $date }
daily-about = One game of Yahtzee a day, with the same dice for everyone.
daily-is-past = That day is over, so this game adds nothing to a streak.
daily-left-yesterday = Yesterday's game is unfinished. Resume it from the history, and it still counts for the streak.
challenge-title = { $name }'s challenge
challenge-about =
    { $help ->
        [true] { $name } scored { $score } at { $game }, with help. Beat that with the same dice.
       *[false] { $name } scored { $score } at { $game }. Beat that with the same dice.
    }
challenge-is-daily = They are the dice of the daily game of { $date }, so this is your daily game too.
contest-what-counts = Your first unaided try counts. A try in which you take a hint, listen to the tutor or undo a roll is only practice.
contest-call-off-costs = Calling a try off uses it up: after that, these dice are only practice.
contest-no-secret = The dice are no secret: anyone could work them out beforehand, so this is played on trust.
contest-untried = { $name } has not played it yet.
contest-playing = { $name } has not finished it yet.
contest-played = { $name } scored { $score }.
contest-called-off = { $name } called it off.
daily-streak =
    { $days ->
        [one] Streak: { $days } day.
       *[other] Streak: { $days } days.
    }

## After it. The four labels stand above figures, side by side.

daily-scored = { $name } scored { $score }.
challenge-won = { $name } beat { $rival }, { $score } to { $other }!
challenge-tied = { $name } and { $rival } both scored { $score }.
challenge-lost = { $rival } holds off { $name }, { $other } to { $score }.
contest-score = Score
contest-errors = Errors
contest-expert = Expert
contest-streak = Streak
contest-explained = Compared with the best moves, your errors cost { $errors } points. The expert, who makes none and cannot see the dice coming, scored { $expert } with these dice.
contest-counts = This try counts.
contest-counts-late = This try counts, but it was begun after its day, so it adds nothing to a streak.
contest-other-counts = This try was only practice: the one that counts scored { $score }.
contest-used-up = The try that counts was called off, so any other with these dice is only practice.
contest-had-help = This try had help, so it was only practice. Your first unaided try will count.
contest-earlier-counts = This try was only practice: an earlier one counts, and is still unfinished.
contest-side-by-side = Turn by turn

## Lines to send to friends.

daily-share-title = dicecup daily { $date }
daily-share-score = Score { $score }, errors { $errors }
daily-share-try = Try { $number }.
daily-share-help = With help.
daily-share-late = Played on a later day.
daily-squares = Each square is a turn. Green lost less than 1 point to errors, yellow less than 3, and red more.
challenge-text = { $name } scored { $score } at { $game }. Can you beat that with the same dice?

## Refusals.

daily-no-date = '{ $text }' is not a date like 2026-12-25
daily-to-come = it is not yet { $date } anywhere, so that daily game cannot be played
daily-is-settled = a finished daily game cannot be reopened
contest-is-used-up = a try that was called off cannot be reopened
contest-is-fixed = a daily game or a challenge is played alone, with its own dice and rules
challenge-no-card = only a game of Yahtzee or Yatzy makes a challenge
challenge-not-over = a game makes a challenge once it is finished
challenge-no-dice = this game makes no challenge, because dicecup cannot throw its dice again: they were real or scripted, or have no proof
challenge-not-seated = { $name } did not play in that game
challenge-no-code = that is not a challenge: its link ends in a long code that begins with dcx
challenge-too-long = that is too long for a challenge link, which has at most { $most } characters
challenge-cut-off = this challenge link is cut off: copy the whole of it, or ask for it again
challenge-mangled = this challenge link was changed on its way: copy it afresh, or ask for it again
challenge-newer = this challenge needs a newer version of dicecup

## In a terminal. The commands, and the word again, stay English.

contest-home-daily = For today's daily game, type: daily
contest-playing-as = Playing as { $name }. For someone else, add: --player NAME
contest-share-these = To share:
contest-again = Type again to play these dice once more, or Enter to leave:
contest-make-challenge = To challenge a friend with these dice: dicecup challenge { $id }
contest-how-to-accept = They run this command, or paste it into the Challenge page of dicecup in a browser:
contest-menu-daily = Daily game
contest-menu-challenge = Challenge
contest-who-plays = Who plays?
contest-who-plays-note = Each name has its own tries and its own streak.
contest-paste = Paste the link or the command that you were sent.
contest-tutor-is-on = The tutor is on, and would make this try practice. Switch it off with t once the game is open.
contest-copy-how = Hold Shift and drag over it to copy it. Line breaks do no harm.
