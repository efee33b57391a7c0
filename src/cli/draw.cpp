#include "draw/draw.h"

#include "base/format.h"
#include "cli/commands.h"
#include "cli/evaluator.h"
#include "cli/save.h"
#include "eval/coerce.h"
#include "verdict/inspector.h"

namespace cgt::cli {

void run_draw(const Options& options) {
  Session session(options);
  const auto work = [&](Inspector& inspector, const BoundStatement& statement) -> Evaluator::Product {
    const Inspector::Sight sight = inspector.value(statement.node);
    if (sight.obstacle == Inspector::Obstacle::no_case) throw DomainError("there is no case to draw");
    if (!sight) return {"", sight.error};
    Calculator& calc = inspector.calculator();
    return {draw(calc.engine(), to_form(calc, sight.value), {options.picture, options.settings.style}, calc.budget()),
            {}};
  };
  const std::string picture = Evaluator(session).inspect(options.operands[0], work);
  try {
    if (options.output.empty() || options.output == "-") {
      standard_output().write(picture);
    } else {
      replace_file(options.output, picture);
    }
  } catch (const SaveError& error) {
    session.trouble(formatted("cannot write {}: {}", options.output, error.what()));
  }
  session.leave();
}

}  // namespace cgt::cli
