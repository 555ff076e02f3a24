// A test loop of your own, with no Python and no YAML:
//
//   mtgr-conformance export cases
//   node examples/run_export.mjs cases examples/pools.mjs format/11-pools/ core
//
// The last two arguments are optional: how the ids begin, and the highest level. To be given card facts, as
// validate(text, cards), the module exports capabilities = ["cards"].
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";

const LEVELS = ["core", "decision", "card"];
const [folder, module, prefix = "", level = "decision"] = process.argv.slice(2);
const { validate, capabilities = [] } = await import(pathToFileURL(module).href);
const index = JSON.parse(readFileSync(join(folder, "index.json"), "utf8"));
const levels = LEVELS.slice(0, LEVELS.indexOf(level) + 1);
if (!levels.length) throw new Error(`the level must be one of ${LEVELS.join(", ")}`);
const chosen = index.cases.filter((c) => c.id.startsWith(prefix) && levels.includes(c.level) && c.expect !== "undecided");
const cards = capabilities.includes("cards") ? index.cards : undefined;
// This loop passes text, and so skips the cases that need bytes.
const graded = chosen.filter((c) => c.needs.every((need) => need === "cards" && cards));

const answers = new Map(); // many cases share a twin, which is asked about once
const ask = async (id) => validate(readFileSync(join(folder, `${id}.mtgr`), "utf8"), cards);
const problemsIn = (id) => answers.get(id) ?? answers.set(id, ask(id)).get(id);

async function passes(c) {
  const problems = await problemsIn(c.id);
  if (c.expect === "valid") return problems.length === 0;
  const onTheLine = problems.some((p) => p.line) ? problems.filter((p) => c.lines.includes(p.line)) : problems;
  const isRightReason = onTheLine.some((p) => !p.check || !c.checks.length || c.checks.includes(p.check));
  return isRightReason && (!c.twin || (await problemsIn(c.twin)).length === 0); // or it would reject anything
}

let failed = 0;
for (const c of graded) {
  if (!(await passes(c).catch(console.error))) {
    failed += 1;
    console.log(`FAIL ${c.id}: ${c.why}`);
  }
}
console.log(`${graded.length - failed} of ${graded.length} cases pass`);
if (graded.length < chosen.length) console.log(`${chosen.length - graded.length} skipped, as they need bytes or cards`);
process.exitCode = failed || !graded.length ? 1 : 0;
