#pragma once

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

  void put(PieceId piece, const Spot& spot);
  void lift(PieceId piece, const Spot& spot);
  /// In the order of their declaration.
  [[nodiscard]] std::vector<PieceId> occupants(const Spot& spot) const;

 private:
  static std::uint64_t key(const Spot& spot);

  NameTable<SquareId> squares_;
  std::vector<std::string> square_names_;
  std::unordered_map<std::uint64_t, std::vector<PieceId>> stacks_;
  std::vector<std::size_t> heights_;  ///< Each piece's position in its stack.
};

}  // namespace adjutant
