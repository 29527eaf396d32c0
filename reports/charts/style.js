// Colours and text for charts. Lines differ by dash and bars by pattern, so that nothing rests on colour alone.
const COLOURS = ["#2b8fd6", "#e56b10", "#10a87c", "#cc79a7", "#e69f00", "#56b4e9", "#8a7fd1", "#8c8c2e"];
const [ALARM, HIGHLIGHT] = ["#d9480f", "#f2b705"];
const DASHES = ["solid", "6px,3px", "2px,2px", "6px,2px,2px,2px", "10px,3px"];
const PATTERNS = ["", "/", ".", "\\", "x", "-", "|", "+"];

// Plotly reads tags and %{...} in any text, so names are escaped on the way in.
const plain = (text) => String(text).replace(/[&<>%]/g, (c) => `&#${c.charCodeAt(0)};`);
const theme = () =>
  document.documentElement.dataset.theme === "dark" && !printing
    ? { ink: "#e7eaef", line: "#343b47", paper: "#1d2129" }
    : { ink: "#1a2029", line: "#dde1e7", paper: "#ffffff" };
const axis = (more) => ({ gridcolor: theme().line, zeroline: false, automargin: true, ...more });
const tint = (colour, opacity) => colour + Math.round(255 * opacity).toString(16).padStart(2, "0");

// Three figures, but whole numbers in full.
const figures = (value) => value.toLocaleString("en", Math.abs(value) >= 100 ? { maximumFractionDigits: 0 } : { maximumSignificantDigits: 3 });
const withUnit = (value, unit) => `${figures(value)}${/^(%|x$)/.test(unit) ? "" : " "}${unit}`.trim();

const ruler = document.createElement("canvas").getContext("2d");
ruler.font = "11px system-ui, sans-serif";
const textWidth = (text) => ruler.measureText(text).width;
