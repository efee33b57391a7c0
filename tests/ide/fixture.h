#pragma once

#include <gmock/gmock.h>

#include "ide/context.h"
#include "support/markup.h"

namespace cgt::ide {

using test::Markup;
using test::with_spans;

class IdeTest : public testing::Test {
 protected:
  std::shared_ptr<const Document> load(const std::string& text) {
    return workspace.load(std::make_shared<const Source>(path, text));
  }

  /// Checked to the end. It lasts until the next call.
  Context open(const std::string& text) {
    check_ = workspace.check(load(text));
    check_->wait();
    return {workspace, *check_, nullptr, unhurried};
  }

  static Settings with_math() {
    Settings settings;
    settings.math = true;
    return settings;
  }

  std::string path = "/project/main.cgt";
  FileSystem files;
  Workspace workspace{files, with_math()};

 private:
  static constexpr double unhurried = 1000;

  std::shared_ptr<Check> check_;
};

}  // namespace cgt::ide
