// Shows what belongs to one step. Every step's map and state are in the page already.
{
  const byId = (id) => document.getElementById(id);
  const steps = [...document.querySelectorAll(".step")];
  const timed = [...document.querySelectorAll("[data-first]")];
  const slider = byId("step");
  const log = document.querySelector(".log");
  let current = 0;

  const show = (wanted, { scrolls = true } = {}) => {
    steps[current].removeAttribute("aria-current");
    current = Math.max(0, Math.min(steps.length - 1, wanted));
    const step = steps[current];
    step.setAttribute("aria-current", "step");
    for (const part of timed) {
      part.toggleAttribute("hidden", current < +part.dataset.first || current > +part.dataset.last);
    }
    slider.value = current;
    slider.setAttribute("aria-valuetext", `${step.dataset.position}: ${step.querySelector("h3 span").textContent}`);
    byId("position").textContent = step.dataset.position;
    // Not `disabled`, which would take the keyboard's focus away at either end.
    byId("previous").setAttribute("aria-disabled", current === 0);
    byId("next").setAttribute("aria-disabled", current === steps.length - 1);
    if (scrolls) log.scrollTop = step.offsetTop - Math.max(0, (log.clientHeight - step.offsetHeight) / 3);
    centreOnActor();
  };

  const centreOnActor = () => {
    const actor = document.querySelector(".map .actor:not([hidden])");
    if (!actor) return;
    const box = actor.closest(".scrolls");
    const [inner, outer] = [actor.getBoundingClientRect(), box.getBoundingClientRect()];
    if (inner.left < outer.left || inner.right > outer.right) box.scrollLeft += inner.left - outer.left - outer.width / 2;
    if (inner.top < outer.top || inner.bottom > outer.bottom) box.scrollTop += inner.top - outer.top - outer.height / 2;
  };

  const showAddressed = () => {
    const event = [...log.querySelectorAll(".event")].find(({ dataset }) => dataset.address === location.hash);
    show(steps.indexOf(event?.closest(".step")));
  };

  byId("previous").addEventListener("click", () => show(current - 1));
  byId("next").addEventListener("click", () => show(current + 1));
  slider.addEventListener("input", () => show(+slider.value));
  byId("next-illegal")?.addEventListener("click", () => {
    const illegal = steps.flatMap((step, place) => (step.querySelector(".illegal") ? [place] : []));
    show(illegal.find((place) => place > current) ?? illegal[0]);
  });
  log.addEventListener("click", ({ target }) => {
    if (target.closest(".step")) show(steps.indexOf(target.closest(".step")), { scrolls: false });
  });
  for (const button of [byId("in-full"), byId("whole-log")]) {
    button.addEventListener("click", () => {
      button.setAttribute("aria-pressed", button.closest("section").classList.toggle(button.id));
    });
  }
  document.addEventListener("keydown", (press) => {
    const move = { ArrowLeft: -1, ArrowRight: 1 }[press.key];
    const scrollsMap = press.target.matches(".scrolls") && press.target.scrollWidth > press.target.clientWidth;
    if (!move || press.target === slider || scrollsMap || press.altKey || press.ctrlKey || press.metaKey) return;
    press.preventDefault();
    show(current + move);
  });
  addEventListener("hashchange", showAddressed);
  showAddressed();
}
