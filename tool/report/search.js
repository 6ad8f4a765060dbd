// The search. A query is a row of terms, all of which a context must match: one of its marks, or
// text that lies within one of its frames. Names hold spaces, so a term takes as many words as
// stand together in some frame. That way any label can be pasted as it is printed.

const MARKS = new Set(["cold", "notcold", "polluting"]);

const normalize = (text) =>
  text
    .toLowerCase()
    .replace(/[\s\u2190]+/g, " ")
    .trim();

// Each way in which the page or `callsite show` writes a frame.
function spellingsOf(frame) {
  const { name, fullName, place, fullPlace, suffix, symbol } = frame;
  frame.spellings ??= [...new Set([name, fullName, symbol])]
    .flatMap((n) => [...new Set([place, fullPlace])].map((p) => normalize(placed(n, p) + suffix)))
    .join("\n");
  return frame.spellings;
}

// A line number matches only whole, and then so does the name before it.
function patternFor(text) {
  const literal = text.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&");
  if (!/(:| \+-?| #)\d+$/.test(text)) return new RegExp(literal);
  return new RegExp(`${/^\w/.test(text) ? "\\b" : ""}${literal}(?!\\d)`);
}

function framesWith(frames, text) {
  const pattern = patternFor(text);
  return frames.filter((frame) => pattern.test(spellingsOf(frame)));
}

// Takes the words of one term from the front of `words`.
function takeTerm(words) {
  let text = words.shift();
  if (MARKS.has(text)) return { text, mark: true };
  let frames = framesWith(profile.frames, text);
  while (words.length > 0) {
    const fewer = framesWith(frames, `${text} ${words[0]}`);
    if (fewer.length === 0) break;
    text += ` ${words.shift()}`;
    frames = fewer;
  }
  return { text, frames: new Set(frames) };
}

function parseQuery(query) {
  // A function is never parted from its place, or they could match in two frames.
  const words = normalize(query).match(/\S+(?: at \S+)?(?: (?:\+-?|#)\d\S*)?/g) ?? [];
  const terms = [];
  while (words.length > 0) terms.push(takeTerm(words));
  return terms;
}

function search(query) {
  const terms = parseQuery(query);
  let matches = profile.contexts;
  for (const term of terms)
    matches = term.mark
      ? matches.filter((context) => context.marks.includes(term.text))
      : through(matches, (call) => term.frames.has(call.frame));
  return { terms, matches };
}
