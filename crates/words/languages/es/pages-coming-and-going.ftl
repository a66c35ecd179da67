creator-away = Quien creó la mesa está ausente.
creator-take-over = Tomar el mando

link-title = Pasar a otro navegador
link-note = Escanea este código, o abre el enlace, en el navegador donde quieras seguir. Tus asientos pasan a quien lo abra primero, así que no lo compartas.
link-qr = Código QR de tu enlace
link-field = Tu enlace
link-copied = Enlace copiado.
link-followed = Tus asientos ya están en este navegador.
seat-moved = Tu asiento ha pasado a otro navegador.

claim-offer = Ya tengo asiento
claim-question = ¿Quién eres?
claim-note = Si quien creó la mesa acepta, tu asiento pasa a este navegador.
claim-waiting = Esperando a que quien creó la mesa te deje entrar…
claim-seat = { $name } pide seguir desde otro navegador.
claim-seat-in-use = Alguien pide el asiento de { $name }, que sigue en línea.
claim-removed = { $name } pide volver.
claim-agree = Dejar entrar a { $name }
claim-refuse = No
claim-refused = Quien creó la mesa no te ha dejado entrar.
removed = Han sacado a { $name } de esta mesa.
removed-ask = Pedir volver

stepper-title = La partida paso a paso
stepper-previous = Anterior
stepper-next = Siguiente
stepper-place = Paso { $number } de { $count }
stepper-show = Ir a este momento
