#pragma once

#include <memory>

#include "base/file_system.h"
#include "eval/interpreter.h"
#include "explain/verdict.h"
#include "verdict/settings.h"

namespace cgt {

/// Judges the formulas of a Markdown or TeX file, each within `settings.timeout`. The verdict gets the warnings, the
/// formulas that were checked and those passed over, and as `cases` the count of the first. It throws Interrupted only
/// if the Interpreter's own Budget does.
void judge_formulas(Interpreter& interpreter, const std::shared_ptr<const Document>& document, const FileSystem& files,
                    const Settings& settings, Verdict& verdict);

}  // namespace cgt
