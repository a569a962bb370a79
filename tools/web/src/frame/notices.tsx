// What floats over the page: jobs that are running, news, faults, and a newer version.
import { useEffect } from "preact/hooks";
import { upgrade } from "../offline";
import { Button } from "../parts";
import { jobs } from "../requests";
import { moment, setMoment } from "../store";
import { capitalized } from "../words";

const newsMilliseconds = 6000;
const dismiss = () => setMoment({ notice: undefined });

function putOff(): void {
  upgrade.value = undefined;
}

export function Notices() {
  const { notice, dialog } = moment.value;
  useEffect(() => {
    const timer = notice?.tone === "news" ? setTimeout(dismiss, newsMilliseconds) : undefined;
    return () => clearTimeout(timer);
  }, [notice]);
  return (
    <div id="notices" aria-live="polite">
      {jobs.value.map((job) => (
        <div key={job} class="job late">
          <span>{capitalized(job.doing)}…</span>
          <Button onClick={job.stop}>Stop</Button>
        </div>
      ))}
      {notice && !dialog && (
        <div class={notice.tone}>
          <span id="notice">{notice.text}</span>
          <Button icon="close" label="Dismiss" onClick={dismiss} />
        </div>
      )}
      {upgrade.value && (
        <div>
          <span>A new version is ready.</span>
          <Button onClick={upgrade.value}>Update</Button>
          <Button icon="close" label="Not now" onClick={putOff} />
        </div>
      )}
    </div>
  );
}
