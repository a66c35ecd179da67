### How this language writes lists, numbers and dates.

language-name = Deutsch

list-comma = { $rest }, { $last }
list-and = { $rest } und { $last }
list-or = { $rest } oder { $last }
list-and-before-i = { $rest } und { $last }
list-or-before-o = { $rest } oder { $last }
list-sentences = { $rest } { $last }

number-decimal-mark = ,
number-group-mark = .
number-plain = { $number }
number-percent = { $number }{ "\u00A0" }%
number-under = unter { $limit }
number-over = über { $limit }
number-ordinal = { $place }.
range-in-words = { $low } bis { $high }

as-sentence = { $text }.
after-colon = { $label }: { $text }
after-comma = { $label }, { $text }

titles-keep-capitals = true

date-in-figures = { $day }.{ $month }.{ $year }
