"use strict";
// Theme, sortable tables and folded rows. The page reads well without any of it.
(() => {
  const root = document.documentElement;
  root.classList.add("scripted");

  const toggle = document.getElementById("theme");
  const system = matchMedia("(prefers-color-scheme: dark)");
  const setTheme = (dark) => {
    root.dataset.theme = dark ? "dark" : "light";
    toggle.setAttribute("aria-pressed", dark);
    document.dispatchEvent(new Event("themechange"));
  };
  setTheme(system.matches);
  system.addEventListener("change", () => setTheme(system.matches));
  toggle.addEventListener("click", () => setTheme(root.dataset.theme !== "dark"));

  const more = document.getElementById("more-rows");
  more?.addEventListener("click", () => more.setAttribute("aria-expanded", root.classList.toggle("all-rows")));

  for (const heading of document.querySelectorAll("table.sortable thead th")) {
    const button = Object.assign(document.createElement("button"), { type: "button", textContent: heading.textContent });
    heading.replaceChildren(button);
    button.addEventListener("click", () => {
      const numeric = "numeric" in heading.dataset;
      const order = heading.getAttribute("aria-sort");
      const ascending = order ? order === "descending" : !numeric;
      for (const other of heading.parentNode.children) other.removeAttribute("aria-sort");
      heading.setAttribute("aria-sort", ascending ? "ascending" : "descending");
      const body = heading.closest("table").tBodies[0];
      const folded = body.querySelectorAll(".extra").length;
      const rows = [...body.rows].sort((one, other) => {
        const [a, b] = [one, other].map((row) => row.cells[heading.cellIndex]);
        const difference = numeric ? a.dataset.value - b.dataset.value : a.textContent.localeCompare(b.textContent);
        return ascending ? difference : -difference;
      });
      rows.forEach((row, index) => row.classList.toggle("extra", index >= rows.length - folded));
      body.append(...rows);
    });
  }

  let closed = [];
  addEventListener("beforeprint", () => {
    closed = [...document.querySelectorAll("details:not([open])")];
    for (const details of closed) details.open = true;
  });
  addEventListener("afterprint", () => {
    for (const details of closed) details.open = false;
  });
})();
