// Hides the findings that the filters leave out, and all but the first of the rest: laying out thousands is slow.
if (document.getElementById("filters")) {
  const BATCH = 100;
  const byId = (id) => document.getElementById(id);
  const form = byId("filters");
  const findings = [...byId("findings").children];
  let texts;
  let most = BATCH;

  const matching = () => {
    const chosen = new FormData(form);
    const [severities, code, source] = [chosen.getAll("severity"), chosen.get("code"), chosen.get("source")];
    const words = chosen.get("text").toLowerCase().split(/\s+/).filter(Boolean);
    if (words.length) texts ??= findings.map((each) => `${each.textContent} ${each.dataset.source}`.toLowerCase());
    return findings.filter(
      ({ dataset }, place) =>
        severities.includes(dataset.severity) &&
        (!code || dataset.code === code) &&
        (!source || dataset.source === source) &&
        words.every((word) => texts[place].includes(word)),
    );
  };

  const show = (limit) => {
    most = limit;
    const found = matching();
    const shown = new Set(found.slice(0, most));
    for (const finding of findings) finding.toggleAttribute("hidden", !shown.has(finding));
    const [some, all] = [found.length, findings.length].map((number) => number.toLocaleString("en"));
    const first = shown.size < found.length ? `, the first ${shown.size.toLocaleString("en")} shown` : "";
    byId("count").textContent = `${some} of ${all}${first}`;
    byId("none").hidden = found.length > 0;
    byId("rest").hidden = shown.size === found.length;
    return found;
  };

  // The keyboard goes on from the first finding that was added.
  const extend = (limit) => {
    const before = most;
    show(limit)[before]?.querySelector("button").focus();
  };

  form.addEventListener("input", () => show(BATCH));
  form.addEventListener("submit", (submission) => submission.preventDefault());
  form.addEventListener("reset", () => setTimeout(show, 0, BATCH));
  byId("more").addEventListener("click", () => extend(most + BATCH));
  byId("all").addEventListener("click", () => extend(Infinity));
  for (const button of document.querySelectorAll("[data-only]")) {
    button.addEventListener("click", () => {
      form.reset();
      form.elements.code.value = button.dataset.only;
      form.elements.code.focus();
      form.scrollIntoView();
    });
  }
  let onScreen;
  addEventListener("beforeprint", () => { onScreen = most; show(Infinity); });
  addEventListener("afterprint", () => show(onScreen));
  show(BATCH);
}
