habit-stopping-early = Würfe verfallen lassen
habit-rolling-on = Trotz gutem Wurf weiterwürfeln
habit-spending-chance = Die Chance zu früh nehmen
habit-hoarding-chance = Die Chance zu lange aufheben
habit-neglecting-the-bonus = Den Bonus oben vernachlässigen
habit-short-upper-box = Oben zu wenig eintragen
habit-cheap-lower-box = Unten ein Feld verschleudern
habit-overlooking-a-hand = Eine Kombination übersehen
habit-wrong-zero = Das falsche Feld streichen
habit-chasing-a-straight = Einer Straße hinterherlaufen
habit-ignoring-a-straight = Einen Straßenansatz aufgeben
habit-holding-two-pairs = An zwei Paaren festhalten
habit-wrong-face = Die falsche Zahl sammeln
habit-keeping-too-many = Zu viele Würfel behalten
habit-keeping-too-few = Nützliche Würfel zurücklegen
habit-timid-stay = Zu wenig stehen lassen
habit-rash-reroll = Eine gute Summe neu würfeln
habit-unsorted = Sonstige Fehler

lesson-stopping-early = Ein Wurf, den du nicht nutzt, ist weg, und den Würfeln, die du behältst, passiert nichts. Bevor du mit einem Wurf in Reserve einträgst, such einen Würfel, den du für die Punkte nicht brauchst, und wirf ihn. Hör erst auf, wenn jeder Würfel gebraucht wird oder der Wurf zu gut ist, um ihn zu riskieren.
lesson-rolling-on = Umsonst ist das Weiterwürfeln nur mit Würfeln, die du nicht brauchst. Zählen alle fünf, tauschst du sichere Punkte gegen eine Hoffnung. Frag dich, was du einträgst, wenn es schiefgeht. Ist das viel weniger und das Feld vor dir schwer zu füllen, dann nimm es jetzt.
lesson-spending-chance = In die Chance passt jeder Wurf. Sie ist deine Versicherung gegen einen schlechten Zug, und die brauchst du am meisten, wenn nur noch wenige Felder frei sind. Gib sie nicht für eine kleine Summe her oder für Würfel, die ein eigenes Feld haben. Ein schwacher Zug gehört meist zu den Einsern oder Zweiern, wo wenig verloren geht.
lesson-hoarding-chance = Die Chance ist eine Versicherung, und die ist zum Benutzen da. Hohe Würfel, die nirgends passen, kosten in der Chance wenig, aber viel in einem Feld, das du später gut hättest füllen können. Nimm die Chance, bevor du oben ein hohes Feld verdirbst oder unten ein gutes streichst.
lesson-neglecting-the-bonus = Den Bonus oben gibt es auf einen Schlag, darum wirken die Würfel dafür ärmer, als sie sind. Hast du drei oder mehr von einer Zahl, schau zuerst auf ihr Feld oben, auch wenn es unten gerade mehr gäbe. Jeder zusätzliche Würfel dort gleicht einen schwachen Zug in einem anderen oberen Feld aus.
lesson-short-upper-box = Ein oder zwei Würfel in einem oberen Feld wirken besser als nichts. Aber dort hätten drei oder vier stehen können, und mit ihnen schwindet ein möglicher Bonus. Je höher die Zahl, desto mehr tut es weh. Misslingt ein Zug, opfere das Feld, das am wenigsten verspricht, auch wenn du dort weniger einträgst.
lesson-cheap-lower-box = Jedes Feld lässt sich nur einmal füllen, es kostet also das, was es dir später gebracht hätte. Ein unteres Feld, das Augen zählt, ist für kleine Zahlen zu schade, und ein leichtes Feld fängt später einen Zug auf. Vergleiche die Punkte mit dem, was du dort sonst holst, und nicht mit null.
lesson-overlooking-a-hand = Geh den ganzen Block durch, bevor du einträgst. Würfel, die du für ein Feld gesammelt hast, ergeben oft nebenbei etwas Besseres, etwa ein Full House oder eine Straße. So etwas kommt nicht auf Bestellung, also nimm es, wenn es da ist.
lesson-wrong-zero = Streichen kostet, was das Feld später gebracht hätte: seine Punkte mal deine Aussicht, es zu schaffen. Opfere also ein kleines Feld wie die Einser oder eines, das du wohl ohnehin verfehlst. Behalte die Felder, mit denen du rechnen kannst, und die, an denen ein Bonus hängt. Ein, zwei Punkte in einem kleinen Feld sind oft der billigste Ausweg.
lesson-chasing-a-straight = Eine Straße bringt nichts, solange sie nicht fertig ist. In eine Lücke in der Mitte passt nur eine Zahl, und einer kurzen Folge fehlen gleich mehrere. Zähl die Zahlen, die dir helfen, und frag dich, was du einträgst, wenn keine kommt. Ein Paar ist oft der bessere Anfang, denn es führt zu mehreren Feldern und selten zum Streichen. Früh im Spiel kann ein gutes Paar sogar vier in Folge schlagen.
lesson-ignoring-a-straight = Straßen gelingen selten auf Kommando, darum ist ein guter Ansatz mehr wert, als er aussieht. Am besten ist eine Folge, die an beiden Enden wachsen kann. Ein kleines Paar oder eines, dessen Feld oben schon voll ist, ist kein guter Grund, sie aufzugeben. Sortiere die Würfel im Kopf, bevor du zum Paar greifst.
lesson-holding-two-pairs = Zwei Paare sehen fast wie ein Full House aus, aber dir bleibt nur ein Würfel, und die meisten seiner Zahlen nützen nichts. Das bessere Paar allein lässt dir drei Würfel und kann immer noch ein Full House werden, außerdem drei, vier oder fünf Gleiche. Behalte beide nur, wenn dein Block damit wenig anfangen kann.
lesson-wrong-face = Nicht immer sammelst du am besten die Zahl, von der du am meisten hast, und auch nicht immer die höchste. Schau zuerst auf den Block. Eine Zahl, deren Feld oben frei ist, kommt auch unter, wenn der Zug mager ausfällt, und von zwei solchen Zahlen bringt die höhere meist mehr.
lesson-keeping-too-many = Jeder Würfel, den du behältst, kann nicht mehr zu dem werden, was du brauchst. Ein hoher Würfel neben deinem Pasch fühlt sich sicher an, senkt aber die Aussicht auf den nächsten gleichen. Leg fest, auf welches Feld du spielst, behalte nur die Würfel dafür und wirf alle anderen.
lesson-keeping-too-few = Einen Würfel, der schon etwas leistet, bekommst du schwer zurück. Bevor er in den Becher wandert, prüfe, ob er zu einer Folge gehört, ein brauchbares zweites Paar bildet oder hoch genug für ein Feld ist, das alle Augen zählt.
lesson-timid-stay = Nur die höhere Summe gewinnt. Eine Summe, die wohl verliert, ist also nichts wert, so gut sie auch aussieht. Richte dich nicht nach dem, was dein Gegner jetzt hat: Liegt er hinten, würfelt er neu. Vergleiche mit dem, was er am Ende haben wird, und würfle neu, wenn du unter dem Schnitt von vier Würfeln liegst oder schon geschlagen bist.
lesson-rash-reroll = Beim Nachwurf rollen alle vier Würfel, und sie fallen ebenso oft unter den Schnitt wie darüber. Liegst du vorn und über dem Schnitt, kannst du die Führung damit nur verschenken. Würfelt dein Gegner neu, vergiss, was er vorher hatte.

example-points = Verlockend: { $tempting }, mit im Schnitt { $lower } weiteren Punkten. Besser: { $best }, mit { $higher }.
example-duel = Verlockend: { $tempting }, mit { $lower } Siegchance. Besser: { $best }, mit { $higher }.
example-none = Bei diesen Regeln kommt diese Gewohnheit nicht vor, darum gibt es kein Beispiel.
example-heading = Beispiel { $number }, bei { $game }

record-skill = Können
record-habits = Gewohnheiten
record-rivals = Gegner
record-habit = { $habit }: { $cost }
record-rival =
    { $ties ->
        [0] gegen { $name } { $wins } gewonnen und { $losses } verloren
       *[other] gegen { $name } { $wins } gewonnen, { $losses } verloren und { $ties } unentschieden
    }
skill-below = { $skill } von 100, unter dem Bot { $above } ({ $above_skill })
skill-level = { $skill } von 100, gleichauf mit dem Bot { $bot }
skill-between = { $skill } von 100, zwischen den Bots { $below } ({ $below_skill }) und { $above } ({ $above_skill })
skill-house = die Werte der Bots gelten für die üblichen Regeln
record-counting =
    Die Fehler aus { $games ->
        [one] { $games } älteren Spiel
       *[other] { $games } älteren Spielen
    } sind noch nicht eingeordnet. Bis dahin beruhen Gewohnheiten und Können auf den übrigen Spielen.

puzzle-returning = schon einmal gelöst
puzzle-drill = eine Übung

line-habits-how = Um an einer Gewohnheit zu arbeiten, such ihren Namen mit „dicecup lesson“ und starte dann „dicecup practice --habit NAME“.
line-habits-name = Name
line-habits-title = Gewohnheit
line-drill-help = Tippe drill für die Liste der Gewohnheiten, oder drill und einen Namen für Lektion und Übungen dazu.
line-practice-all-time = In deinem ganzen Training hattest du { $right } von { $answered } richtig.
command-no-such-habit = bei { $game } gibt es keine Gewohnheit namens { $habit }
command-counting = Um jetzt alle einzuordnen, starte „dicecup stats --sort-all“.

screen-habits = Gewohnheiten
screen-habits-of = { $name } bei { $game }: Gewohnheiten
screen-habits-choose = Gezielt üben
screen-habits-none = Keine Fehler einzuordnen.
screen-habits-costliest = Am teuersten: { $habit }
screen-habits-no-rivals = Noch keine Gegner.
screen-lesson = Lektion
