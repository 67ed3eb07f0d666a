// Downloads and compiles the engine, or says in plain words why not.

const WASM = "application/wasm";

/** @returns {Promise<WebAssembly.Module>} */
export async function compileEngine() {
  if (typeof WebAssembly === "undefined") {
    throw new Error("this browser has WebAssembly turned off, as in Lockdown Mode. Allow it for this site");
  }
  try {
    const response = await fetch(new URL("engine.wasm", import.meta.url));
    if (!response.ok) throw new Error(`the host answered ${response.status}`);
    // Some hosts do not know the type. The response as it came lets a browser keep the compiled code.
    const typed = response.headers.get("content-type") === WASM;
    const source = typed ? response : new Response(response.body, { headers: { "content-type": WASM } });
    return await WebAssembly.compileStreaming(source);
  } catch (cause) {
    console.warn(cause);
    const reason =
      cause instanceof WebAssembly.CompileError
        ? "the engine arrived damaged, or this browser cannot run it"
        : "the engine could not be downloaded. Check your connection";
    throw new Error(reason, { cause });
  }
}
