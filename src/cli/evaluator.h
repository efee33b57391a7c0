#pragma once

#include <functional>
#include <memory>
#include <optional>
#include <string>

#include "cli/session.h"

namespace cgt {
struct BoundStatement;
}

namespace cgt::cli {

/// Texts from a command line or a prompt, each of which sees the `--load` files and the definitions before it.
class Evaluator {
 public:
  /// Ends the program if a file to load cannot be read.
  explicit Evaluator(Session& session);

  /// Prints the value of each statement, and on standard error its diagnostics, unless `go_on` says no first.
  /// With `go_on` this is a prompt, where a definition that fails is forgotten.
  void evaluate(const std::shared_ptr<const Source>& source, const std::function<bool()>& go_on = {});

  /// What `inspect` makes of a statement: its output, or else why there is none, if it knows.
  struct Product {
    std::string text;
    std::optional<Diagnostic> error;
  };
  using Work = std::function<Product(Inspector&, const BoundStatement&)>;

  /// The text that `work` makes of the last statement of an operand. If there is none, says why and ends the program.
  std::string inspect(const std::string& operand, const Work& work);

  /// The text of an operand, or for `-` that of standard input. Ends the program if that cannot be read.
  std::shared_ptr<const Source> read(const std::string& operand);

 private:
  void print(const Source& source, const Report& report);
  void show(const Source& source, const Diagnostic& diagnostic);
  /// Shows what is wrong before anything is evaluated. True if there is no error.
  bool is_sound(const Document& document);
  Diagnostic skipped(Span span) const;

  Session& session_;
  std::shared_ptr<const Document> prelude_;
};

}  // namespace cgt::cli
