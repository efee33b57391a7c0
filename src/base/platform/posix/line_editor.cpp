#include "base/platform/line_editor.h"

#include <histedit.h>
#include <langinfo.h>

#include <cerrno>
#include <clocale>
#include <cstdio>
#include <new>
#include <utility>

#include "base/platform/completion.h"
#include "base/platform/files.h"
#include "base/platform/process.h"

namespace cgt::platform {
namespace {

constexpr int history_lines = 1000;

/// Makes the folders on the way. Empty if the user has no home.
std::string history_path() {
  const std::filesystem::path folder = state_folder();
  if (folder.empty()) return "";
  make_private_folder(folder / "cgt");
  return (folder / "cgt/history").string();
}

/// libedit decodes by the locale, and the rest of the program speaks UTF-8 whatever that is.
void use_utf8() {
  std::setlocale(LC_CTYPE, "");
  if (std::string_view(nl_langinfo(CODESET)) != "UTF-8") std::setlocale(LC_CTYPE, "C.UTF-8");
}

}  // namespace

struct LineEditor::State {
  std::vector<std::string> words;
  std::string prompt;
  std::string history_file = history_path();
  EditLine* editor = nullptr;
  History* lines = nullptr;

  static State& of(EditLine* editor) {
    void* state = nullptr;
    el_get(editor, EL_CLIENTDATA, &state);
    return *static_cast<State*>(state);
  }

  static char* show_prompt(EditLine* editor) { return of(editor).prompt.data(); }

  static unsigned char complete(EditLine* editor, int /*key*/) {
    const LineInfo* line = el_line(editor);
    const auto [insertion, listing] = complete_word({line->buffer, line->cursor}, of(editor).words);
    if (!insertion.empty()) return el_insertstr(editor, insertion.c_str()) == 0 ? CC_REFRESH : CC_ERROR;
    if (listing.empty()) return CC_ERROR;
    std::fprintf(stderr, "\n%s\n", listing.c_str());
    return CC_REDISPLAY;
  }
};

LineEditor::LineEditor(std::vector<std::string> words) : state_(std::make_unique<State>()) {
  use_utf8();
  state_->words = std::move(words);
  // The prompt goes to standard error, so `cgt eval > values` keeps only values.
  EditLine* editor = state_->editor = el_init("cgt", stdin, stderr, stderr);
  state_->lines = history_init();
  if (editor == nullptr || state_->lines == nullptr) throw std::bad_alloc();
  HistEvent event{};
  history(state_->lines, &event, H_SETSIZE, history_lines);
  history(state_->lines, &event, H_SETUNIQUE, 1);
  history(state_->lines, &event, H_LOAD, state_->history_file.c_str());
  el_set(editor, EL_CLIENTDATA, state_.get());
  el_set(editor, EL_EDITOR, "emacs");
  el_set(editor, EL_SIGNAL, 1);
  el_set(editor, EL_PROMPT, &State::show_prompt);
  el_set(editor, EL_HIST, history, state_->lines);
  el_set(editor, EL_ADDFN, "complete", "Complete a name", &State::complete);
  for (const auto& [key, action] : {std::pair{"^I", "complete"},
                                    {"^R", "em-inc-search-prev"},
                                    {"^W", "ed-delete-prev-word"},
                                    {"\\e[3~", "ed-delete-next-char"},
                                    {"\\e[1~", "ed-move-to-beg"},
                                    {"\\e[4~", "ed-move-to-end"}}) {
    el_set(editor, EL_BIND, key, action, nullptr);
  }
  el_source(editor, nullptr);
}

LineEditor::~LineEditor() {
  el_end(state_->editor);
  history_end(state_->lines);
}

LineEditor::Event LineEditor::read(std::string_view prompt, std::string& text) {
  state_->prompt = prompt;
  int count = 0;
  const char* read = el_gets(state_->editor, &count);
  if (read == nullptr) return count < 0 && errno == EINTR ? Event::interrupted : Event::end;
  std::string line(read);
  text += line;
  line.erase(line.find_last_not_of(" \t\n") + 1);
  if (!line.empty()) {
    HistEvent event{};
    history(state_->lines, &event, H_ENTER, line.c_str());
    history(state_->lines, &event, H_SAVE, state_->history_file.c_str());
  }
  return Event::line;
}

}  // namespace cgt::platform
