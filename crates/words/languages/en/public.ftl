### Why a server that strangers can reach refuses. Each is shown as a sentence, with a capital and a full stop.

app-not-invited = opening a table here takes an invitation: ask the host for the invitation link
app-wrong-invitation = that invitation is no longer good: ask the host for the new link
app-no-room-for-guests = the server has no room left for guests' games: ask the host to make some
app-too-many-questions = the coach is still working on your other questions: try again in a moment
app-too-many-new-tables = too many new tables: this address may open { $most } in an hour, so ask for fewer, or try again later
server-too-many-screens-here =
    this address is at its limit of { $most ->
        [one] { $most } screen
       *[other] { $most } screens
    }
