// Quantities as people read them, and as `callsite show` prints them.

const ratio = (part, whole) => (whole > 0 ? part / whole : 0);
const formatCount = d3.format(",.0f");
const counted = (count, noun, nouns = `${noun}s`) =>
  `${formatCount(count)} ${count === 1 ? noun : nouns}`;

function formatBytes(bytes) {
  let unit = 0;
  for (; bytes >= 1023.5; unit++) bytes /= 1024;
  const decimals = unit === 0 || bytes >= 99.95 ? 0 : bytes >= 9.995 ? 1 : 2;
  return `${bytes.toFixed(decimals)} ${["B", "KiB", "MiB", "GiB", "TiB", "PiB", "EiB"][unit]}`;
}

function formatShare(share) {
  if (share <= 0 || share === 1) return `${100 * share}%`;
  if (share < 0.0005) return "<0.1%";
  return `${(share < 1 ? Math.min(100 * share, 99.9) : 100 * share).toFixed(1)}%`;
}

const metrics = {
  live: (value) => `${formatBytes(value)} live`,
  allocated: (value) => `${formatBytes(value)} allocated`,
  objects: (value) => counted(value, "object"),
  accesses: (value) => counted(value, "access", "accesses"),
};
