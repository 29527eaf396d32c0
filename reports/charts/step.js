// One step of a trace: what the host does, the copies, the kernels, and the idle gaps by cause.
const STEP_ROWS = { host: "Host", copies: "Copies", kernels: "Kernels", communication: "Exchange", idle: "GPU idle" };
const [NARROWEST_LABEL, NARROWEST_HATCHED] = [12, 3]; // pixels
const rowsOf = (step) => Object.keys(STEP_ROWS).filter((key) => key in step.tracks);

// A track's bars by colour. Neighbouring kernels differ in shade, so that they can be told apart without a gap.
function stepBarsByColour({ tracks, titles }, key) {
  const { colours } = data.step;
  const { names, name: places, start_s: starts, length_s: lengths } = tracks[key];
  const workColour = { copies: colours.copy_s, kernels: colours.kernel_s, communication: colours.communication_s }[key];
  const groups = new Map();
  places.forEach((place, index) => {
    const name = names[place] ?? "";
    const colour = workColour ? tint(workColour, index % 2 ? 0.7 : 1) : colours[name];
    const label = workColour ? name : (titles[name] ?? "waiting for the GPU");
    if (!groups.has(colour)) groups.set(colour, []);
    groups.get(colour).push({ label, start: starts[index], length: lengths[index] });
  });
  return [...groups];
}

function stepTrace(key, colour, bars, scale, unit, pixels) {
  const lengths = bars.map((bar) => bar.length * scale);
  // Plotly would measure thousands of labels only to hide them.
  const labels = bars.map((bar) => (pixels(bar) < NARROWEST_LABEL ? "" : plain(bar.label)));
  // A PDF holds a picture for each hatched bar, so on paper those that are too narrow to show it are plain.
  const shape = printing ? bars.map((bar) => (pixels(bar) < NARROWEST_HATCHED ? "" : "/")) : "/";
  const pattern = key === "idle" ? { shape, fillmode: "overlay", fgcolor: "#fff", solidity: 0.2 } : {};
  return {
    type: "bar", orientation: "h", width: 0.75, y: bars.map(() => STEP_ROWS[key]), base: bars.map((bar) => bar.start * scale), x: lengths,
    text: labels, textposition: "inside", insidetextanchor: "middle", textangle: 0, textfont: { color: "#10141a" },
    // Plotly widens a bar that has no outline to a whole pixel, which would make a busy GPU look idle.
    marker: { color: colour, pattern, line: { width: 0.02, color: colour } },
    hoverinfo: "none", customdata: bars.map((bar) => barLines(key, bar, scale, unit)),
  };
}

const barLines = (key, { label, start, length }, scale, unit) =>
  [`${STEP_ROWS[key]}: ${label}`, ["From", withUnit(start * scale, unit)], ["Takes", withUnit(length * scale, unit)]];

// The bars that the zoom shows, row by row and in the order of time.
function stepMarks(step, [low, high], scale, unit) {
  return rowsOf(step).map((key) => stepBarsByColour(step, key).flatMap(([, bars]) => bars)
    .filter(({ start, length }) => (start + length) * scale > low && start * scale < high).sort((a, b) => a.start - b.start)
    .map((bar) => ({ x: (Math.max(low, bar.start * scale) + Math.min(high, (bar.start + bar.length) * scale)) / 2, y: STEP_ROWS[key], lines: barLines(key, bar, scale, unit) })));
}

definePlot("step", (width, element) => {
  const { own, baseline } = data.step;
  const step = "baseline" in element.dataset ? baseline : data[nameOf(element)].own;
  const length = Math.max(step.length_s, own.length_s, baseline?.length_s ?? 0);
  const [scale, unit] = length >= 2 ? [1, "s"] : length >= 0.002 ? [1e3, "ms"] : [1e6, "us"];
  const rows = rowsOf(step);
  const [low, high] = zoomOf(element) ?? [0, length * scale];
  const pixels = (bar) => (width * (Math.min(high, (bar.start + bar.length) * scale) - Math.max(low, bar.start * scale))) / (high - low);
  return {
    traces: rows.flatMap((key) => stepBarsByColour(step, key).map(([colour, bars]) => stepTrace(key, colour, bars, scale, unit, pixels))),
    describe: ({ customdata }) => customdata,
    marks: () => stepMarks(step, element.layout.xaxis.range, scale, unit),
    keys: "Left and right move along a row, and up and down between rows.",
    layout: {
      height: 60 + 40 * rows.length, hovermode: "closest", barmode: "overlay", showlegend: false, uniformtext: { mode: "hide", minsize: 11 },
      xaxis: axis({ range: [0, length * scale], ticksuffix: ` ${unit}` }),
      yaxis: axis({ type: "category", categoryarray: rows.map((key) => STEP_ROWS[key]), range: [rows.length - 0.5, -0.5], fixedrange: true, showgrid: false, ticksuffix: " " }),
    },
  };
});
