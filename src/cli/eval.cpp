#include "cli/commands.h"
#include "cli/evaluator.h"

namespace cgt::cli {

void run_eval(const Options& options) {
  Session session(options);
  Evaluator evaluator(session);
  if (options.operands.empty()) evaluator.evaluate(evaluator.read("-"));
  for (const std::string& operand : options.operands) evaluator.evaluate(evaluator.read(operand));
  session.leave();
}

}  // namespace cgt::cli
