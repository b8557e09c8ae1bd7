// Keep the book on the device, and move to a new edition once it has arrived whole.
(() => {
  "use strict";
  const { element, label, notice } = rulepress;
  if (rulepress.takeParameter("unsaved")) notice(label("offline_missing"));
  const workers = navigator.serviceWorker;
  if (!workers || !rulepress.worksOffline || location.protocol === "file:") return;

  const hadEdition = Boolean(workers.controller);
  const report = element("p", { class: "rp-offline" });
  let isReading = false;
  for (const type of ["pointerdown", "keydown", "wheel"]) {
    addEventListener(type, () => (isReading = true), { once: true, passive: true });
  }

  workers.addEventListener("controllerchange", () => {
    workers.controller.postMessage("report");
    if (!hadEdition) return;
    if (!isReading) return location.reload();
    const reload = element("button", { type: "button", onclick: () => location.reload() }, label("show_new_edition"));
    notice(label("new_edition"), " ", reload);
  });

  workers.addEventListener("message", ({ data }) => {
    const onclick = () => {
      report.replaceChildren(label("offline_saving"));
      workers.controller.postMessage("store all");
    };
    const rest = label("offline_save_rest", { size: Math.ceil(data.bytesLeft / 1e6) });
    report.replaceChildren(...(data.bytesLeft
      ? [label("offline_partly_saved"), " ", element("button", { type: "button", onclick }, rest)]
      : [label("offline_saved")]));
    document.querySelector(".rp-footer").append(report);
  });

  async function register() {
    try {
      const registration = await workers.register(`${rulepress.root}service-worker.js`);
      if (hadEdition) await registration.update();
    } catch {
      // No network, or a private window: the page works as it is.
    }
  }

  workers.controller?.postMessage("report");
  // On a first visit the page, and any search, get the connection to themselves for a moment.
  addEventListener("load", () => setTimeout(register, hadEdition ? 0 : 1000));
})();
