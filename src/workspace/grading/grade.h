#pragma once

#include <vector>

#include "workspace/grading/mark.h"
#include "workspace/grading/sheet.h"
#include "workspace/workspace.h"

namespace cgt::grading {

/// A Mark for each question. Only the answers and what they use are evaluated, each within the timeout, so rough work
/// costs nothing. The submission's imports are the sheet's own files. It needs a large stack (base/thread.h).
std::vector<Mark> grade(Workspace& workspace, const Sheet& sheet, const std::shared_ptr<const Source>& submission);

/// For a submission that cannot be read.
std::vector<Mark> all_missing(const Sheet& sheet, const std::string& reason);

}  // namespace cgt::grading
