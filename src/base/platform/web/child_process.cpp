#include "base/platform/child_process.h"

#include <utility>

#include "base/platform/web/host.h"

namespace cgt::platform {

std::optional<std::string> find_program(std::string_view name) {
  host::Answer answer = host::ask("findProgram", name);
  return answer.error == 0 ? std::optional(std::move(answer.bytes)) : std::nullopt;
}

struct ChildProcess::State {
  std::string id;
  std::string heard;
};

ChildProcess::ChildProcess(const std::string& path, const std::vector<std::string>& arguments)
    : state_(std::make_unique<State>()) {
  std::string list;
  for (const std::string& argument : arguments) list += argument + '\0';
  state_->id = host::demand("startChild", path, list);
}

ChildProcess::~ChildProcess() { host::ask("endChild", state_->id); }

void ChildProcess::write(std::string_view bytes, const Poll& /*poll*/) { host::demand("tellChild", state_->id, bytes); }

void ChildProcess::close_input() { host::ask("closeChildInput", state_->id); }

std::optional<std::string> ChildProcess::read_line(const Poll& poll) {
  std::string& heard = state_->heard;
  while (heard.find('\n') == std::string::npos) {
    const host::Answer answer = host::ask("hearChild", state_->id);
    if (answer.error != 0) return heard.empty() ? std::nullopt : std::optional(std::exchange(heard, {}));
    if (answer.bytes.empty()) poll();
    heard += answer.bytes;
  }
  std::string line = heard.substr(0, heard.find('\n'));
  heard.erase(0, line.size() + 1);
  if (line.ends_with('\r')) line.pop_back();
  return line;
}

}  // namespace cgt::platform
