#include "explain/worked/explain.h"

#include "cli/commands.h"
#include "cli/evaluator.h"
#include "cli/report/cells.h"

namespace cgt::cli {

bool explain_text(Session& session, Evaluator& evaluator, std::shared_ptr<const Source> source) {
  const auto work = [&](Inspector& inspector, const BoundStatement& statement) {
    Explanation explanation = explain(inspector, statement.node, session.options().settings.style);
    if (explanation.is_false) session.record(Exit::findings);
    if (explanation.obstacle == Inspector::Obstacle::no_case) {
      explanation.error.emplace(Code::empty_range, statement.span, "there is no case to explain");
    }
    return Evaluator::Product{std::move(explanation.text), std::move(explanation.error)};
  };
  const std::optional<std::string> text = evaluator.inspect(std::move(source), work);
  if (text) standard_output().write(printable_lines(*text));
  return text.has_value();
}

void run_explain(const Options& options) {
  Session session(options);
  Evaluator evaluator(session);
  explain_text(session, evaluator, evaluator.read(options.operands[0]));
  session.leave();
}

}  // namespace cgt::cli
