// What captives are worth that the log never declared.

#include <fmt/format.h>

#include "scoring/clubs/nhwc/nhwc.hpp"

namespace adjutant::nhwc {

void Rules::on_captives(const Captives& captives) {
  const Piece& all = captives.as_piece;
  const Exit& exit = *all.exit;
  undeclared_.emplace_back(&captives, umpire_.statement());
  if (!exit.way) {
    note_unpaid(all, "said to be captured, with no way stated");
    return umpire_.say(code::capture_without_way, {},
                       fmt::format("nothing is scored for {}, because the way of the capture is not stated", all.name),
                       "add `surrounded`, `melee` or `isolated`");
  }
  Front& front = fronts_.between(game_.armies[all.army], game_.armies[*exit.by]);
  if (is_decided(front, {}))
    return note_unpaid(all, fmt::format("captured after its front was decided in turn {}", front.decision->turn));

  warn_of_named_captives(all);
  const std::string key = "nhwc.points." + table_row(all);
  const Points each(umpire_.settings[key].number());
  if (each.is_zero())
    note_unpaid(all, fmt::format("captured, but the table gives nothing for the kind `{}`", all.what()));
  const Points points = each * captives.count;
  trophies_.push_back({&all, *exit.by, exit.way, points, game_.turn, exit.action, umpire_.origin(), captives.count});
  umpire_.ledger.post({Account::bonus(*exit.by), points, "nhwc.capture", &all}, [&] {
    return fmt::format("never declared, {}; {} = {}, x {}", how_taken(*exit.way), key, each.text(),
                       grouped(captives.count));
  });
}

// A tally made at the end of a game may well include those that were logged as they fell.
void Rules::warn_of_named_captives(const Piece& captives) {
  const auto named = named_captives_.extract({captives.army, "nhwc.points." + table_row(captives)});
  if (!named || named.mapped()->in_play()) return;
  const Piece& piece = *named.mapped();
  umpire_.say(code::repeated_event, {},
              fmt::format("this counts {} on top of {}, which was {}", captives.name, piece.name,
                          game_.how_it_left(piece, umpire_.origin())),
              "count here only those that the log does not name; if it does so, end the line with `# checked`");
}

void Rules::warn_of_uncounted_men() {
  // No result turns on the losses then.
  if (game_.ending && game_.ending->stated) return;
  std::set<std::pair<const Toll*, Arm>> warned;
  for (const auto& entry : undeclared_) {
    const Piece& all = entry.first->as_piece;
    if (!all.arm || all.arm == Arm::supply) continue;
    const Army& army = game_.armies[all.army];
    const Toll& toll = army.tolls[all.exit->by->index];
    const bool counted = toll.totals_turn[*all.arm] >= all.exit->turn && toll.remainder[*all.arm] >= entry.first->count;
    if (counted || !warned.emplace(&toll, *all.arm).second) continue;
    umpire_.citing(entry.second, [&] {
      umpire_.say(code::no_men_counted, {},
                  fmt::format("this adds nothing to the losses of {}, and no `totals` since has room for {}", army.name,
                              all.name),
                  fmt::format("in turn {} or later, give all its losses with `totals {} {} N`", all.exit->turn,
                              typed_name(army.name), word(*all.arm)));
    });
  }
}

}  // namespace adjutant::nhwc
