// Saves the editor's code, and lists the versions that other tabs wrote.
import type { Editor } from "./editor";
import { byId } from "./elements";
import type { CodeStore } from "./storage";

export class Drafts {
  constructor(
    private store: CodeStore,
    private editor: Editor,
  ) {
    addEventListener("storage", () => this.#list());
    this.#list();
  }

  save() {
    byId("not-saved").hidden = this.store.save(this.editor.code);
    this.#list();
  }

  #list() {
    const versions = this.store.setAside.filter((code) => code !== this.editor.code);
    byId("set-aside").hidden = !versions.length;
    byId("versions").replaceChildren(...versions.map((code) => this.#entryFor(code)));
  }

  #entryFor(code: string): Node {
    const entry = byId<HTMLTemplateElement>("version").content.cloneNode(true) as DocumentFragment;
    const [restore, discard] = entry.querySelectorAll("button");
    entry.querySelector("pre")?.append(code);
    restore.onclick = () => {
      this.store.swap(code, this.editor.code);
      this.editor.code = code;
    };
    discard.onclick = () => {
      this.store.discard(code);
      this.#list();
    };
    return entry;
  }
}
