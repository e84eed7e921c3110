#pragma once

#include "scoring/view/battle_knowledge.hpp"
#include "scoring/view/inquiry.hpp"
#include "scoring/view/knowledge.hpp"

namespace adjutant {

/// What one audience may know of a game. Whatever writes for a side, a player or the public is handed this, which gives
/// only plain values, and has no other way to the game.
class View {
 public:
  /// It settles what is watched for as the log is replayed, and so which of the rest may be asked.
  enum class Purpose : std::uint8_t { state_of_play, names, postings, score, publication, battle };

  /// For the request's audience. The log's diagnostics go to the answer, as far as that audience may have them. Nothing
  /// if there are errors, though `names` makes do. `subject` is whose postings are wanted. Throws Failure.
  static std::optional<View> of(Answer& answer, FileReader& files, const InputFile& log, const Request& request,
                                Purpose purpose, const std::optional<std::string>& subject = {});

  /// With the name as it is declared. A score that is to be posted may be the public's, though the umpire asked.
  [[nodiscard]] const Audience& audience() const { return audience_; }
  [[nodiscard]] Frame frame() const;

  [[nodiscard]] StateKnowledge state_of_play() const;
  [[nodiscard]] NameKnowledge names_like(const std::string& words) const;
  [[nodiscard]] PostingKnowledge postings() const;
  [[nodiscard]] BattleKnowledge battle() const;

  // For a score or a publication.
  [[nodiscard]] const PublicKnowledge& week() const;
  [[nodiscard]] SideKnowledge own_side() const;
  [[nodiscard]] PlayerKnowledge own_points() const;
  /// "Played by Ames for union; Bell for confederate". Nothing if they are none or many.
  [[nodiscard]] std::optional<std::string> played_by() const;

  // These are the umpire's alone, and throw for anybody else.
  struct Addressee {
    std::string player;
    std::size_t side = 0;  ///< Among `sides`.
    std::string email;
    bool retired = false;
  };
  struct Mailing {
    std::vector<std::string> sides;
    std::vector<Addressee> players;
    std::optional<std::string> refusal;  ///< Why nothing may be published, whose causes the answer is given.
    std::vector<Assumption> assumptions;
  };
  void write_whole_score(Answer& answer, const Request& request) const;
  [[nodiscard]] Mailing mailing(Answer& answer) const;
  [[nodiscard]] View copy_for(Audience audience) const;

 private:
  struct Source;
  View(std::shared_ptr<Source> source, Audience audience);
  void need(Audience::Kind kind) const;

  std::shared_ptr<Source> source_;
  Audience audience_;
  std::optional<SideId> side_;  ///< Of a side, or of a player.
};

}  // namespace adjutant
