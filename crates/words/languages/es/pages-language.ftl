language = Idioma
language-not-fetched = Ese idioma aún no se ha descargado. Elígelo de nuevo cuando tengas conexión.

early-not-loaded = No se pudo cargar la página.
early-try-again = Reintentar
early-too-old = Este navegador es demasiado antiguo para dicecup. Funciona en Safari 16.4 (iOS 16.4), Chrome o Edge 111, Samsung Internet 22 y Firefox 121, y en versiones posteriores.
early-no-script = dicecup necesita JavaScript.
