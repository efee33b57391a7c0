#pragma once

#include <map>
#include <memory>
#include <optional>
#include <set>
#include <string>

#include "base/budget.h"
#include "base/file_system.h"
#include "paper/tex_tokens.h"

namespace cgt {

/// The macros of a paper and of the local files that it loads.
class Macros {
 public:
  /// `hidden` is what to pass over in the paper itself.
  Macros(const Source& paper, const std::vector<Span>& hidden, const FileSystem& files, Budget& budget);

  /// By the definitions in force where the formula starts. Nothing if that takes too many steps or tokens.
  std::optional<TexTokens> expanded(TexTokens formula);

 private:
  struct Macro {
    std::uint32_t from = 0;  ///< The place in the paper where it comes into force.
    int parameters = 0;
    std::optional<TexTokens> first_default;
    std::optional<TexTokens> body;  ///< Missing if its definition is beyond us.
    bool is_defined = true;         ///< False after the end of the only group that defined it.
  };

  /// What a definition may be local to.
  struct Scope {
    std::string name;                                       ///< That of an environment, `\group`, `{` or `\if`.
    std::vector<std::pair<std::string_view, Macro>> outer;  ///< What the names defined in it were before.
  };

  void collect(const Source& source, const std::vector<Span>& hidden, std::optional<std::uint32_t> from);
  void read_command(std::string_view command, TexReader& reader, std::uint32_t place);
  void read_newcommand(TexReader& reader, std::uint32_t from, bool only_if_new);
  void read_document_command(TexReader& reader, std::uint32_t from, bool only_if_new);
  void read_def(TexReader& reader, std::uint32_t from);
  void read_let(TexReader& reader, std::uint32_t from);
  void load(TexReader& reader, std::string_view ending, std::uint32_t from);
  void define(std::string_view name, Macro macro);
  void open(const std::string& scope);
  void close(const std::string& scope, std::uint32_t place);
  const Macro* find(std::string_view name, std::uint32_t place) const;

  const Source& paper_;
  const FileSystem& files_;
  Budget& budget_;
  std::map<std::string_view, std::vector<Macro>> macros_;
  std::vector<Scope> scopes_;
  std::map<std::string, std::size_t> times_open_;
  bool is_global_ = false;
  int runaways_ = 0;
  std::set<std::string> asked_for_;
  std::vector<std::shared_ptr<const Source>> loaded_;
};

}  // namespace cgt
