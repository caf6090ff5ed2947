// Of several sheets, the one that the address points into is shown.
const links = [...document.querySelectorAll(".party a")];

function showSheet() {
  const sheets = [...document.querySelectorAll(".sheet")];
  const shown = document.getElementById(location.hash.slice(1))?.closest(".sheet") ?? sheets[0];
  sheets.forEach((sheet, place) => {
    sheet.classList.toggle("shown", sheet === shown);
    links[place]?.setAttribute("aria-current", sheet === shown);
  });
  const current = links[sheets.indexOf(shown)];
  const strip = current?.parentElement;
  strip?.scrollTo(current.offsetLeft - strip.clientWidth / 3, current.offsetTop - strip.clientHeight / 3);
}

addEventListener("hashchange", showSheet);
showSheet();
