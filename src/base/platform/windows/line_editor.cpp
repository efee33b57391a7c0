#include "base/platform/line_editor.h"

#include "base/platform/completion.h"
#include "base/platform/streams.h"
#include "base/platform/windows/handle.h"

namespace cgt::platform {

// The console edits the line and keeps its history. It hands the line back early at Tab and at Ctrl-D.
struct LineEditor::State {
  std::vector<std::string> words;
};

LineEditor::LineEditor(std::vector<std::string> words) : state_(std::make_unique<State>(State{std::move(words)})) {}

LineEditor::~LineEditor() = default;

LineEditor::Event LineEditor::read(std::string_view prompt, std::string& text) {
  constexpr wchar_t control_d = L'\x04';
  constexpr wchar_t control_z = L'\x1a';
  constexpr DWORD longest_line = 1 << 14;
  write_fully(standard_error, prompt);
  for (std::string line;;) {
    std::wstring typed = widen(line);
    CONSOLE_READCONSOLE_CONTROL control{sizeof control, static_cast<ULONG>(typed.size()), 1U << L'\t' | 1U << control_d,
                                        0};
    typed.resize(typed.size() + longest_line);
    DWORD count = 0;
    const BOOL has_read =
        ReadConsoleW(handle_of(standard_input), typed.data(), static_cast<DWORD>(typed.size()), &count, &control);
    if (count == 0)
      return has_read != FALSE || GetLastError() == ERROR_OPERATION_ABORTED ? Event::interrupted : Event::end;
    typed.resize(count);
    if (typed[0] == control_d || typed[0] == control_z) return Event::end;

    const std::size_t key = typed.find_first_of({L'\r', L'\t', control_d});
    line = narrow(typed.substr(0, key));
    if (key == std::wstring::npos || typed[key] == L'\r') {
      text += line + "\n";
      return Event::line;
    }
    const Completion completion = typed[key] == L'\t' ? complete_word(line, state_->words) : Completion();
    line += completion.insertion;
    if (!completion.listing.empty()) write_fully(standard_error, "\n" + completion.listing + "\n");
    write_fully(standard_error, "\r" + std::string(prompt) + line + (is_terminal(standard_error) ? "\x1b[K" : ""));
  }
}

}  // namespace cgt::platform
