#pragma once

#include "scoring/replay/machine.hpp"
#include "scoring/rewording/slots.hpp"

namespace adjutant::mending {

/// A replay in which a statement can be tried. One that holds changes the game, so the replay then starts over.
class Rehearsal {
 public:
  struct Trial {
    std::optional<std::string> meaning;  ///< Nothing if it is refused.
    Span unknown;                        ///< The first words of the text that the game does not know.
    std::vector<std::string> offered;    ///< What to put in their place, if the refusal says.
    bool is_untimely = false;            ///< It is refused, but might hold in another state of play.
  };

  Rehearsal(Settings settings, std::size_t most_replayed)
      : settings_(std::move(settings)), most_replayed_(most_replayed) {
    start_over();
  }

  /// The text must parse.
  Trial attempt(const std::string& text);
  /// Makes a statement that parses part of the game, if it holds.
  bool play(Span text);
  /// Goes on without a statement that could not be mended.
  void pass_over(Span text);

  [[nodiscard]] Scene scene();
  /// Whether it has replayed more statements than a reader should wait for.
  [[nodiscard]] bool is_spent() const { return replayed_ > most_replayed_; }
  [[nodiscard]] std::size_t replayed() const { return replayed_; }

 private:
  void start_over();
  /// False if the text is refused. With `for_good`, the machine then makes up for it as for any mistake.
  bool step(Span text, bool for_good);

  Settings settings_;
  std::size_t most_replayed_;
  Diagnostics diagnostics_;
  std::optional<replay::Machine> machine_;
  std::optional<Directory> directory_;
  Statement statement_;
  Event event_;
  std::string script_;                  ///< The statements so far, one a line.
  std::optional<std::string> pending_;  ///< An attempt that is in the game but not in the script; empty if refused.
  std::size_t steps_ = 0;
  std::size_t replayed_ = 0;
};

}  // namespace adjutant::mending
