#pragma once

// How the words of the language, and a user's own definitions, are introduced to a reader.

#include <string>
#include <string_view>

#include "bind/document.h"
#include "eval/call.h"

namespace cgt::ide {

std::string_view meaning_of(Reason reason);
std::string_view meaning_of(Relation relation);

/// Its statement, without any proof, on one line.
std::string heading_of(const Definition& definition);
/// The comment just above it or, failing that, beside it.
std::string remark_on(const Definition& definition);

}  // namespace cgt::ide
