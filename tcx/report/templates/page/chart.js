// Give a chart's value for the day under the pointer or finger, or chosen with the arrow keys.
for (const chart of document.querySelectorAll(".chart[data-counts]")) {
  const counts = chart.dataset.counts.split(" ");
  const svg = chart.querySelector("svg");
  const cursor = svg.appendChild(document.createElementNS(svg.namespaceURI, "path"));
  const value = chart.appendChild(document.createElement("output"));
  let at = counts.length - 1;

  const show = (day) => {
    at = Math.max(0, Math.min(counts.length - 1, day));
    const date = new Date(Date.parse(chart.dataset.start) + at * 864e5).toUTCString().slice(5, 11);
    const stories = { "?": "not observed", 0: "no story", 1: "1 story" }[counts[at]] ?? `${counts[at]} stories`;
    value.textContent = `${date.replace(/^0/, "")}: ${stories}`;
    const width = svg.viewBox.baseVal.width / counts.length;
    cursor.setAttribute("d", `M${at * width} 0h${width}v100h${-width}z`);
  };
  const hide = () => {
    value.textContent = "";
    cursor.removeAttribute("d");
  };
  const point = (event) => {
    const box = svg.getBoundingClientRect();
    show(Math.floor(((event.clientX - box.left) / box.width) * counts.length));
  };

  cursor.setAttribute("class", "cursor");
  // The title would pop up over the value.
  svg.setAttribute("aria-label", svg.querySelector("title").textContent);
  svg.querySelector("title").remove();
  svg.tabIndex = 0;
  svg.addEventListener("pointerdown", point);
  svg.addEventListener("pointermove", point);
  svg.addEventListener("pointerleave", (event) => event.pointerType === "mouse" && hide());
  svg.addEventListener("focus", () => show(at));
  svg.addEventListener("blur", hide);
  svg.addEventListener("keydown", (event) => {
    const day = { ArrowLeft: at - 1, ArrowRight: at + 1, Home: 0, End: Infinity }[event.key];
    if (day === undefined || event.altKey) return;
    event.preventDefault();
    show(day);
  });
}
