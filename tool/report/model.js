// The profile as a tree of calls whose leaves are contexts, and the words for its quantities.
// Text from the profile is only ever set as text, never as markup.

const profile = JSON.parse(document.getElementById("profile").textContent);

const ratio = (part, whole) => (whole > 0 ? part / whole : 0);
const formatCount = d3.format(",.0f");
const counted = (count, noun) => `${formatCount(count)} ${noun}${count === 1 ? "" : "s"}`;

function formatBytes(bytes) {
  let unit = 0;
  for (; bytes >= 1023.5; unit++) bytes /= 1024;
  const decimals = unit === 0 || bytes >= 99.95 ? 0 : bytes >= 9.995 ? 1 : 2;
  return `${bytes.toFixed(decimals)} ${["B", "KiB", "MiB", "GiB", "TiB", "PiB", "EiB"][unit]}`;
}

function formatShare(share) {
  if (share <= 0 || share >= 1) return `${Math.round(100 * share)}%`;
  return share < 0.0005 ? "<0.1%" : `${Math.min(100 * share, 99.9).toFixed(1)}%`;
}

const metrics = {
  live: (value) => `${formatBytes(value)} live`,
  allocated: (value) => `${formatBytes(value)} allocated`,
  objects: (value) => counted(value, "object"),
  accesses: (value) => `${formatCount(value)} accesses`,
};

const frameText = (frame) => (frame.place ? `${frame.name} at ${frame.place}` : frame.name);

// A call holds the contexts that end at it. Folded contexts get a call of their own to end at.
function buildCalls() {
  const makeCall = (parent, frame) => {
    const call = { parent, frame, children: [], contexts: [] };
    parent?.children.push(call);
    return call;
  };
  const calls = [makeCall(null, { name: "all", place: "" })];
  for (const [parent, frame] of profile.nodes)
    calls.push(makeCall(calls[parent], profile.frames[frame]));
  for (const context of profile.leaves) {
    context.call = calls[context.node];
    if (context.folded) {
      const name = counted(context.folded, `small ${context.hint} context`);
      context.call = makeCall(context.call, { name, place: "", folded: true });
    }
    context.call.contexts.push(context);
    context.lifetime = ratio(context.live, context.allocated);
    context.idleness = ratio(context.idle, context.live);
    context.density = ratio(context.accesses, context.allocated);
  }
  return calls[0];
}

const rootCall = buildCalls();

// A context's calls, from the allocation outwards.
function stackOf(context) {
  const stack = [];
  for (let call = context.call; call.parent; call = call.parent) stack.push(call);
  return stack;
}

// The innermost call that is the program's own, not a library's.
const siteOf = (context) => stackOf(context).find((call) => !call.frame.library) ?? context.call;

// The contexts at or below `top` that match every word, by their hint or in one of their frames.
function findContexts(top, query) {
  let found = d3.hierarchy(top).descendants().flatMap((node) => node.data.contexts);
  for (const word of query.toLowerCase().split(/\s+/).filter(Boolean)) {
    const matching = new Set();
    d3.hierarchy(rootCall).eachBefore(({ data: call }) => {
      const { name, place, folded } = call.frame;
      const text = folded || !call.parent ? "" : `${name} ${place}`.toLowerCase();
      if (matching.has(call.parent) || text.includes(word)) matching.add(call);
    });
    found = found.filter((context) => context.hint === word || matching.has(context.call));
  }
  return found;
}
