// The table of contexts. Each row opens to show its whole stack.

const SUMMARY_CALLS = 2;

const columns = [
  { key: "hint", title: "Hint" },
  { key: "live", title: "Live", format: formatBytes },
  { key: "allocated", title: "Allocated", format: formatBytes },
  { key: "objects", title: "Objects", format: formatCount },
  { key: "accesses", title: "Accesses", format: formatCount },
  { key: "lifetime", title: "Lifetime", format: formatShare },
  { key: "idleness", title: "Idle", format: formatShare },
  { key: "reason", title: "Reason" },
];

function appendFrame(parent, frame) {
  parent.append("span").text(frame.name);
  parent.append("span").attr("class", "place").text(` ${frame.place} `);
}

function fillStack(cell, context) {
  const stack = stackOf(context);
  const details = cell.append("details");
  const summary = details.append("summary");
  const first = stack.indexOf(siteOf(context));
  stack.slice(first, first + SUMMARY_CALLS).forEach((call, index) => {
    if (index > 0) summary.append("span").text("\u2190 ");
    appendFrame(summary, call.frame);
  });
  details.on("toggle", () => {
    details.on("toggle", null);
    for (const call of stack) appendFrame(details.append("div"), call.frame);
  });
}

function fillRow(row, context) {
  for (const { key, format } of columns) {
    const cell = row.append("td").classed("number", Boolean(format)).append("span");
    cell.text(format ? format(context[key]) : context[key]);
    if (key === "hint") cell.attr("class", `hint ${context.hint}`);
  }
  fillStack(row.append("td").attr("class", "stack"), context);
}

function drawHeader(state, sortBy) {
  const header = d3.select("thead tr");
  if (header.selectChildren().empty()) {
    header
      .selectAll("th")
      .data(columns)
      .join("th")
      .classed("number", (column) => column.format)
      .append("button")
      .text((column) => column.title)
      .on("click", (event, column) => sortBy(column.key));
    header.append("th").append("span").text("Stack");
  }
  header.selectAll("th").attr("aria-sort", (c) => (c?.key === state.sort ? state.order : null));
}

function drawTable(state, found, sortBy) {
  drawHeader(state, sortBy);
  const sorted = d3.sort(found, (a, b) => d3[state.order](a[state.sort], b[state.sort]));
  const body = d3.select("tbody");
  body.selectChildren().remove();
  for (const context of sorted.slice(0, state.rows)) fillRow(body.append("tr"), context);
  d3.select("#more").property("hidden", found.length <= state.rows);
}
