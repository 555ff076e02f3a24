"use strict";
// One case: its row, and what opens under it.
// Everything from a case or an implementation goes into the page as a text node, never as markup.
const data = JSON.parse(document.getElementById("data").textContent);
const casesById = new Map(data.cases.map((c) => [c.id, c]));

function h(tag, properties, ...children) {
  const element = Object.assign(document.createElement(tag), properties);
  element.append(...children.flat(3).filter((child) => child || child === 0));
  return element;
}

const address = (filters) => `#${String(new URLSearchParams(Object.entries(filters).filter(([, value]) => value))) || "all"}`;
const caseLink = (id, text) => h("a", { href: address({ case: id }) }, text);
const prose = (text) => text?.split(/`([^`]+)`/).map((part, i) => (i % 2 ? h("code", {}, part) : part));
const section = (heading, ...content) => [h("h3", {}, heading), ...content];
const isFailing = (o) => o.status === "failed" || o.status === "known-failure";
const who = (o) => [data.names.length > 1 && data.names[o.run], data.hasSeveralRoles[o.run] && data.roles[o.role].title].filter(Boolean).join(", ");
const listingLine = (label, text, className, tag) =>
  h("div", { className }, h("span", {}, label), h("code", {}, text), tag && h("em", {}, tag));

function table(className, header, rows) {
  const row = (tag) => (cells) => h("tr", {}, cells.map((cell) => h(tag, {}, cell)));
  const element = h("table", { className }, h("thead", {}, row("th")(header)), h("tbody", {}, rows.map(row("td"))));
  for (const cell of element.querySelectorAll("td")) cell.dataset.heading = header[cell.cellIndex]; // for a phone
  return h("div", { className: "box" }, element);
}

function statusWord(o) {
  if (isFailing(o) && o.reason) return o.status === "failed" ? o.reason : `${o.reason} (known)`;
  return o.status === "undecided" ? `undecided: ${o.reason}` : o.status.replace("-", " ");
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

function places(o) {
  const place = (p) => h(
    "li", {},
    h("b", {}, p.line ? `${p.file}, line ${p.line}: ` : `${p.file}: `),
    p.message ?? ["it breaches \u201c", prose(p.requirement_text ?? p.requirement), "\u201d"],
    p.text && h("pre", {}, p.text),
  );
  const more = o.count - o.places.length;
  return [
    h("ul", {}, o.places.map(place), more > 0 && h("li", {}, `and ${more.toLocaleString("en")} more`)),
    !o.places.some((p) => p.message) && h("p", { className: "muted" }, data.whichFile),
  ];
}

function answer(o) {
  const where = (p) => [p.line && `line ${p.line}`, p.check && `check ${p.check}`].filter(Boolean).join(", ") || "no line";
  const declined = o.reason === "declined" && "declined the record";
  const summary = o.finding ?? (declined || (data.reasons[o.reason] ?? o.reason ?? (o.problems ? "rejected the file" : data.roles[o.role].passed)));
  const problems = (o.problems ?? []).map((p) => `${where(p)}: ${p.message ?? "no message"}`);
  if (o.more_problems) problems.push(`and ${o.more_problems.toLocaleString("en")} more, which the results do not keep`);
  return [
    h("p", {}, chip(o.status, o.status.replace("-", " ")), " ", h("b", {}, data.names[o.run]), data.hasSeveralRoles[o.run] && ` as a ${data.roles[o.role].title}`, `: ${summary}`, o.twin_reason && ". About the twin, it said:"),
    problems.length > 0 && h("pre", {}, problems.join("\n")),
    o.places && places(o),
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
    h("div", { className: "box listing file", tabIndex: 0 }, rows),
    h("p", { className: "key muted" }, used.map((name) => h("span", {}, h("i", { className: `key-${name}` }), meanings[name]))),
  ];
}

const wordsOf = (text) => text.match(/\w+|./gsu) ?? [];

// A line in three parts: what it shares with another at the start, what differs, and what it shares at the end.
function against(text, other) {
  const [own, others] = [wordsOf(text), wordsOf(other)];
  const most = Math.min(own.length, others.length);
  let [start, end] = [0, 0];
  while (start < most && own[start] === others[start]) start++;
  while (start + end < most && own.at(-1 - end) === others.at(-1 - end)) end++;
  return [own.slice(0, start), own.slice(start, own.length - end), own.slice(own.length - end)].map((words) => words.join(""));
}

// Lines pair off where each is the other's nearest in wording. One that was added or removed whole has no mark.
function withChangeMarked(change, changes) {
  const [text, other] = [data.texts[change[2]], nearest(change, changes)];
  if (!other || nearest(other, changes) !== change) return text;
  const [before, changed, after] = against(text, data.texts[other[2]]);
  return [before, changed && h("mark", {}, changed), after];
}

function nearest([sign, line, text], changes) {
  const others = changes.filter(([otherSign, otherLine]) => otherSign !== sign && Math.abs(otherLine - line) <= 3);
  const distance = ([, , other]) => against(data.texts[text], data.texts[other])[1].length + against(data.texts[other], data.texts[text])[1].length;
  return others.sort((a, b) => distance(a) - distance(b) || Math.abs(a[1] - line) - Math.abs(b[1] - line))[0];
}

function twinDifference(c) {
  const row = (change) => listingLine(change[0] + change[1], withChangeMarked(change, c.difference), change[0] === "+" ? "fault" : "right");
  const rows = c.difference.map(row);
  return section(
    "Difference from its valid twin (\u2212 the twin, + this case)",
    h("div", { className: "box listing difference" }, rows),
    h("p", {}, casesById.has(c.twin) ? caseLink(c.twin, c.twin) : `${c.twin} (not in this report)`),
  );
}

// Of a converter's item, those that its files breach, if any.
function requirements(c) {
  const breached = c.outcomes.flatMap((o) => o.places ?? []).map((place) => place.requirement);
  const ids = [...new Set(breached.length ? breached : c.requirements)].filter((id) => Object.hasOwn(data.requirements, id));
  const rules = [...new Set(c.isItem ? ids.flatMap((id) => data.requirements[id].rules) : c.rules)];
  const words = (id) => h(
    "p", {}, prose(data.requirements[id].text), h("br", {}),
    h("small", { className: "muted" }, data.requirements[id].source, " For its examples and exceptions: ", h("code", {}, `mtgr-conformance show ${id}`)),
  );
  return section(`Requirement${ids.length > 1 ? "s" : ""} (${c.item}${rules.length ? `; CR ${rules.join(", ")}` : ""})`, ids.map(words));
}

function details(c) {
  const answers = section("Answers", [...c.outcomes].sort((a, b) => isFailing(b) - isFailing(a)).map(answer).flat());
  if (!c.title) return h("div", {}, h("p", { className: "note" }, "This case is not in the corpus that the page was built from"), answers);
  const expected = c.spans ? `invalid: a problem on line ${c.spans}${c.check ? `, check ${c.check}` : ""}` : c.expect;
  return h(
    "div", {},
    h("p", {}, prose(c.why), " ", caseLink(c.id, `Link to this ${c.isItem ? "item" : "case"}`), c.report && [" · ", h("a", { href: c.report, rel: "noreferrer" }, "Bug report")]),
    c.question && h("p", {}, h("b", {}, "Open question: "), prose(c.question)),
    c.expect && section(`File (${expected})`, fileListing(c)),
    c.difference && twinDifference(c),
    answers,
    requirements(c),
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
  const gist = outcomes.map((o) => o.gist ?? o.finding).find(Boolean);
  const name = h("span", { className: "name" }, prose(c.title), h("small", {}, c.id), gist && h("code", { className: "gist" }, gist));
  const element = h("details", { className: "case" }, h("summary", {}, name, h("span", { className: "chips" }, chips(c.outcomes))));
  element.dataset.id = c.id;
  return element;
}
