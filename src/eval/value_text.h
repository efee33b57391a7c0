#pragma once

// Values as text: collections around what notation/ prints.

#include <cstddef>
#include <span>
#include <string>

#include "eval/value.h"
#include "notation/glossary.h"
#include "notation/notation.h"
#include "notation/page.h"

namespace cgt {

class Document;

/// In full, with games in canonical form, but for the positions that `left` and its like give. It reads back as the
/// same value, though it may start with `let`s.
std::string value_text(Calculator& calc, const Value& value, Notation notation = {});

/// The same in about `length` characters.
Printed short_value_text(Calculator& calc, const Value& value, std::size_t length, Notation notation = {});

/// With games as they were given, so that no value has to be found.
Printed short_written_text(Calculator& calc, const Value& value, std::size_t length, Notation notation = {});
/// The same in full, with names for large games.
Printed written_text(Glossary& glossary, const Value& value);

/// For a message: `the list [1, 2]`, `the game {1|0}`. It finds no value.
std::string describe(Calculator& calc, const Value& value);

/// The description of a call of a function that the user defines.
Datum own_call(Calculator& calc, std::string_view function, std::span<const Value> arguments);

/// The names that a document and its imports use.
NameScope names_of(const Document& document);

/// What a Value::Object prints itself with.
class ValuePrinter final : public Page {
 public:
  /// Prints a short game in about `room` characters.
  using GamePrinter = FunctionRef<Printed(Form, std::size_t room)>;

  ValuePrinter(Calculator& calc, Notation notation, std::size_t length, bool by_value, GamePrinter game,
               Glossary* glossary = nullptr)
      : calc_(calc), notation_(notation), length_(length), by_value_(by_value), game_(game), glossary_(glossary) {}

  Calculator& calc() const override { return calc_; }
  Notation notation() const override { return notation_; }
  /// Whether games are wanted in their simplest forms, and not as they were given.
  bool by_value() const { return by_value_; }
  bool is_full() const override { return length_ == any_length; }
  std::size_t room() const override;

  Printed print(const Value& value);
  Printed print(Form form) override { return game_(form, room()); }

  std::string fresh_name() override;
  void define(const std::string& statement) override { definitions_.push_back(statement); }
  std::string* lasting_name(std::uint32_t form) override {
    return glossary_ != nullptr ? &glossary_->lasting_name(form) : nullptr;
  }
  const std::vector<std::string>& definitions() const { return definitions_; }

 private:
  Printed print_members(const Value& collection);
  bool lists_positions(const Value& collection);
  Value distinct_values(const Value& set);

  Calculator& calc_;
  Notation notation_;
  std::size_t length_;
  bool by_value_;
  GamePrinter game_;
  Glossary* glossary_;
  std::size_t used_ = 0;   ///< By what comes before the value that is being printed.
  std::size_t depth_ = 0;  ///< Of the collections around it.
  std::size_t name_count_ = 0;
  std::vector<std::string> definitions_;
};

/// "L", "R", "N" or "P".
std::string_view letter_of(Outcome outcome);
/// "the first player wins".
std::string_view words_for(Outcome outcome);
/// "Left" or "Right".
std::string_view name_of(Player player);

}  // namespace cgt
