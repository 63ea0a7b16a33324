// What JupyterLab loads. It stands in for Lab's builder: it borrows Lab's own packages, and then imports
// the guide. That is not in static/, which browsers are told to cache for a year.
{
  const here = document.currentScript.src;
  const wanted = ["application", "apputils", "codeeditor", "coreutils", "launcher", "notebook", "outputarea", "services", "settingregistry"];
  let shared;
  const borrow = async (name) => shared[name] && (await Object.values(shared[name])[0].get())(); // JupyterLite lacks some

  (window._JUPYTERLAB ??= {})["snl-guide"] = {
    init: (scope) => void (shared = scope),
    async get() {
      const packages = await Promise.all([...wanted.map((name) => `@jupyterlab/${name}`), "@lumino/widgets"].map(borrow));
      const { makePlugin } = await import(new URL("plugin.js", here));
      return () => ({ __esModule: true, default: makePlugin(Object.assign({}, ...packages)) });
    },
  };
}
