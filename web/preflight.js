// Says why the page cannot start, where its modules would not run to say so. This is no module, and keeps to what
// old browsers know.

(function () {
  /** @param {string} reason */
  function halt(reason) {
    var screen = document.querySelector(".loading");
    if (!screen) return;
    screen.className = "mishap";
    screen.getElementsByTagName("p")[0].textContent = reason;
    document.documentElement.setAttribute("data-halted", "");
  }

  if (location.protocol === "file:") {
    halt(
      "A browser will not run this page from a file. Put its folder on a web host, or run " +
        "“python3 -m http.server” in the folder and open localhost:8000.",
    );
  } else if (!("popover" in document.body && CSS.supports("color", "light-dark(red, red)"))) {
    halt("This browser is too old. Unscramble needs Chrome 123, Firefox 125, Safari 17.5 or a later one.");
  }

  /** @type {HTMLElement} */ (document.getElementById("main")).onerror = function () {
    halt("A part of the page could not be fetched. Check your connection, and reload.");
  };
})();
