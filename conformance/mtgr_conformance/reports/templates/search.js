// Search. Each word, or "quoted phrase", must be somewhere in the case or in the one outcome.
const searchable = (...texts) => texts.flat(3).join("\n").toLowerCase().replaceAll("`", "").replace(/ +/g, " ");

function caseText(c) {
  const requirements = (c.requirements ?? []).map((id) => [id, Object.values(data.requirements[id])]);
  const rules = c.rules?.map((rule) => `CR ${rule}`);
  return c.text ??= searchable(c.id, c.item, c.title, c.why, c.question, rules, requirements, c.file?.map((text) => data.texts[text]));
}

function outcomeText(o) {
  const said = [o.problems, o.mismatches, o.places].flatMap((parts) => parts?.flatMap(Object.values));
  return o.text ??= searchable(o.status, statusWord(o), o.reason, data.reasons[o.reason], o.detail, o.stderr, o.finding, said);
}

// `matches` pairs each case with some of its outcomes. Those with the words in their title come first, and next
// those that have the whole query, word for word.
function search(matches, query) {
  const whole = searchable(query).trim();
  const terms = [...whole.matchAll(/"([^"]+)"|[^\s"]+/g)].map(([word, phrase]) => phrase ?? word);
  const has = (c, o, text) => caseText(c).includes(text) || outcomeText(o).includes(text);
  const found = matches
    .map(([c, outcomes]) => [c, outcomes.filter((o) => terms.every((term) => has(c, o, term)))])
    .filter(([, outcomes]) => outcomes.length);
  const titled = found.filter(([c]) => terms.every((term) => searchable(c.title).includes(term)));
  const exact = found.filter(([c, outcomes]) => outcomes.some((o) => has(c, o, whole)));
  return [...new Set([...titled, ...exact, ...found])];
}
