// A game tree in the usual way: Left's moves run down to the left, and Right's down to the right. It ends
// at numbers, as in the books, and wherever else it stops, dashes show who has moves left.

#include <algorithm>
#include <array>
#include <utility>

#include "base/error.h"
#include "base/format.h"
#include "draw/draw.h"
#include "draw/pictures.h"
#include "notation/moves.h"

namespace cgt::svg {
namespace {

constexpr std::size_t most_options = 6;  // Shown for one player at one node.
constexpr std::size_t most_nodes = 150;
constexpr int most_levels = 8;
constexpr double gap = 10;
constexpr double drop = 26;
constexpr Point stub{9, 14};  // The start of a move that is cut off.

struct Branch {
  std::optional<Form> form;  ///< Nothing for the note that stands for options left out.
  Figure face;
  std::array<std::vector<Branch>, 2> options;
  std::array<bool, 2> is_cut{};  ///< Whether that player has moves that are not shown.
  double x = 0;                  ///< From its parent.
  double reach_left = 0;
  double reach_right = 0;
};

class TreePainter {
 public:
  TreePainter(Calculator& calc, Style style) : calc_(calc), style_(style) {}

  Branch branch(Form form, std::optional<Form> parent = {}) {
    const std::size_t label_length = parent ? 14 : 44;
    Branch result;
    result.form = form;
    if (has_boards(calc_, form)) {
      const Figure whole = boards(calc_, form, style_, false);
      result.face.place(whole, {}, std::min({0.6, 130 / whole.width(), 80 / whole.height()}));
    } else {
      const Printed text = short_form_text(calc_, form, label_length, style_);
      const auto change = text.shortened && parent && !as_plain(calc_, form)
                              ? change_text(calc_, *parent, form, 2 * label_length, style_)
                              : std::nullopt;
      result.face = label(change.value_or(text.text), {Ink::text, Anchor::middle, 12});
    }
    const std::optional<Game> plain = as_plain(calc_, form);
    if (!parent || !plain || !plain->is_number())
      result.is_cut = {can_move(form, Player::left), can_move(form, Player::right)};
    ++nodes_;
    return result;
  }

  /// Adds a level. False if there was none to add, or too much of one.
  bool grow(Branch& root) {
    const std::size_t before = nodes_;
    extend(root);
    return nodes_ > before && nodes_ <= most_nodes;
  }

  static Figure paint(Branch& root) {
    std::vector<double> heights;
    measure(root, 0, heights);
    Figure figure;
    paint(figure, root, {}, 0, heights);
    return has_cut(root) ? captioned(figure, "dashes lead to moves that are not shown") : figure;
  }

 private:
  void extend(Branch& node) {
    calc_.poll();
    if (nodes_ > most_nodes) return;
    for (const Player player : {Player::left, Player::right}) {
      std::vector<Branch>& side = node.options[static_cast<int>(player)];
      if (std::exchange(node.is_cut[static_cast<int>(player)], false)) {
        side = branches(*node.form, player);
      } else {
        for (Branch& option : side) extend(option);
      }
    }
  }

  bool can_move(Form form, Player player) {
    const std::vector<Summand> terms = summands(calc_, form);
    return std::any_of(terms.begin(), terms.end(), [&](const Summand& term) {
      const std::optional<Game> plain = as_plain(calc_, term.form);
      try {
        return plain ? !option_count(calc_, *plain, player).is_zero() : !options(calc_, term.form, player).empty();
      } catch (const LimitError&) {
        return true;
      }
    });
  }

  static bool has_cut(const Branch& node) {
    const auto any_in = [](const std::vector<Branch>& side) { return std::any_of(side.begin(), side.end(), has_cut); };
    return node.is_cut[0] || node.is_cut[1] || any_in(node.options[0]) || any_in(node.options[1]);
  }

  std::vector<Branch> branches(Form form, Player player) {
    const std::optional<Game> plain = as_plain(calc_, form);
    if (const Integer count = plain ? option_count(calc_, *plain, player) : 0; count > 10'000) {
      return {note(short_number_text(count, 16).text + " options")};
    }
    const std::vector<Form> all = options(calc_, form, player);
    const std::size_t shown = all.size() <= most_options ? all.size() : most_options - 2;
    std::vector<Branch> result;
    for (std::size_t i = 0; i < shown; ++i) result.push_back(branch(all[i], form));
    if (shown < all.size()) result.push_back(note(formatted("{} more", all.size() - shown)));
    return result;
  }

  Branch note(std::string_view text) {
    Branch result;
    result.face = label(text, {Ink::muted, Anchor::middle, 11});
    ++nodes_;
    return result;
  }

  static void measure(Branch& node, std::size_t level, std::vector<double>& heights) {
    if (heights.size() == level) heights.push_back(0);
    heights[level] = std::max(heights[level], node.face.height());
    node.reach_left = node.reach_right = std::max(node.face.width() / 2, node.is_cut[0] || node.is_cut[1] ? stub.x : 0);
    auto& [lefts, rights] = node.options;
    constexpr double least_slant = 18;

    double edge = rights.empty() ? 1e9 : -gap;
    for (auto option = lefts.rbegin(); option != lefts.rend(); ++option) {
      measure(*option, level + 1, heights);
      option->x = std::min(edge - option->reach_right, -least_slant);
      edge = option->x - option->reach_left - gap;
      node.reach_left = std::max(node.reach_left, option->reach_left - option->x);
      node.reach_right = std::max(node.reach_right, option->x + option->reach_right);
    }
    edge = lefts.empty() ? -1e9 : gap;
    for (Branch& option : rights) {
      measure(option, level + 1, heights);
      option.x = std::max(edge + option.reach_left, least_slant);
      edge = option.x + option.reach_right + gap;
      node.reach_left = std::max(node.reach_left, option.reach_left - option.x);
      node.reach_right = std::max(node.reach_right, option.x + option.reach_right);
    }
  }

  static void paint(Figure& figure, const Branch& node, Point top, std::size_t level,
                    const std::vector<double>& heights) {
    figure.place(node.face, top - Point{node.face.width() / 2, 0});
    const Point foot = top + Point{0, node.face.height() + 3};
    for (const Player player : {Player::left, Player::right}) {
      if (node.is_cut[static_cast<int>(player)])
        figure.line(foot, foot + Point{player == Player::left ? -stub.x : stub.x, stub.y}, {ink_of(player), 1.6, true});
      for (const Branch& option : node.options[static_cast<int>(player)]) {
        const Point below = top + Point{option.x, heights[level] + drop + 6};
        figure.line(foot, below - Point{0, 3}, {ink_of(player), 1.6, !option.form});
        paint(figure, option, below, level + 1, heights);
      }
    }
  }

  Calculator& calc_;
  Style style_;
  std::size_t nodes_ = 0;
};

}  // namespace

Figure game_tree(Calculator& calc, Form game, Style style, Point room) {
  TreePainter painter(calc, style);
  Branch root = painter.branch(game);
  painter.grow(root);
  Figure best = TreePainter::paint(root);
  for (int level = 2; level <= most_levels && painter.grow(root); ++level) {
    Figure deeper = TreePainter::paint(root);
    if (deeper.width() > room.x || deeper.height() > room.y) break;
    best = std::move(deeper);
  }
  return best;
}

}  // namespace cgt::svg
