// What the Victory Dialog needs may be declared at any point, so it can only be missed once play has stopped.

#include <fmt/format.h>

#include "scoring/clubs/tiller/tiller.hpp"
#include "scoring/umpire/umpire.hpp"

namespace adjutant::tiller {

bool Rules::lacks_rate(const Side& side, Arm arm) const {
  return !rates_.at(side.id.index)[arm] && !point_losses(side).stated && !remainder_.stated &&
         game_.lost(side, arm) > 0;
}

bool Rules::is_complete() const {
  for (const Side& side : game_.sides) {
    if (std::ranges::any_of(every<Arm>, [&](Arm arm) { return lacks_rate(side, arm); })) return false;
  }
  return thresholds_line_ && first_side().first;
}

bool Rules::is_idle() const {
  return game_.ending && game_.ending->stated && !thresholds_line_ && dialog_lines_.empty() && total().is_zero();
}

void Rules::on_play_stops() {
  if (is_idle()) return;
  if (is_complete()) return report_surprises();
  report_gaps();
}

void Rules::report_gaps() {
  // The line that would fill a gap may be one that failed.
  const auto gap = [&](std::string_view keyword, std::string message, std::string remedy) {
    if (!umpire_.recovery.may_have_failed(keyword))
      umpire_.say(code::tiller_incomplete, {}, std::move(message), std::move(remedy));
  };
  if (!first_side().first) {
    gap("side", "the Victory Dialog is counted for the first side, but neither is marked `first`",
        "add `first` to that side's `side` line");
  }
  if (!thresholds_line_) {
    gap("thresholds", "the Victory Dialog needs the scenario's four thresholds",
        "add a line such as `thresholds -500 0 1,000 2,000` to the set-up");
  }
  if (!first_side().first || umpire_.recovery.may_have_failed("dialog")) return;
  for (const Side& side : game_.sides) {
    for (const Arm arm : every<Arm>) {
      if (!lacks_rate(side, arm)) continue;
      umpire_.citing(*first_unrated_loss_.at(side.id.index)[arm], [&] {
        gap("loss-points",
            fmt::format("{} loses {} here, but the log does not say what that is worth", side.name, word(arm)),
            fmt::format(
                "add `loss-points {} POINTS per N` to the set-up, or copy the game's own figures to a `dialog` line",
                word(arm)));
      });
    }
  }
}

void Rules::note_ignored(DialogFigure& figure, std::string_view rule) {
  // A new rate is no new loss, and `totals` of the same turn are copied from the same dialog.
  const bool same_losses = rule == "tiller.rate" || (rule == "tiller.totals" && game_.turn == figure.stated_turn);
  if (!same_losses && !figure.first_ignored) figure.first_ignored = umpire_.origin();
}

void Rules::warn_of_old_figures() {
  const bool decides = game_.ending && !game_.ending->stated;
  std::vector<const DialogFigure*> figures{&objectives_, &own_losses_, &enemy_losses_};
  if (remainder_.stated) figures = {&remainder_};
  const auto stale = std::ranges::find_if(figures, [&](const DialogFigure* figure) {
    return figure->first_ignored ||
           (figure->stated && decides && figure->stated_turn + 1 < game_.ending->completed_turns);
  });
  if (stale != figures.end()) {
    const DialogFigure& figure = **stale;
    umpire_.citing(dialog_lines_.at(&figure), [&] {
      const std::string when = figure.stated_turn > 0 ? fmt::format("turn {}", figure.stated_turn) : "the set-up";
      umpire_.say(code::stale_dialog, {},
                  figure.first_ignored
                      ? fmt::format("this `dialog` from {} stands in place of the computed points, so what "
                                    "happens from {} on does not count",
                                    when, umpire_.cite(*figure.first_ignored))
                      : fmt::format("the result rests on this `dialog` from {}, but the game ends in turn {}", when,
                                    game_.turn),
                  fmt::format("add `dialog {}` with the figures of turn {}, or remove this line",
                              remainder_.stated ? "total N" : "objectives N losses N enemy-losses N", game_.turn));
    });
  }
  if (!decides || own_losses_.stated || enemy_losses_.stated || remainder_.stated) return;
  for (const ArmyId one : game_.sides[{0}].armies) {
    for (const ArmyId other : game_.sides[{1}].armies)
      warn_of_uneven_totals(umpire_, game_.armies[one], game_.armies[other]);
  }
}

// Only a log that follows the objectives has a figure of its own to hold against the dialog's.
void Rules::warn_of_other_objectives() {
  if (!objectives_.stated || objectives_.first_ignored || remainder_.stated) return;
  Points held;
  bool follows_them = false;
  for (const Site& site : game_.sites) {
    follows_them = follows_them || (site.taken && !site.points.is_zero());
    if (site.holder == first_side().id) held += site.points;
  }
  if (!follows_them || held == objectives_.points) return;
  umpire_.citing(dialog_lines_.at(&objectives_), [&] {
    umpire_.say(code::value_replaced, {},
                fmt::format("by the log, {} holds objectives worth {}, but the {} here stands in their place",
                            first_side().name, held.text(), objectives_.points.text()),
                "check the figure, and which side is `first`; if it is right, end the line with `# checked`");
  });
}

void Rules::report_surprises() {
  warn_of_old_figures();
  warn_of_other_objectives();
  for (const auto& unheld : unheld_) {
    if (objectives_.stated || remainder_.stated) break;
    umpire_.citing(unheld.second, [&] {
      umpire_.say(code::objective_unheld, {},
                  fmt::format("nobody holds {}, so its points count for neither side", game_.sites[unheld.first].name),
                  "add `held` and the side that starts with it");
    });
  }
  // Many a scenario opens on a threshold, which is no news until the game ends there.
  if (std::ranges::count(thresholds_, total()) > 0 && (game_.ending || total() != opening_total_)) {
    umpire_.citing(*thresholds_line_, [&] {
      umpire_.say(code::on_threshold, {},
                  fmt::format("the total, {}, is exactly a threshold, and is taken as a {}", total().text(),
                              spaced(word(level()))),
                  "the game's manual is silent, so we rule towards the draw; check the level in the game's own dialog");
    });
  }
  if (unconfirmed_dialog_) {
    umpire_.other_assumptions.push_back({"dialog total", total().text(),
                                         fmt::format("marked unconfirmed on line {}", unconfirmed_dialog_->line),
                                         "dialog total " + total().text(), book.name});
  }
  if (remainder_.stated) return;
  for (const Side& side : game_.sides) {
    for (const Arm arm : every<Arm>) {
      const std::optional<Rate>& rate = rates_.at(side.id.index)[arm];
      if (!rate || !rate->unconfirmed || point_losses(side).stated || game_.lost(side, arm) == 0) continue;
      const std::string key = fmt::format("loss-points of {} {}", typed_name(side.name), word(arm));
      umpire_.other_assumptions.push_back({key, rate->text(),
                                           fmt::format("marked unconfirmed on line {}", rate->origin.line),
                                           key + " " + rate->text(), book.name});
    }
  }
}

void Rules::refuse_unrated_leaders(const Combat& combat) {
  for (const Casualty& casualty : combat.casualties) {
    const Piece& leader = *casualty.piece;
    if (!leader.officer || !casualty.departure || !leader_points_.is("on")) continue;
    if (leader.officer->command && leader.officer->leadership) continue;
    umpire_.say(
        code::ratings_missing, casualty.party->name.at,
        fmt::format("leader points are on, but {} lacks a rating to count them by", leader.name),
        fmt::format("give both `command` and `leadership` on his `leader` line ({})", umpire_.cite(leader.declared)));
  }
}

void Rules::warn_of_unrated_captives(const Captives& captives) {
  const Piece& all = captives.as_piece;
  if (!all.officer || !leader_points_.is("on")) return;
  umpire_.say(
      code::no_effect, {},
      fmt::format("leader points are on, but the Victory Dialog has no ratings by which to count {}", all.name),
      "declare each on a `leader` line, and capture him by name; or copy the game's figures to a `dialog` line");
}

}  // namespace adjutant::tiller
