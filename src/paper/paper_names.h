#pragma once

#include <memory>
#include <string>
#include <string_view>
#include <unordered_map>
#include <vector>

#include "bind/document.h"
#include "syntax/embedded.h"

namespace cgt {

/// What the names of a paper mean, as a reader goes through it. A cgt block or comment defines a name from there on; a
/// formula defines one to the end of its environment or, outside any, of its paragraph.
class PaperNames {
 public:
  struct Entry {
    const Definition* definition = nullptr;  ///< Null if the name has no meaning that can be used.
    bool is_from_formula = false;
    bool has_game_notation = false;  ///< Of that formula.
  };

  PaperNames(const Document& paper, const Embedded& file, std::string_view prose, bool is_markdown);

  /// Reads on to this formula.
  void move_to(Span formula);
  Entry find(std::string_view name) const;

  /// By the formula at hand. The fragment is a `let`, or null if its meaning is not known.
  void define(const std::string& name, std::shared_ptr<const Document> fragment, bool has_game_notation);

 private:
  struct Local {
    std::shared_ptr<const Document> fragment;
    std::uint32_t place = 0;
    bool has_game_notation = false;
  };
  struct Scope {
    std::string environment;  ///< Empty for the text outside them all.
    bool is_paragraph = true;
    std::vector<std::string> names;
  };

  const Definition* declared(std::string_view name) const;
  bool is_above(const Definition& definition) const;
  void read_command(std::string_view rest);
  bool ends_paragraph(std::size_t line_end, Span next) const;
  void clear_scope();

  const Document& paper_;
  const Embedded& file_;
  std::string_view prose_;
  bool is_markdown_;
  Span formula_;
  std::uint32_t last_definition_ = 0;  ///< Where the latest formula that defined something ends.
  std::unordered_map<std::string_view, std::vector<const Definition*>> declared_;
  std::unordered_map<std::string, std::vector<Local>> locals_;
  std::vector<Scope> scopes_;
};

}  // namespace cgt
