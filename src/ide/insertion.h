#pragma once

#include <string>

#include "bind/document.h"

namespace cgt::ide {

/// Puts whole lines after the statement, with its margin. Each line of `text` ends with "\n".
Edit insertion_after(const Document& document, const BoundStatement& statement, const std::string& text);

}  // namespace cgt::ide
