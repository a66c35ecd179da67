language = Språk
language-not-fetched = Det språket har inte hämtats än. Välj det igen när enheten är uppkopplad.
early-not-loaded = Sidan gick inte att ladda.
early-try-again = Försök igen
early-too-old = Den här webbläsaren är för gammal för dicecup. Det fungerar i Safari 16.4 (iOS 16.4), Chrome eller Edge 111, Samsung Internet 22 och Firefox 121, och i senare versioner.
early-no-script = dicecup behöver JavaScript.
