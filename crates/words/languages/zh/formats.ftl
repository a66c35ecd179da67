### How this language writes lists, numbers and dates.

language-name = 简体中文

list-comma = { $rest }、{ $last }
list-and = { $rest }和{ $last }
list-or = { $rest }或{ $last }
list-and-before-i = { $rest }和{ $last }
list-or-before-o = { $rest }或{ $last }
list-sentences = { $rest }{ $last }

number-decimal-mark = .
number-group-mark = ,
number-plain = { $number }
number-percent = { $number }%
number-under = 不到 { $limit }
number-over = 超过 { $limit }
number-ordinal = 第{ $place }
range-in-words = { $low } 至 { $high }

as-sentence = { $text }。
after-colon = { $label }：{ $text }
after-comma = { $label }，{ $text }

titles-keep-capitals = false

date-in-figures = { $year }/{ $month }/{ $day }
