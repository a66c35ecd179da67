app-not-invited = aquí hace falta invitación para abrir una mesa: pide el enlace al anfitrión
app-wrong-invitation = esa invitación ya no vale: pide el enlace nuevo al anfitrión
app-no-room-for-guests = el servidor no tiene sitio para más partidas de invitados: pide al anfitrión que haga hueco
app-too-many-questions = el entrenador sigue con tus otras preguntas: prueba de nuevo en un momento
app-too-many-new-tables = demasiadas mesas nuevas: esta dirección puede abrir { $most } por hora, así que pide menos o prueba más tarde
server-too-many-screens-here =
    esta dirección está en su límite de { $most } { $most ->
        [one] pantalla
       *[other] pantallas
    }
