import "./puzzle.js";
import { followRoom } from "./room.js";
import { Show } from "./show.js";

export default {
  id: "gridwalk:plugin",
  autoStart: true,
  activate(app) {
    for (const sheet of ["slides.css", "puzzle.css", "room.css"]) {
      const href = new URL(sheet, import.meta.url);
      document.head.append(Object.assign(document.createElement("link"), { rel: "stylesheet", href }));
    }

    followRoom(app);

    let show = null;
    const panel = () => app.shell.currentWidget;
    app.commands.addCommand("gridwalk:slides", {
      label: "Slides",
      caption: "Show this notebook as slides (Alt+R)",
      describedBy: { args: { type: "object", properties: {} } },
      execute() {
        if (show?.isOn) return show.stop();
        if (!panel()?.hasClass("jp-NotebookPanel")) return;
        show = new Show(panel(), app.commands);
        return show.start();
      },
    });
    app.commands.addCommand("gridwalk:reference", {
      label: "Gridwalk Reference",
      describedBy: { args: { type: "object", properties: {} } },
      async execute() {
        const path = "docs/reference.md";
        try {
          await app.serviceManager.contents.get(path, { content: false });
        } catch {
          // A school's own JupyterLab shows no docs folder, so ./run install puts a copy beside this script.
          return void window.open(new URL("reference.txt", import.meta.url));
        }
        return app.commands.execute("docmanager:open", { path, factory: "Markdown Preview" });
      },
    });
  },
};
