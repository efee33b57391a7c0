#pragma once

// The line that opens a code block in Markdown, as its dialects write it and as people mistype it.

#include <string_view>

namespace cgt {

struct Fence {
  std::string_view marks;  ///< Three or more backticks or tildes; empty if there is no fence.
  std::string_view info;   ///< The rest of the line.
};

/// The fence that the text starts with.
Fence fence_at(std::string_view text);
Fence first_fence_in(std::string_view line);

/// `cgt`, `CGT`, `cgt{1,3}`, `{cgt}`, `{#id .cgt}`, `{code-block} cgt` and the like.
bool is_cgt_tag(std::string_view info);

/// Whether a claim seems to follow the tag, where Markdown drops it.
bool has_statement(std::string_view info);

/// Whether the block holds more Markdown, as MyST's `{note}` does.
bool is_directive(std::string_view info);

/// Whether a reader would take the line for the start of a cgt block.
bool seems_to_open_cgt(std::string_view line);

}  // namespace cgt
