#pragma once

#include <boost/iterator/indirect_iterator.hpp>
#include <compare>
#include <cstdint>
#include <memory>
#include <vector>

namespace adjutant {

/// The position of a T in its Roster.
template <class T>
struct Id {
  std::uint32_t index = 0;
  friend auto operator<=>(Id, Id) = default;
};

/// Things in the order of their declaration. References to them stay valid.
template <class T>
class Roster {
 public:
  T& add() {
    T& item = *items_.emplace_back(std::make_unique<T>());
    item.id = Id<T>{static_cast<std::uint32_t>(items_.size() - 1)};
    return item;
  }
  T& operator[](Id<T> id) { return *items_[id.index]; }
  const T& operator[](Id<T> id) const { return *items_[id.index]; }
  [[nodiscard]] std::size_t size() const { return items_.size(); }
  [[nodiscard]] auto begin() { return Iterator<T>(items_.begin()); }
  [[nodiscard]] auto end() { return Iterator<T>(items_.end()); }
  [[nodiscard]] auto begin() const { return Iterator<const T>(items_.begin()); }
  [[nodiscard]] auto end() const { return Iterator<const T>(items_.end()); }

 private:
  using Items = std::vector<std::unique_ptr<T>>;
  template <class Item>
  using Iterator = boost::indirect_iterator<typename Items::const_iterator, Item>;

  Items items_;
};

struct Side;
struct Army;
struct Piece;
struct Player;
struct Site;
using SideId = Id<Side>;
using ArmyId = Id<Army>;
using PieceId = Id<Piece>;
using PlayerId = Id<Player>;
using SiteId = Id<Site>;

constexpr SideId enemy_of(SideId side) { return {1 - side.index}; }

/// Turns count from 1; 0 is the set-up.
using TurnNumber = std::int32_t;

}  // namespace adjutant
