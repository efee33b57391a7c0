#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "eval/value_text.h"

namespace cgt {

/// The text of an explanation as it grows. It gives names to large games, and defines each before its first use.
class Manuscript {
 public:
  /// One link of a chain: `= text by reason  # comment`.
  struct Step {
    std::string text;
    std::string_view reason;
    std::string comment;
  };

  Manuscript(Calculator& calc, const Document& document, Style style)
      : scope_(names_of(document)), glossary_(calc, {style, &scope_}) {}
  Manuscript(const Manuscript&) = delete;
  Manuscript& operator=(const Manuscript&) = delete;

  Calculator& calc() const { return glossary_.calc(); }
  Style style() const { return glossary_.notation().style; }
  const NameScope& scope() const { return scope_; }
  Glossary& glossary() { return glossary_; }

  /// Source for the very form.
  std::string write(Form g) { return glossary_.write(g).text; }
  std::string write(Game g) { return glossary_.write(g).text; }
  std::string write_braces(std::span<const Form> left, std::span<const Form> right) {
    return glossary_.write_braces(left, right).text;
  }
  /// Any value, with its games in the forms that they have.
  std::string write(const Value& value) { return written_text(glossary_, value).text; }

  /// Starts a paragraph, which comes after the definitions of any names that were written so far.
  void paragraph(std::string_view comment = {});
  void comment(std::string_view text);
  void line(std::string_view text);
  void chain(const std::string& first, const std::vector<Step>& steps);

  std::string take() { return std::move(text_); }

 private:
  NameScope scope_;
  Glossary glossary_;
  std::string text_;
};

}  // namespace cgt
