// Says so if the browser is too old for the pages, or if their scripts do not arrive.
// Any browser must be able to run this, so it is ES5. docs/guides/offline.md gives the versions.
(function () {
  function isNewEnough() {
    try {
      return (
        CSS.supports("selector(:has(a))") &&
        CSS.supports("color", "color-mix(in srgb, red, blue)") &&
        CSS.supports("container-type", "inline-size") &&
        matchMedia("(width >= 0px)").matches &&
        typeof AbortSignal.timeout === "function"
      );
    } catch (error) {
      return false;
    }
  }

  /** @param {Record<string, string>} words */
  function putWords(words) {
    document.documentElement.lang = words.language;
    document.querySelectorAll("[data-words]").forEach(function (element) {
      element.textContent = words[element.getAttribute("data-words") || ""] || element.textContent;
    });
  }

  // In the language of the last visit, as language.js remembered it.
  function putEarlyWords() {
    try {
      putWords(JSON.parse(localStorage.getItem("dicecup.early words") || ""));
    } catch (error) {
      // On a first visit they stay in the browser's.
    }
  }

  if (!isNewEnough()) return document.getElementById("too-old").removeAttribute("hidden");
  putEarlyWords();
  document.addEventListener("words", putEarlyWords);
  document.querySelector("#not-loaded button").onclick = function () {
    location.reload();
  };
  document.querySelector("script[type=module]").onerror = function () {
    document.getElementById("not-loaded").removeAttribute("hidden");
  };
})();
