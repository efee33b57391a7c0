#include "support/checking.h"

#include "base/format.h"
#include "explain/worked/explain.h"

namespace cgt::test {

Report Checker::check(const std::string& text, const std::string& path) {
  const std::shared_ptr<Check> check = workspace.check(workspace.load(std::make_shared<const Source>(path, text)));
  check->wait();
  return check->report();
}

std::vector<std::string> Checker::problems(const std::string& text, const std::string& path) {
  const Source source(path, text);
  std::vector<std::string> found;
  for (const Diagnostic& diagnostic : check(text, path).diagnostics) {
    if (diagnostic.severity == Severity::info) continue;
    found.push_back(formatted("{}:{}", source.line_of(diagnostic.span.begin) + 1, name_of(diagnostic.code)));
  }
  return found;
}

std::string Checker::explain(const std::string& text, Style style) {
  const auto document = workspace.load(std::make_shared<const Source>("test.cgt", text));
  std::string explanation;
  workspace.inspect(*document, Budget::Seconds::max(), nullptr, [&](Inspector& inspector) {
    explanation = cgt::explain(inspector, document->statements().back().node, style).text;
  });
  return explanation;
}

}  // namespace cgt::test
