// The filters, which live in the address's query, and the links, which live in its fragment.
// A unit is whatever has data-domains. A data-group is hidden when it holds no shown unit.
{
  const form = document.getElementById("filters");
  const missing = document.getElementById("missing");
  const { q, domain, language, persona, choose, clear } = form.elements;
  const fresh = form.elements.new;
  const tokens = (list = "") => list.split(" ").filter(Boolean);
  const make = (tag, properties) => Object.assign(document.createElement(tag), properties);
  const spellings = fold(form.dataset.spellings).split("\n");

  const STEP = ".timeline > [data-languages]";
  const units = all("[data-domains]").map((node) => ({
    node,
    domains: tokens(node.dataset.domains),
    // Language and newness are those of one step, if it has a timeline.
    reports: [node, ...all(STEP, node)],
    // A domain's name counts as part of all that stands under it.
    searched: [node, node.closest(".domain")?.querySelector("h2")].filter(Boolean),
  }));
  const items = all(".item").map((node) => ({ node, list: node.parentNode }));
  const unfolded = new Set();
  let rankedBy = "";
  let isTyping = false;

  const textOf = (unit) =>
    (unit.text ??= fold(unit.searched.flatMap(textNodes).map((node) => node.data).join("\n")));

  const isInLanguage = (node) => !language.value || tokens(node.dataset.languages).includes(language.value);
  const isNew = (node) => !fresh.checked || "new" in node.dataset;

  // Return the filters in force, each with its name in words and its test of a unit.
  function filtersOf(terms) {
    const named = (select) => select.selectedOptions[0].text;
    const reads = tokens(persona.selectedOptions[0].dataset.reads);
    return [
      ...terms.map(({ word, pattern }) => [`“${word}”`, (unit) => textOf(unit).search(pattern) >= 0]),
      domain.value && [named(domain), (unit) => unit.domains.includes(domain.value)],
      language.value && [`in ${named(language)}`, (unit) => unit.reports.some(isInLanguage)],
      persona.value && [`as ranked by the ${named(persona)}`, (unit) => unit.domains.some((id) => reads.includes(id))],
      fresh.checked && ["new only", (unit) => unit.reports.some(isNew)],
    ].filter(Boolean).map(([name, test]) => ({ name, test }));
  }

  const passing = (filters) => units.filter((unit) => filters.every(({ test }) => test(unit)));

  function apply() {
    unmark();
    all(".linked").forEach((node) => node.classList.remove("linked"));
    all(".excepted").forEach((node) => node.classList.remove("excepted"));
    missing.hidden = true;
    const terms = termsOf(q.value, spellings, JSON.parse(form.dataset.english));
    const filters = filtersOf(terms);
    const active = filters.length > 0;
    const kept = new Set(passing(filters).filter((unit) => unit.reports.some((node) => isInLanguage(node) && isNew(node))));
    for (const unit of units) unit.node.hidden = !kept.has(unit);
    // Marking every word that starts with the first letter typed would hold up the second.
    const marked = terms.filter(({ word }) => !/^[a-z]$/.test(word));
    if (marked.length) new Set([...kept].flatMap((unit) => unit.searched)).forEach((node) => mark(node, marked));
    rank();

    // Of a timeline, only the steps that match are shown.
    const sifts = terms.length > 0 || language.value !== "" || fresh.checked;
    for (const step of all(STEP)) {
      const isMarked = !terms.length || Boolean(step.querySelector("mark"));
      step.classList.toggle("hit", sifts && isMarked && isInLanguage(step) && isNew(step));
    }
    all("[data-group]").forEach((node) => (node.hidden = active && !node.querySelector("[data-domains]:not([hidden])")));
    all("[data-unfiltered]").forEach((node) => (node.hidden = active));
    // A match must not stay folded away.
    if (active) all("details[data-group]:not([open])").forEach((node) => unfolded.add(node));
    unfolded.forEach((node) => (node.open = active));
    if (!active) unfolded.clear();
    all(".contents a").forEach((link) => link.classList.toggle("faint", isHidden(targetOf(link.hash))));

    document.body.classList.toggle("filtered", active);
    document.body.classList.toggle("sifted", sifts);
    clear.hidden = !active;
    choose.classList.toggle("set", Boolean(domain.value || language.value || persona.value));
    document.getElementById("result").replaceChildren(...(active ? describe(filters, kept.size) : []));
  }

  function rank() {
    if (rankedBy === persona.value) return;
    rankedBy = persona.value;
    const score = ({ node }) => JSON.parse(node.dataset.scores)[rankedBy] ?? 0;
    for (const { node, list } of [...items].sort((a, b) => score(b) - score(a))) {
      (rankedBy ? list.closest(".domain").querySelector(".items") : list).append(node);
    }
  }

  // Name the filters, and say what they keep, or why that is nothing.
  function describe(filters, count) {
    const listed = filters.map(({ name }) => name).join(", ").replaceAll("”, “", " ");
    const names = make("b", { textContent: `Filtered: ${listed}.` });
    const counted = (number, noun) => `${number} ${noun}${number === 1 ? "" : "s"}`;
    if (!count) {
      const barren = filters.filter((filter) => !passing([filter]).length);
      const reasons = barren.length
        ? barren.map(({ name }) => `Nothing in this round matches ${name}.`)
        : ["Nothing matches all of these at once.", ...filters.map((filter) => {
            const found = passing(filters.filter((other) => other !== filter)).length;
            return found ? `Without ${filter.name} there would be ${counted(found, "result")}.` : "";
          })];
      if (q.value && barren.length) reasons.push("Words match from their start. “tcx search” looks through all that was collected.");
      return [names, ` ${reasons.filter(Boolean).join(" ")}`];
    }
    const kinds = { development: "development", followed: "followed name", signal: "signal", item: "item" };
    const links = Object.entries(kinds).flatMap(([kind, noun]) => {
      const shown = all(`.${kind}:not([hidden])`);
      const text = kind === "item" ? `${shown.length} of ${counted(items.length, noun)}` : counted(shown.length, noun);
      return shown.length ? [" ", make("a", { href: `#${shown[0].id}`, textContent: text })] : [];
    });
    return [names, ...(links.length ? links : [` ${counted(count, "result")}, but no item.`])];
  }

  const isHidden = (node) => Boolean(node?.closest("[hidden]"));

  function targetOf(hash) {
    const id = new URLSearchParams(`id=${hash.slice(1)}`).get("id");
    return id ? document.getElementById(id) ?? all("[data-also]").find((node) => tokens(node.dataset.also).includes(id)) : null;
  }

  // Show what the fragment names, even if it is folded or filtered out. The filters stay.
  function reveal() {
    const target = targetOf(location.hash);
    missing.hidden = Boolean(target) || !/^#[isv]-/.test(location.hash);
    if (!target) return missing.hidden ? null : missing;
    if (isHidden(target)) {
      (target.closest("[data-domains]") ?? target).classList.add("excepted");
      all("[hidden]", target).forEach((node) => (node.hidden = false));
    }
    for (let node = target; node; node = node.parentElement) {
      node.hidden = false;
      if (node.matches("details")) node.open = true;
    }
    const timeline = target.matches(".minor, .timeline > li") && target.closest("article").querySelector(".whole");
    if (timeline) timeline.open = true;
    target.classList.add("linked");
    return target;
  }

  function remember(method, address) {
    try {
      history[method]({ seen: true }, "", address);
    } catch {
      // A mail program's preview has no address to keep the filters in. They work all the same.
    }
  }

  function readAddress() {
    const query = new URLSearchParams(location.search);
    q.value = query.get("q") ?? "";
    fresh.checked = query.get("new") === "1";
    for (const select of [domain, language, persona]) {
      const value = query.get(select.name) ?? "";
      // A saved address may name what this round lacks, which is then said to match nothing.
      if (![...select.options].some((option) => option.value === value)) select.add(new Option(value, value));
      select.value = value;
    }
    isTyping = false;
    apply();
    const target = reveal();
    // After Back or a reload, the browser returns to where the reader was.
    if (!history.state) target?.scrollIntoView();
    if (!history.state) remember("replaceState", location.href);
  }

  // Each change is a step for Back, and a run of typing is one.
  function changed(typed) {
    const address = new URL(location.href);
    address.search = new URLSearchParams([...new FormData(form)].filter(([, value]) => value.trim()));
    address.hash = "";
    if (address.href !== location.href) remember(typed && isTyping ? "replaceState" : "pushState", address);
    isTyping = typed;
    apply();
    const top = document.querySelector(".frame").getBoundingClientRect().top;
    if (top < 0) scrollBy(0, top);
  }

  function clearAll() {
    q.value = domain.value = language.value = persona.value = "";
    fresh.checked = false;
    changed(false);
  }

  form.addEventListener("input", (event) => changed(event.target === q));
  form.addEventListener("submit", (event) => event.preventDefault());
  form.addEventListener("reset", clearAll);
  choose.addEventListener("click", () => choose.setAttribute("aria-expanded", form.classList.toggle("choosing")));
  addEventListener("popstate", readAddress);
  document.addEventListener("keydown", (event) => {
    if (event.ctrlKey || event.metaKey || event.altKey || event.isComposing) return;
    if (event.key === "Escape" && !clear.hidden) clearAll();
    if (event.key === "/" && event.target !== q) {
      event.preventDefault();
      q.focus();
    }
  });
  form.hidden = false;
  readAddress();
}
