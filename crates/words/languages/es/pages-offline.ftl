offline-ready = dicecup ya funciona sin conexión.
offline-ready-ios = dicecup ya funciona sin conexión. Para instalarlo, toca Compartir y luego Añadir a pantalla de inicio. La app instalada tiene su propio historial, al que puedes subir una copia de seguridad.
offline-not-loaded = Una parte de dicecup aún no se ha cargado. Prueba de nuevo cuando haya conexión.
offline-install = Instalar
offline-update = Hay una versión nueva. Tus partidas se quedan como están.
offline-update-now = Actualizar

offline-storage = Dónde se guardan tus partidas
offline-persistent = Solo están en este dispositivo. El navegador ha aceptado conservarlas aunque falte espacio.
offline-not-persistent = Solo están en este dispositivo. El navegador no ha aceptado conservarlas, así que puede borrarlas si falta espacio. Una ventana privada las borra al cerrarse.
offline-safari = Safari borra las partidas de un sitio que lleva una semana sin visitarse, salvo que esté en la pantalla de inicio.
offline-persist = Pedir que las conserve
offline-persist-refused = El navegador no ha aceptado. Es más probable que lo haga con dicecup instalado.
offline-back-up = Descargar una copia
offline-without-backup =
    { $games } { $games ->
        [one] partida no tiene
       *[other] partidas no tienen
    } copia de seguridad.
offline-backup-due =
    { $installed ->
        [true] { $games } partidas no tienen copia de seguridad y solo están en este dispositivo.
       *[false] { $games } partidas no tienen copia de seguridad. Safari las borra tras una semana sin visitas, salvo que dicecup esté en la pantalla de inicio, y cualquier navegador puede hacerlo si falta espacio.
    }

offline-in-memory = Esta ventana no puede guardar partidas, como suele pasar en la navegación privada. Puedes jugar, pero descarga tus partidas antes de cerrarla o recargarla.
offline-insecure = Un navegador solo guarda partidas de sitios cuya dirección empieza por https. Puedes jugar, pero descarga tus partidas antes de cerrar o recargar esta página.
offline-table-in-memory = Esta ventana no puede guardar partidas. Descarga esta para conservarla.
offline-unsaved = Una partida tiene jugadas que no se pudieron guardar. Libera espacio en este dispositivo, o descarga una copia antes de cerrar esta página.
offline-make-room = Libera espacio en este dispositivo o descarga la partida.
offline-download-game = Descargar esta partida

offline-other-tab = dicecup está abierto en otra pestaña
offline-other-tab-why = Tus partidas solo pueden estar abiertas en una pestaña o ventana a la vez. Cada jugada se guarda, así que puedes seguir aquí.
offline-other-tab-is-unsaved = La otra pestaña tiene una partida que no pudo guardar. Descárgala allí y luego cierra esa pestaña.
offline-other-tab-is-asleep = La otra pestaña no responde. Ciérrala y esta seguirá sola.
offline-play-here = Jugar aquí

offline-failed = dicecup se ha detenido
offline-failed-note = Tus partidas guardadas están a salvo.

early-loading = Cargando dicecup…
early-no-webassembly = dicecup necesita WebAssembly, que está desactivado en este navegador, como ocurre en el modo de aislamiento.
early-description = Cinco juegos de dados, un anotador y un entrenador. Funciona sin conexión.
