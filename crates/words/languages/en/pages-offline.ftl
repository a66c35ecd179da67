### What the pages say where they run with no server, and keep the games in the browser.

## Installing and updating.

offline-ready = dicecup now works without a network.
offline-ready-ios = dicecup now works without a network. To install it, tap Share and then Add to Home Screen. The installed app has a history of its own, into which you can upload a backup.
offline-not-loaded = A part of dicecup has not been loaded yet. Try again when there is a network.
offline-install = Install it
offline-update = A new version is ready. Your games stay as they are.
offline-update-now = Update

## Where the games are.

offline-storage = Where your games are kept
offline-persistent = They are on this device only. The browser has agreed to keep them, even when space runs short.
offline-not-persistent = They are on this device only. The browser has not agreed to keep them, so it may erase them when space runs short. A private window erases them when it closes.
offline-safari = Safari erases the games of a site that has not been visited for a week, unless it is on the Home Screen.
offline-persist = Ask to keep them
offline-persist-refused = The browser has not agreed. It is more likely to once dicecup is installed.
offline-back-up = Download a backup
offline-without-backup =
    { $games ->
        [one] { $games } game has no backup.
       *[other] { $games } games have no backup.
    }
offline-backup-due =
    { $installed ->
        [true] { $games } games have no backup, and are on this device only.
       *[false] { $games } games have no backup. Safari erases them after a week without a visit, unless dicecup is on the Home Screen, and any browser may when space runs short.
    }

## Games that are not stored.

offline-in-memory = This window cannot store games, as is usual in private browsing. You can play, but download your games before you close or reload it.
offline-insecure = A browser stores games only for a site whose address begins with https. You can play, but download your games before you close or reload this page.
offline-table-in-memory = This window cannot store games. Download this one to keep it.
offline-unsaved = A game has moves that could not be stored. Free some space on this device, or download a backup before you close this page.
offline-make-room = Free some space on this device, or download the game.
offline-download-game = Download this game

## Two tabs.

offline-other-tab = dicecup is open in another tab
offline-other-tab-why = Your games can be open in only one tab or window at a time. Every move is saved, so you can go on here.
offline-other-tab-is-unsaved = The other tab has a game that it could not store. Download the game there, and then close that tab.
offline-other-tab-is-asleep = The other tab does not answer. Close it, and this one will go on by itself.
offline-play-here = Play here

## A fault in dicecup itself.

offline-failed = dicecup has stopped
offline-failed-note = Your saved games are safe.

## These are put into the page itself, as plain text. The last describes the app where it is installed.

early-loading = Loading dicecup…
early-no-webassembly = dicecup needs WebAssembly, which is switched off in this browser, as it is in Lockdown Mode.
early-description = Five dice games, a scorepad and a coach. It works offline.
