### How this language writes lists, numbers and dates.

## What it calls itself, in the choice of languages.

language-name = English

## $rest is all that comes before the last item.

list-comma = { $rest }, { $last }
list-and = { $rest } and { $last }
list-or = { $rest } or { $last }
# The same where the last item starts with the sound of i, or of o. Spanish then has other words.
list-and-before-i = { $rest } and { $last }
list-or-before-o = { $rest } or { $last }
list-sentences = { $rest } { $last }

## Numbers.

number-decimal-mark = .
number-group-mark = ,
number-plain = { $number }
number-percent = { $number }%
number-under = under { $limit }
number-over = over { $limit }
number-ordinal =
    { NUMBER($place, type: "ordinal") ->
        [one] { $place }st
        [two] { $place }nd
        [few] { $place }rd
       *[other] { $place }th
    }
range-in-words = { $low } to { $high }

## A refusal or a label, made into a sentence.

as-sentence = { $text }.

## A name or a title, and what is said of it.

after-colon = { $label }: { $text }
after-comma = { $label }, { $text }

## `true` if a title keeps its capitals inside a sentence, as German nouns do, and otherwise `false`.

titles-keep-capitals = false

## A date. The month and the day have two digits each.

date-in-figures = { $year }-{ $month }-{ $day }
