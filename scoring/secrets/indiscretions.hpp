#pragma once

#include "scoring/umpire/umpire.hpp"

namespace adjutant {

/// A statement with words of the umpire's own, which must not reach the readers that they are bound for.
struct Indiscretion {
  std::uint64_t statement = 0;  ///< Counts from 1.
  TurnNumber turn = 0;
  std::optional<std::string> correction;  ///< Its reason, if the statement is a seal.
  std::optional<Diagnostic> warning;      ///< None if the line is marked `# withheld`, which settles it.
};

/// Gathers the words that are bound for the players, to hold them against every name once the whole log is known.
class Indiscretions {
 public:
  /// For a statement that has just been accepted.
  void note(const Event& event, const Umpire& umpire);
  /// In the log's order. Those on lines that are released go among the umpire's warnings as checked.
  std::vector<Indiscretion> find(Umpire& umpire) const;

 private:
  struct Words {
    Indiscretion of;
    std::string text;
    Hearers readers;
    bool is_title = false;  ///< In a battle, both players know the scenario's titles.
    Statement statement;
    Location where;
  };

  std::vector<Words> words_;
};

/// The event with "(withheld)" in place of its words for the players.
Event blotted(Event event, const Game& game);
/// Later lines may use a title as a name, so it is taken away only when the statement has been accepted.
void blot_title(const Event& event, Game& game);
void blot_reason(const std::string& reason, Seals& seals);

}  // namespace adjutant
