// The table of contexts. A closed row shows the key frames, and an open one the whole stack.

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

// Its text is the frame's label, so that it can be copied into the search.
function appendFrame(parent, frame) {
  const label = parent.append("span").attr("class", "frame");
  label.attr("title", placed(frame.fullName, frame.fullPlace)).append("span").text(frame.name);
  label.append("span").attr("class", "place").text(frame.label.slice(frame.name.length));
}

function appendAdvice(parent, { missed, remedy, command, edit }) {
  const advice = parent.append("div").attr("class", "advice");
  advice.append("p").text(`${missed} ${remedy}`);
  if (command) advice.append("code").text(command);
  if (edit) advice.append("p").text(edit);
}

function setOpen(details, context, open) {
  details.property("open", open);
  if (!open || !details.select("ol").empty()) return;
  const list = details.append("ol");
  stackOf(context.call).forEach((call, level) =>
    appendFrame(list.append("li").classed("key", context.keys.includes(level)), call.frame),
  );
  if (context.advice && !context.advice.large) appendAdvice(details, context.advice);
}

function fillStack(cell, context, toggle) {
  const details = cell.append("details");
  const summary = details.append("summary");
  keyFramesOf(context).forEach((frame, index) => {
    if (index > 0) summary.append("span").text(" \u2190 ");
    appendFrame(summary, frame);
  });
  summary.on("click", (event) => {
    event.preventDefault();
    setOpen(details, context, toggle(context));
  });
  if (context.pollution) cell.append("p").attr("class", "pollution").text(context.pollution);
  if (context.advice?.large) appendAdvice(cell, context.advice);
}

function fillRow(row, context, toggle) {
  const badges = row.append("td");
  for (const mark of context.marks) badges.append("span").attr("class", `mark ${mark}`).text(mark);
  for (const { key, format } of columns.slice(1))
    row
      .append("td")
      .classed("number", Boolean(format))
      .text((format ?? String)(context[key]));
  fillStack(row.append("td").attr("class", "stack"), context, toggle);
}

function drawColumnTitles(sortBy) {
  const titles = d3.select("#contexts thead tr");
  titles
    .selectAll("th")
    .data(columns)
    .join("th")
    .classed("number", (column) => column.format)
    .append("button")
    .text((column) => column.title)
    .on("click", (event, column) => sortBy(column.key));
  titles.append("th").attr("class", "stack").text("Calls");
}

function drawTable(state, shown, toggle) {
  d3.selectAll("#contexts th").attr("aria-sort", (c) =>
    c?.key === state.sort ? state.order : null,
  );
  const sorted = d3.sort(shown, (a, b) => d3[state.order](a[state.sort], b[state.sort]));
  d3.select("#contexts tbody")
    .selectChildren("tr")
    .data(sorted.slice(0, state.rows), (context) => context.id)
    .join((enter) =>
      enter.append("tr").each((context, i, rows) => fillRow(d3.select(rows[i]), context, toggle)),
    )
    .select("details")
    .each((context, i, all) => setOpen(d3.select(all[i]), context, state.open.has(context.id)));
  d3.select("#more").property("hidden", shown.length <= state.rows);
}

function focusRow(index) {
  document.querySelectorAll("#contexts summary")[index].focus();
}
