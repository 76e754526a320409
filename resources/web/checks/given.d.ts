/** Go's own wasm_exec.js defines this. */
declare class Go {
  importObject: WebAssembly.Imports;
  run(instance: WebAssembly.Instance): Promise<void>;
}

/** tools/web writes this at the top of offline.js. */
declare const release: { version: string; files: [name: string, integrity: string][] };
