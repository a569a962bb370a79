import { effect } from "@preact/signals";
import { render } from "preact";
import { about } from "./engine";
import { generate, receive } from "./files";
import { App } from "./frame/app";
import { followLink, keepLink } from "./link";
import { openShared, workOffline } from "./offline";
import { keepRecent, recent } from "./recent";
import { commit, complain, flaw, moment, setMode, setMoment, titleOf, work } from "./store";

/** What was shared or linked, or else the last puzzle, or else a new one. */
async function openFirst(): Promise<void> {
  if (location.hash === "#shared") await openShared().catch(complain);
  else if (location.hash !== "") followLink(location.hash);
  if (work.value.id !== "") return;
  const [{ notice }, [last]] = [moment.value, recent()];
  if (last) commit(last);
  else await generate("medium", 12, 5);
  if (flaw.value) setMode("enter");
  setMoment({ notice });
}

export async function start(): Promise<void> {
  document.head.prepend(Object.assign(document.createElement("style"), { textContent: about.style }));
  window.onunhandledrejection = (event) => {
    event.preventDefault();
    complain(event.reason);
  };
  await openFirst();
  keepRecent();
  keepLink();
  effect(() => {
    document.title = `${titleOf(work.value)} · pips`;
  });
  document.onpaste = (event) => receive(event, event.clipboardData);
  document.ondrop = (event) => receive(event, event.dataTransfer);
  document.ondragover = (event) => event.preventDefault();
  document.body.replaceChildren();
  render(<App />, document.body);
  await workOffline();
}
