#include "scoring/replay/replay.hpp"

#include "scoring/replay/machine.hpp"
#include "scoring/seals/sealed_log.hpp"

namespace adjutant {

Replay::Replay(Settings settings, std::optional<TurnNumber> last_turn)
    : machine_(std::make_unique<replay::Machine>(std::move(settings), diagnostics_, last_turn)) {}

Replay::~Replay() = default;

Umpire& Replay::umpire() { return machine_->context(); }

const Umpire& Replay::umpire() const { return machine_->context(); }

bool Replay::cut_short() const { return machine_->cut_short(); }

void Replay::run(InputFile log, FileReader& files) { run_in_turn({std::move(log)}, files); }

bool Replay::keep_secrets(const InputFile& log, FileReader& files) {
  Replay whole{Settings(game().clubs)};
  whole.run(log, files);
  indiscretions_ = std::move(whole.indiscretions_);
  keeps_secrets_ = true;
  return whole.umpire().has_secrets();
}

void Replay::play(const Event& event, const Statement& statement) {
  Game& game = umpire().game;
  const bool is_blotted =
      next_blot_ < indiscretions_.size() && indiscretions_[next_blot_].statement == game.statement + 1;
  next_blot_ += is_blotted ? 1 : 0;
  const auto* note = wants_private_notes_ ? nullptr : std::get_if<event::Note>(&event);
  if (note != nullptr && !note->is_public) {
    ++game.statement;
  } else if (is_blotted) {
    if (machine_->step(blotted(event, game), statement)) blot_labels(indiscretions_[next_blot_ - 1], event, game);
  } else if (machine_->step(event, statement) && !keeps_secrets_ && !wordings_.passes_over(event, game)) {
    wordings_.note(event, machine_->context());
  }
}

bool Replay::skim(LogReader& reader) {
  Diagnostics so_far = diagnostics_;
  bool has_seal = false;
  try {
    while (const Event* event = reader.next()) has_seal = has_seal || std::holds_alternative<event::Seal>(*event);
  } catch (const Failure&) {
    // A mistake in a later turn is no concern of this one.
  }
  diagnostics_ = std::move(so_far);
  return has_seal;
}

// A file that is left out is often why a later line fails, and after an error no warning would be shown.
void Replay::put_first(const std::vector<Diagnostic>& causes) {
  if (causes.empty()) return;
  Diagnostics all;
  for (const Diagnostic& cause : causes) all.add(cause);
  all.merge(diagnostics_);
  diagnostics_ = std::move(all);
}

void Replay::run_in_turn(const std::vector<InputFile>& parts, FileReader& files) {
  const InputFile& log = parts.front();
  const Location start{{std::make_shared<SourceFile>(SourceFile{log.name, log.identity}), 1}};
  // It outlives a failure, whose message cites the statement in hand.
  std::optional<LogReader> reader;
  bool has_seal = false;
  try {
    for (const InputFile& part : parts) {
      reader.emplace(part, files, diagnostics_);
      while (!machine_->cut_short()) {
        const Event* event = reader->next();
        if (event == nullptr) break;
        has_seal = has_seal || std::holds_alternative<event::Seal>(*event);
        play(*event, reader->statement());
      }
      if (machine_->cut_short()) has_seal = skim(*reader) || has_seal;
      put_first(skipped_files(reader->reach(), files));
    }
    machine_->finish(start);
    if (has_seal) seals::inspect({parts, files}, umpire(), cut_short());
    was_read_through_ = true;
  } catch (Failure& failure) {
    diagnostics_.add_fatal(std::move(failure.diagnostic));
  } catch (const Overflow& overflow) {
    diagnostics_.add_fatal({code::overflow, umpire().statement().locate(), overflow.what(),
                            "check the figures on this line, and the rates that the log sets"});
  }
  if (!keeps_secrets_) indiscretions_ = wordings_.find(umpire());
  for (const Indiscretion& each : indiscretions_) {
    if (keeps_secrets_ && each.warning) diagnostics_.add(*each.warning);
    if (keeps_secrets_ && each.correction) blot_reason(*each.correction, umpire().game.seals);
  }
}

}  // namespace adjutant
