// Draws a stack of strips and tracks over one time axis. The timelines and the frame times are such stacks:
//   { range, unit, strips: [{ runs: [{ from, to, id, name, label, style, marked }], legend, shades, height }],
//     tracks: [{ title, unit, top, height, series, thresholds: [{ value, label }], points }], bands: [[from, to]] }
// A series is { name, metric, x, y, style, cited }, and holds each value from its x to the next.
const PLOT_MARGIN = { l: 44, r: 10, t: 2, b: 40 };
const hiddenSeries = new Set();

const lineOf = (style) => ({ color: COLOURS[style % COLOURS.length], dash: DASHES[style % DASHES.length] });
const fillOf = (style) => (style === null ? "#999999" : COLOURS[style % COLOURS.length]);
const patternOf = (style) => (style === null ? "" : PATTERNS[style % PATTERNS.length]);

function seriesButton(series, element) {
  const { color, dash } = lineOf(series.style);
  const button = create("button", { type: "button", className: `name${series.cited ? " cited" : ""}`, ariaPressed: !hiddenSeries.has(series.name) }, lineSwatch(color, dash), series.name);
  button.addEventListener("click", () => {
    if (!hiddenSeries.delete(series.name)) hiddenSeries.add(series.name);
    drawCharts();
    [...element.querySelectorAll(".legend button")].find((other) => other.textContent === series.name)?.focus();
  });
  return button;
}

function trackLegend(track, element) {
  const title = [track.title, track.unit && `(${track.unit})`].filter(Boolean).join(" ");
  const isNamed = track.series.length > 1 || !track.note;
  return legend([
    [create("b", {}, title), track.note && ` ${track.note}`],
    ...(isNamed ? track.series.map((series) => [seriesButton(series, element)]) : []),
    ...(track.thresholds ?? []).map(({ label }) => label && [lineSwatch(theme().ink, DASHES[2]), label]),
    track.points && [symbolSwatch(ALARM, "triangle-down"), track.points.name],
  ]);
}

// Each value as a level line of its own, so that the last one before a gap is drawn too.
function levelLines({ x, y }, end) {
  const lines = { x: [], y: [] };
  y.forEach((value, index) => {
    lines.x.push(x[index], x[index + 1] ?? Math.max(end, x[index]));
    lines.y.push(value, value);
  });
  return lines;
}

function stripTraces(strip, yaxis, pixels) {
  const looks = new Map();
  for (const run of strip.runs) {
    const look = `${run.style} ${run.marked}`;
    looks.set(look, looks.get(look) ?? []);
    looks.get(look).push(run);
  }
  return [...looks.values()].map((runs) => {
    const { style, marked } = runs[0];
    const fitting = (run) => [run.label, run.brief].find((text) => text && textWidth(text) + 8 < pixels(run)) ?? "";
    return {
      type: "bar", yaxis, hoverinfo: "skip", x: runs.map(({ from, to }) => (from + to) / 2), y: runs.map(() => 1), width: runs.map(({ from, to }) => to - from),
      text: runs.map((run) => plain(fitting(run))), textposition: "inside", insidetextanchor: "middle", textangle: 0, constraintext: "none", textfont: { color: theme().ink },
      marker: {
        color: tint(fillOf(style), strip.shades ? 0.4 : 0.25), line: { color: marked ? theme().ink : theme().paper, width: marked ? 2 : strip.shades ? 0 : 1 },
        pattern: { shape: strip.shades ? patternOf(style) : "", fillmode: "overlay", fgcolor: fillOf(style), fgopacity: 0.7, solidity: 0.15 },
      },
    };
  });
}

function trackTraces(track, yaxis, stack, isDense) {
  const isDimmed = (series) => !series.cited && track.series.some((other) => other.cited);
  const lines = track.series.filter((series) => !hiddenSeries.has(series.name)).map((series) => ({
    type: "scatter", mode: "lines", yaxis, hoverinfo: "skip", name: series.name, ...levelLines(series, stack.end), opacity: isDimmed(series) ? 0.5 : isDense(series) ? 0.9 : 1,
    line: { ...lineOf(series.style), width: isDense(series) ? 1.25 : series.cited ? 3 : 2 },
  }));
  const points = track.points && { type: "scatter", mode: "markers", yaxis, hoverinfo: "skip", cliponaxis: true, ...track.points, marker: { symbol: "triangle-down", size: 10, color: ALARM } };
  return [...lines, ...(points ? [points] : [])];
}

// One path for many spans keeps thousands quick to draw.
function shading(spans, [bottom, top], fillcolor) {
  const path = spans.map(([from, to]) => `M${from},${bottom}L${from},${top}L${to},${top}L${to},${bottom}Z`).join("");
  return path ? [{ type: "path", path, xref: "x", yref: "paper", fillcolor, line: { width: 0 }, layer: "below" }] : [];
}

function trackShapes(track, yref, domain, stack) {
  const runs = stack.strips.filter((strip) => strip.shades).flatMap((strip) => strip.runs);
  const marked = [...stack.bands, ...runs.filter((run) => run.marked).map(({ from, to }) => [from, to])];
  const styles = marked.length ? [] : [...new Set(runs.map((run) => run.style))];
  return [
    ...styles.flatMap((style) => shading(runs.filter((run) => run.style === style).map(({ from, to }) => [from, to]), domain, tint(fillOf(style), 0.08))),
    ...shading(marked, domain, tint(HIGHLIGHT, 0.25)).map((shape) => ({ ...shape, name: "marked" })),
    ...(track.thresholds ?? []).map(({ value }) => ({ type: "line", name: "threshold", xref: "paper", x0: 0, x1: 1, yref, y0: value, y1: value, line: { color: theme().ink, width: 1.5, dash: DASHES[2] } })),
  ];
}

// Legends are laid out first, and each row then starts below its own.
function placeRows(element, width, rows) {
  for (const old of element.querySelectorAll(":scope > .legend")) old.remove();
  const heads = rows.map((row) => row.head).filter(Boolean);
  for (const head of heads) Object.assign(head.style, { position: "absolute", zIndex: 1, left: 0, width: `${width}px` });
  element.style.position = "relative";
  element.append(...heads);
  let bottom = 0;
  return rows.map(({ head, height }, index) => {
    const gap = index ? 10 : 0;
    if (head) head.style.top = `${bottom + gap + PLOT_MARGIN.t}px`;
    const top = bottom + (head ? gap + head.offsetHeight + 6 : 2);
    bottom = top + height;
    return [top, bottom];
  });
}

function drawStack(element, width, stack) {
  const [low, high] = zoomOf(element) ?? stack.range;
  const inner = width - PLOT_MARGIN.l - PLOT_MARGIN.r;
  const pixels = ({ from, to }) => ((to - from) / (high - low)) * inner;
  const isDense = (series) => series.x.filter((x) => x >= low && x <= high).length > pixels({ from: low, to: Math.min(high, stack.end) }) / 2;
  const strips = stack.strips.map((strip) => ({ ...strip, runs: strip.runs.filter(({ from, to }) => to > low && from < high).map((run) => ({ ...run, from: Math.max(run.from, low), to: Math.min(run.to, high) })) }));
  const places = placeRows(element, width, [
    ...strips.map((strip) => ({ head: strip.legend && legend(strip.legend), height: strip.height })),
    ...stack.tracks.map((track) => ({ head: trackLegend(track, element), height: track.height * (printing ? 0.8 : 1) })),
  ]);
  const height = places.at(-1)[1];
  const layout = {
    height: height + PLOT_MARGIN.t + PLOT_MARGIN.b, margin: { ...PLOT_MARGIN, autoexpand: false }, showlegend: false, barmode: "overlay", hovermode: false, shapes: [],
    xaxis: axis({ range: stack.range, title: { text: `Time (${stack.unit})`, standoff: 6 }, anchor: `y${places.length > 1 ? places.length : ""}`, showgrid: false, automargin: false, nticks: Math.floor(inner / 70) + 1, tickangle: 0 }),
  };
  const traces = places.flatMap(([top, bottom], index) => {
    const number = index ? index + 1 : "";
    const domain = [1 - bottom / height, 1 - top / height];
    const track = stack.tracks[index - strips.length];
    if (!track) {
      layout[`yaxis${number}`] = { domain, visible: false, fixedrange: true, range: [0, 1] };
      return [...stripTraces(strips[index], `y${number}`, pixels), { type: "scatter", yaxis: `y${number}`, x: [], y: [] }];
    }
    const ticks = track.top === 100 ? { tickvals: [0, 50, 100] } : { nticks: track.height > 120 ? 7 : 4, exponentformat: "SI" };
    layout[`yaxis${number}`] = axis({ domain, fixedrange: true, automargin: false, range: [-0.03 * track.top, 1.08 * track.top], ...ticks });
    layout.shapes.push(...trackShapes(track, `y${number}`, domain, { ...stack, strips }));
    return [...trackTraces(track, `y${number}`, stack, isDense), { type: "scatter", yaxis: `y${number}`, x: [], y: [] }];
  });
  plot(element, width, { traces, layout });
  followPointer(element, { ...stack, low, high, inner, height, places });
}

// The phases as a strip, and the spans of whichever phase or set of hitches is selected.
function phaseStrips(stretches, scale, isOwn, isNeeded = false) {
  const phases = stretches.filter((stretch) => stretch.kind !== "hitch");
  const runs = phases.flatMap(({ id, name, kind, spans }) => spans.map(([from, to]) => ({
    from: scale(from), to: scale(to), id: isOwn && id, name: kind === "idle" ? `${name} (idle)` : name, label: name, brief: name.split(" ").at(-1), style: kind === "idle" ? null : 6, marked: isOwn && isSelected(id),
  })));
  return phases.length || isNeeded ? [{ runs, height: 20 }] : [];
}

const selectedSpans = (stretches) => stretches.filter((stretch) => isSelected(stretch.id)).flatMap((stretch) => stretch.spans);

// Over all the sides, so that they share a scale. A percentage's axis always reaches 100.
function topOf(tracks, unit) {
  const values = tracks.flatMap((track) => [...track.series.flatMap((series) => series.y), ...(track.thresholds ?? []).map(({ value }) => value)]);
  const highest = values.reduce((most, value) => Math.max(most, value ?? 0), 0);
  return unit.startsWith("%") && highest <= 108 ? 100 : highest || 1;
}
