#include "scoring/replay.hpp"

#include "scoring/replay/machine.hpp"
#include "scoring/seals/inspection.hpp"

namespace adjutant {

Replay::Replay(Settings settings, std::optional<TurnNumber> last_turn)
    : machine_(std::make_unique<replay::Machine>(std::move(settings), diagnostics_, last_turn)) {}

Replay::~Replay() = default;

Umpire& Replay::umpire() { return machine_->context(); }

const Umpire& Replay::umpire() const { return machine_->context(); }

bool Replay::cut_short() const { return machine_->cut_short(); }

void Replay::run(InputFile log, FileReader& files) { run_in_turn({std::move(log)}, files); }

void Replay::run_in_turn(const std::vector<InputFile>& parts, FileReader& files) {
  const InputFile& log = parts.front();
  const Location start{{std::make_shared<SourceFile>(SourceFile{log.name, log.identity}), 1}};
  // It outlives a failure, whose message cites the statement in hand.
  std::optional<LogReader> reader;
  try {
    for (const InputFile& part : parts) {
      reader.emplace(part, files, diagnostics_);
      while (!machine_->cut_short()) {
        const Event* event = reader->next();
        if (event == nullptr) break;
        machine_->step(*event, reader->statement());
      }
    }
    machine_->finish(start);
    if (game().has_seal_line && !diagnostics_.has_errors()) seals::inspect({parts, files}, umpire(), cut_short());
  } catch (Failure& failure) {
    diagnostics_.add_fatal(std::move(failure.diagnostic));
  } catch (const Overflow& overflow) {
    diagnostics_.add_fatal({code::overflow, umpire().statement().locate(), overflow.what(),
                            "check the figures on this line, and the rates that the log sets"});
  }
}

}  // namespace adjutant
