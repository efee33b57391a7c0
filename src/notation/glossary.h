#pragma once

#include <span>
#include <string>
#include <unordered_map>
#include <utility>

#include "notation/phrase.h"

namespace cgt {

/// Writes the forms of a long text, such as a derivation. It gives each large one a name, to be defined before its use.
class Glossary {
 public:
  Glossary(Calculator& calc, Notation notation) : book_(calc, notation, Fidelity::form) {}

  Calculator& calc() const { return book_.calc(); }
  Notation notation() const { return book_.notation(); }

  /// Source for the very form. It is never shortened.
  Printed write(Form g);
  Printed write(Game g) { return write(plain_form(calc(), g)); }
  Printed write_braces(std::span<const Form> left, std::span<const Form> right);

  std::string fresh_name() { return notation().fresh(name_count_); }
  /// See Page::lasting_name.
  std::string& lasting_name(std::uint32_t loopy_form) { return loopy_names_[loopy_form]; }

  void define(std::string_view statement) { definitions_.append(statement).append("\n"); }
  /// A line of `let` for each name that was given since the last time.
  std::string take_definitions() { return std::exchange(definitions_, {}); }

 private:
  Printed filled(const Phrase& phrase);

  Phrasebook book_;
  std::unordered_map<Form, Printed, Form::Hash> written_;
  std::unordered_map<std::uint32_t, std::string> loopy_names_;
  std::string definitions_;
  std::size_t name_count_ = 0;
};

}  // namespace cgt
