// What the reader has chosen, and the controls that change it. All views follow it.

let state = readAddress();

// A run of keystrokes in the search is one step for Back.
let typing = false;

const isNarrowed = () => state.top !== rootCall || state.query !== "";

function draw() {
  const found = search(state.query);
  const shown = within(found.matches, state.top);
  drawTotals(shown, state.metric);
  drawSearchNotes(found, shown);
  drawFlame(state, shown, found.terms.length > 0, zoom);
  drawPlots(state, shown, zoom);
  drawTable(state, shown, toggleRow);
  d3.select("#search").property("value", state.query);
  d3.select("#metric").property("value", state.metric);
  // A button that is really disabled would drop the focus.
  d3.select("#reset").attr("aria-disabled", !isNarrowed());
}

function update(changes, { isStep = false, typed = false } = {}) {
  Object.assign(state, changes);
  typing = typed;
  draw();
  writeAddress(state, isStep);
}

function zoom(top) {
  update({ top }, { isStep: true });
}

// Callers that lead to the same contexts would show nothing new, so they are passed over.
function zoomOut() {
  zoom(stackOf(state.top).find((call) => call.size > state.top.size) ?? rootCall);
}

function sortBy(sort) {
  const reverse = sort === state.sort && state.order === "descending";
  update({ sort, order: reverse ? "ascending" : "descending" });
}

// Returns whether the row is open now.
function toggleRow({ id }) {
  if (!state.open.delete(id)) state.open.add(id);
  typing = false;
  writeAddress(state, false);
  return state.open.has(id);
}

function showMore() {
  const first = state.rows;
  update({ rows: first + ROWS_AT_ONCE });
  focusRow(first);
}

function onEscape(event) {
  if (event.key !== "Escape") return;
  if (event.target.id === "search" && state.query) {
    event.preventDefault();
    update({ query: "" }, { isStep: true });
  } else if (state.top !== rootCall) {
    zoomOut();
  }
}

d3.select("#search").on("input", ({ target }) =>
  update({ query: target.value }, { isStep: !typing, typed: true }),
);
d3.select("#metric").on("change", ({ target: { value } }) =>
  update({ metric: value, sort: value, order: "descending" }),
);
d3.select("#reset").on("click", () => update({ top: rootCall, query: "" }, { isStep: true }));
d3.select("#unzoom").on("click", () => {
  zoom(rootCall);
  focusFlame();
});
d3.select("#more").on("click", showMore);
d3.select(document).on("keydown", onEscape);
d3.select(window).on("popstate", () => {
  dropLateChange();
  state = readAddress();
  typing = false;
  draw();
});

drawOverview();
describeRule();
drawColumnTitles(sortBy);
draw();
