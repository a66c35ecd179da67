party-title = Fiesta de Bo Bing
party-needs-server = Una fiesta necesita un servidor para los teléfonos de los invitados y la pantalla grande: ejecuta { $command } en un equipo.
party-offer = Varias mesas, una pantalla grande y una final
party-offer-link = Organizar una fiesta de varias mesas
setup-other-bobing = Para seis dados, premios y hasta doce jugadores, juega a Bo Bing Mooncake

party-setup-note = Cada mesa juega a Bo Bing Mooncake por todos los premios. Luego sus campeones juegan una final.
party-setup-tables = Mesas, de hasta doce invitados
party-setup-dice-note = Puedes cambiarlo en cada mesa hasta que empiece.
party-setup-final-prize = El premio de la final
party-setup-prizes-note = Indica en las reglas de la casa cuáles y cuántos son los premios de las mesas.
party-setup-open = Abrir la fiesta
party-screen-dice = Dados en pantalla
party-real-dice = Dados reales

party-is-closed = La fiesta se ha cerrado
party-unsaved = La fiesta no se está guardando. { $why }
party-tables = Mesas
party-prizes = Premios
party-prizes-left = Premios que quedan
party-table-guests =
    { $count ->
        [0] aún sin invitados
        [one] 1 invitado
       *[other] { $count } invitados
    }
party-table-under-way = en juego
party-table-finished = terminada
party-table-deleted = borrada
party-no-top-hand = Aún sin jugada mayor
party-champion = Campeón
party-winner = Campeón de campeones
party-open-table = Abrir
party-open-table-named = Abrir { $title }

party-which-table = Tu mesa
party-any-table = Cualquier mesa
party-join = Unirse a la fiesta
party-other-table = ¿Te sientas en otra mesa?
party-move = Cambiar de mesa
party-go-to-table = Ir allí
party-back = A la fiesta
party-onward = Ir allí

party-hosting = Organización
party-start-tables =
    { $count ->
        [0] Una mesa necesita dos invitados para empezar
        [one] Empezar en la mesa que está lista
       *[other] Empezar en { $count } mesas
    }
party-start-table = Empezar
party-add-table = Añadir una mesa
party-dice-of = Los dados de { $title }
party-gone-home = Se fue a casa
party-has-gone-home = { $name } se ha ido a casa
party-gone-home-from = ¿Quién de { $title } se ha ido a casa?
party-gone-home-note = Conserva sus premios, pero se clasifica quien más tenga de los demás. Si la mesa sigue esperando su tirada, ábrela para ceder su asiento.
party-begin-final = Empezar la final
party-begin-heats = Empezar las semifinales
party-begin = Sentar a los campeones
party-final-note =
    { $count ->
        [one] Solo hay un campeón, que gana sin tirar.
       *[other] Estos { $count } campeones juegan hasta que en una ronda salga una jugada mayor.
    }
party-heats-note = Estos { $count } campeones juegan { $heats } semifinales, cuyos ganadores pasan a la final.
party-early-note =
    { $count ->
        [one] Una mesa no ha terminado. Clasifica
       *[other] { $count } mesas no han terminado. Cada una clasifica
    } a quien vaya ganando, o a nadie si no ha empezado, y puede seguir jugando por sus premios.
party-here = Marcar todas las tiradas en este dispositivo
party-here-note = Si no, cada campeón marca las suyas.
party-call-off-final = Cancelar la final
party-call-off-heats = Cancelar las semifinales
party-call-off-note = Sus tiradas dejarán de contar y podrás sentar de nuevo a los campeones. Las mesas conservan sus premios.
party-close = Cerrar la fiesta
party-close-note = Se cierran también sus mesas y se pierde su lista de premios, así que imprímela o guárdala antes. Las partidas quedan en el historial.

handout-link = Premios para repartir
handout-short-link = Premios
handout-print = Imprimir
handout-csv = Guardar como CSV
handout-back = Atrás
handout-no-prize = nada
handout-left-over = Sobran
