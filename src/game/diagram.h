#pragma once

#include <cstddef>
#include <cstdint>
#include <string>
#include <variant>
#include <vector>

#include "game/integer.h"

namespace cgt {

/// What a picture of a position shows, as plain data. A huge position is cut down to the bounds below.
struct Diagram {
  static constexpr std::size_t most_rows = 40;
  static constexpr std::size_t most_columns = 60;
  static constexpr std::size_t most_vertices = 200;
  static constexpr std::size_t most_edges = 400;
  static constexpr std::size_t most_heaps = 24;

  /// Whose a piece, an edge or a vertex is: blue, red or green, by custom.
  enum class Owner : std::uint8_t { nobody, left, right, either };

  enum class Piece : std::uint8_t {
    none,
    wall,    ///< A cell that is filled or out of play.
    stone,   ///< Clobber, Konane, NoGo, Fission, Push and Shove.
    amazon,  ///< A chess queen.
    toad,    ///< Faces right.
    frog,    ///< Faces left.
    domino,  ///< Stands on end.
  };

  struct Cell {
    Piece piece = Piece::none;
    Owner owner = Owner::nobody;
    char32_t letter = 0;  ///< If not 0, it is written on the stone.
  };

  struct Grid {
    std::size_t rows = 0;
    std::size_t columns = 0;
    std::vector<Cell> cells;  ///< Row by row, from the top.
  };

  struct Strip {
    std::vector<Cell> cells;  ///< At most `most_columns`.
  };

  /// Of any size: whoever draws it leaves out the lines that would not fit.
  struct Cake {
    Integer rows;
    Integer columns;
  };

  struct Edge {
    std::uint32_t from = 0;
    std::uint32_t to = 0;
    Owner owner = Owner::nobody;
  };

  /// Vertex 0 is the ground. There may be loops and parallel edges, and every edge reaches the ground.
  struct Hackenbush {
    std::size_t vertices = 1;
    std::vector<Edge> edges;
  };

  /// Vertex i, from 0, is the user's vertex i + 1.
  struct Graph {
    std::vector<Owner> vertices;  ///< Whose stone each holds.
    std::vector<Edge> edges;
    std::size_t columns = 0;  ///< If not 0, the vertices lie row by row in a grid this wide; a path has one row.
    std::vector<std::uint32_t> removed = {};  ///< In rising order. They have no edges, and are not drawn.
  };

  struct Heaps {
    std::vector<Integer> sizes;
  };

  std::variant<Grid, Strip, Cake, Hackenbush, Graph, Heaps> shape;
  std::string title;       ///< The ruleset, as a book names it: "Toads and Frogs".
  bool truncated = false;  ///< Whether part of the position was left out.
};

}  // namespace cgt
