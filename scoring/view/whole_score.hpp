#pragma once

#include "scoring/view/account_rows.hpp"
#include "scoring/view/replaying.hpp"

namespace adjutant {

/// The score as the umpire has it, with each club's own sections. It watches the replay.
class WholeScore {
 public:
  WholeScore(Umpire& umpire, const Request& request);
  void write(Answer& answer, const Replay& replay, const Request& request);

 private:
  Chronicle chronicle_;
  std::optional<LatestPostings> postings_;
};

}  // namespace adjutant
