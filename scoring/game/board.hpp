#pragma once

#include <array>
#include <string>
#include <unordered_map>
#include <variant>
#include <vector>

#include "scoring/books/ids.hpp"
#include "scoring/game/name_table.hpp"

namespace adjutant {

struct Square;
using SquareId = Id<Square>;

/// A hex, or a named square.
using Spot = std::variant<Hex, SquareId>;

/// Who stands where, so that no rule has to search every unit.
class Board {
 public:
  SquareId square(const Name& name);
  [[nodiscard]] const SquareId* find_square(const Name& name) const { return squares_.find(name); }
  /// Frees the name, for a city that turns out to have it.
  void forget_square(const Name& name) { squares_.remove(name); }
  [[nodiscard]] std::string describe(const Spot& spot) const;
  [[nodiscard]] const std::vector<std::string>& square_names() const { return square_names_; }
  /// Lines still find it by its own name.
  void show_as(SquareId square, std::string name) { square_names_[square.index] = std::move(name); }

  /// A side's first unit in a square, after which that side's reports have the square's name.
  struct Arrival {
    SquareId square;
    SideId side;
  };
  void arrive(const Spot& spot, SideId side);
  [[nodiscard]] const std::vector<Arrival>& arrivals() const { return arrivals_; }

  void put(PieceId piece, const Spot& spot);
  void lift(PieceId piece, const Spot& spot);
  /// In the order of their declaration.
  [[nodiscard]] std::vector<PieceId> occupants(const Spot& spot) const;

 private:
  static std::uint64_t key(const Spot& spot);

  NameTable<SquareId> squares_;
  std::vector<std::string> square_names_;
  std::vector<std::array<bool, 2>> visited_;  ///< Each square, by each side.
  std::vector<Arrival> arrivals_;
  std::unordered_map<std::uint64_t, std::vector<PieceId>> stacks_;
  std::vector<std::size_t> heights_;  ///< Each piece's position in its stack.
};

}  // namespace adjutant
