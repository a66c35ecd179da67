// Puts the page's notices into the browser's language, as a server would have.
// Any browser must be able to run this, so it is ES5.
(function () {
  // The build writes this: by language, the catalogue's messages that begin with `early-`.
  var WORDS = {};

  /** The language of a tag: pt-BR if there is one, else pt. @param {string} wanted */
  function closest(wanted) {
    var matches = Object.keys(WORDS).filter(function (tag) {
      return (wanted + "-").toLowerCase().indexOf(tag.toLowerCase() + "-") === 0;
    });
    return matches.sort().pop();
  }

  var language = (navigator.languages || [navigator.language]).map(closest).filter(Boolean)[0] || "en";
  document.documentElement.lang = language;
  [].forEach.call(document.querySelectorAll("[data-words]"), function (element) {
    var name = element.getAttribute("data-words");
    element.textContent = WORDS[language][name] || WORDS.en[name];
  });
})();
