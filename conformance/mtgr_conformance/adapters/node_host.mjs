// Calls a JavaScript module's functions for the runner, over JSON lines.
import { existsSync, readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join, resolve } from "node:path";
import { createInterface } from "node:readline";
import { pathToFileURL } from "node:url";

// Node's own words for these would speak of this host, or of a package named after the path's first folder.
class Unusable extends Error {
  constructor(message, hint) {
    super(message);
    this.hint = hint;
  }
}

// Node reads a package's `exports` only when it is imported by name, and the name may lead to another copy.
function mainExport(exports, conditions) {
  if (!exports || typeof exports === "string") return exports;
  const choices = Object.entries(exports).filter(([key]) => Array.isArray(exports) || conditions.includes(key));
  return choices.map(([, choice]) => mainExport(choice, conditions)).find(Boolean);
}

function specifier(target) {
  if (!existsSync(target) && !target.startsWith(".")) return target;
  const manifest = join(target, "package.json");
  const { exports, main } = existsSync(manifest) ? JSON.parse(readFileSync(manifest, "utf8").trim()) : {};
  const [entry] = ["import", "require"].flatMap((how) => mainExport(exports, [".", "node", how, "default"]) ?? []);
  try {
    return pathToFileURL(createRequire(import.meta.url).resolve(resolve(target, entry ?? ""))).href;
  } catch {
    if (entry ?? main) throw new Unusable(`${manifest} names ${entry ?? main}, which is not there`, "build the package");
    if (existsSync(target)) throw new Unusable(`the folder ${target} has no index.js, and no package.json that names one`);
    throw new Unusable(`there is no file or package ${target} in ${process.cwd()}`);
  }
}

// Node 20 cannot run TypeScript. Later ones only strip types: they neither find types.ts for "./types.js", nor drop
// the import of a type, nor run an enum.
function needsCompiler(error, target) {
  const message = String(error?.message);
  if (/TYPESCRIPT|TYPE_STRIPPING/.test(error?.code)) return true;
  if (error?.code === "ERR_UNKNOWN_FILE_EXTENSION") return /\.[cm]?tsx?"/.test(message);
  if (/Cannot find module|Directory import/.test(message)) return /(imported from|Require stack:\n-) .*\.[cm]?ts$/m.test(message);
  return /does not provide an export/.test(message) && /\.[cm]?ts\b/.test(`${target} ${message}`);
}

async function load(target, importFromProject) {
  try {
    return await importFromProject(specifier(target));
  } catch (error) {
    if (needsCompiler(error, target)) {
      const hint = 'compile it and name the .js file, or install tsx and set NODE_OPTIONS="--import tsx"';
      throw new Unusable(`Node ${process.version} cannot run this TypeScript as it is: ${error.message}`, hint);
    }
    if (!String(error?.message).endsWith("[eval]")) throw error;
    if (error.code === "ERR_PACKAGE_PATH_NOT_EXPORTED") return createRequire(resolve("index.js"))(target);
    throw new Unusable(`there is no file or package ${target} in ${process.cwd()}`);
  }
}

// The object that has an export. TypeScript's CommonJS output puts `export default` two levels down.
function holder(module, name) {
  const levels = [module, module.default, module.default?.default];
  const namedFunctions = levels.filter((level) => typeof level === "function").map((f) => ({ [f.name]: f }));
  return [...levels, ...namedFunctions].find((level) => level?.[name] !== undefined) ?? {};
}

// Reads only what the shape names: an Error's message is not enumerable, and other fields may be circular.
function pick(value, shape) {
  if (!shape || !value || typeof value !== "object") return value;
  if (Array.isArray(shape)) return value[Symbol.iterator] ? Array.from(value, (entry) => pick(entry, shape[0])) : value;
  if (Array.isArray(value)) return value;
  return Object.fromEntries(Object.entries(shape).map(([key, inner]) => [key, pick(value[key], inner)]));
}

function asJson(_, value) {
  if (value instanceof Map) return Object.fromEntries(value);
  if (value instanceof Set) return [...value];
  return typeof value === "bigint" ? Number(value) : value;
}

async function answer(module, target, { op, name, subject, isBytes, extras, shape }) {
  const exported = (key) => holder(module, key)[key];
  if (op === "has") return { value: typeof exported(name) === "function" };
  if (op === "call") {
    const argument = isBytes ? Buffer.from(subject, "base64") : subject;
    return { value: pick(await holder(module, name)[name](argument, ...Object.values(extras)), shape) };
  }
  const listed = exported("capabilities");
  const isList = typeof listed === "string" || Array.isArray(listed) || listed instanceof Set;
  const capabilities = isList ? (typeof listed === "string" ? [listed] : [...listed].map(String)) : null;
  return { name: target.split(/[\\/]/).pop(), version: String(exported("version") ?? ""), capabilities };
}

export async function serve(target, importFromProject) {
  const write = process.stdout.write.bind(process.stdout);
  process.stdout.write = process.stderr.write.bind(process.stderr); // its console.log must not reach the protocol
  let module;
  try {
    module = await load(target, importFromProject);
  } catch (error) {
    if (!(error instanceof Unusable)) throw error; // only when it is uncaught does Node show a syntax error's place
    write(JSON.stringify({ failure: error.message, hint: error.hint }) + "\n"); // in answer to hello
    process.exit(1);
  }
  for await (const line of createInterface({ input: process.stdin })) {
    const request = JSON.parse(line);
    try {
      write(JSON.stringify({ id: request.id, ...(await answer(module, target, request)) }, asJson) + "\n");
    } catch (error) {
      const frames = String(error?.stack ?? error).split("\n");
      const theirs = frames.filter((frame) => !frame.includes(import.meta.url) && !frame.includes("node:internal"));
      write(JSON.stringify({ id: request.id, error: theirs.join("\n") }) + "\n");
    }
  }
  process.exit(0);
}
