#pragma once

#include <string>
#include <vector>

#include "explain/wording.h"

namespace cgt {

/// Where the true value of one side of a link comes from.
struct Origin {
  std::vector<std::string> notes;
  bool is_measure = false;  ///< It is a count, a stop, a weight or the like, and so no game to be played.
};

Origin origin_of(Wording& wording, NodeId side, const Value& value);

/// "the nim-sum of 3, 4 and 5 is 2: …", for a sum of Nim heaps. Otherwise empty.
std::string nim_sum_note(Calculator& calc, Form g);
/// "the options are worth 0, * and *3, …", for a game whose options are the same nimbers for both. Otherwise empty.
std::string mex_note(Wording& wording, Form g);

}  // namespace cgt
