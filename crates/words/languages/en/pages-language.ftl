### Choosing a language.

language = Language
language-not-fetched = That language has not been fetched yet. Choose it again when this device is online.

## These are put into the page itself, to show before the other words have arrived. They are plain text.

early-not-loaded = The page could not be loaded.
early-try-again = Try again
early-too-old = This browser is too old for dicecup. It works in Safari 16.4 (iOS 16.4), Chrome or Edge 111, Samsung Internet 22 and Firefox 121, and in later versions.
early-no-script = dicecup needs JavaScript.
