#pragma once

#include <tsl/robin_map.h>

#include <boost/container_hash/hash.hpp>

#include "scoring/umpire/umpire.hpp"

namespace adjutant::replay {

/// Notices an event that was pasted twice. Fire is left out, since two shots are often alike.
class Repeats {
 public:
  /// `title` is a battle's, which tells it from another with the same figures.
  void check_combat(Umpire& umpire, const Combat& combat, const std::optional<Name>& title = {});
  void check_ruling(Umpire& umpire);
  void close_turn();

 private:
  using Key = boost::container::small_vector<std::int64_t, 6>;
  struct Hash {
    std::size_t operator()(const Key& key) const { return boost::hash_range(key.begin(), key.end()); }
  };
  struct Seen {
    Origin origin;
    std::string title;
  };
  using Events = tsl::robin_map<Key, Seen, Hash>;

  Events this_turn_;
  Events last_turn_;
  std::map<std::string, std::pair<Key, Origin>> titled_;
  std::map<std::string, Origin> rulings_;
};

}  // namespace adjutant::replay
