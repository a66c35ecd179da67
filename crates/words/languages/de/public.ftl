app-not-invited = um hier einen Tisch zu eröffnen, brauchst du eine Einladung: bitte den Gastgeber um den Einladungslink
app-wrong-invitation = diese Einladung gilt nicht mehr: bitte den Gastgeber um den neuen Link
app-no-room-for-guests = der Server hat keinen Platz mehr für Spiele von Gästen: bitte den Gastgeber, welchen zu schaffen
app-too-many-questions = der Coach sitzt noch an deinen anderen Fragen: versuch es gleich noch mal
app-too-many-new-tables = zu viele neue Tische: Diese Adresse darf { $most } pro Stunde eröffnen, also nimm weniger oder versuch es später noch mal
server-too-many-screens-here =
    diese Adresse darf höchstens { $most ->
        [one] { $most } Bildschirm
       *[other] { $most } Bildschirme
    } haben
