#pragma once

// What follows "not by domination: ", for each objection. Each reason's are in a file of its name.

#include <string>
#include <string_view>

#include "explain/wording.h"
#include "verdict/objection.h"

namespace cgt {

std::string word(Wording& wording, const objection::UnsharedOption& found);

std::string word(Wording& wording, const objection::AddedOption& found);
std::string word(Wording& wording, const objection::Undominated& found);
std::string word(Wording& wording, const objection::NothingDropped& found);

std::string word(Wording& wording, const objection::NotBypassed& found);
std::string word(Wording& wording, const objection::OptionFromNowhere& found);
std::string word(Wording& wording, const objection::TooManyGains& found);
std::string word(Wording& wording, const objection::NothingBypassed& found);

std::string word(Wording& wording, const objection::NoNumberWritten& found);

std::string word(Wording& wording, const objection::NoNumberAdded& found);
std::string word(Wording& wording, const objection::TranslatesANumber& found);
std::string word(Wording& wording, const objection::MissingTranslate& found);
std::string word(Wording& wording, const objection::StrayTranslate& found);

std::string word(Wording& wording, const objection::NoNimberWritten& found);
std::string word(Wording& wording, const objection::NotANimber& found);
std::string word(Wording& wording, const objection::OneSidedOption& found);

std::string word(Wording& wording, const objection::LostOption& found);
std::string word(Wording& wording, const objection::NothingAdded& found);

std::string word(Wording& wording, const objection::NoNimSumWritten& found);
std::string word(Wording& wording, const objection::NotAHeap& found);

inline std::string_view name_of(const Side& side) { return side.is_left ? "the left side" : "the right side"; }
inline std::string_view name_of_other(const Side& side) { return side.is_left ? "the right side" : "the left side"; }

}  // namespace cgt
