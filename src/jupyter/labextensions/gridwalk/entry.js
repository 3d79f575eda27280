// JupyterLab asks each extension for these two functions. Written out here, they spare the project a bundler.
{
  const plugin = new URL("plugin.js", document.currentScript.src);
  globalThis._JUPYTERLAB ??= {};
  globalThis._JUPYTERLAB.gridwalk = {
    init() {},
    async get() {
      const module = await import(plugin);
      return () => module.default;
    },
  };
}
