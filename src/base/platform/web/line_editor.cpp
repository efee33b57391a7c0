// The terminal's own editing of a line is all there is: no history, and no completion.

#include "base/platform/line_editor.h"

#include "base/platform/streams.h"
#include "base/platform/web/host.h"

namespace cgt::platform {

struct LineEditor::State {};

// NOLINTNEXTLINE(performance-unnecessary-value-param): the other systems keep it.
LineEditor::LineEditor(std::vector<std::string> /*words*/) {}

LineEditor::~LineEditor() = default;

LineEditor::Event LineEditor::read(std::string_view prompt, std::string& text) {
  write_fully(standard_output, prompt);
  const std::string line = host::ask("read", std::to_string(standard_input)).bytes;
  text += line;
  return line.empty() ? Event::end : Event::line;
}

}  // namespace cgt::platform
