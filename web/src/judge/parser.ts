// tree-sitter, for python/tree_sitter.py.
import { Language, Parser, type TreeCursor } from "web-tree-sitter";
import type { Downloads } from "../messages";

type Row = [parent: number, type: string, isNamed: boolean, field: string | null, start: number, end: number];

/** Returns a row for each node, a parent before its children. Offsets count UTF-16 units. */
function flattened(cursor: TreeCursor): Row[] {
  const rows: Row[] = [];
  const parents = [-1];
  while (true) {
    const { nodeType, nodeIsNamed, currentFieldName, startIndex, endIndex } = cursor;
    const type = cursor.nodeIsMissing ? "MISSING" : nodeType;
    rows.push([parents[parents.length - 1], type, nodeIsNamed, currentFieldName, startIndex, endIndex]);
    if (cursor.gotoFirstChild()) {
      parents.push(rows.length - 1);
      continue;
    }
    while (!cursor.gotoNextSibling()) {
      if (!cursor.gotoParent()) return rows;
      parents.pop();
    }
  }
}

export async function loadParser(downloads: Downloads) {
  await Parser.init({ wasmBinary: downloads["web-tree-sitter.wasm"], locateFile: String });
  const languages: Record<string, Language> = {
    python: await Language.load(new Uint8Array(downloads["tree-sitter-python.wasm"])),
    javascript: await Language.load(new Uint8Array(downloads["tree-sitter-javascript.wasm"])),
  };
  const parser = new Parser();
  return (text: string, grammar: string): string => {
    const tree = parser.setLanguage(languages[grammar]).parse(text);
    if (!tree) throw new Error("tree-sitter gave no tree");
    const cursor = tree.walk();
    const rows = flattened(cursor);
    cursor.delete();
    tree.delete();
    return JSON.stringify(rows);
  };
}
