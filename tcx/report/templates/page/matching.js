"use strict";
// The text filter: what a typed word matches, and the marks on it.

const all = (selector, root = document) => [...root.querySelectorAll(selector)];

// Case, width, the kind of apostrophe or dash, and Latin, Hebrew and Arabic accents are ignored.
const fold = (text) =>
  text.normalize("NFKD").replace(/[\u0300-\u036f\u0591-\u05c7\u064b-\u065f]/g, "").normalize("NFC")
    .replace(/[‘’ʼ]/g, "'").replace(/[‐-—]/g, "-").toLowerCase().replace(/ς/g, "σ").replace(/đ/g, "d");

// Other scripts have no spaces, or attach particles, so there a word may start anywhere.
const SPACED = "[\\p{sc=Latin}\\p{sc=Cyrillic}\\p{sc=Greek}\\p{N}]";
const STARTS_SPACED = new RegExp(`^${SPACED}`, "u");
const fromStart = (word) =>
  (STARTS_SPACED.test(word) ? `(?<!${SPACED})` : "") + word.replace(/[\\^$.*+?()[\]{}|/]/g, "\\$&");
const whole = (word) => fromStart(word) + (STARTS_SPACED.test(word) ? `(?!${SPACED})` : "");

// Return the text as typed, in American English and in British English.
const inBothKinds = (text, differences) => [
  text,
  differences.reduce((own, [a, uk, us, z]) => own.replace(new RegExp(`(${a})${uk}(?=${z})`), `$1${us}`), text),
  differences.reduce((own, [a, uk, us, z]) => own.replace(new RegExp(`(${a})${us}(?=${z})`), `$1${uk}`), text),
];

// Return each word or "quoted phrase" with its pattern. `spellings` has a line for each name, and
// a word that is part of a name also matches its other spellings.
function termsOf(query, spellings, differences) {
  return (fold(query).replace(/[“”]/g, '"').match(/"[^"]+"|\S+/g) ?? [])
    .map((word) => word.replace(/^["'(]+|["'),.;:!?]+$/g, "").trim())
    .filter(Boolean)
    .map((word) => {
      const own = new RegExp(inBothKinds(word, differences).map(fromStart).join("|"), "u");
      const others = spellings
        .filter((line) => word.length > 1 && own.test(line))
        .flatMap((line) => line.split("\t").filter((spelling) => spelling && !own.test(spelling)))
        .sort((a, b) => b.length - a.length);
      return { word, pattern: new RegExp([...others.map(whole), own.source].join("|"), "gu") };
    });
}

// Labels, charts and the folded workings are not searched.
const UNSEARCHED = "[data-unsearched], details:not([data-group]), .tag, .stage, .chart, .permalink";
function textNodes(node) {
  if (node.nodeType === Node.TEXT_NODE) return node.data.trim() ? [node] : [];
  return node.matches(UNSEARCHED) ? [] : [...node.childNodes].flatMap(textNodes);
}

function mark(root, terms) {
  for (const node of textNodes(root)) {
    // Folding changes lengths, so each folded character remembers where its letter began and ended.
    let folded = "";
    const spans = [];
    for (const { 0: letter, index } of node.data.matchAll(/\P{M}\p{M}*/gu)) {
      folded += letter < "\x7f" && letter.length === 1 ? letter.toLowerCase() : fold(letter);
      while (spans.length < folded.length) spans.push([index, index + letter.length]);
    }
    const found = terms
      .flatMap(({ pattern }) => [...folded.matchAll(pattern)])
      .map(({ 0: text, index }) => [spans[index][0], spans[index + text.length - 1][1]]);
    // From the end, since each mark cuts the node short.
    for (const [start, end] of found.sort((a, b) => b[1] - a[1] || a[0] - b[0])) {
      if (start >= node.length) continue;
      const marked = document.createElement("mark");
      node.after(marked, node.data.slice(end));
      marked.textContent = node.data.slice(start, end);
      node.data = node.data.slice(0, start);
    }
  }
}

function unmark() {
  all("mark").forEach((node) => node.replaceWith(node.textContent));
  document.body.normalize();
}
