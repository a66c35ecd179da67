### How this language writes lists, numbers and dates.

language-name = Svenska

list-comma = { $rest }, { $last }
list-and = { $rest } och { $last }
list-or = { $rest } eller { $last }
list-and-before-i = { $rest } och { $last }
list-or-before-o = { $rest } eller { $last }
list-sentences = { $rest } { $last }

number-decimal-mark = ,
number-group-mark = { "\u00A0" }
number-plain = { $number }
number-percent = { $number }{ "\u00A0" }%
number-under = under { $limit }
number-over = över { $limit }
number-ordinal =
    { NUMBER($place, type: "ordinal") ->
        [one] { $place }:a
       *[other] { $place }:e
    }
range-in-words = { $low } till { $high }

as-sentence = { $text }.
after-colon = { $label }: { $text }
after-comma = { $label }, { $text }

titles-keep-capitals = false

date-in-figures = { $year }-{ $month }-{ $day }
