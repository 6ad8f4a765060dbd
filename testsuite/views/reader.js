// Added to a report by report.py: uses the page as a reader would, and records what it shows.
{
  const all = (selector) => [...document.querySelectorAll(selector)];
  const look = () => ({
    title: document.title,
    summary: document.getElementById("summary").textContent,
    rule: document.getElementById("rule").textContent,
    matches: document.getElementById("matches").textContent,
    rows: all("tbody tr").map((row) => [...row.cells].map((cell) => cell.textContent)),
    boxes: all("#flame button").map((box) => ({
      name: box.title.split("\n")[0],
      width: parseFloat(box.style.width),
      cold: parseFloat(box.style.getPropertyValue("--share")),
      dimmed: box.classList.contains("unmatched"),
    })),
    circles: all("#use-plot circle").map((circle) => {
      const zone = document.querySelector(".zone").getBBox();
      const [x, y] = [circle.cx.baseVal.value, circle.cy.baseVal.value];
      return [circle.getAttribute("class"), x >= zone.x && y >= zone.y];
    }),
    foreignElements: all("img").length + performance.getEntriesByType("resource").length,
  });
  const enter = (id, value, event) => {
    document.getElementById(id).value = value;
    document.getElementById(id).dispatchEvent(new Event(event));
  };
  const steps = {
    opened: () => {},
    zoomed: () => all("#flame button").find((box) => box.title.startsWith("main at shop.cc:45"))?.click(),
    reset: () => document.getElementById("reset").click(),
    sorted: () => all("th button").find((button) => button.textContent === "Objects").click(),
    resized: () => enter("metric", "allocated", "change"),
    searched: () => enter("search", "ARCHIVE memory.c", "input"),
  };
  const seen = {};
  for (const [name, step] of Object.entries(steps)) {
    step();
    seen[name] = look();
  }
  document.body.textContent = `SEEN:${encodeURIComponent(JSON.stringify(seen))}:END`;
}
