// Checks a JavaScript file's syntax, and wraps it in a function that a worker can call once for each run.
// No line is added or removed, so the browser's line numbers are the learner's.
import { type ImportDeclaration, type Node, Parser, type Position, type Program } from "acorn";
import { simple } from "acorn-walk";
import MagicString from "magic-string";

type Compiled = { code: string } | { error: string; line: number };

/** The function's first parameter. node/run.ts says what it holds. */
const PAGE = "__page";
const COMMONJS_PARAMETERS = "exports, require, module, __filename, __dirname";

/** Acorn's own members, which its plugins are meant to override, and which its types leave out. */
type Internals = {
  type: unknown;
  lastTokStart: number;
  raise(position: number, message: string): never;
  parseExprList(close: { label: string }, ...rest: unknown[]): unknown;
  expect(type: { label: string }): void;
};

/** Node blames an unclosed call on its last argument, where Acorn blames the token after that, often a line later. */
const NodeLikeParser = Parser.extend((Base) => {
  class WithUnclosedCalls extends (Base as unknown as new () => Internals) {
    closers: string[] = [];

    override parseExprList(close: { label: string }, ...rest: unknown[]) {
      this.closers.push(close.label);
      const list = super.parseExprList(close, ...rest);
      this.closers.pop();
      return list;
    }

    override expect(type: { label: string }) {
      if (type.label === "," && this.type !== type && this.closers.at(-1) === ")") {
        this.raise(this.lastTokStart, "missing ) after argument list");
      }
      super.expect(type);
    }

    parseExprAtom(...values: unknown[]): unknown {
      this.closers.push(""); // the commas of an object or a function inside a call are not the call's
      const atom = Reflect.get(Base.prototype, "parseExprAtom").apply(this, values);
      this.closers.pop();
      return atom;
    }
  }
  return WithUnclosedCalls as unknown as typeof Parser;
});

export function compile(text: string, isModule: boolean): Compiled {
  let tree: Program;
  try {
    tree = NodeLikeParser.parse(text, {
      ecmaVersion: "latest",
      sourceType: isModule ? "module" : "commonjs",
      locations: true,
    });
  } catch (error) {
    if (!(error instanceof SyntaxError)) throw error;
    return syntaxError(error as SyntaxError & { pos: number; loc: Position }, text);
  }
  const edits = new MagicString(text.replace(/^#!/, "//"));
  checkTimeInLoops(tree, edits);
  const imports = withoutModuleSyntax(tree, edits);
  if (isModule) return { code: `async function (${PAGE}) {"use strict"; ${imports}${edits}\n}` };
  return { code: `function (${PAGE}, ${COMMONJS_PARAMETERS}) {${edits}\n}` };
}

function syntaxError({ message, pos, loc }: SyntaxError & { pos: number; loc: Position }, text: string): Compiled {
  const complaint = message.replace(/ \(\d+:\d+\)$/, "");
  const token = text.slice(pos).match(/^(\w+|\S)/)?.[0];
  if (complaint !== "Unexpected token") return { error: complaint, line: loc.line };
  return { error: token ? `Unexpected token '${token}'` : "Unexpected end of input", line: loc.line };
}

/** A browser takes seconds to end a busy worker, and the judge may meet many endless loops. */
function checkTimeInLoops(tree: Program, edits: MagicString) {
  function guard({ body }: { body: Node }) {
    edits.prependRight(body.start, `{${PAGE}.checkTime();`);
    edits.appendLeft(body.end, "}");
  }
  simple(tree, {
    WhileStatement: guard,
    DoWhileStatement: guard,
    ForStatement: guard,
    ForInStatement: guard,
    ForOfStatement: guard,
  });
}

/** Returns the statements that replace the imports. They go first, as imports do wherever they are written. */
function withoutModuleSyntax(tree: Program, edits: MagicString): string {
  let imports = "";
  const blank = (start: number, end: number) =>
    edits.update(start, end, `;${edits.original.slice(start, end).replace(/.+/g, "")}`);
  simple(tree, {
    ImportDeclaration(node) {
      imports += importStatement(node);
      blank(node.start, node.end);
    },
    ExportNamedDeclaration: (node) => blank(node.start, node.declaration?.start ?? node.end),
    ExportAllDeclaration: (node) => blank(node.start, node.end),
    ExportDefaultDeclaration({ start, declaration }) {
      const isNamed = declaration.type.endsWith("Declaration") && "id" in declaration && declaration.id;
      const [keywords] = edits.original.slice(start).match(/^export\s+default/) ?? [""];
      edits.update(start, start + keywords.length, isNamed ? ";" : `${PAGE}.exported =`);
    },
    ImportExpression: ({ start }) => edits.update(start, start + "import".length, `${PAGE}.importLater`),
    MetaProperty({ meta, start, end }) {
      if (meta.name === "import") edits.update(start, end, `${PAGE}.meta`);
    },
  });
  return imports;
}

function importStatement({ specifiers, source, loc }: ImportDeclaration): string {
  const bindings = specifiers.map((specifier) => {
    const local = specifier.local.name;
    if (specifier.type === "ImportNamespaceSpecifier") return { pattern: local, wanted: [] };
    const imported = specifier.type === "ImportSpecifier" ? specifier.imported : { name: "default" };
    const key = "name" in imported ? imported.name : imported.value;
    return { pattern: `{${JSON.stringify(key)}: ${local}}`, wanted: [key] };
  });
  const load = (wanted: unknown[]) =>
    `${PAGE}.importNow(...${JSON.stringify([source.value, wanted, loc?.start.line])});`;
  return load([]) + bindings.map(({ pattern, wanted }) => `const ${pattern} = ${load(wanted)}`).join("");
}
