// A proof that the page has already spelt out is a link, which becomes a copy when its line is opened.
document.addEventListener("toggle", ({ target }) => {
  for (const link of target.querySelectorAll(":scope > .grounds > .same")) {
    link.replaceWith(document.getElementById(link.hash.slice(1)).firstElementChild.cloneNode(true));
  }
}, true);
