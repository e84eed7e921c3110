#include <fmt/format.h>

#include "scoring/clubs/nhwc/fronts.hpp"
#include "scoring/umpire/lookup.hpp"

namespace adjutant::nhwc {
namespace {

/// Whether its strength is only a sum of the few units that the log had need of.
bool is_thin(const Army& army) {
  constexpr std::int64_t enough_units = 10;
  return !army.stated_men && !army.is_from_scenario && army.units_counted < enough_units;
}

std::string declaration(const Game& game, const Front& front, const Victory& victory) {
  const Army& army = game.armies[*victory.winner];
  const std::string against =
      only_enemy(game, army.side) != nullptr ? "" : " against " + typed_name(front.other(army).name);
  return fmt::format("`declare {} by {}{}`", word(victory.result), typed_name(army.name), against);
}

}  // namespace

void Checks::refuse_totals_above_strength(const TotalsBooked& totals) {
  const Men strength = game_.strength(totals.army);
  const Men lost = game_.men_lost(totals.army) + game_.in_men(totals.change);
  if (strength == Men() || lost <= strength) return;
  const bool strength_in_doubt = umpire_.recovery.may_have_failed("side") || umpire_.recovery.may_have_failed("army") ||
                                 umpire_.recovery.may_have_failed("unit");
  if (strength_in_doubt && !totals.army.stated_men) return;
  umpire_.say(code::totals_too_large, {},
              fmt::format("these totals have {} lose {} men out of {}", totals.army.name, lost.text(), strength.text()),
              fmt::format("check the figures, or give the army's whole strength with `men` on its own line ({})",
                          umpire_.cite(totals.army.declared)));
}

void Checks::warn_of_late_position(const Site& site) {
  if (site.kind == SiteKind::objective && site.holder && !site.main_for)
    unmarked_positions_.emplace_back(&site, *site.holder);
  if (!site.main_for || game_.turn == 0) return;
  umpire_.say(code::late_main, {},
              fmt::format("{} is declared in turn {}, but counts as a position that its holder began with", site.name,
                          game_.turn),
              "if it was one, move this line to the set-up; if not, remove `main`");
}

void Checks::warn_of_late_capture(Front& front, Span at) {
  if (std::exchange(front.warned, true)) return;
  umpire_.say(code::front_decided, at,
              fmt::format("the front {} was decided in turn {} ({}), so captures on it no longer change the bonus",
                          front.name(), front.decision->turn, umpire_.cite(front.decision->origin)),
              "if this happened before the result, move it above that line");
}

void Checks::warn_of_wayless_capture(const Piece& captive, const Casualty* named) {
  umpire_.say(code::capture_without_way, named != nullptr ? named->party->name.at : Span(),
              named != nullptr
                  ? captive.name + " is out of play, but scores nothing, because the way of its capture is not stated"
                  : fmt::format("nothing is scored for {}, because the way of the capture is not stated", captive.name),
              "add `surrounded`, `melee` or `isolated`");
}

void Checks::warn_of_capture_without_bonus(const Casualty& casualty, const std::string& how) {
  if (casualty.party->fate != Fate::captured) return;
  const std::string& unit = casualty.piece->name;
  umpire_.say(code::no_bonus, casualty.party->name.at,
              fmt::format("{} is said to be captured, but earns no bonus: it was {}", unit, how),
              fmt::format("if it was taken in one of the club's three ways, write `capture {} by ...` and the way",
                          typed_name(unit)));
}

void Checks::warn_of_second_commander(const Casualty& captive, bool counts_as_commander) {
  const Piece& leader = *captive.piece;
  const Army& army = game_.armies[leader.army];
  if (!leader.officer || leader.officer->commands != Formation::army || army.commanders.front() == leader.id) return;
  const Piece& first = game_.pieces[army.commanders.front()];
  const std::string own_line = umpire_.cite(leader.declared);
  if (!counts_as_commander) {
    return umpire_.say(
        code::second_commander, captive.party->name.at,
        fmt::format(
            "{} `commands army`, but an earlier such leader is the commander of {}, so he counts only for his rank",
            leader.name, army.name),
        fmt::format("if he was the commander, declare him first; if not, write `commands corps` on his line ({})",
                    own_line));
  }
  umpire_.say(
      code::second_commander, captive.party->name.at,
      fmt::format("{} counts as the commander of {}, whose capture loses the battle, because he also `commands army` "
                  "and {} was {}",
                  leader.name, army.name, first.name, game_.how_it_left(first, umpire_.origin())),
      fmt::format(
          "if he had not taken over, write `commands corps` on his line ({}); if he had, end this one with `# checked`",
          own_line));
}

// A tally made at the end of a game may well include those that were logged as they fell.
void Checks::warn_of_named_captives(const Piece& captives, const Piece* named) {
  if (named == nullptr || named->in_play()) return;
  umpire_.say(code::repeated_event, {},
              fmt::format("this counts {} on top of {}, which was {}", captives.name, named->name,
                          game_.how_it_left(*named, umpire_.origin())),
              "count here only those that the log does not name; if it does so, end the line with `# checked`");
}

void Checks::warn_of_uncounted_men(const std::vector<std::pair<const Captives*, Statement>>& undeclared) {
  // No result turns on the losses then.
  if (game_.ending && game_.ending->stated) return;
  std::set<std::pair<const Toll*, Arm>> warned;
  for (const auto& entry : undeclared) {
    const Piece& all = entry.first->as_piece;
    if (!all.arm || all.arm == Arm::supply) continue;
    const Army& army = game_.armies[all.army];
    const Toll& toll = army.tolls[all.exit->by->index];
    const bool counted = toll.totals_turn[*all.arm] >= all.exit->turn &&
                         toll.remainder[*all.arm] + army.unsplit[*all.arm] >= entry.first->count;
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

std::string Checks::note_other_reading(std::string_view other_result) {
  const SettingValue& ruling = umpire_.settings["nhwc.worn"];
  const bool literal = ruling.is("victor");
  umpire_.say_for_audit(
      code::worn_reading,
      fmt::format("this result turns on which army must be worn: asking it of the {} would give {}",
                  literal ? "loser" : "victor", other_result),
      literal ? "the log follows the club's sentence word for word; `set nhwc.worn loser` is the other reading"
              : "word for word, the club's rule asks it of the victor; `set nhwc.worn victor` follows that");
  // Once a club has settled it, to post the other reading would only invite an appeal.
  if (ruling.set_at() || ruling.overridden()) return {};
  return fmt::format(
      "It is the loser who must be worn; the club's sentence, word for word, asks that of the victor, which would give "
      "{}",
      other_result);
}

void Checks::refuse_unsplit_ending() {
  std::vector<std::string> open;
  std::vector<std::string> sure;
  const Army* unsplit = nullptr;
  for (const Front& front : fronts_.all()) {
    if (front.decision || !fronts_.hangs_on_split(front)) {
      const Victory victory = front.decision ? front.decision->victory : fronts_.earned(front);
      sure.push_back(fmt::format("{} is a {}", front.name(), describe(game_, victory)));
      continue;
    }
    open.push_back(front.name());
    if (unsplit == nullptr) unsplit = front.armies.at(game_.in_men(front.armies[0]->unsplit) > Men() ? 0 : 1);
  }
  if (unsplit == nullptr) return;
  umpire_.diagnostics.add(
      {.code = code::split_needed,
       .where = {umpire_.origin()},
       .message = fmt::format("the result of {} depends on which enemy cost {} its {} men{}", a_few(open, 4),
                              unsplit->name, game_.in_men(unsplit->unsplit).text(),
                              sure.empty() ? "" : "; however they are split, " + a_few(sure, 4)),
       .remedy = fmt::format("add `totals {} infantry N cavalry N guns N by ARMY` for each enemy above this line",
                             typed_name(unsplit->name)),
       .next_step = {.names = {unsplit->name}}});
}

void Checks::warn_of_contrary_end(const Front& front, const Outcome& stated) {
  const Victory& victory = front.decision->victory;
  const auto winner = victory.winner ? std::optional(game_.armies[*victory.winner].side) : std::nullopt;
  // A major or minor victory may be meant for another club, but only a front can have the other kinds.
  const bool overstated = stated != stated.graded() && victory.result != stated.result;
  if (fronts_.all().size() > 1 || (winner == stated.winner && !overstated)) return;
  umpire_.say(code::end_differs, {},
              fmt::format("this states {}, but the front keeps its {} ({})", game_.describe(stated),
                          describe(game_, victory), umpire_.cite(front.decision->origin)),
              "an NHWC result is final; correct one of the two lines");
}

void Checks::warn_of_early_close(const Front& front) {
  const Victory& victory = front.decision->victory;
  if (front.decision->turn == game_.turn && fronts_.is_judged_at_close(victory.result))
    warn_of_unfinished_turn(umpire_, "a " + describe(game_, victory));
}

void Checks::warn_of_unearned(const Front& front, const Victory& stated, const Victory& due) {
  // The results are listed from the highest down, but a maneuver victory is as good as a major one.
  const Result level = stated.result == Result::maneuver_victory ? Result::major_victory : stated.result;
  if (due.winner && (due.winner != stated.winner || due.result < level)) {
    return umpire_.say(
        code::result_unearned, {},
        fmt::format("this gives a {}, but the figures earn a {}: {}", describe(game_, stated), describe(game_, due),
                    fronts_.judge(front, due, !fronts_.best_by_ratio(front)).figures),
        fmt::format("to take what was earned, write {} {}; if this was agreed, end the line with `# checked`",
                    declaration(game_, front, due),
                    game_.ending ? "above this line, and make this one agree" : "in its place"));
  }
  if (due.winner || !stated.winner) return;
  // Without a strength nothing can be earned, but the losses still tell.
  const Army& victor = game_.armies[*stated.winner];
  const Army& loser = front.other(victor);
  if (game_.strength(victor) > Men() || !fronts_.contest(front, loser.id).meets_ratio(Result::major_victory)) return;
  umpire_.say(code::result_unearned, {},
              fmt::format("this gives a {}, who lost {} men to {}", describe(game_, stated),
                          game_.men_lost(victor, loser).text(), game_.men_lost(loser, victor).text()),
              "check the winner and the losses; if this was agreed, end the line with `# checked`");
}

void Checks::warn_of_weak_figures(const Front& front, const Victory& victory) {
  warn_of_uneven_totals(umpire_, *front.armies[0], *front.armies[1]);
  if (victory.result == Result::minor_victory && !fronts_.full_scale()) return;
  for (const Army* army : victory.winner ? fronts_.contest(front, *victory.winner).strengths_used()
                                         : std::vector(front.armies.begin(), front.armies.end())) {
    if (!is_thin(*army)) continue;
    umpire_.say(code::thin_strength, {},
                fmt::format("this result rests on a strength of {} for {}, summed from only {}",
                            game_.strength(*army).text(), army->name, counted(army->units_counted, "unit")),
                fmt::format("if the army is larger, give `men` on its own line ({})", umpire_.cite(army->declared)));
  }
  const Contest losses = fronts_.contest(front, victory.winner.value_or(front.armies[0]->id));
  for (const Army* army : front.armies) {
    const bool must_be_worn = !victory.winner || army == &losses.must_be_worn();
    if (!must_be_worn || !losses.is_worn_elsewhere(*army) || umpire_.settings["nhwc.worn-by"].set_at()) continue;
    umpire_.say(
        code::worn_elsewhere, {},
        fmt::format("the {} rests on {} being worn, but it lost only {} of its {} men to {}, and the rest elsewhere",
                    describe(game_, victory), army->name,
                    (game_.men_lost(*army, front.other(*army)) + game_.in_men(army->unsplit)).text(),
                    game_.men_lost(*army).text(), front.other(*army).name),
        "to count only each front's own losses, add `set nhwc.worn-by front` to the set-up; to keep this, `set "
        "nhwc.worn-by anyone`");
  }
}

void Checks::warn_of_missing_strengths() {
  if (game_.ending && game_.ending->stated) return;
  std::set<ArmyId> warned;
  const bool full = fronts_.full_scale();
  const Men full_scale_men(umpire_.settings["nhwc.full-scale-men"].whole());
  for (const Front& front : fronts_.all()) {
    for (const Army* victor : front.armies) {
      const Army& loser = front.other(*victor);
      if (front.decision || game_.men_lost(loser, *victor) == Men()) continue;
      const Contest losses = fronts_.contest(front, victor->id);
      if (!losses.meets_ratio(Result::minor_victory) || fronts_.best_by_ratio(front)) continue;
      // Either nothing can be worn, or a minor victory is barred because the battle seems small.
      const Army* lacking = game_.strength(losses.must_be_worn()) == Men() ? &losses.must_be_worn() : nullptr;
      for (const Army* army : front.armies) {
        const bool seems_small = !full && game_.map == MapSize::full && is_thin(*army) &&
                                 game_.strength(game_.sides[army->side]) <= full_scale_men;
        if (lacking == nullptr && seems_small && losses.wins(Result::minor_victory)) lacking = army;
      }
      if (lacking == nullptr || !warned.insert(lacking->id).second) continue;
      umpire_.diagnostics.add(
          {code::no_strength,
           {lacking->declared},
           fmt::format("{} has no stated strength, so losses of {} for {} against {} for {} bring no victory",
                       lacking->name, game_.men_lost(loser, *victor).text(), loser.name,
                       game_.men_lost(*victor, loser).text(), victor->name),
           fmt::format("give its strength at the start on this line, as in `{} {} men 40,000`",
                       game_.sides[lacking->side].has_armies ? "army" : "side", typed_name(lacking->name))});
    }
  }
}

void Checks::warn_of_missing_positions(const Front& front) {
  if (fronts_.full_scale() || (game_.last_turn && !fronts_.on_last_turn())) return;
  if (game_.sites.size() == 0 && game_.pieces.size() == 0 && front.armies[0]->stated_men &&
      front.armies[1]->stated_men) {
    return umpire_.say_for_audit(code::no_main,
                                 "this small battle is drawn on its figures alone, with no main positions",
                                 "if a side lost them all, declare them with `objective`, and mark them `main`");
  }
  for (const Army* victor : front.armies) {
    const SideId loser = enemy_of(victor->side);
    if (!fronts_.contest(front, victor->id).about_equal().holds || fronts_.lost_main_positions(victor->side)) continue;
    if (fronts_.lost_main_positions(loser)) {
      return umpire_.say(code::no_main, {},
                         fmt::format("this is a draw though {} has lost its main positions, because the log does not "
                                     "say which turn is the last",
                                     game_.sides[loser].name),
                         fmt::format("if the game went the distance, put `turns {}` on its `game` line", game_.turn));
    }
    if (std::ranges::count(fronts_.main_positions(), loser, &Site::main_for) > 0) continue;
    for (const auto& [site, first_holder] : unmarked_positions_) {
      if (first_holder != loser || site->holder == loser) continue;
      return umpire_.say(
          code::no_main, {},
          fmt::format("this is a draw though {} has lost {}, because none of its objectives is marked `main`",
                      game_.sides[loser].name, site->name),
          fmt::format("if that was a main starting position, add `main` to its `objective` line ({})",
                      umpire_.cite(site->declared)));
    }
  }
}

}  // namespace adjutant::nhwc
