// Ties the rules of grammar/sentences.h to the nodes that they build. Only this file instantiates them.

#include "grammar/sentences.h"
#include "syntax/reducer.h"

namespace cgt {
namespace {

namespace pegtl = tao::pegtl;
namespace g = grammar::sentences;
using Input = pegtl::memory_input<pegtl::tracking_mode::lazy, pegtl::eol::lf, const char*>;

std::uint32_t position_in(const Input& in) { return static_cast<std::uint32_t>(in.current() - in.begin()); }

/// Calls `Step` once the rule has matched, if it built at least `Least` nodes.
template <auto Step, std::size_t Least = 0, bool Nests = false>
struct Then : pegtl::maybe_nothing {
  template <typename Rule, pegtl::apply_mode A, pegtl::rewind_mode M, template <typename...> class Action,
            template <typename...> class Control>
  static bool match(Input& in, Reducer& reducer) {
    const std::uint32_t begin = position_in(in);
    const std::size_t base = reducer.size();
    if constexpr (Nests) reducer.enter(begin);
    const bool matched = pegtl::match<Rule, A, M, Action, Control>(in, reducer);
    if constexpr (Nests) reducer.leave();
    if (!matched || A != pegtl::apply_mode::action || reducer.size() < base + Least) return matched;
    if constexpr (std::is_same_v<decltype(Step), NodeKind>) {
      reducer.wrap(Step, {begin, position_in(in), base});
    } else {
      (reducer.*Step)({begin, position_in(in), base});
    }
    return true;
  }
};

/// Every cycle in the grammar passes through one of these.
template <auto Step, std::size_t Least = 0>
using Nested = Then<Step, Least, true>;

template <typename Rule>
struct Build : pegtl::nothing<Rule> {};

template <Expected What>
struct Build<g::missing<What>> {
  template <typename Matched>
  static void apply(const Matched& matched, Reducer&) {
    throw Stuck{position_in(matched.input()), What};
  }
};

// clang-format off
template <> struct Build<g::name> : Then<&Reducer::name> {};
template <> struct Build<g::declared> : Then<&Reducer::declared> {};
template <> struct Build<g::number> : Then<&Reducer::number> {};
template <> struct Build<g::string_literal> : Then<&Reducer::string_literal> {};
template <> struct Build<g::truth> : Then<&Reducer::truth> {};
template <> struct Build<g::hole> : Then<NodeKind::hole> {};
template <> struct Build<g::group> : Nested<NodeKind::group> {};
template <> struct Build<g::rounded> : Nested<&Reducer::rounded> {};
template <> struct Build<g::and_so_on> : Then<&Reducer::and_so_on> {};
template <> struct Build<g::items> : Then<&Reducer::items> {};
template <> struct Build<g::list_literal> : Then<NodeKind::list> {};
template <> struct Build<g::empty_set> : Then<NodeKind::set> {};
template <> struct Build<g::options> : Then<NodeKind::options> {};
template <> struct Build<g::braces> : Then<&Reducer::braces> {};
template <> struct Build<g::call> : Then<&Reducer::call> {};
template <> struct Build<g::fraction> : Then<&Reducer::fraction> {};
template <> struct Build<g::mixed_number> : Then<&Reducer::mixed_number> {};
template <> struct Build<g::nimber> : Nested<NodeKind::nimber> {};
template <> struct Build<g::tiny> : Nested<&Reducer::tiny> {};
template <> struct Build<g::arrows> : Nested<&Reducer::arrows> {};
template <> struct Build<g::conditional> : Then<NodeKind::conditional> {};
template <> struct Build<g::indexed> : Then<NodeKind::index, 2> {};
template <> struct Build<g::power> : Nested<&Reducer::power, 2> {};
template <> struct Build<g::switch_options> : Then<NodeKind::options> {};
template <> struct Build<g::plus_minus> : Nested<NodeKind::plus_minus> {};
template <> struct Build<g::signs> : Then<&Reducer::signs> {};
template <> struct Build<g::product> : Then<&Reducer::product, 2> {};
template <> struct Build<g::suffixed> : Then<&Reducer::suffixed, 2> {};
template <> struct Build<g::ordinal> : Then<&Reducer::ordinal, 2> {};
template <> struct Build<g::sum> : Then<&Reducer::sum, 2> {};
template <> struct Build<g::sides> : Then<&Reducer::sides, 2> {};
template <> struct Build<g::interval> : Then<NodeKind::range, 2> {};
template <> struct Build<g::reason> : Then<&Reducer::reason> {};
template <> struct Build<g::link> : Then<&Reducer::link> {};
template <> struct Build<g::chain> : Then<&Reducer::chain, 2> {};
template <> struct Build<g::negation> : Nested<NodeKind::negation> {};
template <> struct Build<g::conjunction> : Then<NodeKind::conjunction, 2> {};
template <> struct Build<g::disjunction> : Then<NodeKind::disjunction, 2> {};
template <> struct Build<g::expression> : Then<&Reducer::implication, 2> {};
template <> struct Build<g::source> : Then<&Reducer::source> {};
template <> struct Build<g::source_of_a_kind> : Then<&Reducer::source_of_a_kind> {};
template <> struct Build<g::kind> : Then<&Reducer::kind> {};
template <> struct Build<g::of_a_kind> : Then<&Reducer::of_a_kind> {};
template <> struct Build<g::of_no_kind> : Then<&Reducer::of_no_kind> {};
template <> struct Build<g::bound> : Then<&Reducer::link> {};
template <> struct Build<g::bounded> : Then<&Reducer::bounded> {};
template <> struct Build<g::local> : Then<&Reducer::local> {};
template <> struct Build<g::body> : Then<NodeKind::ranged, 2> {};
template <> struct Build<g::where_clause> : Then<NodeKind::where_clause> {};
template <> struct Build<g::item> : Then<NodeKind::ranged, 2> {};
template <> struct Build<g::definition> : Then<&Reducer::definition> {};
template <> struct Build<g::import_file> : Then<NodeKind::import> {};
template <> struct Build<g::claim> : Then<NodeKind::claim> {};
template <> struct Build<g::ellipsis> : Then<NodeKind::ellipsis> {};
template <> struct Build<g::move> : Then<&Reducer::move> {};
template <> struct Build<g::moves> : Then<&Reducer::moves> {};
template <> struct Build<g::ranged_moves> : Then<NodeKind::ranged, 2> {};
template <> struct Build<g::line> : Then<NodeKind::line> {};
// clang-format on

}  // namespace

NodeId Reducer::parse_sentence() {
  stack_.clear();
  kinds_.clear();
  depth_ = 0;
  last_shared_ = 0;
  Input in(terminals_.kinds.data(), terminals_.kinds.data() + terminals_.kinds.size(), "");
  pegtl::parse<g::sentence, Build>(in, *this);
  return stack_.back().node;
}

}  // namespace cgt
