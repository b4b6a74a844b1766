const table = document.getElementById("students");
const rows = [...table.tBodies[0].rows];
const filter = document.getElementById("filter");
const statusChoice = document.getElementById("status");
const textOf = (row, column) => row.cells[column].textContent.trim();

function show() {
  const words = filter.value.toLowerCase().split(" ");
  let shown = 0;
  for (const row of rows) {
    const text = [...row.cells].map((cell) => cell.textContent).join(" ").toLowerCase();
    row.hidden = !words.every((word) => text.includes(word)) || (statusChoice.value !== "" && textOf(row, 2) !== statusChoice.value);
    shown += row.hidden ? 0 : 1;
  }
  document.getElementById("shown").textContent = shown + " of " + rows.length;
}

function sortBy(header) {
  const column = header.cellIndex;
  const sign = header.ariaSort === "ascending" ? -1 : 1;
  const collator = new Intl.Collator(undefined, { numeric: true });
  const compare = header.classList.contains("number") ? (a, b) => a - b : collator.compare;
  rows.sort((first, second) => {
    const a = textOf(first, column), b = textOf(second, column);
    return a === "" || b === "" ? (a === "") - (b === "") : sign * compare(a, b);
  });
  for (const other of table.tHead.rows[0].cells) other.ariaSort = null;
  header.ariaSort = sign === 1 ? "ascending" : "descending";
  table.tBodies[0].append(...rows);
}

filter.addEventListener("input", show);
statusChoice.addEventListener("change", show);
for (const header of table.tHead.rows[0].cells) header.addEventListener("click", () => sortBy(header));
show();
