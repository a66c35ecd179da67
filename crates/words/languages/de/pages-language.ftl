language = Sprache
language-not-fetched = Diese Sprache wurde noch nicht geladen. Wähle sie noch mal, wenn das Gerät online ist.

early-not-loaded = Die Seite konnte nicht geladen werden.
early-try-again = Noch mal versuchen
early-too-old = Dieser Browser ist zu alt für dicecup. Es läuft ab Safari 16.4 (iOS 16.4), Chrome oder Edge 111, Samsung Internet 22 und Firefox 121.
early-no-script = dicecup braucht JavaScript.
