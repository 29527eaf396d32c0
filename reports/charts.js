"use strict";
// Draws the charts with Plotly. Lines differ by dash and bars by pattern, so that nothing rests on colour alone.
(() => {
  const data = JSON.parse(document.getElementById("chart-data").textContent);
  const COLOURS = ["#2b8fd6", "#e56b10", "#10a87c", "#cc79a7", "#e69f00", "#56b4e9", "#8a7fd1", "#8c8c2e"];
  const DASHES = ["solid", "dash", "dot", "dashdot", "longdash"];
  const PATTERNS = ["", "/", ".", "\\", "x", "-", "|", "+"];
  const PRINT_WIDTH = 660;
  let marked = [];
  let printing = false;

  // Plotly reads tags and %{...} in any text, so names are escaped on the way in.
  const plain = (text) => String(text).replace(/[&<>%]/g, (c) => `&#${c.charCodeAt(0)};`);
  const clip = (text, most) => (text.length > most ? `${text.slice(0, Math.ceil(most / 2) - 1)}…${text.slice(-Math.floor(most / 2))}` : text);
  const theme = () =>
    document.documentElement.dataset.theme === "dark" && !printing
      ? { ink: "#e7eaef", line: "#343b47", paper: "#1d2129" }
      : { ink: "#1a2029", line: "#dde1e7", paper: "#ffffff" };
  const axis = (more) => ({ gridcolor: theme().line, zeroline: false, automargin: true, ...more });
  const tint = (colour, opacity) => colour + Math.round(255 * opacity).toString(16).padStart(2, "0");

  function timeline(view, width, isFrame) {
    const { passes } = data.timeline;
    const scale = isFrame ? (t) => (t - view.start) * 1000 : (t) => t;
    const unit = isFrame ? "ms" : "s";
    const narrow = width < 600;
    const strip = view.runs.length ? 34 : 0;
    const heads = view.tracks.map((track) => (narrow ? 40 + 19 * track.series.length : 44));
    const headsUpTo = (count) => heads.slice(0, count).reduce((sum, head) => sum + head, 0);
    const body = 105;
    const stripHead = strip ? (narrow ? 22 * passes.length : 20 * Math.ceil(passes.length / 3) + 8) : 0;
    const plot = stripHead + strip + headsUpTo(heads.length) + view.tracks.length * body;
    const at = (pixels) => Math.max(0, 1 - pixels / plot);
    const legend = (pixels) => ({ orientation: "h", x: 0, y: at(pixels), yanchor: "bottom", font: { size: 11 }, bgcolor: "#00000000" });
    const layout = {
      height: plot + 50, barmode: "overlay", hovermode: "x unified", shapes: [], annotations: [],
      margin: { t: 4, r: 6, b: 46, l: 36, autoexpand: false },
      xaxis: axis({ range: [scale(view.start), scale(view.end)], title: { text: `Time (${unit})` }, anchor: `y${view.tracks.length + 1}`, showgrid: false }),
      yaxis: { domain: [at(stripHead + strip), at(stripHead)], visible: false, fixedrange: true, range: [0, 1] },
      legend: { ...legend(stripHead - 3), itemclick: false, itemdoubleclick: false, traceorder: "normal" },
    };
    const traces = [];
    passes.forEach((pass, index) => {
      const runs = view.runs.filter((run) => run[2] === index).map(([a, b]) => [scale(a), scale(b)]);
      if (!runs.length) return;
      const colour = pass.idle ? "#999999" : COLOURS[index % COLOURS.length];
      const chosen = marked.includes(pass.id);
      const room = ([a, b]) => Math.floor(((b - a) / (scale(view.end) - scale(view.start))) * (width - 42) / 6.5);
      traces.push({
        type: "bar", name: plain(narrow ? clip(pass.name, 36) : pass.name), x: runs.map(([a, b]) => (a + b) / 2), y: runs.map(() => 1), width: runs.map(([a, b]) => b - a),
        text: runs.map((run) => (room(run) >= 4 && isFrame ? plain(pass.name.length > room(run) ? `${pass.name.slice(0, room(run) - 1)}…` : pass.name) : "")),
        textposition: "inside", insidetextanchor: "middle", textangle: 0, textfont: { color: theme().ink, size: 11 },
        hovertemplate: `${plain(pass.name)}<extra></extra>`,
        marker: {
          color: tint(colour, 0.4), line: { color: theme().ink, width: chosen ? 2 : 0 },
          pattern: { shape: PATTERNS[index % PATTERNS.length], fillmode: "overlay", fgcolor: colour, fgopacity: 0.45, solidity: 0.15 },
        },
      });
      // One path for each pass keeps thousands of runs quick to draw.
      const path = runs.map(([a, b]) => `M${a},0L${a},${at(stripHead + strip)}L${b},${at(stripHead + strip)}L${b},0Z`).join("");
      const opacity = chosen ? 0.3 : marked.length ? 0.03 : 0.09;
      layout.shapes.push({ type: "path", path, xref: "x", yref: "paper", fillcolor: tint(colour, opacity), line: { width: 0 }, layer: "below" });
    });
    view.tracks.forEach((track, index) => {
      const top = stripHead + strip + headsUpTo(index + 1) + index * body;
      const number = index + 2;
      const range = track.unit.startsWith("%") ? { range: [0, 108], tickvals: [0, 50, 100] } : { rangemode: "tozero", nticks: 4 };
      layout[`yaxis${number}`] = axis({ domain: [at(top + body), at(top)], fixedrange: true, ...range });
      layout[`legend${number}`] = { ...legend(top - 2), title: { text: `<b>${plain(`${track.title} (${track.unit})`)}</b>`, side: narrow ? "top" : "left" } };
      track.series.forEach((series, position) => traces.push({
        type: "scatter", mode: "lines", name: plain(series.name), x: series.x.map(scale), y: series.y, yaxis: `y${number}`, legend: `legend${number}`,
        line: { color: COLOURS[position], dash: DASHES[position], width: series.x.length > 300 ? 1 : 2, shape: "hv" },
        hovertemplate: `%{y:.3~r} ${plain(track.unit)}`,
      }));
    });
    return [traces, layout];
  }

  // Rows are numbered, not named, since two kernels may shorten to the same label.
  function rowAxis(rows, width) {
    const label = (row) => plain(clip(row.name, width < 600 ? 20 : 52));
    return axis({
      tickvals: rows.map((_, index) => index), range: [rows.length - 0.5, -0.5], showgrid: false, fixedrange: true, tickfont: { size: 11 },
      ticktext: rows.map((row) => (marked.includes(row.id) ? `<b>▶ ${label(row)}</b> ` : `${label(row)} `)),
    });
  }

  function shares(width) {
    const rows = data.bars.regions;
    const trace = {
      type: "bar", orientation: "h", y: rows.map((_, index) => index), x: rows.map((row) => 100 * row.share), customdata: rows.map((row) => plain(row.name)),
      hovertemplate: "%{customdata}: %{x:.3~r}%<extra></extra>", marker: { color: rows.map((row) => COLOURS[+marked.includes(row.id)]) },
    };
    return [[trace], { height: 60 + 22 * rows.length, xaxis: axis({ ticksuffix: "%" }), yaxis: rowAxis(rows, width) }];
  }

  function units(width) {
    const { regions, units } = data.bars;
    const trace = {
      type: "heatmap", x: units.map((unit) => plain(unit.name).replace(" ", width < 600 ? " " : "<br>")), y: regions.map((_, index) => index),
      z: regions.map((_, row) => units.map((unit) => unit.values[row])), customdata: regions.map((row) => units.map(() => plain(row.name))),
      zmin: 0, zmax: 100, xgap: 2, ygap: 2, showscale: false, hoverongaps: false, texttemplate: "%{z:.0f}",
      colorscale: [[0, theme().line], [0.6, "#7db4d6"], [1, "#00466e"]], hovertemplate: "%{customdata}<br>%{x}: %{z:.3~r}%<extra></extra>",
    };
    return [[trace], { height: (width < 600 ? 150 : 70) + 24 * regions.length, xaxis: axis({ side: "top", tickangle: width < 600 ? -90 : 0, showgrid: false, fixedrange: true }), yaxis: rowAxis(regions, width) }];
  }

  function roofline() {
    const { points, peak_rate: peak, peak_bandwidth: bandwidth } = data.bars.roofline;
    const xs = points.map((point) => point.x);
    const [left, ridge, right] = [Math.min(0.1, ...xs) / 2, peak / bandwidth, Math.max((10 * peak) / bandwidth, ...xs) * 2];
    const chosen = points.map((point) => marked.includes(point.id));
    return [[
      { type: "scatter", mode: "lines", x: [left, ridge, right], y: [left * bandwidth, peak, peak], line: { color: theme().ink }, hoverinfo: "skip" },
      {
        type: "scatter", mode: "markers", x: xs, y: points.map((point) => point.y), customdata: points.map((point) => plain(point.name)),
        marker: { size: chosen.map((is) => (is ? 14 : 9)), symbol: chosen.map((is) => (is ? "diamond" : "circle")), color: chosen.map((is) => COLOURS[+is]), opacity: 0.8 },
        hovertemplate: "%{customdata}<br>%{y:,.4~r} GFLOPS at %{x:.3~r} FLOPs a byte<extra></extra>",
      },
    ], { height: 340, showlegend: false, xaxis: axis({ type: "log", dtick: 1, title: { text: "FLOPs for each byte of memory traffic" } }), yaxis: axis({ type: "log", dtick: 1, title: { text: "GFLOPS" } }) }];
  }

  function pairs(width) {
    const rows = data.pairs;
    const traces = ["before", "after"].map((side, index) => ({
      type: "bar", orientation: "h", name: ["Baseline", "Capture"][index], y: rows.map((_, row) => row), x: rows.map((row) => row[side] && 1000 * row[side]),
      customdata: rows.map((row) => plain(row.name)), hovertemplate: "%{customdata}: %{x:.3~r} ms",
      marker: { color: COLOURS[index], pattern: { shape: PATTERNS[1 - index], fillmode: "overlay" } },
    }));
    return [traces, { height: 110 + 40 * rows.length, legend: { orientation: "h", x: 0, y: 1, yanchor: "bottom" }, xaxis: axis({ title: { text: "ms" } }), yaxis: rowAxis(rows, width) }];
  }

  const CHARTS = {
    frame: (width) => timeline(data.timeline.frame, width, true),
    whole: (width) => timeline(data.timeline.whole, width, false),
    shares, units, roofline, pairs,
  };

  function draw() {
    for (const [name, make] of Object.entries(CHARTS)) {
      const element = document.getElementById(`chart-${name}`);
      if (!element) continue;
      const width = printing ? PRINT_WIDTH : element.clientWidth;
      const [traces, layout] = make(width);
      const { ink, line, paper } = theme();
      element.fullRange = layout.xaxis.range?.slice();
      Plotly.react(element, traces, {
        width, paper_bgcolor: paper, plot_bgcolor: paper, font: { color: ink, family: "system-ui, sans-serif" }, uirevision: name,
        margin: { t: 10, r: 10, b: 30, l: 10 }, hoverlabel: { bgcolor: paper, bordercolor: line, font: { color: ink }, namelength: -1 },
        dragmode: matchMedia("(pointer: coarse)").matches ? false : "zoom", ...layout,
      }, { displayModeBar: false });
    }
  }

  for (const button of document.querySelectorAll(".controls button")) {
    button.addEventListener("click", () => {
      const element = document.getElementById(`chart-${button.parentNode.dataset.chart}`);
      const [first, last] = element.fullRange;
      const [low, high] = element.layout.xaxis.range;
      const [zoom, shift] = { in: [0.5, 0], out: [2, 0], left: [1, -0.5], right: [1, 0.5], reset: [Infinity, 0] }[button.dataset.move];
      const span = Math.min((high - low) * zoom, last - first);
      const start = Math.max(first, Math.min(last - span, (low + high - span) / 2 + shift * span));
      Plotly.relayout(element, { "xaxis.range": [start, start + span] });
    });
  }

  for (const link of document.querySelectorAll("a[data-regions]")) {
    link.addEventListener("click", (event) => {
      marked = link.dataset.regions.split(" ").filter((id) => id !== "capture");
      for (const row of document.querySelectorAll("table.regions tbody tr")) {
        row.classList.toggle("marked", marked.includes(row.id.replace("region-", "")));
      }
      const card = link.closest(".card");
      const status = document.getElementById("marked");
      const back = Object.assign(document.createElement("a"), { href: `#${card.id}`, textContent: card.querySelector("h3").textContent });
      const drawn = data.timeline || (data.pairs || data.bars.regions).some((row) => marked.includes(row.id));
      status.replaceChildren(marked.length ? "Marked: the regions of " : "This holds for the whole capture: ", back);
      status.hidden = false;
      draw();
      event.preventDefault();
      let target = status;
      if (marked.length && !drawn) {  // too small for the charts, but in the table
        document.documentElement.classList.add("all-rows");
        target = document.querySelector("tr.marked") || status;
      }
      target.scrollIntoView();
      back.focus({ preventScroll: true });
    });
  }

  let drawnWidth = innerWidth;
  addEventListener("resize", () => {
    if (drawnWidth !== innerWidth) draw();
    drawnWidth = innerWidth;
  });
  for (const [event, state] of [["beforeprint", true], ["afterprint", false]]) {
    addEventListener(event, () => {
      printing = state;
      draw();
    });
  }
  document.addEventListener("themechange", draw);
  draw();
})();
