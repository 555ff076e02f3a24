"use strict";
// One case: its row, and what opens under it.
// Everything from a case or an implementation goes into the page as a text node, never as markup.
const data = JSON.parse(document.getElementById("data").textContent);
const casesById = new Map(data.cases.map((c) => [c.id, c]));
const hasSeveralRoles = new Set(data.cases.flatMap((c) => c.outcomes.map((o) => o.role))).size > 1;

function h(tag, properties, ...children) {
  const element = Object.assign(document.createElement(tag), properties);
  element.append(...children.flat(3).filter((child) => child || child === 0));
  return element;
}

const caseLink = (id, text) => h("a", { href: `#${new URLSearchParams({ case: id })}` }, text);
const section = (heading, ...content) => [h("h3", {}, heading), ...content];
const isFailing = (o) => o.status === "failed" || o.status === "known-failure";
const who = (o) => [data.names.length > 1 && data.names[o.run], hasSeveralRoles && data.roles[o.role].title].filter(Boolean).join(", ");
const listingLine = (label, text, className, tag) =>
  h("div", { className }, h("span", {}, label), h("code", {}, text), tag && h("em", {}, tag));

function table(className, header, rows) {
  const row = (tag) => (cells) => h("tr", {}, cells.map((cell) => h(tag, {}, cell)));
  return h("div", { className: "scroll" }, h("table", { className }, h("thead", {}, row("th")(header)), h("tbody", {}, rows.map(row("td")))));
}

function statusWord(o) {
  if (o.reason === "declined") return "not supported";
  if (isFailing(o) && o.reason) return o.status === "failed" ? o.reason : `${o.reason} (known)`;
  return o.status === "undecided" ? `undecided: ${o.reason}` : o.status;
}

const chip = (status, word, owner) => h("span", { className: `chip ${status}` }, owner && h("span", {}, owner), word);

// An implementation that passed in every role gets one chip for them all.
function chips(outcomes) {
  return data.names.map((name, run) => {
    const own = outcomes.filter((o) => o.run === run);
    if (own.length > 1 && own.every((o) => o.status === "passed")) return chip("passed", `passed in ${own.length} roles`, data.names.length > 1 && name);
    return own.map((o) => chip(o.status, statusWord(o), who(o)));
  });
}

function gist(o) {
  const mismatch = o.mismatches?.[0];
  const message = o.finding ?? o.detail?.split("\n")[0] ?? (mismatch ? `${mismatch.what}: got ${mismatch.got}` : o.problems?.[0].message);
  return message && h("code", { className: "gist" }, message);
}

function answer(o) {
  const where = (p) => [p.line && `line ${p.line}`, p.check && `check ${p.check}`].filter(Boolean).join(", ") || "no line";
  const declined = o.reason === "declined" && "declined the record";
  const summary = o.finding ?? (declined || (data.reasons[o.reason] ?? o.reason ?? (o.problems ? "rejected the file" : data.roles[o.role].passed)));
  const problems = (o.problems ?? []).map((p) => `${where(p)}: ${p.message ?? "no message"}`);
  if (o.more_problems) problems.push(`and ${o.more_problems.toLocaleString("en")} more, which the results do not keep`);
  const place = (p) => `${p.file}, line ${p.line}: ${p.requirement}${p.message ? `: ${p.message}` : ""}${p.text ? `\n  ${p.text}` : ""}`;
  const places = (o.places ?? []).map(place);
  if (places.length && o.count > places.length) places.push(`and ${(o.count - places.length).toLocaleString("en")} more`);
  return [
    h("p", {}, chip(o.status, o.status), " ", h("b", {}, data.names[o.run]), hasSeveralRoles && ` as a ${data.roles[o.role].title}`, `: ${summary}`, o.twin_reason && ". About the twin, it said:"),
    [problems, places].map((lines) => lines.length > 0 && h("pre", {}, lines.join("\n"))),
    o.mismatches && table("mismatches", [data.roles[o.role].line, "What", "Got", "Wanted"], o.mismatches.map((m) => [m.line, m.what, m.got, m.wanted])),
    o.detail && h("pre", {}, o.detail),
    o.stderr && h("pre", {}, `Standard error:\n${o.stderr}`),
  ];
}

function fileListing(c) {
  const lines = c.lines ?? [];
  // Of several acceptable lines, those that differ from the twin stand out.
  const edited = (c.difference ?? []).filter(([sign, line]) => sign === "+" && lines.includes(line)).map(([, line]) => line);
  const doubtful = c.outcomes.filter((o) => o.status !== "passed" && !o.twin_reason); // a twin has other lines
  const texts = (c.file ?? []).map((text) => data.texts[text]);
  if (lines.includes(texts.length + 1)) texts.push("(end of file)");
  const rows = texts.map((text, i) => {
    const line = i + 1;
    if (lines.includes(line)) return listingLine(line, text, edited.length && !edited.includes(line) ? "acceptable" : "fault");
    const naming = doubtful.filter((o) => [...(o.problems ?? []), ...(o.mismatches ?? [])].some((p) => p.line === line));
    const tag = naming.map((o) => [who(o), statusWord(o)].filter(Boolean).join(": ")).join("; ");
    return listingLine(line, text, tag ? "reported" : "", tag);
  });
  const meanings = { fault: "the fault", acceptable: "may also be named", reported: "named in an answer, and not a fault of the case" };
  const used = Object.keys(meanings).filter((name) => rows.some((row) => row.className === name));
  return [
    h("div", { className: "scroll listing file", tabIndex: 0 }, rows),
    h("p", { className: "key muted" }, used.map((name) => h("span", {}, h("i", { className: `key-${name}` }), meanings[name]))),
  ];
}

function twinDifference(c) {
  const rows = c.difference.map(([sign, line, text]) => listingLine(`${sign}${line}`, data.texts[text], sign === "+" ? "fault" : "right"));
  return section(
    "Difference from its valid twin (\u2212 the twin, + this case)",
    h("div", { className: "scroll listing difference" }, rows),
    h("p", {}, casesById.has(c.twin) ? caseLink(c.twin, c.twin) : `${c.twin} (not in this report)`),
  );
}

function details(c) {
  const answers = section("Answers", c.outcomes.map(answer).flat());
  if (!c.title) return h("div", {}, h("p", { className: "note" }, "This case is not in the corpus that the page was built from"), answers);
  const expected = c.spans ? `invalid: a problem on line ${c.spans}${c.check ? `, check ${c.check}` : ""}` : c.expect;
  return h(
    "div", {},
    h("p", {}, c.why, " ", caseLink(c.id, "Link to this case"), c.report && [" · ", h("a", { href: c.report, rel: "noreferrer" }, "Bug report")]),
    c.question && h("p", {}, h("b", {}, "Open question: "), c.question),
    c.expect && section(`File (${expected})`, fileListing(c)),
    c.difference && twinDifference(c),
    answers,
    section(`Requirement (${c.item}${c.rules?.length ? `; CR ${c.rules.join(", ")}` : ""})`, c.requirements.map((id) => h("p", {}, `${data.requirements[id]} `, h("code", { className: "muted" }, id)))),
    c.trail && section("Mana trail", table("trail", data.trailColumns, c.trail.map((row) => row.map((text) => data.texts[text])))),
  );
}

// The line to see first: the case's own fault, and only if it has none, a line that an answer named.
const focalLine = (element) => element.querySelector(".file .fault") ?? element.querySelector(".file .reported");

function openCase(element) {
  element.open = true;
  if (element.children.length > 1) return;
  element.append(details(casesById.get(element.dataset.id)));
  const file = element.querySelector(".file");
  if (file) file.scrollTop = (focalLine(element)?.offsetTop ?? file.scrollHeight) - file.clientHeight / 2;
}

// `outcomes` are those that the filters chose.
function caseElement(c, outcomes) {
  const telling = outcomes.find((o) => isFailing(o) || o.finding);
  const name = h("span", { className: "name" }, c.title, h("small", {}, c.id), telling && gist(telling));
  const element = h("details", { className: "case" }, h("summary", {}, name, chips(c.outcomes)));
  element.dataset.id = c.id;
  return element;
}
