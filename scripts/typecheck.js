// Runs `tsc --checkJs`, and fails on errors in any file but the untyped ones that biome.json leaves out.
// tsc's own `exclude` cannot do that: it still checks an excluded file that another imports.

import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";

const { includes } = JSON.parse(readFileSync("biome.json", "utf8")).files;
const isUntyped = (error) => includes.includes(`!${error.split("(")[0]}`);
// After a syntax error in any file, tsc checks no types at all.
const isSyntax = (error) => / error TS1\d{3}:/.test(error);

const tsc = spawnSync("tsc", ["--pretty", "false"], { encoding: "utf8", maxBuffer: Infinity });
if (tsc.error) throw tsc.error;
if (tsc.status !== 0 && !tsc.stdout) throw new Error(`tsc stopped without checking:\n${tsc.stderr}`);

// An error goes on over the indented lines that follow it.
const errors = tsc.stdout.split(/\n(?! )/).filter((error) => error && (isSyntax(error) || !isUntyped(error)));
console.log([...errors, `Type errors: ${errors.length}`].join("\n"));
process.exitCode = errors.length ? 1 : 0;
