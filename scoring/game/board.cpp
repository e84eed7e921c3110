#include "scoring/game/board.hpp"

#include <algorithm>
#include <utility>

namespace adjutant {

SquareId Board::square(const Name& name) {
  if (const SquareId* known = squares_.find(name)) return *known;
  const SquareId id{static_cast<std::uint32_t>(square_names_.size())};
  squares_.add(name, id);
  square_names_.push_back(name.text());
  visited_.emplace_back();
  return id;
}

std::string Board::describe(const Spot& spot) const {
  const Hex* hex = std::get_if<Hex>(&spot);
  return hex != nullptr ? to_string(*hex) : square_names_[std::get<SquareId>(spot).index];
}

void Board::arrive(const Spot& spot, SideId side) {
  const auto* square = std::get_if<SquareId>(&spot);
  if (square != nullptr && !std::exchange(visited_[square->index].at(side.index), true))
    arrivals_.push_back({*square, side});
}

std::uint64_t Board::key(const Spot& spot) {
  constexpr std::uint64_t no_column = std::uint64_t{1} << 63;
  const Hex* hex = std::get_if<Hex>(&spot);
  if (hex == nullptr) return no_column | std::get<SquareId>(spot).index;
  return std::uint64_t{static_cast<std::uint32_t>(hex->x)} << 32 | static_cast<std::uint32_t>(hex->y);
}

void Board::put(PieceId piece, const Spot& spot) {
  std::vector<PieceId>& stack = stacks_[key(spot)];
  if (heights_.size() <= piece.index) heights_.resize(piece.index + 1);
  heights_[piece.index] = stack.size();
  stack.push_back(piece);
}

void Board::lift(PieceId piece, const Spot& spot) {
  const auto found = stacks_.find(key(spot));
  std::vector<PieceId>& stack = found->second;
  const std::size_t height = heights_[piece.index];
  stack[height] = stack.back();
  heights_[stack[height].index] = height;
  stack.pop_back();
  if (stack.empty()) stacks_.erase(found);
}

std::vector<PieceId> Board::occupants(const Spot& spot) const {
  const auto found = stacks_.find(key(spot));
  if (found == stacks_.end()) return {};
  std::vector<PieceId> pieces = found->second;
  std::ranges::sort(pieces);
  return pieces;
}

}  // namespace adjutant
