// Serves a JavaScript module's validate(text) over the JSON-lines protocol.
import { existsSync, readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join, resolve } from "node:path";
import { createInterface } from "node:readline";
import { pathToFileURL } from "node:url";

// Node's own words for these would speak of this host, or of a package named after the path's first folder.
class Unusable extends Error {}

function specifier(target) {
  if (!existsSync(target) && !target.startsWith(".")) return target;
  const manifest = join(target, "package.json");
  const { name, exports } = existsSync(manifest) ? JSON.parse(readFileSync(manifest, "utf8")) : {};
  if (name && exports) return name; // a package reaches its own exports only by name
  return pathToFileURL(createRequire(import.meta.url).resolve(resolve(target))).href;
}

async function load(target, importFromProject) {
  let module;
  try {
    module = await importFromProject(specifier(target));
  } catch (error) {
    const message = String(error?.message).split("\nRequire stack")[0];
    if (message.endsWith("[eval]") && error.code === "ERR_PACKAGE_PATH_NOT_EXPORTED") {
      module = createRequire(resolve("index.js"))(target); // it may export for require alone
    } else if (message.endsWith("[eval]") || message === `Cannot find module '${resolve(target)}'`) {
      throw new Unusable(`there is no file or package ${target} in ${process.cwd()}`);
    } else throw error;
  }
  const api = module.validate ? module : module.default;
  if (typeof api?.validate !== "function") throw new Unusable(`${target} exports no function validate`);
  return api;
}

function hello(api, target) {
  const offered = { bytes: api.validateBytes, cards: api.capabilities?.includes("cards"), replay: api.replay };
  const capabilities = Object.keys(offered).filter((name) => offered[name]);
  return { protocol: 1, name: target.split(/[\\/]/).pop(), version: String(api.version ?? ""), capabilities };
}

// An Error's message is not enumerable, and other fields may be circular.
const plain = (p) => (p && typeof p === "object" ? { line: p.line, check: p.check, message: p.message } : p);

async function answer(api, { id, text, bytes, cards }) {
  const extra = cards ? [cards] : [];
  const found = await (text === undefined
    ? api.validateBytes(Buffer.from(bytes, "base64"), ...extra)
    : api.validate(text, ...extra));
  const problems = Array.isArray(found) ? found.map(plain) : found;
  const accepted = text !== undefined && problems?.length === 0;
  return { id, problems, replay: accepted && api.replay ? await api.replay(text) : undefined };
}

export async function serve(target, importFromProject) {
  const write = process.stdout.write.bind(process.stdout);
  process.stdout.write = process.stderr.write.bind(process.stderr); // its console.log must not reach the protocol
  let api;
  try {
    api = await load(target, importFromProject);
  } catch (error) {
    if (!(error instanceof Unusable)) throw error; // only when it is uncaught does Node show a syntax error's place
    console.error(error.message);
    process.exit(1);
  }
  for await (const line of createInterface({ input: process.stdin })) {
    const request = JSON.parse(line);
    try {
      write(JSON.stringify(request.op === "hello" ? hello(api, target) : await answer(api, request)) + "\n");
    } catch (error) {
      const frames = String(error?.stack ?? error).split("\n");
      const theirs = frames.filter((frame) => !frame.includes(import.meta.url) && !frame.includes("node:internal"));
      write(JSON.stringify({ id: request.id, error: theirs.join("\n") }) + "\n");
    }
  }
  process.exit(0);
}
