// Run in a report by report.py: returns what a reader can see.
const all = (selector) => [...document.querySelectorAll(selector)];
const text = (selector) => document.querySelector(selector).innerText.trim();
const nameOf = (box) => box.title.split("\n")[0];
const graph = document.getElementById("flame").getBoundingClientRect();
const zone = document.querySelector(".zone").getBBox();
const focus = document.activeElement;

return {
  title: document.title,
  header: text("header p"),
  totals: all(".totals").map((totals) => totals.textContent),
  exact: document
    .querySelector(".totals")
    .title.match(/\d[\d,]*/g)
    .map((n) => +n.replaceAll(",", "")),
  query: document.getElementById("search").value,
  metric: document.getElementById("metric").value,
  notes: text("#notes"),
  flameNote: text("#flame-note"),
  rule: text("#rule"),
  goals: all("#goals tbody tr").map((row) => [...row.cells].map((cell) => cell.innerText)),
  prefetches: all("#prefetches li").map((item) => item.innerText),
  rows: all("#contexts tbody tr").map((row) => ({
    cells: [...row.cells].slice(0, -1).map((cell) => cell.textContent),
    summary: row.querySelector("summary").textContent,
    advice: row.querySelector("td > .advice, [open] .advice")?.innerText ?? "",
    stack: [...row.querySelectorAll("[open] li")].map((item) => item.textContent),
  })),
  boxes: all("#flame button").map((box) => ({
    name: nameOf(box),
    width: Math.round((1000 * box.getBoundingClientRect().width) / graph.width) / 10,
    cold: parseFloat(box.style.getPropertyValue("--share")),
    caller: box.classList.contains("caller"),
  })),
  circles: all("#use-plot circle").map((circle) => {
    const [x, y] = [circle.cx.baseVal.value, circle.cy.baseVal.value];
    return [circle.getAttribute("class"), x >= zone.x && y >= zone.y];
  }),
  focus: focus.closest("#flame") ? nameOf(focus) : focus.id || focus.textContent.slice(0, 200),
  foreignElements: all("img").length + performance.getEntriesByType("resource").length,
};
