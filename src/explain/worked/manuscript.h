#pragma once

#include <string>
#include <string_view>
#include <unordered_set>
#include <vector>

#include "eval/value_text.h"

namespace cgt {

/// The text of an explanation as it grows. It gives names to large games, and defines each before its first use.
/// It keeps its lines within the width of a page.
class Manuscript {
 public:
  /// One link of a chain: `= text by reason  # comment`.
  struct Step {
    std::string text;
    std::string_view reason;  ///< Empty if it follows from what is above.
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
  std::string write(const Rational& x) { return write(Value::of_number(x)); }
  std::string write_braces(std::span<const Form> left, std::span<const Form> right) {
    return glossary_.write_braces(left, right).text;
  }
  /// Any value, with its games in the forms that they have.
  std::string write(const Value& value) { return written_text(glossary_, value).text; }
  /// The call of a built-in, by a name that the document does not hide.
  std::string call(std::string_view builtin, const std::string& arguments) const;

  /// Starts a paragraph, which comes after the definitions of any names that were written so far.
  void paragraph(std::string_view comment = {});
  void comment(std::string_view text, std::string_view margin = {});
  /// Comment lines that are kept as they are.
  void figure(const std::vector<std::string>& rows);
  /// Source, which may be a part of a statement.
  void line(std::string_view text);
  /// A whole statement, with the remark beside it, or else above it.
  void claim(const std::string& text, const std::string& remark);
  /// The claim that the sides are equal. One that repeats the side before it is left out.
  void equation(const std::vector<std::string>& sides, const std::string& remark = {});
  /// The claim, unless an equation has started from `subject`, and so has made it.
  void conclude(const std::string& subject, const std::string& text);
  void chain(const std::string& first, const std::vector<Step>& steps);

  /// Notes that the value of `g` has been shown. False if it had been already.
  bool mark_derived(Form g) { return derived_.insert(g).second; }
  bool is_derived(Form g) const { return derived_.contains(g); }

  std::string take() { return std::move(text_); }

 private:
  void write_definitions();

  NameScope scope_;
  Glossary glossary_;
  std::unordered_set<Form, Form::Hash> derived_;
  std::unordered_set<std::string> subjects_;
  std::string text_;
};

}  // namespace cgt
