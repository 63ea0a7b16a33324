// The kernel: making sure that there is one, and noticing when it has forgotten the lesson.

/** Calls `onLost` when the Python that we have been using stops or starts afresh. */
export function watchPython(lab, { sessionContext }, onLost) {
  let known = null; // every message names the run of the kernel that sent it
  const lose = () => known && ((known = null), onLost());
  sessionContext.iopubMessage.connect((_, { header }) => (header.session !== known || header.msg_type === "shutdown_reply") && lose());
  sessionContext.kernelChanged.connect(lose);
  sessionContext.connectionStatusChanged.connect((_, status) => status === "disconnected" && lose());
  sessionContext.statusChanged.connect((_, status) => {
    if (["restarting", "autorestarting", "dead"].includes(status)) lose();
  });

  return {
    async ready() {
      if (known) return;
      await sessionContext.ready;
      await lab.app.serviceManager.sessions.refreshRunning(); // this drops one from a server that has gone
      const { kernel } = sessionContext.session ?? {};
      if (!kernel || kernel.status === "dead") await sessionContext.changeKernel({ name: sessionContext.kernelPreference.name || "python3" });
      else if (kernel.connectionStatus === "disconnected") await kernel.reconnect();
      const { header } = await sessionContext.session.kernel.requestExecute({ code: "", silent: true }).done;
      known = header.session;
    },
    interrupt: () => sessionContext.session?.kernel?.interrupt(),
    restart: () => sessionContext.session?.kernel?.restart(),
  };
}
