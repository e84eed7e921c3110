#include "scoring/view/obstacles.hpp"

#include <fmt/format.h>

namespace adjutant {

void Obstacles::add(const std::string& reason, Diagnostic diagnostic) {
  if (std::ranges::count(reasons, reason) == 0) reasons.push_back(reason);
  diagnostic.where.origin.checked = false;
  diagnostics.push_back(std::move(diagnostic));
}

std::string Obstacles::after(std::string_view outcome) const {
  return fmt::format("{}, because {}", outcome, listed(reasons, "and"));
}

Obstacles broken_seals(const Replay& replay) {
  Obstacles obstacles;
  for (const Diagnostic& each : replay.diagnostics().list()) {
    if (each.code == code::seal_broken) obstacles.add("a seal is broken", each);
  }
  // Its finding may be past the limit of those that are listed.
  if (obstacles.reasons.empty() && !replay.game().seals.intact) obstacles.reasons.emplace_back("a seal is broken");
  return obstacles;
}

void add_skipped_files(Obstacles& obstacles, const Replay& replay) {
  for (const auto* list : {&replay.diagnostics().list(), &replay.diagnostics().checked()}) {
    for (const Diagnostic& each : *list) {
      if (each.code == code::file_skipped) obstacles.add("a file is being skipped", each);
    }
  }
}

void add_secrets(Obstacles& obstacles, const Replay& replay,
                 const std::function<bool(const Indiscretion&)>& is_leaving) {
  for (const Indiscretion& each : replay.indiscretions()) {
    if (each.warning && is_leaving(each)) obstacles.add("a secret would reach the enemy", *each.warning);
  }
}

void add_shared_addresses(Obstacles& obstacles, const Game& game) {
  std::map<std::string, const Player*> by_address;
  for (const Player& player : game.players) {
    if (player.retired || player.email.empty() || player.declared.checked) continue;
    const Player* first = by_address.emplace(unicode::folded(player.email), &player).first->second;
    if (first->side == player.side) continue;
    obstacles.add(
        "one address would get both sides' briefings",
        {code::secret_named,
         {player.declared},
         fmt::format("{} and {} have one address, which would get both sides' briefings", first->name, player.name),
         fmt::format(
             "correct it with a line such as `email {} ADDRESS`; if it is meant, end this line with `# checked`",
             typed_name(player.name))});
  }
}

}  // namespace adjutant
