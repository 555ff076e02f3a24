// The list of cases: its filters, which live in the address, and what Back returns to.
const form = document.getElementById("filters");
const list = document.getElementById("list");
const count = document.getElementById("count");
const notice = document.getElementById("notice");
const showMore = document.getElementById("show-more");
const PAGE = 50;
let matches = [];
let isTyping = false; // a search is one step of history, however many letters it has

// 601.2 takes in 601.2b, but 106.1 does not take in 106.10.
const withParents = (rule) => [rule, rule.replace(/[a-z]+$/, ""), rule.split(".")[0]];

function searchText(c, o) {
  const said = [...(o.problems ?? []), ...(o.mismatches ?? []), ...(o.places ?? [])].flatMap(Object.values);
  const failure = [o.status, statusWord(o), o.reason, data.reasons[o.reason], o.detail, o.stderr, o.finding];
  return [c.id, c.title, c.why, c.requirements, failure, said].flat().join("\n").toLowerCase();
}

function chosenOutcomes(c, wanted) {
  if (wanted.case) return c.id === wanted.case ? c.outcomes : [];
  if (wanted.rule && !c.rules?.flatMap(withParents).includes(wanted.rule)) return [];
  const rows = (o) => [c.item, ...(o.checks ?? []).map((check) => `format.${check}`)];
  return c.outcomes.filter((o) =>
    (!wanted.item || rows(o).some((row) => `${row}.`.startsWith(`${wanted.item}.`)))
    && (!wanted.impl || String(o.run) === wanted.impl)
    && (!wanted.role || o.role === wanted.role)
    && (!wanted.level || o.level === wanted.level)
    && (!wanted.cause || o.cause === wanted.cause)
    && (!wanted.outcome || o.status === wanted.outcome || (wanted.outcome === "failed" && isFailing(o)))
    && (!wanted.search || searchText(c, o).includes(wanted.search.trim().toLowerCase())));
}

function whyNotHere(id) {
  const retired = Object.hasOwn(data.retired, id) && data.retired[id];
  if (!retired) return [`This report has no case ${id}. The run did not select it, or it is not in this version of the corpus.`];
  return retired.now ? [`${id} is now `, caseLink(retired.now, retired.now), `: ${retired.why}`] : [`${id} is retired: ${retired.why}`];
}

function nodeIds() {
  const nodeId = (c, o) => ["mtgr", data.labels[o.run], data.roles[o.role].prefix + c.id].join("::");
  const ids = matches.flatMap(([c, outcomes]) => outcomes.map((o) => nodeId(c, o)));
  return h("details", { className: "more" }, h("summary", {}, "Exactly these tests, to save as FILE for pytest @FILE"), h("pre", {}, ids.join("\n")));
}

function noticeFor(wanted) {
  if (wanted.case) return matches.length ? null : whyNotHere(wanted.case);
  if (wanted.cause) return Object.hasOwn(data.causes, wanted.cause) ? `Cause: ${data.causes[wanted.cause]}` : "No failure in this report has that cause.";
  const unknown = [...form.elements].find((field) => field.selectedIndex === -1);
  return unknown && `This report has no ${unknown.name} ${wanted[unknown.name]}.`;
}

function listUpTo(length) {
  list.append(...matches.slice(list.children.length, length).map(([c, outcomes]) => caseElement(c, outcomes)));
  showMore.hidden = list.children.length === matches.length;
}

// Shows what the address asks for, as it was left if this step of history has been here before.
function show() {
  const wanted = Object.fromEntries(new URLSearchParams(location.hash.slice(1)));
  wanted.case &&= wanted.case.split("::").pop(); // a test id or node id will do
  for (const field of form.elements) if (field.value !== (wanted[field.name] ?? "")) field.value = wanted[field.name] ?? "";
  matches = data.cases.map((c) => [c, chosenOutcomes(c, wanted)]).filter(([, outcomes]) => outcomes.length);
  count.textContent = `${matches.length.toLocaleString("en")} of ${data.cases.length.toLocaleString("en")} cases`;
  document.getElementById("show-all").hidden = matches.length === data.cases.length;
  const words = noticeFor(wanted);
  notice.replaceChildren(words ? h("p", { className: "note" }, words) : "", wanted.cause && matches.length ? nodeIds() : "");
  list.replaceChildren();
  listUpTo(history.state?.listed ?? PAGE);
  const open = history.state?.open ?? [wanted.case];
  [...list.children].filter((element) => open.includes(element.dataset.id)).forEach(openCase);
}

function remember() {
  const open = [...list.querySelectorAll(".case[open]")].map((element) => element.dataset.id);
  history.replaceState({ open, listed: list.children.length }, "");
}

// After a link, Tab goes on from the first case.
function goToList() {
  document.getElementById("cases").scrollIntoView();
  count.focus({ preventScroll: true });
  if (list.firstChild?.open) {
    list.firstChild.scrollIntoView();
    focalLine(list.firstChild)?.scrollIntoView({ block: "nearest" });
  }
}

const isSection = (hash) => Boolean(document.getElementById(hash.slice(1)));

function arrive() {
  isTyping = false;
  show();
  if (location.hash && !history.state && !isSection(location.hash)) goToList(); // else the browser restores the place
  remember();
}

const rules = new Set(data.cases.flatMap((c) => c.rules ?? []).flatMap(withParents));
form.elements.rule.append(...[...rules].sort((a, b) => a.localeCompare(b, "en", { numeric: true })).map((rule) => h("option", {}, rule)));
form.addEventListener("submit", (event) => event.preventDefault());
form.addEventListener("input", (event) => {
  const hash = `#${String(new URLSearchParams([...new FormData(form)].filter(([, value]) => value))) || "all"}`;
  const isSearch = event.target.name === "search";
  history[isSearch && isTyping ? "replaceState" : "pushState"]({}, "", hash);
  isTyping = isSearch;
  show();
});
showMore.addEventListener("click", () => {
  const listed = list.children.length;
  listUpTo(listed + PAGE);
  list.children[listed].firstChild.focus({ preventScroll: true });
  remember();
});
list.addEventListener("click", (event) => {
  const element = event.target.closest("summary")?.parentElement;
  if (!element) return;
  event.preventDefault();
  if (element.open) element.open = false;
  else {
    openCase(element);
    (focalLine(element) && element.querySelector(".file"))?.scrollIntoView({ block: "nearest" });
  }
  remember();
});
addEventListener("click", (event) => {
  const hash = event.target.closest("a")?.getAttribute("href");
  if (!hash?.startsWith("#") || isSection(hash) || event.ctrlKey || event.metaKey || event.shiftKey) return;
  event.preventDefault();
  history[hash === location.hash ? "replaceState" : "pushState"](null, "", hash);
  arrive();
});
addEventListener("popstate", arrive);
arrive();

// A header can stick to the window only outside a scrolling box, so the box scrolls only when it must.
const matrix = document.getElementById("matrix");
const fitMatrix = () => matrix.classList.toggle("fits", matrix.scrollWidth <= matrix.clientWidth);
addEventListener("resize", fitMatrix);
fitMatrix();
