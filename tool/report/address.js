// What the reader has chosen lives in the page's address, so Back, reloading and links keep it.

const ROWS_AT_ONCE = 100;

const DEFAULTS = {
  query: "",
  metric: "live",
  sort: "live",
  order: "descending",
  rows: ROWS_AT_ONCE,
};

// An address may be mistyped, or be that of an earlier report under the same name.
function readAddress() {
  const fields = new URLSearchParams(location.hash.slice(1));
  const oneOf = (key, known) => (known.includes(fields.get(key)) ? fields.get(key) : DEFAULTS[key]);
  const ids = (key) =>
    fields.get("shape") === profile.shape ? (fields.get(key)?.match(/\d+/g) ?? []).map(Number) : [];
  return {
    query: fields.get("query") ?? "",
    metric: oneOf("metric", Object.keys(metrics)),
    sort: oneOf(
      "sort",
      columns.map((column) => column.key),
    ),
    order: oneOf("order", ["ascending"]),
    rows: Math.max(parseInt(fields.get("rows"), 10) || 0, ROWS_AT_ONCE),
    top: profile.calls[ids("zoom")[0]] ?? rootCall,
    open: new Set(ids("open")),
  };
}

function addressOf(state) {
  const fields = new URLSearchParams();
  for (const [key, usual] of Object.entries(DEFAULTS))
    if (state[key] !== usual) fields.set(key, state[key]);
  if (state.top !== rootCall) fields.set("zoom", state.top.id);
  if (state.open.size > 0) fields.set("open", [...state.open].join("."));
  if (fields.has("zoom") || fields.has("open")) fields.set("shape", profile.shape);
  return `#${fields}`;
}

// Browsers refuse more than 200 changes in ten seconds, which a key that is held down would make.
const MOST_CHANGES = 50;
const CHANGE_WINDOW = 5000;
const CHANGE_DELAY = 200;

let changeTimes = [];
let lateChange = null;

function changeAddress(method, address) {
  if (address === (location.hash || "#")) return;
  history[method](null, "", address);
  changeTimes.push(performance.now());
}

function dropLateChange() {
  clearTimeout(lateChange?.timer);
  lateChange = null;
}

function makeLateChange() {
  if (lateChange) changeAddress("replaceState", lateChange.address);
  dropLateChange();
}

// A step is a place that Back returns from.
function writeAddress(state, isStep) {
  const address = addressOf(state);
  if (isStep) makeLateChange();
  dropLateChange();
  changeTimes = changeTimes.filter((time) => time > performance.now() - CHANGE_WINDOW);
  if (isStep || changeTimes.length < MOST_CHANGES)
    changeAddress(isStep ? "pushState" : "replaceState", address);
  else lateChange = { address, timer: setTimeout(makeLateChange, CHANGE_DELAY) };
}
