// The page's side of the service worker: installing it, updating it, and taking what another app has shared.
import { signal } from "@preact/signals";
import { openFile, openText } from "./files";

/** Goes over to a newer version, once one has arrived whole. */
export const upgrade = signal<(() => void) | undefined>();

function offer(worker: ServiceWorker | null): void {
  if (worker?.state !== "installed" || !navigator.serviceWorker.controller) return;
  upgrade.value = () => {
    // Another tab may have gone over already.
    if (worker.state !== "installed") location.reload();
    navigator.serviceWorker.oncontrollerchange = () => location.reload();
    worker.postMessage("take over");
  };
}

export async function workOffline(): Promise<void> {
  // There are none on plain HTTP, or in some private windows.
  const registration = await navigator.serviceWorker?.register("service-worker.js").catch(() => undefined);
  if (!registration) return;
  const watch = () => {
    const { installing } = registration;
    installing?.addEventListener("statechange", () => offer(installing));
  };
  registration.onupdatefound = watch;
  watch();
  offer(registration.waiting);
  // An installed app may stay open for weeks.
  document.onvisibilitychange = () => void (document.hidden || registration.update().catch(() => {}));
}

export async function openShared(): Promise<void> {
  const inbox = await caches.open("pips inbox");
  const shared = await (await inbox.match("share"))?.formData();
  await inbox.delete("share");
  const [file, text] = [shared?.get("file"), shared?.get("url") || shared?.get("text")];
  if (file instanceof File && file.size > 0) await openFile(file);
  else if (typeof text === "string") openText(text);
}
