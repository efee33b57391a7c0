// The one open file: its editor, and what the server knows and says of it.
import { isolateHistory } from "@codemirror/commands";
import { EditorState, type Extension, Text } from "@codemirror/state";
import { EditorView, type ViewUpdate } from "@codemirror/view";
import type * as lsp from "vscode-languageserver-types";
import type { Status } from "../../../shared/protocol";
import { changesOf, positionOf, rangeOf, type Span } from "../editor/positions";
import { Checker } from "./checker";
import { tell } from "./dialogs";
import { type Files, pathOf, remember, uriOf } from "./files";
import type { Settings } from "./settings";

const capabilities = {
  textDocument: {
    hover: { contentFormat: ["markdown"] },
    completion: { completionItem: { snippetSupport: true }, completionItemKind: { valueSet: [21, 24] } },
    signatureHelp: { signatureInformation: { parameterInformation: { labelOffsetSupport: true } } },
    codeAction: { resolveSupport: { properties: ["edit"] } },
  },
};

interface Events {
  /** Another file is open, or the list of files has changed. */
  files: undefined;
  /** The server has been sent a new text. */
  text: undefined;
  cursor: undefined;
  diagnostics: lsp.Diagnostic[];
  status: Status;
  solver: boolean;
  failure: string;
}

export class Session {
  readonly view: EditorView;
  readonly checker: Checker;
  path = "";
  /** It counts through all files, so an answer is current if this has not moved. */
  version = 0;
  extensions: Extension = [];
  /** Of the files that were open before, with their history. */
  private readonly states = new Map<string, EditorState>();
  private readonly events = new EventTarget();

  constructor(
    parent: HTMLElement,
    readonly files: Files,
    private readonly settings: Settings,
  ) {
    this.view = new EditorView({ parent });
    this.checker = new Checker({
      greet: this.greet.bind(this),
      notify: this.hear.bind(this),
      solverIsLoading: (isLoading) => {
        this.emit("solver", isLoading);
      },
      fail: (reason) => {
        this.emit("diagnostics", []);
        this.emit("failure", reason);
      },
    });
    files.onChange = this.followFile.bind(this);
    settings.onChange = () => {
      this.checker.resume();
      this.checker.notify("workspace/didChangeConfiguration", { settings: { cgt: settings.forServer() } });
      this.sendChanges([]);
    };
  }

  get uri(): string {
    return uriOf(this.path);
  }

  on<Name extends keyof Events>(name: Name, listener: (detail: Events[Name]) => void): void {
    this.events.addEventListener(name, (event) => {
      listener((event as CustomEvent<Events[Name]>).detail);
    });
  }

  open(path: string): void {
    if (this.path) {
      this.states.set(this.path, this.view.state);
      this.checker.notify("textDocument/didClose", { textDocument: { uri: this.uri } });
    }
    this.path = path;
    remember("cgt.open", path);
    const doc = this.files.read(path) ?? "";
    const old = this.states.get(path);
    const extensions = [this.extensions, EditorView.updateListener.of(this.followEditor.bind(this))];
    this.view.setState(old?.doc.toString() === doc ? old : EditorState.create({ doc, extensions }));
    this.sendText();
    this.emit("diagnostics", []);
    this.emit("files", undefined);
    this.checker.revive();
  }

  /** Asks about the open file. Null if that fails, or if the text changes meanwhile. */
  async ask<Result>(method: string, params: object, signal?: AbortSignal): Promise<Result | null> {
    const { version } = this;
    const request = this.checker.request<Result>(method, { textDocument: { uri: this.uri }, ...params }, signal);
    const result = await request.catch(() => null);
    return version === this.version ? result : null;
  }

  at(offset: number): { position: lsp.Position } {
    return { position: positionOf(this.view.state.doc, offset) };
  }

  over(span: Span): { range: lsp.Range } {
    return { range: rangeOf(this.view.state.doc, span) };
  }

  edit(uri: string, edits: lsp.TextEdit[]): void {
    const path = pathOf(uri);
    const doc = path === this.path ? this.view.state.doc : Text.of((this.files.read(path) ?? "").split("\n"));
    const changes = changesOf(doc, edits);
    if (path === this.path) this.view.dispatch({ changes, annotations: isolateHistory.of("full") });
    else this.files.write(path, changes.apply(doc).toString());
  }

  applyEdit({ changes = {} }: lsp.WorkspaceEdit): void {
    for (const [uri, edits] of Object.entries(changes)) this.edit(uri, edits);
  }

  private emit<Name extends keyof Events>(name: Name, detail: Events[Name]): void {
    this.events.dispatchEvent(new CustomEvent(name, { detail }));
  }

  private greet(): void {
    for (const path of this.files.allPaths()) this.checker.writeFile(path, this.files.read(path));
    const initializationOptions = { ...this.settings.forServer(), pictures: true, status: true };
    this.checker.request("initialize", { rootUri: "file:///", capabilities, initializationOptions }).catch(() => undefined);
    this.checker.notify("initialized", {});
    this.sendText();
  }

  private sendText(): void {
    const textDocument = { uri: this.uri, languageId: "cgt", version: ++this.version, text: this.view.state.doc.toString() };
    this.checker.notify("textDocument/didOpen", { textDocument });
    this.emit("text", undefined);
  }

  private sendChanges(contentChanges: object[]): void {
    this.checker.notify("textDocument/didChange", { textDocument: { uri: this.uri, version: ++this.version }, contentChanges });
    this.emit("text", undefined);
    this.checker.revive();
  }

  private hear(method: string, params: unknown): void {
    if (method === "window/showMessage") tell((params as { message: string }).message);
    if ((params as { version?: number } | undefined)?.version !== this.version) return;
    if (method === "cgt/status") this.emit("status", params as Status);
    if (method === "textDocument/publishDiagnostics") this.emit("diagnostics", (params as Events).diagnostics);
  }

  private followEditor(update: ViewUpdate): void {
    if (update.docChanged) {
      const changes: object[] = [];
      // From the last, so that each range is one of the old text.
      update.changes.iterChanges((from, to, _newFrom, _newTo, text) => {
        changes.unshift({ range: rangeOf(update.startState.doc, { from, to }), text: text.toString() });
      });
      this.sendChanges(changes);
      const text = update.state.doc.toString();
      if (text !== this.files.read(this.path)) this.files.write(this.path, text);
    }
    if (update.docChanged || update.selectionSet) this.emit("cursor", undefined);
  }

  private followFile(path: string, isFromAnotherTab: boolean): void {
    const text = this.files.read(path);
    this.checker.writeFile(path, text);
    const { doc } = this.view.state;
    if (path === this.path && text !== undefined && text !== doc.toString()) {
      this.view.dispatch({ changes: { from: 0, to: doc.length, insert: text }, annotations: isolateHistory.of("full") });
    }
    if (path !== this.path || isFromAnotherTab) this.emit("files", undefined);
    if (this.files.unstored.has(path)) tell(`This browser will not keep ${path}: its storage is full or turned off. Save the file before you leave.`);
  }
}
