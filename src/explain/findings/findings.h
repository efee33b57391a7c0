#pragma once

// The message, notes and fixes for each kind of finding. The caller adds the case to the message.

#include "explain/wording.h"
#include "verdict/finding.h"

namespace cgt {

Diagnostic word(Wording& wording, Span span, const finding::FalseLink& found);
Diagnostic word(Wording& wording, Span span, const finding::WrongCell& found);
Diagnostic word(Wording& wording, Span span, const finding::FalseConnective& found);
Diagnostic word(Wording& wording, Span span, const finding::FalseDenial& found);
Diagnostic word(Wording& wording, Span span, const finding::NoExample& found);
Diagnostic word(Wording& wording, Span span, const finding::FalsePredicate& found);

Diagnostic word(Wording& wording, Span span, const finding::WrongReason& found);
Diagnostic word(Wording& wording, Span span, const finding::MisplacedReason& found);

Diagnostic word(Wording& wording, Span span, const finding::UnplayableClaim& found);
Diagnostic word(Wording& wording, Span span, const finding::OutOfTurn& found);
Diagnostic word(Wording& wording, Span span, const finding::IllegalMove& found);
Diagnostic word(Wording& wording, Span span, const finding::LosingMove& found);
Diagnostic word(Wording& wording, Span span, const finding::NoWinningMove& found);
Diagnostic word(Wording& wording, Span span, const finding::MissingLines& found);
Diagnostic word(Wording& wording, Span span, const finding::LeftToChecker& found);
Diagnostic word(Wording& wording, Span span, const finding::NoArgument& found);
Diagnostic word(Wording& wording, Span span, const finding::WrongMatchMove& found);
Diagnostic word(Wording& wording, Span span, const finding::UnfinishedMatch& found);

Diagnostic word(Wording& wording, Span span, const finding::EmptyRange& found);
Diagnostic word(Wording& wording, Span span, const finding::Unproved& found);
Diagnostic word(Wording& wording, Span span, const finding::Formula& found);
Diagnostic word(Wording& wording, Span span, const finding::Answer& found);
Diagnostic word(Wording& wording, Span span, const finding::Result& found);
Diagnostic word(Wording& wording, Span span, const finding::Error& found);
Diagnostic word(Wording& wording, Span span, const finding::BrokenImport& found);

}  // namespace cgt
