// Gives the browser every module in one file, where it would fetch them in waves of six.
//
// web_files.py serves this with a call that holds the sources. An import map leads from each
// module's own address to its copy, so a browser that refuses the map simply fetches the files.

// biome-ignore lint/correctness/noUnusedVariables: web_files.py adds the call
function unpack(sources) {
  const root = /** @type {HTMLScriptElement} */ (document.currentScript).src;
  const imports = {};
  for (const [name, source] of Object.entries(sources)) {
    const address = new URL(name, root).href;
    // A copy has no folder, so whatever was relative to the module is spelled out.
    const code = source
      .replace(/(?<=\b(?:import|from) ")\.[^"]+\.js(?=";)/g, (to) => new URL(to, address).href)
      .replace(/\bimport\(/g, "((to) => import(new URL(to, import.meta.url)))(")
      .replaceAll("import.meta.url", JSON.stringify(address));
    const named = `${code}\n//# sourceURL=${address}`;
    imports[address] = `data:text/javascript;charset=utf-8,${encodeURIComponent(named)}`;
  }
  const map = { type: "importmap", textContent: JSON.stringify({ imports }) };
  document.head.append(Object.assign(document.createElement("script"), map));
}
