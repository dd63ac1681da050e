import { indentWithTab } from "@codemirror/commands";
import { javascript } from "@codemirror/lang-javascript";
import { python } from "@codemirror/lang-python";
import { HighlightStyle, indentUnit, syntaxHighlighting } from "@codemirror/language";
import { Compartment, Prec, StateEffect, StateField } from "@codemirror/state";
import { Decoration, type DecorationSet, EditorView, keymap } from "@codemirror/view";
import { tags } from "@lezer/highlight";
import { basicSetup } from "codemirror";

const MARK = Decoration.line({ class: "marked-line" });
const markLines = StateEffect.define<number[]>();

/** A mark stays with its line as the code around it is edited. */
const marks = StateField.define<DecorationSet>({
  create: () => Decoration.none,
  update(marked, { changes, effects, newDoc }) {
    const lines = effects.find((effect) => effect.is(markLines))?.value as number[] | undefined;
    const starts = lines?.filter((line) => line <= newDoc.lines).map((line) => MARK.range(newDoc.line(line).from));
    return starts ? Decoration.set(starts, true) : marked.map(changes);
  },
  provide: (field) => EditorView.decorations.from(field),
});

// The page's own colours, which follow its theme.
const COLOURS = HighlightStyle.define([
  { tag: tags.keyword, color: "var(--route)", fontWeight: "600" },
  { tag: [tags.number, tags.bool], color: "var(--tie)" },
  { tag: tags.string, color: "var(--pass)" },
  { tag: tags.comment, color: "var(--faint)" },
]);

export class Editor {
  #view: EditorView;
  #grammar = new Compartment();

  constructor(parent: HTMLElement, code: string, on: { change(): void; submit(): void }) {
    const submit = () => {
      on.submit();
      return true;
    };
    this.#view = new EditorView({
      parent,
      doc: code,
      extensions: [
        basicSetup,
        keymap.of([indentWithTab]),
        Prec.highest(keymap.of([{ key: "Mod-Enter", run: submit }])),
        indentUnit.of("    "),
        syntaxHighlighting(COLOURS),
        marks,
        this.#grammar.of([]),
        EditorView.contentAttributes.of({ "aria-labelledby": "code-heading" }),
        EditorView.updateListener.of(({ docChanged }) => docChanged && on.change()),
      ],
    });
  }

  get code(): string {
    return this.#view.state.doc.toString();
  }

  /** Undo brings the old code back. */
  set code(code: string) {
    this.#view.dispatch({ changes: { from: 0, to: this.#view.state.doc.length, insert: code } });
    this.mark([]);
  }

  set language(name: string) {
    this.#view.dispatch({ effects: this.#grammar.reconfigure(name === "Python" ? python() : javascript()) });
  }

  /** Marks the lines, and scrolls the editor, but not the page, to the first of them. */
  mark(lines: number[]) {
    const view = this.#view;
    view.dispatch({ effects: markLines.of(lines) });
    if (!lines.length || lines[0] > view.state.doc.lines) return;
    view.scrollDOM.scrollTop = view.lineBlockAt(view.state.doc.line(lines[0]).from).top - view.dom.clientHeight / 2;
  }
}
