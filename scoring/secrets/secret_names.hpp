#pragma once

#include <map>

#include "scoring/game/game.hpp"

namespace adjutant {

/// All that a game's units, leaders, formations and lines of communications have ever been called.
class SecretNames {
 public:
  struct Secret {
    std::string name;
    SideId side;
  };

  /// Places and units are named after leaders and regiments by chance, so in their names only a code is a secret: a
  /// unit's name of four characters or more, with a digit.
  enum class Sought : std::uint8_t { any, codes };

  explicit SecretNames(const Game& game);
  /// The first in the text that those readers do not know.
  [[nodiscard]] std::optional<Secret> first_in(std::string_view text, Hearers readers, Sought sought) const;

 private:
  struct Phrase {
    std::array<std::string, 2> names;  ///< What it is on each side, if anything.
    bool is_public = false;
    bool is_code = false;
  };

  /// Null for one that is too slight to give anything away, such as a letter or a number.
  Phrase* add(const std::string& name);

  std::map<std::string, Phrase> phrases_;
};

}  // namespace adjutant
