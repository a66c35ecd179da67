### How this language writes lists, numbers and dates.

language-name = Español

list-comma = { $rest }, { $last }
list-and = { $rest } y { $last }
list-or = { $rest } o { $last }
list-and-before-i = { $rest } e { $last }
list-or-before-o = { $rest } u { $last }
list-sentences = { $rest } { $last }

number-decimal-mark = ,
number-group-mark = { "\u00A0" }
number-plain = { $number }
number-percent = { $number }{ "\u00A0" }%
number-under = menos del { $limit }
number-over = más del { $limit }
number-ordinal = { $place }.º
range-in-words = { $low } a { $high }

as-sentence = { $text }.
after-colon = { $label }: { $text }
after-comma = { $label }, { $text }

titles-keep-capitals = false

date-in-figures = { $day }/{ $month }/{ $year }
