"use strict";
// Everything from a case or an implementation goes into the page as a text node, never as markup.
const data = JSON.parse(document.getElementById("data").textContent);
const form = document.getElementById("filters");
const list = document.getElementById("list");
const showMore = document.getElementById("show-more");
const PAGE = 50;
let matches = [];

function h(tag, properties, ...children) {
  const element = Object.assign(document.createElement(tag), properties);
  element.append(...children.flat(2).filter((child) => child || child === 0));
  return element;
}

const caseLink = (id, text) => h("a", { href: `#${new URLSearchParams({ case: id })}` }, text);
const chip = (outcome, name) =>
  h("span", { className: `chip ${outcome?.status ?? "absent"}`, title: name }, name && h("span", {}, name), outcome?.status ?? "not run");
const listingLine = (label, text, className) => h("div", { className }, h("span", {}, label), h("code", {}, data.texts[text]));
const section = (heading, ...content) => [h("h3", {}, heading), ...content];

function table(className, header, rows) {
  const row = (tag) => (cells) => h("tr", {}, cells.map((cell) => h(tag, {}, cell)));
  return h("div", { className: "scroll" }, h("table", { className }, h("thead", {}, row("th")(header)), h("tbody", {}, rows.map(row("td")))));
}

function answer(outcome, index) {
  if (!outcome) return [];
  const where = (p) => [p.line && `line ${p.line}`, p.check && `check ${p.check}`].filter(Boolean).join(", ") || "no line";
  const summary = data.reasons[outcome.reason] ?? outcome.reason ?? (outcome.problems ? "rejected the file" : "accepted the file");
  return [
    h("p", {}, chip(outcome, ""), " ", h("b", {}, data.names[index]), `: ${summary}`),
    outcome.problems && h("pre", {}, outcome.problems.map((p) => `${where(p)}: ${p.message ?? ""}`).join("\n")),
    outcome.mismatches && table("mismatches", ["After line", "Value", "Got", "Wanted"], outcome.mismatches.map((m) => [m.line, m.what, m.got, m.wanted])),
    outcome.detail && h("pre", {}, outcome.detail),
    outcome.stderr && h("pre", {}, `Standard error:\n${outcome.stderr}`),
  ];
}

function fileListing(c) {
  const reported = new Set(c.outcomes.flatMap((o) => [...(o?.problems ?? []), ...(o?.mismatches ?? [])]).map((p) => p.line));
  // Of several acceptable lines, those that differ from the twin stand out.
  const edited = (c.difference ?? []).filter(([sign, line]) => sign === "+" && c.lines.includes(line)).map(([, line]) => line);
  const fault = (line) => (edited.length && !edited.includes(line) ? "acceptable" : "fault");
  const mark = (line) => (c.lines?.includes(line) ? fault(line) : reported.has(line) ? "reported" : "");
  return h("div", { className: "scroll listing file", tabIndex: 0 }, (c.file ?? []).map((text, i) => listingLine(i + 1, text, mark(i + 1))));
}

function details(c) {
  const answers = section("Answers", c.outcomes.map(answer).flat());
  if (!c.title) return h("div", {}, h("p", { className: "note" }, "This case is not in the corpus that the page was built from"), answers);
  const expected = c.spans ? `invalid: a problem on line ${c.spans}${c.check ? `, check ${c.check}` : ""}` : c.expect;
  return h(
    "div", {},
    h("p", {}, c.why, " ", caseLink(c.id, "Link to this case"), c.report && [" · ", h("a", { href: c.report, rel: "noreferrer" }, "Bug report")]),
    c.question && h("p", {}, h("b", {}, "Open question: "), c.question),
    section(`Requirement (${c.item}${c.rules ? `; CR ${c.rules.join(", ")}` : ""})`, c.requirements.map((id) => h("p", {}, `${data.requirements[id]} `, h("code", { className: "muted" }, id)))),
    answers,
    section(`File (${expected})`, fileListing(c)),
    c.difference && section(
      "Difference from its valid twin",
      h("div", { className: "scroll listing difference" }, c.difference.map(([sign, line, text]) => listingLine(`${sign}${line}`, text, sign === "+" ? "fault" : "right"))),
      h("p", {}, data.cases.some(({ id }) => id === c.twin) ? caseLink(c.twin, c.twin) : c.twin),
    ),
    c.trail && section("Mana trail", table("trail", data.trailColumns, c.trail.map((row) => row.map((text) => data.texts[text])))),
  );
}

function caseElement(c) {
  const name = h("span", { className: "name" }, c.title, h("small", {}, c.id));
  const element = h("details", { className: "case" }, h("summary", {}, name, c.outcomes.map((o, i) => chip(o, data.names.length > 1 ? data.names[i] : ""))));
  element.addEventListener("toggle", () => {
    element.append(details(c));
    const file = element.querySelector(".file");
    if (file) file.scrollTop = (file.querySelector(".fault, .reported")?.offsetTop ?? file.scrollHeight) - 150;
  }, { once: true });
  return element;
}

function fits(c, wanted) {
  if (wanted.case) return c.id === wanted.case;
  const outcomes = (wanted.impl ? [c.outcomes[wanted.impl]] : c.outcomes).filter(Boolean);
  const hasOutcome = (o) => !wanted.outcome || o.status === wanted.outcome || (wanted.outcome === "failed" && o.status === "known-failure");
  return (!wanted.item || `${c.item}.`.startsWith(`${wanted.item}.`))
    && (!wanted.rule || c.rules?.includes(wanted.rule))
    && (!wanted.level || c.level === wanted.level)
    && (!wanted.search || `${c.id} ${c.title}`.toLowerCase().includes(wanted.search.toLowerCase()))
    && outcomes.some(hasOutcome);
}

function appendPage() {
  list.append(...matches.slice(list.children.length, list.children.length + PAGE).map(caseElement));
  showMore.hidden = list.children.length === matches.length;
}

function show(wanted) {
  matches = data.cases.filter((c) => fits(c, wanted));
  document.getElementById("count").replaceChildren(
    `${matches.length.toLocaleString("en")} of ${data.cases.length.toLocaleString("en")} cases `,
    matches.length < data.cases.length ? h("a", { href: "#all" }, "Show all") : "",
  );
  list.replaceChildren();
  appendPage();
  if (wanted.case && matches.length) list.firstChild.open = true;
}

function followLink() {
  const wanted = Object.fromEntries(new URLSearchParams(location.hash.slice(1)));
  for (const field of form.elements) field.value = wanted[field.name] ?? "";
  show(wanted);
  if (location.hash) document.getElementById("cases").scrollIntoView();
}

const rules = [...new Set(data.cases.flatMap((c) => c.rules ?? []))].sort((a, b) => a.localeCompare(b, "en", { numeric: true }));
form.elements.rule.append(...rules.map((rule) => h("option", {}, rule)));
form.addEventListener("submit", (event) => event.preventDefault());
form.addEventListener("input", () => {
  const chosen = [...new FormData(form)].filter(([, value]) => value);
  history.replaceState(null, "", `#${new URLSearchParams(chosen)}`);
  show(Object.fromEntries(chosen));
});
showMore.addEventListener("click", appendPage);
addEventListener("hashchange", followLink);
addEventListener("click", (event) => {
  if (event.target.closest("a")?.href === location.href) followLink(); // the link followed last changes no hash
});
followLink();
