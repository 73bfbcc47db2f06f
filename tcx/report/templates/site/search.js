"use strict";
// The index is described in tcx/report/site/search.py. It only suggests articles: each one is then
// checked against the query. Months are read from the newest back.
(() => {
  const PAGE = 20;
  const MOST_CHARACTERS = 200;

  const [results, status, more] = ["results", "status", "more"].map((id) => document.getElementById(id));
  const index = JSON.parse(results.dataset.index);
  const query = (new URLSearchParams(location.search).get("q") ?? "").trim();

  const sameLetter = new Map(index.sameLetter.split(" ").map(([from, ...to]) => [from, to.join("")]));
  const silent = new RegExp(`[${index.silent}]`, "gu");
  const unspaced = new RegExp(`^[${index.unspaced}]`, "u");
  const letter = `(?:(?![${index.unspaced}])[\\p{L}\\p{N}])`;
  const word = new RegExp(`[${index.unspaced}]+|${letter}+`, "gu");

  const fold = (text) =>
    [...text.normalize("NFKD").replace(silent, "").normalize("NFC").toLowerCase()]
      .map((character) => sameLetter.get(character) ?? character).join("");
  const isWhole = (part) => !unspaced.test(part) && [...part].length < index.prefix;

  // A term is a typed word or a quoted phrase: the index's words for it, and a pattern.
  function termOf(typed, isQuoted) {
    const parts = fold(isQuoted ? typed : typed.replace(/(?<=^[a-z]{3,}[a-rt-z])s$/i, "")).match(word);
    if (!parts) return [];
    const start = unspaced.test(parts[0]) ? "" : `(?<!${letter})(?:[وبف]?ال|لل)?`;
    const last = parts.at(-1);
    const end = isWhole(last) || (isQuoted && !unspaced.test(last)) ? `(?!${letter})` : "";
    const pairs = (run) => [...run.slice(1)].map((_, at) => run.slice(at, at + 2));
    return {
      words: parts.flatMap((part) => (unspaced.test(part) && part.length > 1 ? pairs(part) : part)),
      pattern: new RegExp(start + parts.join("[^\\p{L}\\p{N}]*") + end, "gu"),
    };
  }
  const terms = [...query.matchAll(/["“”]([^"“”]+)["“”]|[^\s"“”]+/g)]
    .flatMap(([typed, quoted]) => termOf(quoted ?? typed, Boolean(quoted)));
  // Longer words are rarer, and a month is left as soon as no article remains.
  const words = [...new Set(terms.flatMap((term) => term.words))].sort((a, b) => b.length - a.length);

  const files = new Map();
  let bytes = 0;
  async function load(month, name) {
    const address = `${month.name}-${name}.js?v=${month.version}`;
    if (!files.has(address)) {
      const script = document.createElement("script");
      await new Promise((onload, onerror) => document.head.append(Object.assign(script, { onload, onerror, src: address })));
      if (!script.content) throw new Error(`${address} is not a file of the index`);
      bytes += new Blob([JSON.stringify(script.content)]).size;
      files.set(address, script.content);
    }
    return files.get(address);
  }

  async function numbersWith(wanted, month) {
    const start = [...wanted].slice(0, unspaced.test(wanted) ? 1 : index.prefix);
    const hash = start.reduce((value, character) => (value * 8191 + character.codePointAt(0)) % 1_000_003, 0);
    const shard = await load(month, `words-${hash % month.words_files}-of-${month.words_files}`);
    const matches = isWhole(wanted) ? (known) => known === wanted : (known) => known.startsWith(wanted);
    const numbers = new Set();
    for (const known of Object.keys(shard).filter(matches)) {
      let number = 0;
      for (const gap of shard[known]) numbers.add((number += gap));
    }
    return numbers;
  }

  // After each file it gives the month that it has reached, so that the caller can stop.
  async function* search() {
    const seen = new Set();
    for (const month of index.months) {
      let numbers;
      for (const wanted of words) {
        const own = await numbersWith(wanted, month);
        numbers = (numbers ?? [...own]).filter((number) => own.has(number));
        yield { month };
        if (!numbers.length) break;
      }
      for (const number of numbers.sort((a, b) => b - a)) {
        const row = (await load(month, `texts-${Math.floor(number / index.perFile)}`))[number % index.perFile];
        const article = Object.fromEntries(index.fields.map((field, at) => [field, row[at]]));
        const text = fold([article.title, article.source, article.gloss, article.translation, article.summary].join(" "));
        const isHit = !seen.has(article.url || article.title) && terms.every((term) => text.search(term.pattern) >= 0);
        if (isHit) seen.add(article.url || article.title);
        yield { month, article: isHit && article };
      }
    }
  }

  // Folding changes a text's length, so each folded character remembers where it came from.
  function marked(text) {
    const clusters = text.match(/[^][\p{M}\uff9e\uff9f\u1160-\u11ff]*/gu) ?? [];
    const folded = clusters.map(fold);
    const origins = folded.flatMap((part, at) => Array(part.length).fill(at));
    const hits = terms.flatMap((term) => [...folded.join("").matchAll(term.pattern)]);
    const inHit = new Set(hits.flatMap((hit) => origins.slice(hit.index, hit.index + hit[0].length)));
    const pieces = [];
    clusters.forEach((cluster, at) => {
      if (!at || inHit.has(at) !== inHit.has(at - 1)) pieces.push(inHit.has(at) ? document.createElement("mark") : new Text());
      pieces.at(-1).textContent += cluster;
    });
    return pieces;
  }

  function listed(article) {
    const entry = document.getElementById("result").content.cloneNode(true);
    const part = (name) => entry.querySelector(`[data-part=${name}]`);
    const isSignal = !article.url && !article.source && article.life;
    for (const name of ["title", "source", "gloss", "translation", "summary"]) {
      const pieces = marked(article[name]);
      const isShown = name === "summary" ? pieces.some((piece) => piece.tagName) && !isSignal : pieces.length;
      if (isShown) part(name).prepend(...pieces);
      else part(name).remove();
    }
    const title = part("title");
    if (article.url || isSignal) title.href = article.url || `../${article.life}`;
    if (!isSignal) part("signal").remove();
    for (const node of [title.parentElement, part("summary") ?? {}]) Object.assign(node, { lang: article.language, dir: article.direction });
    const day = new Date(article.date);
    part("date").textContent = isNaN(day) ? "undated" : day.toUTCString().slice(5, 16).replace(/^0/, "");
    part("place").href = `../${article.place}`;
    if (article.life) part("life").href = `../${article.life}`;
    else part("life").remove();
    return entry;
  }

  const steps = search();
  async function showMore() {
    more.hidden = true;
    status.textContent = "Searching…";
    const found = [];
    let step;
    let ending;
    bytes = 0;
    try {
      do {
        step = await steps.next();
        if (step.value?.article) found.push(step.value.article);
      } while (!step.done && found.length < PAGE && bytes < index.mostBytes);
      more.hidden = step.done;
      const reached = !step.done && new Date(step.value.month.name).toLocaleDateString("en", { month: "long", year: "numeric", timeZone: "UTC" });
      ending = reached ? ` so far, from the latest round back to ${reached}.` : " in all rounds.";
    } catch {
      ending = ", and then a file of the index could not be loaded. Reload the page; if that does not help, the site’s search folder is incomplete.";
    }
    const time = (article) => Date.parse(article.date) || 0;
    results.append(...found.sort((a, b) => time(b) - time(a)).map(listed));
    const count = results.children.length;
    status.textContent = `${count || "No"} result${count > 1 ? "s" : ""}${ending}`;
    document.getElementById("help").hidden = count > 0;
  }

  const box = document.querySelector("[name=q]");
  box.defaultValue = query;
  // Otherwise Back would show what was typed last, which is the next page's query.
  addEventListener("pagehide", () => box.form.reset());
  more.addEventListener("click", showMore);
  if (!query) return box.focus();
  document.title = `${query} · ${document.title}`;
  if (query.length > MOST_CHARACTERS) status.textContent = `A query may have ${MOST_CHARACTERS} characters. Search for a few of its words.`;
  else if (!terms.length) status.textContent = "The query has no letter or digit.";
  else showMore();
})();
