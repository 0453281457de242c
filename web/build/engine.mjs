/** Compiles the engine to WebAssembly, in the two forms that web/src/engine/loader.ts can load. */
import { readFile } from "node:fs/promises";
import { at, goFlags, hash, run } from "./common.mjs";
import { compress } from "./compress.mjs";

/** The packages that a search spends its time in, where calls are too dear to give up inlining. */
const hot = ["space", "search", "board", "puzzles/grid"].map((name) => `strata/engine/internal/${name}`);

/** Those whose loops run once for each state or cell. The linker writes a slash as an underscore. */
const looping = [
  "^strata_engine_internal_(space|search|board|puzzles_grid|view)\\.",
  "^(strings.IndexAny|unicode_utf8.RuneCountInString|encoding_json.appendString)",
].join("|");

// The last flag that matches a package wins. -l turns off inlining, which costs download. -B turns
// off bounds checks, which stay on in the packages that read what users write.
const compilerFlags = [
  "-gcflags=all=-l -B",
  "-gcflags=strata/...=-l",
  "-gcflags=math/bits=",
  ...hot.map((name) => `-gcflags=${name}=${name.endsWith("board") ? "" : "-B"}`),
];

export async function buildEngine() {
  const [compiled, tuned] = [at(".cache/compiled.wasm"), at(".cache/engine.wasm")];
  const flags = [...goFlags, ...compilerFlags, "-ldflags=-w"]; // The tuner needs the names that -s would drop.
  await run("go", ["build", ...flags, "-o", compiled, "./wasm"], { GOOS: "js", GOARCH: "wasm" });
  await run("go", ["run", "./internal/wasmtune", "-loops", looping, compiled, tuned]);
  const wasm = await readFile(tuned);
  const name = `engine-${hash(wasm)}`;
  const packed = await compress(wasm, "gz");
  return {
    name,
    files: {
      [`assets/${name}.wasm`]: wasm,
      [`assets/${name}.js`]: `self["${name}"]="${packed.toString("base64")}";\n`,
    },
  };
}
