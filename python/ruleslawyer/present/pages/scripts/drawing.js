// Choosing a box dims all but what it rests on and what rests on it. The area is told by the event `chosen`.
for (const area of document.querySelectorAll("[data-drawing]")) {
  const boxes = [...area.querySelectorAll(".box")], arrows = [...area.querySelectorAll(".arrow")];
  const canvas = area.querySelector(".canvas");
  if (!canvas) continue;
  let chosen = null;

  const walk = (start, near, far) => {
    const leaving = new Map(boxes.map(box => [box.dataset.node, []]));
    for (const arrow of arrows) leaving.get(arrow.dataset[near]).push(arrow);
    const reached = new Set([start]);
    for (const node of reached) for (const arrow of leaving.get(node)) reached.add(arrow.dataset[far]);
    return reached;
  };

  const choose = node => {
    chosen = node;
    const [before, after] = node ? [walk(node, "to", "from"), walk(node, "from", "to")] : [];
    for (const box of boxes) {
      const own = box.dataset.node;
      box.classList.toggle("is-aside", !!node && !before.has(own) && !after.has(own));
      box.classList.toggle("is-chosen", own === node);
      document.getElementById(own).classList.toggle("is-chosen", own === node);
    }
    for (const arrow of arrows) {
      arrow.classList.toggle("is-aside", !!node && !before.has(arrow.dataset.to) && !after.has(arrow.dataset.from));
    }
    // Those that are left go on top. Moving is slow, so the fewer kind is moved.
    const aside = arrows.filter(arrow => arrow.classList.contains("is-aside")), layer = arrows[0]?.parentNode;
    if (2 * aside.length < arrows.length) layer.prepend(...aside);
    else layer?.append(...arrows.filter(arrow => !arrow.classList.contains("is-aside")));
    area.dispatchEvent(new CustomEvent("chosen", { detail: node }));
  };

  area.addEventListener("click", event => {
    const link = event.target.closest("[data-node]");
    if (!link) return;
    event.preventDefault();
    choose(link.dataset.node === chosen && canvas.contains(link) ? null : link.dataset.node);
    if (canvas.contains(link)) return;
    // `data-drawing` says what a link in the words brings into view.
    area.querySelector(`${area.dataset.drawing}.is-chosen`).scrollIntoView({ block: "nearest", inline: "center" });
  });
  area.addEventListener("choose", event => choose(event.detail));
  document.addEventListener("keydown", event => event.key === "Escape" && chosen && choose(null));
}
