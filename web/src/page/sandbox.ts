// The frame in which the judge and all programs run. The browser gives it an origin of its own, so it cannot read what
// the page has stored, and its content policy leaves it no network. Its workers inherit both.
import { DOWNLOADS, type Downloads, type Reply, type Request } from "../messages";

const POLICY = "default-src 'none'; script-src 'unsafe-inline' 'unsafe-eval' blob:; worker-src blob:";

const FRAME = `<meta http-equiv="Content-Security-Policy" content="${POLICY}">
<script>
onmessage = ({ data, ports }) => {
  const code = new Blob([data["judge.js"]], { type: "text/javascript" });
  window.judge = new Worker(URL.createObjectURL(code));
  judge.onerror = ({ message }) => parent.postMessage(message ?? "judge.js", "*");
  judge.postMessage(data, ports);
};
</script>`;

/** Only the bytes are used, so it does not matter what types the host gives them. */
export async function download(onProgress: (share: number) => void): Promise<Downloads> {
  let finished = 0;
  async function fetchOne(name: string) {
    const response = await fetch(name);
    if (!response.ok) throw new Error(`${name}: ${response.status}`);
    const data = await response.arrayBuffer();
    onProgress(++finished / (DOWNLOADS.length + 1));
    return [name, data];
  }
  return Object.fromEntries(await Promise.all(DOWNLOADS.map(fetchOne)));
}

export class Sandbox {
  #frame = Object.assign(document.createElement("iframe"), { hidden: true });
  #channel = new MessageChannel();
  #closing = new AbortController();

  constructor(downloads: Downloads, hear: (reply: Reply) => void) {
    const onFailure = ({ source, data }: MessageEvent) => {
      if (source === this.#frame.contentWindow) hear({ kind: "died", reason: String(data) });
    };
    addEventListener("message", onFailure, { signal: this.#closing.signal });
    this.#channel.port1.onmessage = ({ data }) => hear(data);
    this.#frame.sandbox = "allow-scripts";
    this.#frame.srcdoc = FRAME;
    this.#frame.onload = () => this.#frame.contentWindow?.postMessage(downloads, "*", [this.#channel.port2]);
    document.body.append(this.#frame);
  }

  send(request: Request) {
    this.#channel.port1.postMessage(request);
  }

  /** Ends every worker in it. */
  close() {
    this.#closing.abort();
    this.#channel.port1.onmessage = null;
    this.#frame.remove();
  }
}
