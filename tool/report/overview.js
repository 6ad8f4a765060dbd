// The page's figures in words: the totals of what is shown, and what holds for the whole profile.

function summarize(contexts, metric) {
  const live = total(contexts, "live");
  const cold = formatShare(ratio(total(contexts.filter(isCold), "live"), live));
  const parts = [counted(contexts.length, "context")];
  if (contexts.length > 0) parts.push(metrics.live(live));
  if (live > 0) parts.push(`${cold} cold`);
  if (contexts.length > 0 && metric !== "live")
    parts.push(metrics[metric](total(contexts, metric)));
  return parts.join(", ");
}

function describeExactly(contexts) {
  const exactly = (some, metric) => formatCount(total(some, metric));
  return (
    `${exactly(contexts, "live")} bytes live, ${exactly(contexts.filter(isCold), "live")} cold, ` +
    `${exactly(contexts, "allocated")} allocated; ${exactly(contexts, "objects")} objects, ` +
    `${exactly(contexts, "accesses")} accesses`
  );
}

function drawTotals(shown, metric) {
  const whole = summarize(profile.contexts, "live");
  const isPart = shown.length < profile.contexts.length;
  d3.select("#summary").text(
    isPart ? `Showing ${summarize(shown, "live")}. In all: ${whole}.` : `${whole}.`,
  );
  d3.selectAll(".totals").text(summarize(shown, metric)).attr("title", describeExactly(shown));
}

// Says how a query was read, wherever that may not be what the reader meant.
function describeTerms(terms) {
  const quoted = (some) => some.map(({ text }) => `\u201c${text}\u201d`).join(" and ");
  const unknown = terms.filter((term) => term.frames?.size === 0);
  if (unknown.length > 0) return `No function or file matches ${quoted(unknown)}.`;
  return terms.length > 1 ? `Contexts with ${quoted(terms)}, anywhere in their stacks.` : "";
}

function drawSearchNotes({ terms, matches }, shown) {
  const hidden = terms.length > 0 ? matches.length - shown.length : 0;
  d3.select("#search-note").text(describeTerms(terms));
  d3.select("#zoom-note").text(
    hidden > 0
      ? `The zoom hides ${formatCount(hidden)} of ${counted(matches.length, "match", "matches")}.`
      : "",
  );
  d3.select("#unzoom").property("hidden", hidden === 0);
}

function drawGoals() {
  for (const goal of profile.goals) {
    const row = d3.select("#goals tbody").append("tr").classed("current", goal.current);
    row.append("td").text(goal.name + (goal.current ? " (this profile)" : ""));
    for (const text of [
      formatCount(goal.contexts),
      formatBytes(goal.live),
      formatBytes(goal.saved),
    ])
      row.append("td").attr("class", "number").text(text);
  }
  d3.select("#saving").text(profile.sentences.saving);
}

function drawPrefetches() {
  const { prefetches } = profile;
  const items = d3.select("#prefetches").selectAll("li").data(prefetches).join("li");
  items.append("span").text((item) => `${item.load}: `);
  items
    .append("span")
    .attr("class", "place")
    .text((item) => item.prefetch);
  d3.select("#prefetch-count").text(
    prefetches.length > 0 ? counted(prefetches.length, "load") : "None",
  );
}

function drawOverview() {
  const empty = profile.contexts.length === 0;
  document.title = `${profile.name} - callsite report`;
  d3.select("#name").text(profile.name);
  d3.select("#about").text(
    empty
      ? profile.sentences.empty
      : `Live bytes are averaged over a run, and summed over ${counted(profile.runs, "run")}.`,
  );
  d3.selectAll(".of-contexts").property("hidden", empty);
  drawGoals();
  drawPrefetches();
}
