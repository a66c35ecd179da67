habit-stopping-early = Parar con tiradas de sobra
habit-rolling-on = Arriesgar una buena mano
habit-spending-chance = Gastar Azar muy pronto
habit-hoarding-chance = Reservar Azar demasiado
habit-neglecting-the-bonus = Descuidar el bono superior
habit-short-upper-box = Anotar poco arriba
habit-cheap-lower-box = Malvender una casilla de abajo
habit-overlooking-a-hand = No ver una combinación
habit-wrong-zero = Tachar la casilla equivocada
habit-chasing-a-straight = Ir a por una escalera difícil
habit-ignoring-a-straight = Romper una escalera probable
habit-holding-two-pairs = Aferrarse a dos parejas
habit-wrong-face = Juntar el número equivocado
habit-keeping-too-many = Apartar demasiados dados
habit-keeping-too-few = Volver a tirar dados útiles
habit-timid-stay = Plantarse con poco
habit-rash-reroll = Repetir con un buen total
habit-unsorted = Otros errores

lesson-stopping-early = La tirada que no usas se pierde, y los dados que apartas están a salvo mientras tiras los demás. Antes de anotar con una tirada pendiente, busca un dado que no te haga falta y tíralo. Confórmate solo cuando todos los dados sirvan, o cuando la mano sea demasiado buena para arriesgarla.
lesson-rolling-on = Volver a tirar solo sale gratis con los dados que tu mano no necesita. Si los cinco sirven, cambias puntos seguros por una esperanza. Pregúntate qué anotarías si la tirada fallara. Si es mucho menos, y la casilla que tienes delante es difícil de llenar, anótala ya.
lesson-spending-chance = Azar admite cualquier tirada: es tu seguro contra un mal turno, y hace más falta cuando quedan pocas casillas. No lo gastes en una suma baja, ni en dados que tienen su propia casilla. Un turno flojo suele ir mejor en Unos o Doses, donde se pierde poco.
lesson-hoarding-chance = Azar es un seguro, y los seguros están para usarlos. Unos dados altos que no encajan en nada pierden poco en Azar, y mucho en una casilla que podrías llenar bien más tarde. Gasta Azar antes de estropear una casilla alta de arriba o de renunciar a una buena de abajo.
lesson-neglecting-the-bonus = El bono superior se cobra de golpe, y por eso los dados que lo consiguen parecen valer menos de lo que valen. Con tres o más de un número, mira primero su casilla de arriba, aunque una de abajo pague más hoy. Cada dado de más ahí compensa un mal turno en otra casilla de arriba.
lesson-short-upper-box = Uno o dos dados en una casilla de arriba parecen mejor que nada, pero ahí cabían tres o cuatro, y con ellos se escapa el bono, si lo hay. Cuanto más alto el número, más duele. Si un turno sale mal, sacrifica la casilla que menos pueda darte, aunque anotes menos en ella.
lesson-cheap-lower-box = Cada casilla se llena una sola vez, así que su precio es lo que te habría dado más tarde. Una casilla de abajo que suma dados se desperdicia con dados bajos, y una casilla fácil es una red para otro turno. Compara los puntos con lo que sueles sacar ahí, no con cero.
lesson-overlooking-a-hand = Repasa toda la hoja antes de anotar. Los dados que juntabas para una casilla a menudo forman algo mejor por casualidad, como un full o una escalera. Esas combinaciones no salen cuando quieres, así que aprovéchalas cuando salgan.
lesson-wrong-zero = Tachar cuesta lo que la casilla te habría dado más tarde: sus puntos por la probabilidad de lograrla. Así que sacrifica una pequeña, como Unos, o una que seguramente fallarías igual. Conserva las que esperas llenar y las que necesitas para un bono. Uno o dos puntos en una casilla pequeña suelen ser la salida más barata.
lesson-chasing-a-straight = Una escalera no paga nada hasta que está completa. Si tiene un hueco en medio, solo le vale un número, y si es corta necesita varios. Cuenta los números que te sirven y pregúntate qué anotarías si no sale ninguno. Una pareja suele ser mejor comienzo, porque lleva a varias casillas y rara vez a un cero. Al principio de la partida, una buena pareja puede superar incluso a cuatro seguidos.
lesson-ignoring-a-straight = Las escaleras no salen por encargo, así que un buen comienzo vale más de lo que parece. El mejor es el que puede crecer por los dos lados, y una pareja baja, o una cuya casilla de arriba ya está llena, es poco motivo para romperlo. Ordena los dados en tu cabeza antes de ir a por la pareja.
lesson-holding-two-pairs = Dos parejas parecen casi un full, pero te dejan un solo dado que tirar, y la mayoría de sus caras no sirven. La mejor pareja sola deja tres dados, y aún puede dar un full, además de tres, cuatro o cinco iguales. Aparta las dos solo cuando eso le sirva de poco a tu hoja.
lesson-wrong-face = El número que más se repite no siempre es el que conviene juntar, ni tampoco el más alto. Mira antes la hoja. Un número con su casilla de arriba libre tiene adónde ir si el turno se queda corto, y entre dos así, el más alto suele pagar más.
lesson-keeping-too-many = Cada dado que apartas es uno que ya no puede darte lo que necesitas. Un dado alto suelto junto a tus iguales da seguridad, pero baja la probabilidad de sacar otro igual. Decide a qué casilla vas, aparta solo los dados que le sirven y tira todos los demás.
lesson-keeping-too-few = Un dado que ya sirve es difícil de recuperar. Antes de echarlo al cubilete, mira si es parte de una escalera, si forma una segunda pareja útil para tu hoja o si es lo bastante alto para una casilla que suma los cinco dados.
lesson-timid-stay = Solo gana el total más alto, así que uno que seguramente perderá no vale nada, por bueno que parezca. No te guíes por lo que el rival tiene ahora: si va perdiendo, repetirá. Compara tu total con el que tendrá al final, y repite si está por debajo de la media de cuatro dados o ya lo han superado.
lesson-rash-reroll = Al repetir tiras los cuatro dados, y es tan fácil quedar por debajo de la media como por encima. Si vas ganando con un total mejor que esa media, repetir solo sirve para regalar la ventaja. Si el rival repite, olvida el total que tenía.

example-points = Es tentador { $tempting }, con { $lower } puntos por venir de media. Es mejor { $best }, con { $higher }.
example-duel = Es tentador { $tempting }, con { $lower } de probabilidad de ganar. Es mejor { $best }, con { $higher }.
example-none = Con estas reglas no cabe este hábito, así que no hay ejemplo.
example-heading = Ejemplo { $number }, en { $game }

record-skill = Nivel
record-habits = Hábitos
record-rivals = Rivales
record-habit = { $habit }: { $cost }
record-rival =
    { $wins } { $wins ->
        [one] victoria
       *[other] victorias
    }{ $ties ->
        [0] { " " }y { $losses } { $losses ->
            [one] derrota
           *[other] derrotas
        }
       *[other] , { $losses } { $losses ->
            [one] derrota
           *[other] derrotas
        } y { $ties } { $ties ->
            [one] empate
           *[other] empates
        }
    } contra { $name }
skill-below = { $skill } de 100, por debajo del bot { $above } ({ $above_skill })
skill-level = { $skill } de 100, a la par del bot { $bot }
skill-between = { $skill } de 100, entre los bots { $below } ({ $below_skill }) y { $above } ({ $above_skill })
skill-house = las cifras de los bots son con las reglas habituales
record-counting =
    Falta clasificar los errores de { $games } { $games ->
        [one] partida antigua
       *[other] partidas antiguas
    }. Hasta entonces, los hábitos y el nivel salen de las demás.

puzzle-returning = uno que ya resolviste
puzzle-drill = un ejercicio

line-habits-how = Para trabajar un hábito, busca su nombre con "dicecup lesson" y ejecuta "dicecup practice --habit NOMBRE".
line-habits-name = Nombre
line-habits-title = Hábito
line-drill-help = Escribe drill para ver los hábitos, o drill y un nombre para su lección y sus ejercicios.
line-practice-all-time = En toda tu práctica has acertado { $right } de { $answered }.
command-no-such-habit = { $game } no tiene ningún hábito llamado { $habit }
command-counting = Para clasificarlos todos ahora, ejecuta "dicecup stats --sort-all".

screen-habits = Hábitos
screen-habits-of = { $name } en { $game }: hábitos
screen-habits-choose = Trabajar un hábito
screen-habits-none = No hay errores que ver.
screen-habits-costliest = Hábito más caro: { $habit }
screen-habits-no-rivals = Aún no hay rivales.
screen-lesson = Lección
