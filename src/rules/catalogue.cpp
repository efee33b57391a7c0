#include "rules/catalogue.h"

#include <algorithm>

#include "base/error.h"
#include "base/format.h"
#include "rules/rulesets.h"

namespace cgt {
namespace {

constexpr CatalogueEntry entries[] = {
    {"hackenbush", "hackenbush(text) or hackenbush(edges)",
     "Hackenbush: a stalk or a tree from the ground up, or a list of edges [from, to, colour] with 0 as the ground",
     R"-(hackenbush("B(R;R)") = 1/4)-", 1, 1, rules::hackenbush},
    {"cutcake", "cutcake(m, n)", "Cutcake: Left splits n, and Right splits m", "cutcake(2, 4) = 1", 2, 2,
     rules::cutcake},
    {"maundy_cake", "maundy_cake(m, n)", "Maundy Cake: Left splits n into equal parts, and Right splits m",
     "maundy_cake(1, 12) = 10", 2, 2, rules::maundy_cake},
    {"domineering", "domineering(rows, columns) or domineering(board)",
     "Domineering: Left places dominoes vertically, and Right horizontally", "domineering(2, 3) = {2 | -1/2}", 1, 2,
     rules::domineering},
    {"cram", "cram(rows, columns) or cram(board)", "Cram: both players place dominoes either way", "cram(2, 3) = *", 1,
     2, rules::cram},
    {"clobber", "clobber(board)", "Clobber: a stone takes a neighbouring stone of the other colour",
     R"(clobber("xxo") = ^)", 1, 1, rules::clobber},
    {"amazons", "amazons(board)", "Amazons: a piece moves as a chess queen, then shoots an arrow in the same way",
     R"(amazons("x.o") = *)", 1, 1, rules::amazons},
    {"konane", "konane(board)", "Kōnane: a stone captures by jumping, once or more in a straight line",
     R"(konane(".xo.") = *)", 1, 1, rules::konane},
    {"nogo", "nogo(board)", "NoGo: stones are placed as in Go, but every group must keep a liberty",
     R"(nogo("..") = *)", 1, 1, rules::nogo},
    {"fission", "fission(board)", "Fission: a stone splits in two, vertically for Left and horizontally for Right",
     R"(fission(".x.") = -1)", 1, 1, rules::fission},
    {"toads_and_frogs", "toads_and_frogs(strip)",
     "Toads and Frogs: Left's toads step or jump to the right, and Right's frogs to the left",
     R"(toads_and_frogs("T.TFF") = ^)", 1, 1, rules::toads_and_frogs},
    {"toppling_dominoes", "toppling_dominoes(strip)",
     "Toppling Dominoes: a domino falls either way, and takes all on that side with it",
     R"(toppling_dominoes("LRL") = 1/2)", 1, 1, rules::toppling_dominoes},
    {"push", "push(strip)", "Push: a piece moves one cell left, and pushes the pieces that it touches",
     R"(push(".LR") = -7/4)", 1, 1, rules::push},
    {"shove", "shove(strip)", "Shove: a piece moves one cell left, with everything to its left", R"(shove(".LR") = -2)",
     1, 1, rules::shove},
    {"col", "col(graph) or col(graph, lefts, rights)", "Col: no two neighbours may hold stones of the same player",
     "col(path(2), [1], []) = -1", 1, 3, rules::col},
    {"snort", "snort(graph) or snort(graph, lefts, rights)",
     "Snort: no two neighbours may hold stones of different players", "snort(path(3)) = +-2", 1, 3, rules::snort},
    {"node_kayles", "node_kayles(graph)", "Node Kayles: a move removes a vertex and its neighbours",
     "node_kayles(path(3)) = *2", 1, 1, rules::node_kayles},
    {"arc_kayles", "arc_kayles(graph)", "Arc Kayles: a move removes the two ends of an edge",
     "arc_kayles(path(4)) = *2", 1, 1, rules::arc_kayles},
    {"nim", "nim(a, b, ...)", "Nim: a move makes one heap smaller", "nim(3, 4, 5) = *2", 0, CatalogueEntry::any_number,
     rules::nim},
    {"kayles", "kayles(n)", "Kayles: a move knocks down one pin of a row, or two that are adjacent", "kayles(5) = *4",
     1, 1, rules::kayles},
    {"octal", "octal(code, n)", "A heap of n in the octal or hexadecimal game with this code",
     R"(octal("0.137", 3) = *2)", 2, 2, rules::octal},
    {"subtraction", "subtraction(amounts, n)", "A heap of n, from which a move takes one of the amounts",
     "subtraction([1, 3, 4], 7) = 0", 2, 2, rules::subtraction},
    {"partizan_subtraction", "partizan_subtraction(lefts, rights, n)",
     "A heap of n, from which each player takes one of their own amounts",
     "partizan_subtraction([1, 3], [2, 3], 2) = {1 | 0}", 3, 3, rules::partizan_subtraction},
    {"wythoff", "wythoff(a, b)", "Wythoff's game: a move takes from one heap, or equally from both",
     "wythoff(3, 5) = 0", 2, 2, rules::wythoff},
    {"graph", "graph(n, edges)", "The graph on the vertices 1 to n with these edges",
     "snort(graph(3, [[1, 2], [2, 3]])) = +-2", 2, 2, nullptr, rules::checked_graph},
    {"path", "path(n)", "n vertices in a line", "snort(path(2)) = +-1", 1, 1, nullptr, rules::checked_graph},
    {"cycle", "cycle(n)", "n vertices in a ring, for n of at least 3", "node_kayles(cycle(3)) = *", 1, 1, nullptr,
     rules::checked_graph},
    {"complete", "complete(n)", "n vertices, each joined to all the others", "snort(complete(4)) = +-3", 1, 1, nullptr,
     rules::checked_graph},
    {"complete_bipartite", "complete_bipartite(m, n)", "Each of the first m vertices joined to each of the other n",
     "snort(complete_bipartite(1, 4)) = +-4", 2, 2, nullptr, rules::checked_graph},
    {"grid", "grid(m, n)", "m rows of n vertices, numbered row by row", "arc_kayles(grid(2, 3)) = cram(2, 3)", 2, 2,
     nullptr, rules::checked_graph},
};

}  // namespace

std::span<const CatalogueEntry> catalogue() { return entries; }

Form position_from(Calculator& calc, const Datum& call) {
  if (call.text == "board_game" && (call.items.size() == 2 || call.items.size() == 3)) {
    return rules::board_game(calc, call.items);
  }
  const auto* entry = std::ranges::find(entries, std::string_view(call.text), &CatalogueEntry::name);
  if (call.kind != Datum::Kind::call || entry == std::end(entries) || entry->make_position == nullptr)
    throw DomainError("this is no ruleset's position");
  if (call.items.size() < entry->least_arguments || call.items.size() > entry->most_arguments) {
    throw DomainError(formatted("write {}", entry->signature));
  }
  return entry->make_position(calc, call.items);
}

}  // namespace cgt
