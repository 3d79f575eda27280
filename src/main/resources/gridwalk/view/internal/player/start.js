// Some front ends, such as VS Code, run a script outside its output. So this starts every player that waits for it.
for (const root of document.querySelectorAll('.gw-player[data-script="NAME"]')) {
  if (root.hasStarted) continue;
  root.hasStarted = true;
  const packed = Uint8Array.from(atob("CODE"), (letter) => letter.charCodeAt(0));
  new Response(new Blob([packed]).stream().pipeThrough(new DecompressionStream("gzip"))).text().then((code) => {
    const text = `{const root = document.currentScript.parentNode;\n${code}}`;
    root.append(Object.assign(document.createElement("script"), { text }));
  });
}
