// Every form works without this. It adds dropping, a draft, and a guard against a second click.
{
  const byId = (id) => document.getElementById(id);

  // The server takes a form twice without harm. This only spares it the work, and shows that it is under way.
  document.addEventListener("submit", (event) => {
    const form = event.target;
    if (event.timeStamp - form.sentAt < 2000) return event.preventDefault();
    form.sentAt = event.timeStamp;
    form.classList.add("sent");
  });

  // A page that Back brings out of the browser's memory may be stale, or another person's.
  addEventListener("pageshow", (event) => {
    if (!event.persisted) return;
    for (const form of document.forms) form.classList.remove("sent");
    if ("mayReload" in document.documentElement.dataset) location.reload();
  });

  // Back to the answer to a form would ask to send it again. So that answer's place goes to the form's own page.
  function leave(event) {
    const home = document.documentElement.dataset.home;
    const isLeaving = event.type === "submit" || event.target.closest("a[href^='/']");
    if (home && isLeaving) history.replaceState(null, "", home);
  }
  document.addEventListener("submit", leave);
  document.addEventListener("click", leave);

  const fileInput = document.querySelector("input[type=file]");

  function checkFiles() {
    const { mostMib, tooBig } = fileInput.dataset;
    const size = [...fileInput.files].reduce((sum, file) => sum + file.size, 0);
    fileInput.setCustomValidity(size > mostMib * 2 ** 20 ? tooBig.replace("{mib}", mostMib) : "");
    fileInput.reportValidity();
    for (const kept of document.querySelectorAll(".kept")) kept.hidden = fileInput.files.length > 0;
    if (fileInput.files.length > 0) byId("own-problem")?.click();
  }

  function takeDrop(event) {
    fileInput.closest("details")?.setAttribute("open", "");
    const hasFolder = [...event.dataTransfer.items].some((item) => item.webkitGetAsEntry()?.isDirectory);
    if (hasFolder) {
      fileInput.setCustomValidity(fileInput.dataset.folder);
      fileInput.reportValidity();
      fileInput.form.addEventListener("input", checkFiles, { once: true });
      return;
    }
    fileInput.files = event.dataTransfer.files;
    fileInput.focus();
    checkFiles();
  }

  if (fileInput) {
    fileInput.addEventListener("change", checkFiles);
    // The whole page takes a drop, since a browser would otherwise leave it for the file.
    for (const kind of ["dragover", "dragleave", "drop"]) {
      addEventListener(kind, (event) => {
        if (!event.dataTransfer.types.includes("Files")) return;
        event.preventDefault();
        fileInput.closest(".drop").classList.toggle("over", kind === "dragover");
        if (kind === "drop") takeDrop(event);
      });
    }
  }

  // A pasted program outlives a reload. It stays in this tab, until it is handed in or its author signs out.
  function keepDraft(drafts) {
    const source = byId("source");
    const key = document.body.dataset.person + source?.form.action;
    if (source && !source.value && drafts.getItem(key)) source.value = drafts.getItem(key);
    if (source?.value) byId("paste").open = true;
    source?.addEventListener("input", () => drafts.setItem(key, source.value));
    source?.form.addEventListener("submit", () => drafts.setItem("sent", key));
    if (byId("receipt") && byId("notice")) drafts.removeItem(drafts.getItem("sent"));
    byId("sign-out")?.addEventListener("submit", () => drafts.clear());
  }

  try {
    keepDraft(sessionStorage);
  } catch {
    // The browser allows no storage.
  }

  // A notice is true once, and not after a reload or Back.
  const address = new URL(location);
  if (address.searchParams.has("done")) {
    address.searchParams.delete("done");
    history.replaceState(history.state, "", address);
  }

  byId("show-code")?.closest("label").removeAttribute("hidden");
  byId("show-code")?.addEventListener("change", (event) => {
    byId("code").type = event.target.checked ? "text" : "password";
  });
  byId("print")?.removeAttribute("hidden");
  byId("print")?.addEventListener("click", () => print());
  if (byId("to-form") && !byId(byId("to-form").hash.slice(1))) byId("to-form").hidden = true;
}
