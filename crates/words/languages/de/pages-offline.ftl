offline-ready = dicecup läuft jetzt auch ohne Netz.
offline-ready-ios = dicecup läuft jetzt auch ohne Netz. Zum Installieren tippe auf „Teilen“ und dann auf „Zum Home-Bildschirm“. Die installierte App hat einen eigenen Verlauf, in den du eine Sicherung hochladen kannst.
offline-not-loaded = Ein Teil von dicecup ist noch nicht geladen. Versuch es noch mal, wenn du Netz hast.
offline-install = Installieren
offline-update = Eine neue Version ist da. Deine Spiele bleiben, wie sie sind.
offline-update-now = Aktualisieren

offline-storage = Wo deine Spiele liegen
offline-persistent = Sie liegen nur auf diesem Gerät. Der Browser hat zugesagt, sie auch bei knappem Speicher zu behalten.
offline-not-persistent = Sie liegen nur auf diesem Gerät. Der Browser hat nicht zugesagt, sie zu behalten, und kann sie bei knappem Speicher löschen. Ein privates Fenster löscht sie beim Schließen.
offline-safari = Safari löscht die Spiele einer Website, die eine Woche nicht besucht wurde, außer sie liegt auf dem Home-Bildschirm.
offline-persist = Dauerhaft speichern
offline-persist-refused = Der Browser hat nicht zugesagt. Eher tut er es, wenn dicecup installiert ist.
offline-back-up = Sicherung herunterladen
offline-without-backup =
    { $games ->
        [one] { $games } Spiel ist nicht gesichert.
       *[other] { $games } Spiele sind nicht gesichert.
    }
offline-backup-due =
    { $installed ->
        [true] { $games } Spiele sind nicht gesichert und liegen nur auf diesem Gerät.
       *[false] { $games } Spiele sind nicht gesichert. Safari löscht sie nach einer Woche ohne Besuch, außer dicecup liegt auf dem Home-Bildschirm, und bei knappem Speicher kann das jeder Browser tun.
    }

offline-in-memory = Dieses Fenster kann keine Spiele speichern, wie es im privaten Modus üblich ist. Du kannst spielen, aber lade deine Spiele herunter, bevor du es schließt oder neu lädst.
offline-insecure = Ein Browser speichert Spiele nur, wenn die Adresse mit https beginnt. Du kannst spielen, aber lade deine Spiele herunter, bevor du die Seite schließt oder neu lädst.
offline-table-in-memory = Dieses Fenster kann keine Spiele speichern. Lade dieses herunter, um es zu behalten.
offline-unsaved = In einem Spiel konnten Züge nicht gespeichert werden. Schaff Platz auf diesem Gerät oder lade eine Sicherung herunter, bevor du die Seite schließt.
offline-make-room = Schaff Platz auf diesem Gerät oder lade das Spiel herunter.
offline-download-game = Spiel herunterladen

offline-other-tab = dicecup ist in einem anderen Tab offen
offline-other-tab-why = Deine Spiele können nur in einem Tab oder Fenster zugleich offen sein. Jeder Zug ist gespeichert, du kannst also hier weiterspielen.
offline-other-tab-is-unsaved = Der andere Tab hat ein Spiel, das er nicht speichern konnte. Lade es dort herunter und schließe dann den Tab.
offline-other-tab-is-asleep = Der andere Tab antwortet nicht. Schließe ihn, dann geht es hier von selbst weiter.
offline-play-here = Hier spielen

offline-failed = dicecup ist abgestürzt
offline-failed-note = Deine gespeicherten Spiele sind sicher.

early-loading = dicecup wird geladen…
early-no-webassembly = dicecup braucht WebAssembly. Das ist in diesem Browser ausgeschaltet, wie etwa im Blockierungsmodus.
early-description = Fünf Würfelspiele, ein Block und ein Coach. Geht auch offline.
