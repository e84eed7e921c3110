#pragma once

#include <deque>

#include "scoring/compare/usage.hpp"
#include "scoring/replay/replay.hpp"

namespace adjutant {

/// One log, as the statements that mean something. Those that the game refused are among them.
class Record : public StatementListener {
 public:
  struct Line {
    Origin origin;
    TurnNumber turn;
    bool opens_turn;
    std::size_t meaning_end;  ///< In `words_`, where its text follows.
    std::size_t text_end;
  };

  Record(const Settings& settings, std::optional<TurnNumber> last_turn) : replay(settings, last_turn) {
    replay.umpire().watch(*this);
  }

  void on_statement(const Event& event) override;
  void on_refusal(const Event& event, const Statement& statement) override;

  /// If the other log plays through this one's empty last turn without a line, that is no difference either.
  void drop_turn_skipped_by(const Record& other);
  /// A line that one record refuses and the other takes has, where they read alike, the one meaning.
  void lend_meanings_to(Record& other) const;

  [[nodiscard]] std::string text(std::size_t index) const;
  [[nodiscard]] std::vector<std::string_view> meanings(std::size_t from, std::size_t to) const;
  [[nodiscard]] Usage usage() const;

  Replay replay;
  std::deque<Line> lines;

 private:
  void keep(const std::string& sense, const Statement& statement, bool opens_turn);
  [[nodiscard]] std::string_view meaning_of(std::size_t index) const;
  [[nodiscard]] bool ends_in_empty_turn() const;
  void drop_last();

  std::string words_;
  std::vector<std::pair<Declared, std::size_t>> declarations_;  ///< Each with the index of its line.
  std::map<std::size_t, std::string> refused_;                  ///< By index, with any meaning that it has been lent.
};

}  // namespace adjutant
