// A test loop of your own, with no Python and no YAML:
//
//   mtgr-conformance export cases
//   node examples/run_export.mjs cases examples/pools.mjs format/11-pools/
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";

const [folder, module, prefix = ""] = process.argv.slice(2);
const { validate } = await import(pathToFileURL(module).href);
const { cases } = JSON.parse(readFileSync(join(folder, "index.json"), "utf8"));
const graded = cases.filter((c) => c.id.startsWith(prefix) && c.expect !== "undecided" && c.needs.length === 0);

let failed = 0;
for (const c of graded) {
  const problems = await validate(readFileSync(join(folder, c.file), "utf8"));
  const isRight = (p) => c.lines.includes(p.line) && (!p.check || !c.checks.length || c.checks.includes(p.check));
  if (c.expect === "valid" ? problems.length > 0 : !problems.some(isRight)) {
    failed += 1;
    console.log(`FAIL ${c.id}: ${c.why}`);
  }
}
console.log(`${graded.length - failed} of ${graded.length} cases pass`);
process.exitCode = failed || !graded.length ? 1 : 0;
