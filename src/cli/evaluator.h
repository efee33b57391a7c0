#pragma once

#include <atomic>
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

  /// From here on, work ends when `stop` is set, and a definition that fails is forgotten.
  void serve_prompt(const std::atomic<bool>& stop) { stop_ = &stop; }

  /// Prints the value of each statement, and on standard error its diagnostics.
  void evaluate(const std::shared_ptr<const Source>& source);

  std::shared_ptr<const Document> load(std::shared_ptr<const Source> source) const;
  /// Whether the user has defined this name, so far or in `source`.
  bool is_defined(std::string_view name, std::shared_ptr<const Source> source) const;

  /// What `inspect` makes of a statement: its output, or else why there is none, if it knows.
  struct Product {
    std::string text;
    std::optional<Diagnostic> error;
  };
  using Work = std::function<Product(Inspector&, const BoundStatement&)>;

  /// The text that `work` makes of the last statement. If there is none, says why and records a failure.
  std::optional<std::string> inspect(std::shared_ptr<const Source> source, const Work& work);

  /// The text of an operand, or for `-` that of standard input. Ends the program if that cannot be read.
  std::shared_ptr<const Source> read(const std::string& operand);

  void show(const Source& source, const Diagnostic& diagnostic);

 private:
  void print(const Source& source, const Report& report);
  /// Shows what is wrong before anything is evaluated. True if there is no error.
  bool is_sound(const Document& document);
  Diagnostic skipped(Span span) const;

  Session& session_;
  std::shared_ptr<const Document> prelude_;
  const std::atomic<bool>* stop_ = nullptr;
};

}  // namespace cgt::cli
