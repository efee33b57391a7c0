#pragma once

#include <cstddef>
#include <string_view>

namespace cgt::cli {

/// Where a report goes.
class Sink {
 public:
  virtual ~Sink() = default;
  virtual void write(std::string_view text) = 0;
};

/// What a destination can show.
struct Look {
  bool colour = false;
  std::size_t columns = 160;
};

}  // namespace cgt::cli
