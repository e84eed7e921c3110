#pragma once

#include "scoring/blanks/form.hpp"
#include "scoring/editor/editor.hpp"
#include "scoring/replay/machine.hpp"

namespace adjutant::editor {

/// The game part-way through a log, with its turn still open. Statements that are refused are passed over.
class Snapshot {
 public:
  /// After the last statement that starts at or above that line of a file.
  Snapshot(FileReader& files, const InputFile& log, const InputFile& part, std::uint32_t line, const Clubs& clubs,
           const std::function<void(Umpire&)>& watch = {});

  [[nodiscard]] const Umpire& umpire() const { return *umpire_; }
  [[nodiscard]] const Game& game() const { return umpire_->game; }

 private:
  Diagnostics unheard_;
  replay::Machine machine_;
  const Umpire* umpire_ = &machine_.context();
};

/// Something that a statement can name.
struct Nameable {
  const Named* thing;
  NameKind kind;
  std::optional<SideId> side;  ///< Of a city or objective, its holder.
  bool in_play = true;
};

std::vector<Nameable> nameables(const Game& game);
/// As a form or a report offers it.
Choice choice_of(const Nameable& nameable, const Game& game);
/// What it is and how it stands, the most telling first.
std::vector<std::string> facts_about(const Nameable& nameable, const Game& game);

}  // namespace adjutant::editor
