#pragma once

#include "scoring/replay/handlers.hpp"

namespace adjutant::replay {

/// Takes a log from its header through its turns to its end, and hands each statement to its handler.
class Machine {
 public:
  Machine(Settings settings, Diagnostics& diagnostics, std::optional<TurnNumber> stop_after)
      : c_(std::move(settings), diagnostics), stop_after_(stop_after) {}

  /// False if it is refused.
  bool step(const Event& event, const Statement& statement);
  /// Takes the statement only if it holds, and otherwise goes on as if it had never been seen.
  bool attempt(const Event& event, const Statement& statement);
  /// `log` is where to point if there is no better place.
  void finish(const Location& log);

  [[nodiscard]] Context& context() { return c_; }
  [[nodiscard]] bool cut_short() const { return cut_short_; }

 private:
  template <class E>
  bool admits();
  template <class E>
  void handle(const E& e, const Event& event);
  void recover(const event::Unreadable& failed);
  bool has_rules();
  bool begin_play();
  bool check_turn(const Count& number);
  void open_turn(const event::Turn& e);
  void end_game(const event::End& e);
  void skip_to(TurnNumber number);
  void close_turn();
  void stop_play();

  Context c_;
  std::optional<TurnNumber> stop_after_;
  Statement turn_line_;
  std::int64_t turns_skipped_ = 0;
  bool cut_short_ = false;
  bool syntax_only_ = false;  ///< Without rules or sides, every other statement would only fail for want of them.
  std::optional<std::int64_t> refused_turn_;
};

}  // namespace adjutant::replay
