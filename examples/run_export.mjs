// A test loop of your own, with no Python and no YAML:
//
//   mtgr-conformance export cases
//   node examples/run_export.mjs cases examples/pools.mjs format/11-pools/ core
//
// The last two arguments are optional: how the ids begin, and the highest level.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";

const [folder, module, prefix = "", level = "decision"] = process.argv.slice(2);
const { validate } = await import(pathToFileURL(module).href);
const { cases } = JSON.parse(readFileSync(join(folder, "index.json"), "utf8"));
const graded = cases.filter((c) => c.id.startsWith(prefix) && ["core", level].includes(c.level)
  && c.expect !== "undecided" && c.needs.length === 0);

const answers = new Map(); // many cases share a twin, which is asked about once
const ask = async (id) => validate(readFileSync(join(folder, `${id}.mtgr`), "utf8"));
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
process.exitCode = failed || !graded.length ? 1 : 0;
