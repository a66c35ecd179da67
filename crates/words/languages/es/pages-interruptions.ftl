correct-an-entry = Corregir una anotación
correct-a-throw = Corregir una tirada
correct-cell = Corregir { $box } de { $name }, ahora { $points }
correct-throw-of = Corregir la tirada { $dice } de { $name }
correct-which = ¿Qué anotación está mal?
correct-nothing = Aún no se ha anotado nada.
correct-not-yours = Ese turno lo jugó un bot y no se puede corregir.
correct-title = Una corrección para { $name }
correct-now = { $title }: { $text }
correct-box = La casilla correcta
correct-score = Los puntos correctos
correct-by-dice = Mejor marcar los dados
correct-by-score = Mejor elegir los puntos
correct-pass = Esta tirada fue nula
correct-save = Guardar la corrección
corrections-made =
    { $count ->
        [one] Se ha hecho { $count } corrección
       *[other] Se han hecho { $count } correcciones
    }
tray-redo = Rehacer
tray-pass = Anular la próxima tirada
tray-pass-note = Anular esta tirada, como cuando un dado sale del cuenco

latecomer-add = Alguien llega tarde
latecomer-offer = Unirse a esta partida
latecomer-name = Su nombre
latecomer-ask = Pedir entrar
latecomer-note = Quien llega tarde recupera los turnos perdidos al final de esta ronda.
latecomer-own-phone = Jugará en este dispositivo. Para usar el suyo, que abra ahí la mesa { $code } y pida entrar.
latecomer-question = { $name } quiere unirse, y se pondrá al día.
leave-somebody = Alguien se va
leave-game = Dejar la partida
leave-who = ¿Quién se va?
leave-question = ¿{ $name } se va del todo?
leave-note = Conserva lo que lleva ganado. Sus turnos se saltan, nadie juega en su lugar y no puede volver a esta partida.
leave-confirm = Irse del todo
seat-has-left = se fue
you-have-left = Has dejado esta partida.
order-change = Cambiar el orden
order-note = Nadie gana ni pierde un turno: quien ya jugó esta ronda espera a la siguiente.
call-off = Cancelar la partida
call-off-question = ¿Cancelar la partida?
call-off-note = Termina tal como está y muestra las posiciones. Nadie gana y no cuenta en las estadísticas.
call-off-contest = La partida termina tal como está y gastas tu intento.
lobby-draw-lots = Sortear el orden
lobby-drawn = Este orden se ha sorteado.
