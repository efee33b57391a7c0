#include "draw/draw.h"

#include "base/format.h"
#include "cli/commands.h"
#include "cli/evaluator.h"
#include "cli/save.h"
#include "eval/error.h"
#include "verdict/inspector.h"

namespace cgt::cli {

bool draw_text(Session& session, Evaluator& evaluator, std::shared_ptr<const Source> source, Picture kind,
               const std::string& output) {
  const auto work = [&](Inspector& inspector, const BoundStatement& statement) -> Evaluator::Product {
    const Inspector::Sight sight = inspector.value(statement.node);
    if (sight.obstacle == Inspector::Obstacle::no_case) throw DomainError("there is no case to draw");
    if (!sight) return {"", sight.error};
    return {draw(inspector.calculator(), sight.value, {kind, session.options().settings.style}), {}};
  };
  const std::optional<std::string> picture = evaluator.inspect(std::move(source), work);
  if (!picture) return false;
  try {
    if (output.empty() || output == "-") {
      standard_output().write(*picture);
    } else {
      replace_file(output, *picture);
    }
  } catch (const SaveError& error) {
    session.trouble(formatted("cannot write {}: {}", output, error.what()));
    return false;
  }
  return true;
}

void run_draw(const Options& options) {
  Session session(options);
  Evaluator evaluator(session);
  draw_text(session, evaluator, evaluator.read(options.operands[0]), options.picture, options.output);
  session.leave();
}

}  // namespace cgt::cli
