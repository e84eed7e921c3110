#include "scoring/seals/sealed_log.hpp"

#include <fmt/format.h>

namespace adjutant::seals {
namespace {

constexpr ClaimKind claim_of_seal{code::seal_broken};

Claim refusal(const Breach& breach, const Umpire& umpire) {
  return claim_of_seal.refused(
      describe(breach),
      "put it back as it was, with anything new under a later `turn`; or put the change on record as a correction",
      umpire.explanation(NextStep::Kind::correct_seal, ""));
}

/// The latest seal of the turns that were replayed, unless a correction has replaced it.
std::optional<std::size_t> seal_to_show(const SealedLog& log, std::optional<Stage> stop) {
  for (std::size_t i = log.seals().size(); i-- > 0;) {
    if (stop && log.seals()[i].stage > *stop) continue;
    return log.seals()[i].holds() ? i : std::max(i, log.first_standing());
  }
  return std::nullopt;
}

}  // namespace

std::string describe(const Breach& breach) {
  if (!breach.first) return "this `seal` line has been changed, or an earlier one changed or removed";
  if (breach.latest)
    return fmt::format("the log has been changed since it was sealed, in {} or at the latest in {}",
                       breach.first->text(), breach.latest->text());
  return breach.first->text() + " has been changed since it was sealed";
}

Diagnostic partial_cover(const SealLine& seal) {
  Location where = seal.statement.locate();
  where.origin.checked = false;
  return {code::seal_partial, std::move(where),
          "this seal holds only if each `#` in a name starts a comment and each file counts as often as it is reached, "
          "which is not how the log is scored",
          "check the lines with such names, and the includes; then seal the log again"};
}

void inspect(const SealedLog& log, Umpire& umpire, bool cut_short) {
  Game& game = umpire.game;
  const std::vector<SealLine>& seals = log.seals();
  const std::optional<Breach> breach = log.breach_from(log.first_standing());
  auto shown = seal_to_show(log, cut_short ? std::optional(Stage{game.turn}) : std::nullopt);
  if (breach) shown = std::max(shown.value_or(0), breach->seal);
  if (!shown) return;
  if (!breach && seals.back().is_literal) umpire.diagnostics.add(partial_cover(seals.back()));
  game.seals = {seals[*shown].code, seals[*shown].stage, !breach};
  for (std::size_t i = 0; i <= *shown; ++i) {
    if (seals[i].correction) game.seals.corrections.emplace_back(*seals[i].correction).is_recent = i + 1 >= *shown;
  }
  // Every seal after a broken one is broken too, and would only say so again.
  const TurnNumber reached = game.turn;
  for (std::size_t i = log.first_standing(); i <= (breach ? breach->seal : *shown); ++i) {
    game.turn = seals[i].stage.turn;
    umpire.citing(seals[i].statement, [&] {
      umpire.settle(seals[i].holds() ? claim_of_seal.upheld("nothing has changed up to " + seals[i].stage.text())
                                     : refusal(*breach, umpire));
    });
  }
  game.turn = reached;
}

}  // namespace adjutant::seals
