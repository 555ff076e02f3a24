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
    && (!wanted.outcome || o.status === wanted.outcome || (wanted.outcome === "failed" && isFailing(o))));
}

function whyNotHere(id) {
  const retired = Object.hasOwn(data.retired, id) && data.retired[id];
  if (!retired) return [`This report has no case ${id}. The run did not select it, or it is not in this version of the corpus.`];
  return retired.now ? [`${id} is now `, caseLink(retired.now, retired.now), `: ${retired.why}`] : [`${id} is retired: ${retired.why}`];
}

function noticeFor(wanted) {
  if (wanted.case) return matches.length ? null : whyNotHere(wanted.case);
  const unknown = [...form.elements].find((field) => field.selectedIndex === -1);
  if (unknown) return `This report has no ${unknown.name} ${wanted[unknown.name]}.`;
  if (!wanted.cause) return null;
  const words = Object.hasOwn(data.causes, wanted.cause) ? `Cause: ${data.causes[wanted.cause]}` : "No failure in this report has that cause.";
  return [words, " ", h("a", { href: address({ ...wanted, cause: "" }) }, "Clear this filter")];
}

// A converter is tested on whole items, and not on cases.
function countInWords() {
  const part = (isItem, noun) => {
    const [shown, all] = [matches.map(([c]) => c), data.cases].map((cases) => cases.filter((c) => Boolean(c.isItem) === isItem).length);
    return all && (shown || !matches.length) && `${shown.toLocaleString("en")} of ${all.toLocaleString("en")} ${noun}`;
  };
  return [part(false, "cases"), part(true, "converter items")].filter(Boolean).join(", and ");
}

function listUpTo(length) {
  list.append(...matches.slice(list.children.length, length).map(([c, outcomes]) => caseElement(c, outcomes)));
  showMore.hidden = list.children.length === matches.length;
}

// Shows what the address asks for, as it was left if this step of history has been here before.
function show() {
  const wanted = Object.fromEntries(new URLSearchParams(location.hash.slice(1)));
  wanted.case &&= wanted.case.split("::").pop(); // a test id or node id will do
  for (const field of form.elements) field.value = wanted[field.name] ?? "";
  matches = data.cases.map((c) => [c, chosenOutcomes(c, wanted)]).filter(([, outcomes]) => outcomes.length);
  if (wanted.search) matches = search(matches, wanted.search);
  count.textContent = countInWords();
  document.getElementById("show-all").hidden = !Object.values(wanted).some(Boolean);
  const words = noticeFor(wanted);
  notice.replaceChildren(words ? h("p", { className: "note" }, words) : "");
  list.replaceChildren();
  listUpTo(history.state?.listed ?? PAGE);
  const open = history.state?.open ?? [wanted.case];
  [...list.children].filter((element) => open.includes(element.dataset.id)).forEach(openCase);
}

const linksTo = (hash) => [...document.links].filter((link) => link.getAttribute("href") === hash);

// `link` is the one by which the reader is leaving.
function remember(link) {
  const open = [...list.querySelectorAll(".case[open]")].map((element) => element.dataset.id);
  const hash = link?.getAttribute("href");
  history.replaceState({ open, listed: list.children.length, left: link && [hash, linksTo(hash).indexOf(link)] }, "");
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
  const [hash, index] = history.state?.left ?? [];
  linksTo(hash)[index]?.focus({ preventScroll: true });
  if (location.hash && !history.state && !isSection(location.hash)) goToList(); // else the browser restores the place
  remember();
}

const rules = new Set(data.cases.flatMap((c) => c.rules ?? []).flatMap(withParents));
form.elements.rule.append(...[...rules].sort((a, b) => a.localeCompare(b, "en", { numeric: true })).map((rule) => h("option", {}, rule)));
form.addEventListener("submit", (event) => event.preventDefault());
form.addEventListener("input", (event) => {
  const hash = address(Object.fromEntries(new FormData(form)));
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
  const link = event.target.closest("a");
  const hash = link?.getAttribute("href");
  if (!hash?.startsWith("#") || event.ctrlKey || event.metaKey || event.shiftKey) return;
  remember(link);
  if (isSection(hash)) return;
  event.preventDefault();
  history[hash === location.hash ? "replaceState" : "pushState"](null, "", hash);
  arrive();
});
addEventListener("popstate", arrive);
arrive();
