// Lets case after case share one process, for as long as no program could tell.
//
// What a case changes in the objects that it can name is put back. At its first use of anything that
// outlasts a case or depends on the process's own life, such as an exit handler or a timer, the
// process ends, and banrye runs that case and all later ones in processes of their own.
"use strict";

const MODULES = "assert buffer fs os path readline readline/promises string_decoder util".split(" ");
const IN_PROCESS = new Set(
  "stdin stdout stderr argv env exit exitCode platform version versions cwd chdir nextTick hrtime memoryUsage".split(" "),
);
const TIMERS = ["setTimeout", "setInterval", "setImmediate"];
/** These reach shared objects without naming them, or read what the last case matched. */
const UNFIT = /__proto__|getPrototypeOf|\.constructor\b|\bRegExp\s*[.[]/;
/** Each case gets new ones. */
const RENEWED = ["stdin", "stdout", "stderr", "console"];

const { exit } = process;
const { defineProperty, deleteProperty, getOwnPropertyDescriptor, isExtensible, ownKeys } = Reflect;
const { is } = Object;
const giveUp = () => exit(0);

/** @typedef {{object: object, isOpen: boolean, keys: (string | symbol)[], firsts: PropertyDescriptor[]}} Kept */

/**
 * Says whether it could. It calls no method, since the case may have replaced any.
 * @param {Kept} kept
 */
function restore({ object, isOpen, keys, firsts }) {
  let isWhole = isExtensible(object) === isOpen;
  const now = ownKeys(object);
  for (let index = 0; index < now.length; index++) {
    let place = now[index] === keys[index] ? index : 0;
    while (place < keys.length && keys[place] !== now[index]) place++;
    if (place === keys.length) isWhole = deleteProperty(object, now[index]) && isWhole;
  }
  for (let index = 0; index < keys.length; index++) {
    const first = firsts[index];
    const last = getOwnPropertyDescriptor(object, keys[index]);
    const isSame =
      last &&
      is(last.value, first.value) &&
      last.get === first.get &&
      last.writable === first.writable &&
      last.enumerable === first.enumerable;
    if (!isSame) isWhole = defineProperty(object, keys[index], first) && isWhole;
  }
  return isWhole;
}

/**
 * Starts to watch a program.
 * @param {string} text its code
 */
module.exports = function share(text) {
  if (UNFIT.test(text)) giveUp();
  const words = new Set(text.match(/[\w$]+/g));
  /** @type {Kept[]} */
  const kept = [];
  const seen = new Set();

  /**
   * Keeps an object's properties, and so on for those whose names are in the code.
   * @param {any} object
   */
  function keep(object) {
    if (Object(object) !== object || seen.has(object)) return object;
    seen.add(object);
    for (const key of Object.getOwnPropertyNames(object)) {
      try {
        if (words.has(key) && !RENEWED.includes(key)) keep(object[key]);
      } catch {
        // A prototype's getter works only on an instance.
      }
    }
    const keys = ownKeys(object);
    const firsts = keys.map((key) => Object.assign(Object.create(null), getOwnPropertyDescriptor(object, key)));
    kept.push({ object, isOpen: isExtensible(object), keys, firsts });
    return object;
  }

  const real = process;
  const view = new Proxy(real, {
    get: (_, key) => (typeof key === "symbol" || IN_PROCESS.has(key) || !(key in real) ? Reflect.get(real, key) : giveUp()),
    set: (_, key, value) => (key === "exitCode" ? Reflect.set(real, key, value) : giveUp()),
    defineProperty: giveUp,
    deleteProperty: giveUp,
  });
  seen.add(view);
  for (const key of IN_PROCESS) if (words.has(key) && !RENEWED.includes(key)) keep(Reflect.get(real, key));
  Object.assign(globalThis, { process: view }, ...TIMERS.map((name) => ({ [name]: giveUp })));
  // What a setter was given could not be put back.
  for (const key of Object.getOwnPropertyNames(globalThis).filter((key) => words.has(key))) {
    const value = Reflect.get(globalThis, key);
    if ("get" in Object(getOwnPropertyDescriptor(globalThis, key))) defineProperty(globalThis, key, { value, writable: true });
  }
  keep(globalThis);

  return {
    /** @param {string} name */
    load: (name) => (name === "process" ? view : MODULES.includes(name) ? keep(require(name)) : giveUp()),
    restore() {
      for (let index = 0; index < kept.length; index++) if (!restore(kept[index])) giveUp();
    },
  };
};
