// The profile as a tree of calls, with the contexts that end at each. page_data.c writes the data.
// Text from the profile is only ever set as text, never as markup.

const placed = (name, place) => (place ? `${name} at ${place}` : name);

function readFrame([name, place, suffix, fullName, fullPlace, symbol], id) {
  const label = placed(name, place) + suffix;
  return { id, name, place, suffix, fullName, fullPlace, symbol, label };
}

// A call's id is its index, and follows its parent's. `size` counts the contexts at and below it.
function readCalls(numbers, frames) {
  const calls = [{ id: 0, parent: null, frame: { label: "all" }, children: [], size: 0 }];
  for (let i = 0; i < numbers.length; i += 2) {
    const parent = calls[numbers[i]];
    const call = { id: calls.length, parent, frame: frames[numbers[i + 1]], children: [], size: 0 };
    parent.children.push(call);
    calls.push(call);
  }
  return calls;
}

function readContext(fields, id, calls, texts) {
  const [call, live, idle, allocated, objects, accesses, keys, large, ...words] = fields;
  const [hint, mark, pollution, reason, missed, remedy, command, edit] = words.map((i) => texts[i]);
  return {
    id,
    call: calls[call],
    live,
    allocated,
    objects,
    accesses,
    lifetime: ratio(live, allocated),
    idleness: ratio(idle, live),
    density: ratio(accesses, allocated),
    keys,
    hint,
    // Each is a badge in the table, a class of style.css and a word to search for.
    marks: mark ? [hint, mark] : [hint],
    pollution,
    reason,
    advice: missed ? { large, missed, remedy, command, edit } : null,
  };
}

function readProfile(data) {
  const frames = data.frames.map(readFrame);
  const calls = readCalls(data.calls, frames);
  const contexts = data.contexts.map((fields, id) => readContext(fields, id, calls, data.texts));
  for (const context of contexts) context.call.size++;
  for (let id = calls.length - 1; id > 0; id--) calls[id].parent.size += calls[id].size;
  return { ...data.about, shape: data.shape, frames, calls, contexts };
}

const profile = readProfile(JSON.parse(document.getElementById("profile").textContent));
const rootCall = profile.calls[0];

const isCold = (context) => context.hint === "cold";

// A profile's counts stop at the largest 64-bit number, and so do their sums.
const total = (contexts, metric) =>
  Math.min(
    d3.sum(contexts, (c) => c[metric]),
    2 ** 64,
  );

// A call and its callers, without the root.
function stackOf(call) {
  const stack = [];
  for (; call.parent; call = call.parent) stack.push(call);
  return stack;
}

// The frames that tell a context from all others, innermost first.
function keyFramesOf(context) {
  const stack = stackOf(context.call);
  return context.keys.map((level) => stack[level].frame);
}

// Those of the contexts whose stacks hold a call that passes the test.
function through(contexts, test) {
  const below = new Uint8Array(profile.calls.length);
  for (const call of profile.calls)
    below[call.id] = call.parent !== null && (below[call.parent.id] || test(call));
  return contexts.filter((context) => below[context.call.id]);
}

const within = (contexts, top) =>
  top === rootCall ? contexts : through(contexts, (call) => call === top);

// The contexts' sums, for each call by its id, of all that ends at or below it.
function sumByCall(contexts, amountOf) {
  const { calls } = profile;
  const sums = new Float64Array(calls.length);
  for (const context of contexts) sums[context.call.id] += amountOf(context);
  for (let id = calls.length - 1; id > 0; id--) sums[calls[id].parent.id] += sums[id];
  return sums;
}
