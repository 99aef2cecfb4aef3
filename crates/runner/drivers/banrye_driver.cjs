// Runs a learner's JavaScript file: banrye_driver.cjs once|serve STYLE main|thread FILE [ARGUMENT...]
//
// STYLE is "program", or a function's signature. "thread" is for systems whose main thread has a
// small stack. The code keeps to Node 12.
//
// "serve" runs case after case in this process. The file is compiled once as a function, so each
// call has new variables. The standard streams are replaced, and banrye_sharing.cjs sees to the rest.
// A case is over when the event loop is empty, just as a process would be.
"use strict";

// The learner's code may be given others in their place.
const { process, setImmediate } = globalThis;
const { Console } = require("console");
const fs = require("fs");
const { syncBuiltinESMExports } = require("module");
const path = require("path");
const { Readable, Writable } = require("stream");
const { pathToFileURL } = require("url");
const util = require("util");
const vm = require("vm");

const [mode, style, stack, file] = process.argv.splice(2, 4);
const isFunction = style !== "program";
const home = process.cwd();
const sourcePath = path.join(__dirname, file);
const paths = ["input", "output", "errors", "answer"].map((name) => path.resolve("..", name));
const real = { ...fs, exit: process.exit };
/** @type {Record<string, any>} */
const globals = globalThis;
/** The descriptors that stand for 0, 1 and 2. */
let descriptors = [0, 1, 2];
/** The files are empty already, and truncating one again is slow. */
const WRITING = fs.constants.O_WRONLY | fs.constants.O_CREAT;
/** Node reads a file on standard input in pieces of this size. */
const PIECE_BYTES = 64 << 10;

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
      return original(typeof target === "number" && target in descriptors ? descriptors[target] : target, ...rest);
    };
  }
  syncBuiltinESMExports();
}

/**
 * @param {string} text the learner's file
 * @param {(name: string) => unknown} loadModule
 * @returns {() => void} a function that runs it from the top
 */
function compile(text, loadModule) {
  const parameters = ["exports", "require", "module", "__filename", "__dirname"];
  const body = vm.compileFunction(text.replace(/^#!/, "//"), parameters, { filename: file });
  return () => {
    const module = { exports: {} };
    const load = (/** @type {string} */ name) => loadModule(name.replace(/^node:/, ""));
    // A file that holds solution() is loaded by the judge, and is not the main module.
    Object.assign(load, { main: isFunction ? require.main : module });
    body.call(module.exports, module.exports, load, module, sourcePath, __dirname);
  };
}

/**
 * JSON.stringify would refuse a BigInt, turn a typed array into an object, and NaN into null.
 * @param {any} value
 * @returns {string}
 */
function toJson(value) {
  if (Array.isArray(value) || util.types.isTypedArray(value)) return `[${[...value].map(toJson).join(",")}]`;
  if (typeof value === "string") return JSON.stringify(value);
  return typeof value === "object" ? util.inspect(value) : String(value);
}

function callSolution() {
  if (!isFunction) return;
  const answer = globals.banryeSolution(...JSON.parse(real.readFileSync(paths[0], "utf8")));
  real.writeFileSync(paths[3], toJson(answer), { flag: "a" });
}

/** @param {unknown} error */
function report(error) {
  real.writeSync(descriptors[2], `${error instanceof Error ? error.stack : util.inspect(error)}\n`);
}

function once() {
  const fail = (/** @type {unknown} */ error) => {
    report(error);
    real.exit(1);
  };
  // As in Node itself, a handler of the learner's keeps the program going.
  process.on("uncaughtException", (error) => process.listenerCount("uncaughtException") > 1 || fail(error));
  if (stack === "thread") openStreams(() => false);
  if (file.endsWith(".mjs")) {
    import(pathToFileURL(sourcePath).href).then(callSolution).catch(fail);
  } else {
    compile(real.readFileSync(sourcePath, "utf8"), require)();
    callSolution();
  }
}

/**
 * Gives the process new standard streams.
 * @param {() => boolean} isOver whether the case has ended, after which nothing is written
 */
function openStreams(isOver) {
  descriptors = ["r", WRITING, WRITING].map((flags, number) => real.openSync(paths[number], flags));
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
  const source = descriptors[0];
  const stdin = new Readable({
    read() {
      setImmediate(() => {
        const piece = Buffer.allocUnsafe(PIECE_BYTES);
        const length = real.readSync(source, piece, 0, PIECE_BYTES, null);
        this.push(length ? piece.subarray(0, length) : null);
      });
    },
  });
  for (const [name, value] of Object.entries({ stdin: Object.assign(stdin, { fd: 0 }), stdout, stderr })) {
    Object.defineProperty(process, name, { value, configurable: true });
  }
  globals.console = new Console(stdout, stderr);
}

/** @returns {string[]} the next case's arguments */
function awaitRequest() {
  const parts = [];
  do {
    const part = Buffer.allocUnsafe(256);
    parts.push(part.subarray(0, real.readSync(0, part, 0, part.length, null) || real.exit(0)));
  } while (!parts[parts.length - 1].includes("\n"));
  return JSON.parse(Buffer.concat(parts).toString());
}

function serve() {
  const text = real.readFileSync(sourcePath, "utf8");
  const sharing = require("./banrye_sharing.cjs")(text);
  const run = compile(text, sharing.load);
  const exited = Symbol("process.exit");
  /** @type {number | undefined} */
  let exitCode;
  /** How much had been printed at the end, since the code that follows a thrown exit may still run. */
  let printed = 0;
  /** @param {unknown} code */
  const end = (code) => {
    if (exitCode !== undefined) return;
    exitCode = Number(code || 0);
    printed = real.fstatSync(descriptors[1]).size;
  };

  const startCase = () => {
    process.argv.splice(2, Infinity, ...awaitRequest());
    if (process.cwd() !== home) process.chdir(home);
    exitCode = process.exitCode = undefined;
    openStreams(() => exitCode !== undefined);
    run();
    callSolution();
  };
  process.exit = (code = process.exitCode) => {
    end(code);
    throw exited;
  };
  process.on("uncaughtException", (error) => {
    if (exitCode === undefined) report(error);
    end(1);
  });
  process.on("beforeExit", () => {
    sharing.restore();
    if (exitCode !== undefined) real.ftruncateSync(descriptors[1], printed);
    // A solution that was told to exit has no answer, whatever it went on to return.
    if (exitCode !== undefined && real.existsSync(paths[3]) && real.statSync(paths[3]).size) real.exit(0);
    end(process.exitCode);
    descriptors.forEach((descriptor) => real.closeSync(descriptor));
    real.writeSync(1, `exit ${exitCode}\n`);
    setImmediate(startCase);
  });
  real.writeSync(1, "ready\n");
  setImmediate(startCase);
}

if (stack === "thread" && require("worker_threads").isMainThread) {
  const argv = [mode, style, stack, file, ...process.argv.slice(2)];
  // If its own streams were piped here, Node would look for them after they have been replaced.
  const options = { argv, stdout: true, stderr: true, resourceLimits: { stackSizeMb: 64 } };
  const thread = new (require("worker_threads").Worker)(__filename, options);
  thread.on("exit", (code) => process.exit(code));
} else {
  imitateJudge();
  if (mode === "serve") serve();
  else once();
}
