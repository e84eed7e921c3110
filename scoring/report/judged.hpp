#pragma once

#include "parser/language/vocabulary.hpp"
#include "scoring/books/ids.hpp"

namespace adjutant {

/// One club's result, or one of them, for a telling in prose.
struct Judged {
  std::string by;                ///< "the NHWC's rules".
  std::optional<Result> result;  ///< None while it is open.
  std::optional<SideId> winner;
  std::vector<ArmyId> front;  ///< Its two armies, if there are other fronts.
  TurnNumber turn = 0;
  std::optional<TurnNumber> first_in_reach;  ///< When the figures first gave it.
  bool was_agreed = false;
};

}  // namespace adjutant
