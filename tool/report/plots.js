// The plots of lifetime against access density. Cold objects meet two thresholds, on lifetime and
// on time in use, so only the plot with both as its axes can show the whole boundary. Inside it,
// a goal may still leave a context notcold.

const PLOT = { width: 600, height: 276, left: 70, right: 576, top: 14, bottom: 228 };
const MOST_CIRCLES = 2000;

// Smaller lifetimes are drawn at this one, which lies below the least threshold above zero.
const LEAST_LIFETIME = 1e-4;

// However strict a threshold is, its cold side gets this share of the axis.
const LEAST_COLD_SIDE = 0.3;

const percent = d3.format(".2~%");

// `distance` takes a value to 0 at the axis's cold end, and to 1 at the other.
function stretchColdSide(distance, threshold, [coldEnd, otherEnd]) {
  const edge = distance(threshold);
  const boundary = d3.interpolateNumber(coldEnd, otherEnd)(Math.max(edge, LEAST_COLD_SIDE));
  const inside = d3.scaleLinear([0, edge], [coldEnd, boundary]);
  const outside = d3.scaleLinear([edge, 1], [boundary, otherEnd]);
  const scale = (value) => (distance(value) <= edge ? inside : outside)(distance(value));
  return Object.assign(scale, { boundary });
}

const lifetimeScale = stretchColdSide(
  d3.scaleLog([1, LEAST_LIFETIME], [0, 1]).clamp(true),
  profile.thresholds.lifetime,
  [PLOT.right, PLOT.left],
);
const useScale = stretchColdSide((use) => use, 1 - profile.thresholds.idle, [
  PLOT.bottom,
  PLOT.top,
]);
const densityScale = d3.scaleLog([1e-3, 1e4], [PLOT.bottom, PLOT.top]).clamp(true);

// Ticks are [place, label], the most wanted first. One that would crowd an earlier one is left out.
function drawAxis(group, makeAxis, range, length, room, ticks) {
  const kept = [];
  for (const tick of ticks)
    if (kept.every(([place]) => Math.abs(place - tick[0]) >= room)) kept.push(tick);
  const axis = makeAxis(d3.scaleLinear(range, range))
    .tickValues(kept.map(([place]) => place))
    .tickFormat((place, index) => kept[index][1]);
  group.call(axis.tickSize(-length).tickPadding(15));
}

function drawAxes(svg, verticalTicks, verticalTitle) {
  const { left, right, top, bottom, width, height } = PLOT;
  svg.attr("viewBox", [0, 0, width, height]).selectChildren().remove();
  const at = (transform) => svg.append("g").attr("transform", transform);
  const lifetimes = [profile.thresholds.lifetime, 1, LEAST_LIFETIME, 0.1, 0.01, 0.001].map(
    (share) => [lifetimeScale(share), (share === LEAST_LIFETIME ? "\u2264" : "") + percent(share)],
  );
  drawAxis(at(`translate(0,${bottom})`), d3.axisBottom, [left, right], bottom - top, 44, lifetimes);
  drawAxis(at(`translate(${left},0)`), d3.axisLeft, [bottom, top], right - left, 16, verticalTicks);
  const title = (text, transform) =>
    at(transform).append("text").attr("text-anchor", "middle").text(text);
  title("Lifetime, as a share of the run", `translate(${width / 2},${height - 4})`);
  title(verticalTitle, `translate(10,${(top + bottom) / 2}) rotate(-90)`);
}

function describeCircle(context) {
  return [
    ...keyFramesOf(context).map((frame) => frame.label),
    `${context.marks.join(", ")}: ${context.reason}`,
    `${metrics.live(context.live)}, ${metrics.objects(context.objects)}`,
    `lifetime ${formatShare(context.lifetime)}, idle ${formatShare(context.idleness)}`,
  ].join("\n");
}

// The contexts come largest first, so that small circles lie on top.
function drawCircles(svg, contexts, metric, heightOf, zoom) {
  const radius = d3.scaleSqrt([0, contexts[0]?.[metric] || 1], [2.5, 13]);
  svg
    .append("g")
    .selectAll("circle")
    .data(contexts)
    .join("circle")
    .attr("class", (context) => context.marks.join(" "))
    .attr("cx", (context) => lifetimeScale(context.lifetime))
    .attr("cy", heightOf)
    .attr("r", (context) => radius(context[metric]))
    .on("click", (event, context) => zoom(context.call))
    .append("title")
    .text(describeCircle);
  svg.select(".boundary").raise();
}

function drawUsePlot(contexts, metric, zoom) {
  const svg = d3.select("#use-plot");
  const uses = [1 - profile.thresholds.idle, 0, 1, 0.8, 0.6, 0.4, 0.2];
  drawAxes(
    svg,
    uses.map((use) => [useScale(use), percent(use)]),
    "Time in use, as a share of life",
  );
  const [x, y] = [lifetimeScale.boundary, useScale.boundary];
  const boundary = `M${x},${PLOT.bottom}V${y}H${PLOT.right}`;
  svg.append("path").attr("class", "zone").attr("d", `${boundary}V${PLOT.bottom}Z`);
  svg.append("path").attr("class", "boundary").attr("d", boundary);
  drawCircles(svg, contexts, metric, (context) => useScale(1 - context.idleness), zoom);
  svg
    .append("text")
    .attr("id", "zone-label")
    .attr("x", x + 6)
    .attr("y", y + 16)
    .text("may be cold");
}

function drawAccessPlot(contexts, metric, zoom) {
  const svg = d3.select("#access-plot");
  const labels = ["\u22640.001", "0.01", "0.1", "1", "10", "100", "1k", "\u226510k"];
  drawAxes(
    svg,
    labels.map((label, i) => [densityScale(10 ** (i - 3)), label]),
    "Accesses per byte",
  );
  const boundary = `M${lifetimeScale.boundary},${PLOT.bottom}V${PLOT.top}`;
  svg.append("path").attr("class", "boundary").attr("d", boundary);
  drawCircles(svg, contexts, metric, (context) => densityScale(context.density), zoom);
}

function drawPlots(state, shown, zoom) {
  const measured = shown.filter((context) => context.allocated > 0);
  const contexts = d3.sort(measured, (context) => -context[state.metric]).slice(0, MOST_CIRCLES);
  drawUsePlot(contexts, state.metric, zoom);
  drawAccessPlot(contexts, state.metric, zoom);
  d3.select("#plotted").text(
    contexts.length < measured.length
      ? `One circle for each of the largest ${counted(MOST_CIRCLES, "context")}.`
      : `One circle for each context${measured.length < shown.length ? " that has counts" : ""}.`,
  );
}

function describeRule() {
  const { thresholds, sentences } = profile;
  d3.select("#rule").text(
    `Cold objects live for at least ${percent(thresholds.lifetime)} of the run, and are in use ` +
      `for at most ${percent(1 - thresholds.idle)} of that. ${sentences.thresholds} ` +
      `${sentences.goal} The axes are stretched where the corner would be small.`,
  );
}
