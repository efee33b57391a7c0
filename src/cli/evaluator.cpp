#include "cli/evaluator.h"

#include <algorithm>

#include "base/error.h"
#include "base/format.h"
#include "base/platform/streams.h"
#include "bind/document.h"
#include "cli/report/cells.h"
#include "cli/report/render.h"

namespace cgt::cli {
namespace {

Diagnostic ran_out(const Interrupted& interruption, Span span) {
  const bool of_memory = interruption.cause() == Interrupted::Cause::memory;
  return Diagnostic(Code::undecided, span, interruption.what())
      .note(of_memory ? "allow more with --memory MB" : "allow more with --timeout SECONDS");
}

}  // namespace

Evaluator::Evaluator(Session& session) : session_(session) {
  for (const std::string& path : session.options().load) {
    const Loaded loaded = session.files().read(path);
    if (!loaded.source) {
      session.trouble(formatted("cannot read {}: {}", path, loaded.problem));
      session.leave();
    }
    prelude_ = session.workspace().load(loaded.source, prelude_);
    is_sound(*prelude_);
  }
}

std::shared_ptr<const Source> Evaluator::read(const std::string& operand) {
  if (operand != "-") return std::make_shared<const Source>("<argument>", operand);
  Loaded loaded = read_descriptor(platform::standard_input, "<stdin>");
  if (loaded.source) return std::move(loaded.source);
  session_.trouble(formatted("cannot read standard input: {}", loaded.problem));
  session_.leave();
}

std::shared_ptr<const Document> Evaluator::load(std::shared_ptr<const Source> source) const {
  return session_.workspace().load(std::move(source), prelude_);
}

bool Evaluator::is_defined(std::string_view name, std::shared_ptr<const Source> source) const {
  const std::shared_ptr<const Document> document = load(std::move(source));
  return std::any_of(document->exports().begin(), document->exports().end(), [&](const Definition* definition) {
    return definition->name() == name && definition->kind != Definition::Kind::theorem;
  });
}

void Evaluator::evaluate(const std::shared_ptr<const Source>& source) {
  const auto document = load(source);
  const auto check = session_.workspace().check(document);
  if (!session_.wait(*check, *source, stop_)) return;
  const Report report = check->report();
  print(*source, report);

  const bool defines = !document->definitions().empty() || !document->imports().empty();
  const bool failed = std::any_of(report.statements.begin(), report.statements.end(),
                                  [](const StatementReport& result) { return result.status == Status::broken; });
  if (defines && !(stop_ != nullptr && failed)) prelude_ = document;
}

void Evaluator::print(const Source& source, const Report& report) {
  auto next = report.diagnostics.begin();
  bool has_said_why = false;
  for (std::size_t i = 0; i < report.statements.size(); ++i) {
    const StatementReport& result = report.statements[i];
    const bool is_last = i + 1 == report.statements.size();
    const auto end = std::find_if(next, report.diagnostics.end(), [&](const Diagnostic& diagnostic) {
      return !is_last && diagnostic.span.begin >= report.statements[i + 1].span.begin;
    });
    // A true claim with a wrong reason has failed too, but it is not false.
    const bool is_false = std::any_of(next, end, [](const Diagnostic& d) { return d.code == Code::false_claim; });
    const std::string answer = is_false ? "false" : result.status == Status::held ? "true" : result.value;
    if (!answer.empty()) standard_output().write(printable_lines(answer) + "\n");
    for (; next != end; ++next) {
      const bool is_answer = next->code == Code::value || next->code == Code::hole;
      if (!is_answer || result.value.empty()) show(source, *next);
      has_said_why |= !is_answer && next->severity != Severity::info;
    }
    if (!has_said_why && (result.status == Status::undecided || result.status == Status::broken)) {
      show(source, skipped(result.span));
      has_said_why = true;
    }
  }
  for (; next != report.diagnostics.end(); ++next) show(source, *next);
}

std::optional<std::string> Evaluator::inspect(std::shared_ptr<const Source> source, const Work& work) {
  const auto document = load(std::move(source));
  if (!is_sound(*document)) return std::nullopt;
  const auto& statements = document->statements();
  const auto subject = std::find_if(statements.begin(), statements.end(), [&](const BoundStatement& statement) {
    return statement.definition == nullptr && document->tree().kind(statement.node) != NodeKind::import;
  });
  Product product;
  if (subject == statements.end() || subject + 1 != statements.end()) {
    const Span span = subject == statements.end() ? Span{} : subject[1].span;
    product.error.emplace(Code::syntax, span, "expected one expression or claim, after any definitions");
  } else {
    try {
      session_.watch([&] {
        session_.workspace().inspect(*document, session_.options().settings.timeout, stop_,
                                     [&](Inspector& inspector) { product = work(inspector, *subject); });
      });
    } catch (const Interrupted& interruption) {
      if (interruption.cause() == Interrupted::Cause::cancelled) return std::nullopt;
      product.error = ran_out(interruption, subject->span);
    } catch (const DomainError& error) {
      product.error.emplace(Code::type_error, subject->span, error.what());
    } catch (const LimitError& error) {
      product.error.emplace(Code::limit, subject->span, error.what());
    }
  }
  if (!product.text.empty()) return std::move(product.text);
  show(document->source(), product.error ? *product.error : skipped(subject->span));
  session_.record(Exit::findings);
  return std::nullopt;
}

void Evaluator::show(const Source& source, const Diagnostic& diagnostic) {
  session_.record(diagnostic);
  standard_error().write(render(source, diagnostic, standard_error().look(session_.options().colour)));
}

bool Evaluator::is_sound(const Document& document) {
  const auto& diagnostics = document.diagnostics();
  for (const Diagnostic& diagnostic : diagnostics) show(document.source(), diagnostic);
  return std::none_of(diagnostics.begin(), diagnostics.end(),
                      [](const Diagnostic& diagnostic) { return diagnostic.severity == Severity::error; });
}

Diagnostic Evaluator::skipped(Span span) const {
  Diagnostic diagnostic(Code::undecided, span, "this needs a definition that could not be evaluated");
  for (const std::string& path : session_.options().load) diagnostic.note(formatted("try `cgt check {}`", path));
  return diagnostic;
}

}  // namespace cgt::cli
