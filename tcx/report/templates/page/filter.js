"use strict";
(() => {
  const form = document.getElementById("filters");
  const { text, domain, persona, fresh } = form.elements;
  const all = (selector, root = document) => [...root.querySelectorAll(selector)];
  const tokens = (list) => list.split(/\s+/).filter(Boolean);
  // Case, width and the accents of Latin, Hebrew and Arabic are ignored.
  const fold = (value) =>
    value.normalize("NFKD").replace(/[\u0300-\u036f\u0591-\u05c7\u064b-\u065f]/g, "")
      .normalize("NFC").toLowerCase();

  const units = all("[data-domains]").map((node) => ({ node, domains: tokens(node.dataset.domains) }));
  const lists = all(".items").map((node) => ({ node, items: [...node.children] }));
  const opened = new Set();
  let rankedBy = "";

  function wordsOf(unit) {
    if (unit.words === undefined) {
      const copy = unit.node.cloneNode(true);
      all("[data-unsearched], .chart", copy).forEach((node) => node.remove());
      unit.words = fold(copy.textContent);
    }
    return unit.words;
  }

  function rank() {
    if (rankedBy === persona.value) return;
    rankedBy = persona.value;
    const score = (item) => JSON.parse(item.dataset.scores)[rankedBy] ?? 0;
    for (const { node, items } of lists) node.append(...[...items].sort((a, b) => score(b) - score(a)));
  }

  function apply() {
    const words = tokens(fold(text.value));
    const reads = tokens(persona.selectedOptions[0].dataset.reads);
    const active = Boolean(words.length || domain.value || persona.value || fresh.checked);
    for (const unit of units) {
      unit.node.hidden = !(
        (!domain.value || unit.domains.includes(domain.value)) &&
        (!persona.value || unit.domains.some((id) => reads.includes(id))) &&
        (!fresh.checked || "new" in unit.node.dataset) &&
        words.every((word) => wordsOf(unit).includes(word))
      );
    }
    const hasMatch = (node) => node.querySelector("[data-domains]:not([hidden])");
    all("[data-group]").forEach((node) => (node.hidden = active && !hasMatch(node)));
    all("[data-unfiltered]").forEach((node) => (node.hidden = active));
    // A match must not stay folded away.
    if (active) all("details[data-group]:not([open])").forEach((node) => opened.add(node));
    opened.forEach((node) => (node.open = active));
    if (!active) opened.clear();
    rank();

    const shown = all(".item:not([hidden])").length;
    const order = persona.value ? `, by ${persona.value}'s score` : "";
    form.querySelector("output").textContent = active ? `${shown} of ${all(".item").length} items${order}` : "";
    form.querySelector("button").hidden = !active;
    form.classList.toggle("active", active);
    document.body.classList.toggle("searching", words.length > 0);
    document.getElementById("nothing").hidden = !active || Boolean(hasMatch(document));
  }

  function clear() {
    text.value = domain.value = persona.value = "";
    fresh.checked = false;
    apply();
  }

  function reveal(hash) {
    const target = all("[id]").find((node) => hash === `#${encodeURI(node.id)}`);
    if (target?.closest("[hidden]")) clear();
    const folded = target?.closest("details");
    if (folded) folded.open = true;
  }

  form.addEventListener("input", () => {
    apply();
    const top = form.parentElement.getBoundingClientRect().top;
    if (top < 0) scrollBy(0, top);
  });
  form.addEventListener("submit", (event) => event.preventDefault());
  form.addEventListener("reset", () => {
    clear();
    text.focus();
  });
  document.addEventListener("click", (event) => {
    const link = event.target.closest('a[href^="#"]');
    if (link) reveal(link.hash);
  });
  document.addEventListener("keydown", (event) => {
    if (event.ctrlKey || event.metaKey || event.altKey || event.isComposing) return;
    if (event.key === "Escape") clear();
    if (event.key === "/" && event.target !== text) {
      event.preventDefault();
      text.focus();
    }
  });
  form.hidden = false;
  reveal(location.hash);
})();
