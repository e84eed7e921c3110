#pragma once

#include "scoring/adjutant.hpp"
#include "scoring/view/knowledge.hpp"
#include "scoring/view/reliance.hpp"
#include "scoring/view/subject.hpp"

namespace adjutant {

/// Watches a replay for the postings of one name, or for all.
class Explanation {
 public:
  Explanation(Umpire& umpire, const Request& request, const std::optional<std::string>& name,
              std::optional<Subject::Identity> known);

  /// Once the replay is over, drops what was not asked for or may not be seen. If the name has turned out to mean
  /// something that was not followed from the start, it returns that instead. Throws Failure.
  std::optional<Subject::Identity> settle(std::optional<SideId> side);
  /// Postings take far less room than their rows, so the tables hold on to `owner`, which must hold this and the game.
  [[nodiscard]] PostingKnowledge known(const std::shared_ptr<const void>& owner) const;

 private:
  bool wants(const Posting& posting);
  [[nodiscard]] PostingKnowledge::Piece story_of(const Piece& piece) const;
  [[nodiscard]] Table posting_table(const std::shared_ptr<const void>& owner) const;

  const Umpire& umpire_;
  const Game& game_;
  std::optional<TurnNumber> since_;
  Audience reader_;
  std::optional<Subject> subject_;
  Reliance reliance_;
  /// It keeps a run of skipped turns from being paid in one posting across the turn that was asked for.
  std::optional<Chronicle> chronicle_;
  Journal journal_;
};

}  // namespace adjutant
