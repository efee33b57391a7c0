import { acceptCompletion, closeBrackets, closeBracketsKeymap } from "@codemirror/autocomplete";
import { defaultKeymap, history, historyKeymap } from "@codemirror/commands";
import { bracketMatching } from "@codemirror/language";
import { lintGutter, nextDiagnostic, previousDiagnostic } from "@codemirror/lint";
import { searchKeymap } from "@codemirror/search";
import { EditorState, type Extension } from "@codemirror/state";
import { EditorView, highlightSpecialChars, type KeyBinding, keymap, lineNumbers, tooltips } from "@codemirror/view";
import type { Session } from "../page/session";
import { assistance } from "./assistance";
import { format, goToDefinition, offerActions, renameSymbol } from "./commands";
import { decorations } from "./decorations";

export function editorSetup(session: Session): Extension {
  const bind = (key: string, command: (session: Session) => Promise<void>): KeyBinding => ({
    key,
    run: () => {
      void command(session);
      return true;
    },
  });
  return [
    lineNumbers(),
    lintGutter(),
    history(),
    highlightSpecialChars(),
    bracketMatching(),
    closeBrackets(),
    tooltips({ parent: document.body }),
    EditorView.lineWrapping,
    EditorView.contentAttributes.of({ "aria-label": "The text of the file" }),
    // A dropped file is opened by the page, and not pasted.
    EditorView.domEventHandlers({ drop: ({ dataTransfer }) => Boolean(dataTransfer?.files.length) }),
    EditorState.languageData.of(() => [{ commentTokens: { line: "#" }, closeBrackets: { brackets: ["(", "[", "{", '"'] } }]),
    // Tab indents nothing, so that it leaves the editor.
    keymap.of([
      { key: "Tab", run: acceptCompletion },
      { key: "F8", run: nextDiagnostic, shift: previousDiagnostic },
      bind("Mod-.", offerActions),
      bind("F12", goToDefinition),
      bind("F2", renameSymbol),
      bind("Shift-Alt-f", format),
      ...closeBracketsKeymap,
      ...defaultKeymap,
      ...searchKeymap,
      ...historyKeymap,
    ]),
    decorations(session),
    assistance(session),
  ];
}
