// What the reader has chosen, and the controls that change it. All three views follow it.

const ROWS_AT_ONCE = 100;

const state = {
  top: rootCall,
  query: "",
  metric: "live",
  sort: "live",
  order: "descending",
  rows: ROWS_AT_ONCE,
};

function summarize(contexts) {
  const live = d3.sum(contexts, (context) => context.live);
  const cold = d3.sum(contexts, (context) => (context.hint === "cold" ? context.live : 0));
  const count = d3.sum(contexts, (context) => context.folded || 1);
  return `${counted(count, "context")}, ${metrics.live(live)}, ${formatShare(ratio(cold, live))} cold`;
}

function update(changes) {
  Object.assign(state, { rows: ROWS_AT_ONCE }, changes);
  const found = findContexts(state.top, state.query);
  const zoom = (top) => update({ top });
  drawFlame(state, found, zoom);
  drawPlots(state, found, zoom);
  drawTable(state, found, sortBy);
  d3.select("#matches").text(summarize(found));
  d3.select("#reset").property("disabled", state.top === rootCall && !state.query);
}

function sortBy(sort) {
  const reverse = sort === state.sort && state.order === "descending";
  update({ sort, order: reverse ? "ascending" : "descending" });
}

function showAll() {
  d3.select("#search").property("value", "");
  update({ top: rootCall, query: "" });
}

function drawHeading() {
  const folded = d3.sum(profile.leaves, (context) => context.folded);
  document.title = `${profile.name} - callsite report`;
  d3.select("#name").text(profile.name);
  d3.select("#summary").text(
    `${summarize(profile.leaves)}. Live bytes are averaged over a run, ` +
      `and summed over ${counted(profile.runs, "run")}.` +
      (folded ? ` Folded together, and not plotted: ${counted(folded, "small context")}.` : ""),
  );
}

d3.select("#search").on("input", (event) => update({ query: event.target.value }));
d3.select("#metric").on("change", ({ target: { value } }) =>
  update({ metric: value, sort: value, order: "descending" }),
);
d3.select("#reset").on("click", showAll);
d3.select("#more").on("click", () => update({ rows: state.rows + ROWS_AT_ONCE }));
drawHeading();
update({});
