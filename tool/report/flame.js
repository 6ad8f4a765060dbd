// The flame graph. A call's box is cold and notcold in the shares of what lies below it.

const ROW_HEIGHT = 20;
const NARROWEST_BOX = 0.001;
const NARROWEST_LABEL = 0.025;

function layOutFlame(top, metric, found) {
  const tree = d3.hierarchy(top).sum((call) => d3.sum(call.contexts, (context) => context[metric]));
  tree.eachAfter((node) => {
    const { contexts } = node.data;
    const children = node.children ?? [];
    node.cold = d3.sum(contexts, (context) => (context.hint === "cold" ? context[metric] : 0));
    node.cold += d3.sum(children, (child) => child.cold);
    node.matched = contexts.some((c) => found.has(c)) || children.some((child) => child.matched);
  });
  // Cold calls go to the left, under the cold part of their caller.
  tree.sort((a, b) => ratio(b.cold, b.value) - ratio(a.cold, a.value) || b.value - a.value);
  return d3.partition()(tree);
}

function drawFlame(state, found, zoom) {
  const tree = layOutFlame(state.top, state.metric, new Set(found));
  const callers = [];
  for (let call = state.top.parent; call; call = call.parent)
    callers.unshift({ ...tree, data: call, caller: true });
  const boxes = tree.descendants().filter((node) => node.x1 - node.x0 >= NARROWEST_BOX);
  const rowOf = (box, index) => (box.caller ? index : callers.length + box.depth);
  const amount = (box) =>
    `${metrics[state.metric](box.value)}, ${formatShare(ratio(box.cold, box.value))} cold`;

  d3.select("#flame")
    .style("height", `${(callers.length + d3.max(boxes, (box) => box.depth) + 1) * ROW_HEIGHT}px`)
    .selectAll("button")
    .data([...callers, ...boxes])
    .join("button")
    .classed("caller", (box) => box.caller)
    .classed("folded", (box) => box.data.frame.folded)
    .classed("unmatched", (box) => !box.matched)
    .style("top", (box, index) => `${rowOf(box, index) * ROW_HEIGHT}px`)
    .style("left", (box) => `${100 * box.x0}%`)
    .style("width", (box) => `${100 * (box.x1 - box.x0)}%`)
    .style("--share", (box) => `${100 * ratio(box.cold, box.value)}%`)
    .attr("title", (box) => frameText(box.data.frame) + (box.caller ? "" : `\n${amount(box)}`))
    .text((box) => (box.x1 - box.x0 < NARROWEST_LABEL ? "" : frameText(box.data.frame)))
    .on("click", (event, box) => zoom(box.data));
}
