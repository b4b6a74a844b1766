const table = document.getElementById("students");
const headers = [...table.tHead.rows[0].cells];
const filter = document.getElementById("filter");
const statusChoice = document.getElementById("status");
const columns = { id: 0, name: 1, status: 2, verdict: 3, mistake: 5 };
// A Chinese page sorts names by pinyin. An English one may hold names of any language, so the reader's is taken.
const sortingLanguage = document.documentElement.lang === "en" ? undefined : document.documentElement.lang;
const verdicts = ["ac", "wa", "tle", "mle", "ole", "re", "ce"];
const textOf = (row, column) => row.cells[column].textContent.trim();

// These letters have no accent that Unicode would take off.
const plainLetters = { ł: "l", ø: "o", đ: "d", ð: "d", ı: "i", ß: "ss", æ: "ae", œ: "oe", þ: "th" };

function folded(text) {
  const unaccented = text.normalize("NFKD").toLowerCase().replace(/[\u0300-\u036f]/g, "");
  return [...unaccented].map((letter) => plainLetters[letter] ?? letter).join("");
}

let rows, searched;

function readRows() {
  rows = [...table.tBodies[0].rows];
  searched = new Map(rows.map((row) => [row, {
    all: folded([...row.cells].map((cell) => cell.textContent + " " + cell.title).join(" ")),
    names: folded(textOf(row, columns.id) + " " + textOf(row, columns.name)).split(/[\s,._-]+/),
    verdict: folded(textOf(row, columns.verdict)),
  }]));
}

// A verdict is so short that it is in many other words. In small letters it may still begin a name.
function matches(row, typed) {
  const word = folded(typed);
  const { all, names, verdict } = searched.get(row);
  if (!verdicts.includes(word)) return all.includes(word);
  const mayBeName = typed !== typed.toUpperCase();
  return verdict === word || (mayBeName && names.some((name) => name.startsWith(word)));
}

function show() {
  const words = filter.value.split(/\s+/);
  for (const row of rows) {
    const hasStatus = statusChoice.value === "" || textOf(row, columns.status) === statusChoice.value;
    row.hidden = !hasStatus || !words.every((word) => matches(row, word));
  }
  const shown = rows.filter((row) => !row.hidden);
  const count = document.getElementById("shown");
  const said = count.dataset.words.replace("{shown}", shown.length).replace("{all}", rows.length);
  if (count.textContent !== said) count.textContent = said; // or a screen reader would say it again
}

function sortBy(header, order) {
  const column = header.cellIndex;
  const sign = order === "ascending" ? 1 : -1;
  const collator = new Intl.Collator(sortingLanguage, { numeric: true });
  const compare = header.classList.contains("number") ? (a, b) => a - b : collator.compare;
  const sorted = [...rows].sort((first, second) => {
    const a = textOf(first, column), b = textOf(second, column);
    return a === "" || b === "" ? (a === "") - (b === "") : sign * compare(a, b);
  });
  for (const other of headers) other.ariaSort = null;
  header.ariaSort = order;
  table.tBodies[0].append(...sorted);
}

// The history keeps the view, so that Back from a student's page finds the table as it was.
function remember() {
  const column = headers.findIndex((header) => header.ariaSort);
  const view = { filter: filter.value, status: statusChoice.value, column, order: headers[column]?.ariaSort };
  history.replaceState(view, "");
}

function restore(view) {
  filter.value = view.filter;
  statusChoice.value = view.status;
  if (statusChoice.selectedIndex < 0) statusChoice.value = ""; // nobody has that status any more
  if (headers[view.column]) sortBy(headers[view.column], view.order);
}

for (const control of [filter, statusChoice]) {
  control.addEventListener("input", show);
  control.addEventListener("input", remember);
}
for (const header of headers) {
  header.addEventListener("click", () => {
    sortBy(header, header.ariaSort === "ascending" ? "descending" : "ascending");
    remember();
  });
}

function begin() {
  readRows();
  restore(history.state ?? { filter: filter.value, status: "" });
  show();
}

document.addEventListener("refreshed", begin); // the server's page has new rows
begin();
