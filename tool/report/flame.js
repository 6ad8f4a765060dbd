// The flame graph of the contexts that are shown. A call's box is cold and notcold in the shares of
// what lies below it. The graph is one stop for Tab; arrows move within it.

const ROW_HEIGHT = 20;
const NARROWEST_BOX = 0.001;
const NARROWEST_LABEL = 0.025;

// A search's thin matches are widened to the first share of the graph, within the second in all.
const NARROWEST_MATCH = 0.005;
const ROOM_FOR_MATCHES = 0.25;

// The call whose box has the focus, or takes it next.
let currentCall = rootCall;

// How wide each context is drawn, and what the reader should know about that.
function chooseWidths(shown, metric, searching) {
  const whole = total(shown, metric);
  if (whole === 0) {
    const note = `With ${metrics[metric](0)} in all, the contexts are drawn equally wide.`;
    return { widthOf: () => 1, note: shown.length > 0 ? note : "" };
  }
  const least = searching ? whole * Math.min(NARROWEST_MATCH, ROOM_FOR_MATCHES / shown.length) : 0;
  const widened = shown.some((context) => context[metric] < least);
  return {
    widthOf: (context) => Math.max(context[metric], least),
    note: widened ? "The thinnest matches are drawn wider than they are." : "",
  };
}

function layOutFlame(top, shown, metric, widthOf) {
  const cold = shown.filter(isCold);
  const [widths, coldWidths] = [shown, cold].map((some) => sumByCall(some, widthOf));
  const [amounts, coldAmounts] = [shown, cold].map((some) => sumByCall(some, (c) => c[metric]));
  const isDrawn = ({ id }) => ratio(widths[id], widths[top.id]) >= NARROWEST_BOX;
  const tree = d3.hierarchy(top, (call) => call.children.filter(isDrawn));
  tree.each((box) => {
    const { id } = box.data;
    box.value = widths[id];
    box.amount = Math.min(amounts[id], 2 ** 64);
    box.cold = amounts[id] > 0 ? coldAmounts[id] / amounts[id] : ratio(coldWidths[id], widths[id]);
  });
  // Cold calls go to the left, under the cold part of their caller.
  tree.sort((a, b) => b.cold - a.cold || b.value - a.value);
  return d3.partition()(tree);
}

// The boxes row by row from the root, and in each row from the left.
function listBoxes(tree) {
  const callers = stackOf(tree.data)
    .map((call) => call.parent)
    .reverse();
  const boxes = tree.descendants();
  for (const box of boxes) box.row = callers.length + box.depth;
  return [...callers.map((data, row) => ({ ...tree, data, row, caller: true })), ...boxes];
}

function describeBox(box, metric) {
  const { label } = box.data.frame;
  return box.caller
    ? label
    : `${label}\n${metrics[metric](box.amount)}, ${formatShare(box.cold)} cold`;
}

const flameButtons = () => d3.select("#flame").selectAll("button");

function makeCurrent(call) {
  currentCall = call;
  flameButtons().attr("tabindex", (box) => (box.data === call ? 0 : -1));
}

function focusFlame() {
  document.querySelector("#flame [tabindex='0']").focus();
}

// Where a key leads from a box. Undefined at the graph's edge.
const FLAME_MOVES = {
  ArrowUp: (boxes, from) => boxes.find((box) => box.data === from.data.parent),
  ArrowDown: (boxes, from) =>
    d3.greatest(
      boxes.filter((box) => box.data.parent === from.data),
      (box) => box.value,
    ),
  ArrowLeft: (boxes, from) => boxes.findLast((box) => box.row === from.row && box.x0 < from.x0),
  ArrowRight: (boxes, from) => boxes.find((box) => box.row === from.row && box.x0 > from.x0),
  Home: (boxes) => boxes[0],
};

function moveInFlame(event, from) {
  const move = FLAME_MOVES[event.key];
  // With Alt, the arrows are the browser's Back and Forward.
  if (!move || event.altKey || event.ctrlKey || event.metaKey) return;
  event.preventDefault();
  makeCurrent((move(flameButtons().data(), from) ?? from).data);
  focusFlame();
}

function drawBoxes(boxes, metric, zoom) {
  d3.select("#flame").style("height", `${(boxes.at(-1).row + 1) * ROW_HEIGHT}px`);
  flameButtons()
    .data(boxes, (box) => box.data.id)
    .join("button")
    .classed("caller", (box) => box.caller)
    .classed("empty", (box) => box.value === 0)
    .style("top", (box) => `${box.row * ROW_HEIGHT}px`)
    .style("left", (box) => `${100 * box.x0}%`)
    .style("width", (box) => `${100 * (box.x1 - box.x0)}%`)
    .style("--share", (box) => `${100 * box.cold}%`)
    .attr("title", (box) => describeBox(box, metric))
    .text((box) => (box.x1 - box.x0 < NARROWEST_LABEL ? "" : box.data.frame.label))
    .on("click", (event, box) => {
      makeCurrent(box.data);
      zoom(box.data);
    })
    .on("keydown", moveInFlame);
}

function drawFlame(state, shown, searching, zoom) {
  const hadFocus = document.getElementById("flame").contains(document.activeElement);
  const { widthOf, note } = chooseWidths(shown, state.metric, searching);
  const boxes = listBoxes(layOutFlame(state.top, shown, state.metric, widthOf));
  drawBoxes(boxes, state.metric, zoom);

  const drawn = new Set(boxes.map((box) => box.data));
  makeCurrent(stackOf(currentCall).find((call) => drawn.has(call)) ?? rootCall);
  if (hadFocus) focusFlame();

  const thin = d3.sum(shown, (context) => !drawn.has(context.call));
  const hidden = thin > 0 ? `Too thin to draw, but in the table: ${counted(thin, "context")}.` : "";
  d3.select("#flame-note").text(`${note} ${hidden}`.trim());
}
