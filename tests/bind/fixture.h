#pragma once

#include <gmock/gmock.h>

#include "bind/bind.h"
#include "support/markup.h"

namespace cgt {

/// Binds without evaluating, with two built-ins.
class BindTest : public testing::Test {
 protected:
  void write(const std::string& path, const std::string& text) {
    files.open(std::make_shared<const Source>("/project/" + path, text));
  }

  std::shared_ptr<const Document> load(const std::string& text) {
    return load_document(std::make_shared<const Source>("/project/main.cgt", text), files, words);
  }

  FileSystem files;
  const Vocabulary words{{{"left_stop", Yields::other}, {"is_number", Yields::truth}}};
};

}  // namespace cgt
