offline-ready = Nu fungerar dicecup utan nät.
offline-ready-ios = Nu fungerar dicecup utan nät. Installera genom att trycka på Dela och sedan Lägg till på hemskärmen. Appen får en egen historik, dit du kan ladda upp en säkerhetskopia.
offline-not-loaded = En del av dicecup har inte laddats än. Försök igen när du har nät.
offline-install = Installera
offline-update = En ny version är klar. Dina partier påverkas inte.
offline-update-now = Uppdatera
offline-storage = Var dina partier sparas
offline-persistent = De finns bara på den här enheten. Webbläsaren har lovat att behålla dem, även om det blir ont om plats.
offline-not-persistent = De finns bara på den här enheten. Webbläsaren har inte lovat att behålla dem och kan radera dem om det blir ont om plats. Ett privat fönster raderar dem när det stängs.
offline-safari = Safari raderar partierna för en webbplats som inte har besökts på en vecka, om den inte ligger på hemskärmen.
offline-persist = Be att få behålla dem
offline-persist-refused = Webbläsaren sa nej. Chansen är större när dicecup har installerats.
offline-back-up = Hämta säkerhetskopia
offline-without-backup =
    { $games ->
        [one] { $games } parti saknar säkerhetskopia.
       *[other] { $games } partier saknar säkerhetskopia.
    }
offline-backup-due =
    { $installed ->
        [true] { $games } partier saknar säkerhetskopia och finns bara på den här enheten.
       *[false] { $games } partier saknar säkerhetskopia. Safari raderar dem efter en vecka utan besök, om inte dicecup ligger på hemskärmen, och alla webbläsare kan göra det om det blir ont om plats.
    }
offline-in-memory = Det här fönstret kan inte spara partier, vilket är vanligt i privat läge. Du kan spela, men ladda ner dina partier innan du stänger eller laddar om det.
offline-insecure = En webbläsare sparar bara partier för adresser som börjar med https. Du kan spela, men ladda ner dina partier innan du stänger eller laddar om sidan.
offline-table-in-memory = Det här fönstret kan inte spara partier. Ladda ner partiet om du vill ha kvar det.
offline-unsaved = Ett parti har drag som inte gick att spara. Frigör plats på enheten, eller ladda ner en säkerhetskopia innan du stänger sidan.
offline-make-room = Frigör plats på enheten, eller ladda ner partiet.
offline-download-game = Ladda ner partiet
offline-other-tab = dicecup körs i en annan flik
offline-other-tab-why = Dina partier kan bara vara öppna i en flik eller ett fönster åt gången. Varje drag är sparat, så du kan fortsätta här.
offline-other-tab-is-unsaved = Den andra fliken har ett parti som inte gick att spara. Ladda ner det där, och stäng sedan den fliken.
offline-other-tab-is-asleep = Den andra fliken svarar inte. Stäng den, så fortsätter den här av sig själv.
offline-play-here = Spela här
offline-failed = dicecup har stannat
offline-failed-note = Dina sparade partier finns kvar.

early-loading = Laddar dicecup…
early-no-webassembly = dicecup behöver WebAssembly, som är avstängt i den här webbläsaren, precis som i Låst läge.
early-description = Fem tärningsspel, ett protokoll och en coach. Fungerar utan nätverk.
