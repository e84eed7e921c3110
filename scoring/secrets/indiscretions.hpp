#pragma once

#include "scoring/secrets/secret_names.hpp"
#include "scoring/umpire/umpire.hpp"

namespace adjutant {

/// A statement with words of the umpire's own, which must not reach the readers that they are bound for.
struct Indiscretion {
  std::uint64_t statement = 0;  ///< Counts from 1.
  TurnNumber turn = 0;
  std::optional<std::string> correction;  ///< Its reason, if the statement is a seal.
  std::optional<Diagnostic> warning;      ///< None if the line is marked `# withheld`, which settles it.

  struct Wording {};
  struct Title {};
  struct SiteName {};
  using Part = std::variant<Wording, Title, SiteName, SquareId>;
  std::vector<Part> parts;  ///< Which of its words.
};

/// Gathers the words that are bound for the players, to hold them against every name once the whole log is known.
class Indiscretions {
 public:
  /// Most of a long log is these, which have no words of the umpire's.
  [[nodiscard]] bool passes_over(const Event& event, const Game& game) const {
    return std::holds_alternative<event::Fire>(event) || std::holds_alternative<event::Melee>(event) ||
           (std::holds_alternative<event::Move>(event) && arrivals_ == game.board.arrivals().size());
  }
  /// For a statement that has just been accepted.
  void note(const Event& event, Umpire& umpire);
  /// In the log's order. Those on lines that are released go among the umpire's warnings as checked.
  std::vector<Indiscretion> find(Umpire& umpire) const;

 private:
  struct Words {
    Indiscretion of;
    std::string text;
    Hearers readers;
    SecretNames::Sought sought{};
    bool is_of_set_up = false;  ///< In a battle, both players know the scenario's names and titles.
    Statement statement;
    Location where;
  };

  std::vector<Words> words_;
  std::size_t arrivals_ = 0;  ///< How many of the board's have been noted.
};

/// The event with "(withheld)" in place of its words for the players.
Event blotted(Event event, const Game& game);
/// Later lines may use a name or a title, so it is taken away only when the statement has been accepted.
void blot_labels(const Indiscretion& indiscretion, const Event& event, Game& game);
void blot_reason(const std::string& reason, Seals& seals);

}  // namespace adjutant
