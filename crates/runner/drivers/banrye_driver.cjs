// Runs a learner's JavaScript file: banrye_driver.cjs program|function once|serve FILE
//
// "serve" runs case after case in this process. The file is compiled once as a function, so each
// call has new variables; globals that it makes are deleted, and the standard streams replaced.
// A case is over when the event loop is empty, just as a process would be.
"use strict";

const { Console } = require("console");
const fs = require("fs");
const { syncBuiltinESMExports } = require("module");
const path = require("path");
const { Readable, Writable } = require("stream");
const { pathToFileURL } = require("url");
const util = require("util");
const vm = require("vm");

const [style, mode, file] = process.argv.splice(2);
const sourcePath = path.join(__dirname, file);
const paths = ["input", "output", "errors", "answer"].map((name) => path.resolve("..", name));
const real = { ...fs, exit: process.exit };
/** @type {Record<string, any>} */
const globals = globalThis;
/** The descriptors that stand for 0, 1 and 2. */
let descriptors = [0, 1, 2];

/** Makes this process look like the judge's: Linux, started in "/". */
function imitateJudge() {
  Object.defineProperty(process, "platform", { value: "linux" });
  /** @type {Record<string, any>} */
  const patched = fs;
  const readers = ["readFileSync", "readFile", "readSync", "read", "openSync", "createReadStream", "existsSync"];
  for (const name of [...readers, "writeSync", "write", "writeFileSync", "fstatSync"]) {
    const original = patched[name];
    /** @type {(target: unknown, ...rest: unknown[]) => unknown} */
    patched[name] = (target, ...rest) => {
      const device = /^[./]*dev\/std(in|out)$/.exec(typeof target === "string" ? target : "");
      if (device) return original(paths[device[1] === "in" ? 0 : 1], ...rest);
      return original(typeof target === "number" ? (descriptors[target] ?? target) : target, ...rest);
    };
  }
  syncBuiltinESMExports();
}

/** @returns {() => void} a function that runs the learner's file from the top */
function compile() {
  const parameters = ["exports", "require", "module", "__filename", "__dirname"];
  const text = real.readFileSync(sourcePath, "utf8").replace(/^#!/, "//");
  const body = vm.compileFunction(text, parameters, { filename: file });
  return () => {
    const module = { exports: {} };
    const requireAsMain = Object.assign((/** @type {string} */ name) => require(name), { main: module });
    // A file that holds solution() is loaded by the judge, and is not the main module.
    const loader = style === "function" ? require : requireAsMain;
    body.call(module.exports, module.exports, loader, module, sourcePath, __dirname);
  };
}

function callSolution() {
  if (style !== "function") return;
  const answer = globals.banryeSolution(...JSON.parse(real.readFileSync(paths[0], "utf8")));
  const isNumber = typeof answer === "number" || typeof answer === "bigint";
  real.writeFileSync(paths[3], isNumber ? String(answer) : util.inspect(answer));
}

/** @param {unknown} error */
function report(error) {
  real.writeSync(descriptors[2], `${error instanceof Error ? error.stack : util.inspect(error)}\n`);
}

async function once() {
  process.on("uncaughtException", (error) => {
    report(error);
    real.exit(1);
  });
  if (file.endsWith(".mjs")) await import(pathToFileURL(sourcePath).href);
  else compile()();
  callSolution();
}

/**
 * Gives the process new standard streams.
 * @param {() => boolean} isOver whether the case has ended, after which nothing is written
 */
function openStreams(isOver) {
  descriptors = ["r", "w", "w"].map((flags, number) => real.openSync(paths[number], flags));
  const [stdout, stderr] = [1, 2].map((fd) => {
    const target = descriptors[fd];
    const stream = new Writable({
      write(chunk, _encoding, done) {
        if (!isOver()) real.writeSync(target, chunk);
        done();
      },
    });
    return Object.assign(stream, { fd });
  });
  const stdin = new Readable({
    read() {
      this.push(real.readFileSync(paths[0]));
      this.push(null);
    },
  });
  for (const [name, value] of Object.entries({ stdin: Object.assign(stdin, { fd: 0 }), stdout, stderr })) {
    Object.defineProperty(process, name, { value, configurable: true });
  }
  globals.console = new Console(stdout, stderr);
}

function serve() {
  const run = compile();
  const known = new Set(Reflect.ownKeys(globalThis));
  const exited = Symbol("process.exit");
  /** @type {number | undefined} */
  let exitCode;

  const startCase = () => {
    if (real.readSync(0, Buffer.alloc(1)) === 0) real.exit(0);
    exitCode = process.exitCode = undefined;
    openStreams(() => exitCode !== undefined);
    run();
    callSolution();
  };
  process.exit = (code) => {
    exitCode ??= Number(code ?? process.exitCode ?? 0);
    throw exited;
  };
  process.on("uncaughtException", (error) => {
    if (exitCode === undefined) report(error);
    exitCode ??= 1;
  });
  process.on("beforeExit", () => {
    descriptors.forEach((descriptor) => real.closeSync(descriptor));
    const added = Reflect.ownKeys(globalThis).filter((name) => !known.has(name) && typeof name === "string");
    const isClean = added.every((name) => Reflect.deleteProperty(globalThis, name));
    real.writeSync(1, isClean ? `exit ${exitCode ?? process.exitCode ?? 0}\n` : "cold\n");
    setImmediate(startCase);
  });
  real.writeSync(1, "ready\n");
  setImmediate(startCase);
}

imitateJudge();
if (mode === "serve") serve();
else once();
