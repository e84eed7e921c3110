#pragma once

#include "scoring/books/ids.hpp"
#include "scoring/report/table.hpp"

namespace adjutant {

/// Something that the log leaves open about a unit or leader, and that points hang on.
struct OpenQuestion {
  std::string name;
  std::string subject;  ///< "2/69th Foot, infantry battalion of allied".
  SideId side;
  std::string asked;  ///< "How was it lost?"
  TurnNumber turn = 0;
  std::string place;
  std::string enemies;  ///< "beside 8cuir".
  Points stake;
  Origin origin;                          ///< The line that an answer takes the place of.
  std::vector<Fix> answers;               ///< Each one's `about` is the answer in a word or two.
  std::optional<std::size_t> no_capture;  ///< The answer that a unit was simply destroyed.

  [[nodiscard]] std::string words(bool with_enemies = true) const;
};

struct OpenQuestions {
  std::vector<OpenQuestion> list;  ///< The largest stake first.
  std::string verdict;             ///< What hangs on them, with nothing of any unit. Empty if there are none.
  bool decide = false;             ///< The result may turn on them.

  [[nodiscard]] Table table() const;
};

}  // namespace adjutant
