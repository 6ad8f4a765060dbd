// The plots of lifetime against access density. Cold objects meet two thresholds, on lifetime and
// on time in use, so only the plot with both as its axes can show the whole boundary. Inside it,
// a goal may still leave a context notcold.

const PLOT = { width: 600, height: 270, left: 56, right: 584, top: 14, bottom: 228 };

// Smaller lifetimes are drawn at this one, which lies below the least threshold above zero.
const LEAST_LIFETIME = 1e-4;

const lifetimeScale = d3.scaleLog([LEAST_LIFETIME, 1], [PLOT.left, PLOT.right]).clamp(true);
const percent = d3.format(".2~%");

function drawAxes(svg, verticalAxis, verticalTitle) {
  svg.attr("viewBox", [0, 0, PLOT.width, PLOT.height]).selectChildren().remove();
  const horizontalAxis = d3
    .axisBottom(lifetimeScale)
    .tickValues([1e-4, 1e-3, 1e-2, 0.1, 1])
    .tickFormat((value, index) => (index ? "" : "\u2264") + percent(value))
    .tickSize(PLOT.top - PLOT.bottom)
    .tickPadding(10);
  svg.append("g").attr("transform", `translate(0,${PLOT.bottom})`).call(horizontalAxis);
  verticalAxis.tickSize(PLOT.left - PLOT.right).tickPadding(8);
  svg.append("g").attr("transform", `translate(${PLOT.left},0)`).call(verticalAxis);
  const title = (text, transform) =>
    svg.append("text").attr("text-anchor", "middle").attr("transform", transform).text(text);
  title("Lifetime, as a share of the run", `translate(${PLOT.width / 2},${PLOT.height - 4})`);
  title(verticalTitle, `translate(10,${(PLOT.top + PLOT.bottom) / 2}) rotate(-90)`);
}

function describe(context) {
  return [
    frameText(siteOf(context).frame),
    `${context.hint}: ${context.reason}`,
    `${metrics.live(context.live)}, ${metrics.objects(context.objects)}`,
    `lifetime ${formatShare(context.lifetime)}, idle ${formatShare(context.idleness)}`,
  ].join("\n");
}

function drawCircles(svg, contexts, metric, heightOf, zoom) {
  const radius = d3.scaleSqrt([0, d3.max(contexts, (context) => context[metric]) || 1], [2.5, 13]);
  svg
    .append("g")
    .selectAll("circle")
    .data(d3.sort(contexts, (context) => -context[metric]))
    .join("circle")
    .attr("class", (context) => context.hint)
    .attr("cx", (context) => lifetimeScale(context.lifetime))
    .attr("cy", heightOf)
    .attr("r", (context) => radius(context[metric]))
    .on("click", (event, context) => zoom(context.call))
    .append("title")
    .text(describe);
  svg.select(".boundary").raise();
}

function drawUsePlot(contexts, metric, zoom) {
  const svg = d3.select("#use-plot");
  const scale = d3.scaleLinear([0, 1], [PLOT.bottom, PLOT.top]).clamp(true);
  drawAxes(svg, d3.axisLeft(scale).ticks(5, "%"), "Time in use, as a share of life");
  const x = lifetimeScale(profile.thresholds.lifetime);
  const y = scale(1 - profile.thresholds.idle);
  const boundary = `M${x},${PLOT.bottom}V${y}H${PLOT.right}`;
  svg.append("path").attr("class", "zone").attr("d", `${boundary}V${PLOT.bottom}Z`);
  svg.append("path").attr("class", "boundary").attr("d", boundary);
  svg.append("text").attr("x", x + 5).attr("y", y + 14).text("may be cold");
  drawCircles(svg, contexts, metric, (context) => scale(1 - context.idleness), zoom);
}

function drawAccessPlot(contexts, metric, zoom) {
  const svg = d3.select("#access-plot");
  const scale = d3.scaleLog([1e-3, 1e4], [PLOT.bottom, PLOT.top]).clamp(true);
  const ticks = ["\u22640.001", "0.01", "0.1", "1", "10", "100", "1k", "\u226510k"];
  const axis = d3
    .axisLeft(scale)
    .tickValues(ticks.map((tick, index) => 10 ** (index - 3)))
    .tickFormat((value, index) => ticks[index]);
  drawAxes(svg, axis, "Accesses per byte");
  const x = lifetimeScale(profile.thresholds.lifetime);
  svg.append("path").attr("class", "boundary").attr("d", `M${x},${PLOT.bottom}V${PLOT.top}`);
  drawCircles(svg, contexts, metric, (context) => scale(context.density), zoom);
}

function drawPlots(state, found, zoom) {
  // The mean of folded contexts could fall on either side of the boundary, so they are left out.
  const contexts = found.filter((context) => !context.folded && context.allocated > 0);
  drawUsePlot(contexts, state.metric, zoom);
  drawAccessPlot(contexts, state.metric, zoom);
  const { lifetime, idle } = profile.thresholds;
  d3.select("#rule").text(
    `Cold objects live for at least ${percent(lifetime)} of the run, ` +
      `and are in use for at most ${percent(1 - idle)} of that. ${profile.goal}`,
  );
}
