// Zooming, dragging and finding, and the words of the chosen box shown next to the drawing.
for (const canvas of document.querySelectorAll(".canvas")) {
  const area = canvas.closest("[data-drawing]"), drawing = canvas.querySelector("svg");
  const panel = area.querySelector(".chosen"), search = area.querySelector("input"), count = area.querySelector("[data-count]");
  const boxes = [...drawing.querySelectorAll(".box")], natural = drawing.viewBox.baseVal, whole = count.textContent;
  const choose = node => area.dispatchEvent(new CustomEvent("choose", { detail: node }));

  const centre = box => {
    const inner = box.getBoundingClientRect(), outer = canvas.getBoundingClientRect();
    canvas.scrollBy(inner.x + inner.width / 2 - outer.x - outer.width / 2, inner.y + inner.height / 2 - outer.y - outer.height / 2);
  };

  const zoom = way => {
    const before = drawing.getBoundingClientRect().width;
    const tallest = parseFloat(getComputedStyle(canvas).maxHeight) - 4;
    const fitting = Math.min(canvas.clientWidth, tallest * natural.width / natural.height, natural.width);
    const width = Math.min(Math.max({ in: before * 1.4, out: before / 1.4, fit: 0 }[way], fitting), natural.width * 2);
    const x = (canvas.scrollLeft + canvas.clientWidth / 2) / canvas.scrollWidth;
    const y = (canvas.scrollTop + canvas.clientHeight / 2) / canvas.scrollHeight;
    drawing.style.width = `${width}px`;
    canvas.scrollTo(x * canvas.scrollWidth - canvas.clientWidth / 2, y * canvas.scrollHeight - canvas.clientHeight / 2);
  };
  for (const button of area.querySelectorAll("[data-zoom]")) button.addEventListener("click", () => zoom(button.dataset.zoom));

  canvas.addEventListener("pointermove", event => {
    if (event.pointerType === "mouse" && event.buttons === 1 && drawing.contains(event.target)) {
      canvas.scrollBy(-event.movementX, -event.movementY);
    }
  });

  area.addEventListener("chosen", ({ detail: node }) => {
    const hadFocus = panel.contains(document.activeElement), box = drawing.querySelector(".is-chosen");
    panel.hidden = !node;
    panel.replaceChildren(...(node ? document.getElementById(node).cloneNode(true).children : []));
    if (box && !canvas.contains(document.activeElement)) centre(box);
    if (box && hadFocus) box.focus({ preventScroll: true });
  });

  let found = [];
  search.addEventListener("input", () => {
    const wanted = search.value.trim().toLowerCase();
    choose(null);
    found = [];
    for (const box of boxes) {
      const entry = document.getElementById(box.dataset.node);
      entry.hidden = !entry.querySelector("[data-own]").textContent.toLowerCase().includes(wanted);
      box.classList.toggle("is-aside", entry.hidden);
      if (!entry.hidden) found.push(box);
    }
    count.textContent = wanted ? `${found.length} found${found.length ? "; Enter goes to the next" : ""}` : whole;
    if (wanted && found.length) centre(found[0]);
  });
  search.addEventListener("keydown", event => {
    if (event.key !== "Enter" || !found.length) return;
    choose(found[(found.findIndex(box => box.classList.contains("is-chosen")) + 1) % found.length].dataset.node);
  });

  // In a large drawing the neighbours may be out of sight, and the words under it lead to them.
  if (canvas.scrollHeight > 3 * canvas.clientHeight) choose(drawing.querySelector(".focus")?.dataset.node ?? null);

  // Turning a phone should not lose the place.
  let width = 0;
  new ResizeObserver(() => {
    const box = drawing.querySelector(".is-chosen") ?? drawing.querySelector(".focus");
    if (box && canvas.offsetWidth !== width) centre(box);
    width = canvas.offsetWidth;
  }).observe(canvas);
}
