#pragma once

// From phrases to whole texts.

#include <optional>
#include <span>
#include <string>
#include <vector>

#include "notation/phrase.h"

namespace cgt {

/// The form with its named parts by their names. Nothing if that passes `length` characters or 500 brackets deep.
std::optional<Printed> whole_text(Phrasebook& book, Form g, std::size_t length = any_length);

/// The same, with "…" for what does not fit.
Printed cut_text(Phrasebook& book, Form g, std::size_t length);

struct NamedPart {
  Form form;
  std::string name;
  std::string text;
};

/// Names each part of the forms that is used twice and is longer than `length`, or that lies too deep, so that what is
/// left to write is no larger than the forms' graph. Parts come before what holds them.
std::vector<NamedPart> name_shared_parts(Phrasebook& book, std::span<const Form> forms, std::size_t length);

}  // namespace cgt
