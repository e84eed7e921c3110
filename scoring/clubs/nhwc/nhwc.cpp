#include "scoring/clubs/nhwc/nhwc.hpp"

#include <fmt/format.h>

#include "scoring/clubs/nhwc/settings.hpp"
#include "scoring/umpire/lookup.hpp"

namespace adjutant::nhwc {
namespace {

constexpr auto accounts = std::to_array<AccountKind>({{"bonus", "Bonus points", AccountKind::Owner::army, true}});
constexpr auto statements = std::to_array<std::string_view>({"declare", "loc", "capture N"});
constexpr std::array features{Feature::fronts};

std::string_view how_taken(Way way) {
  constexpr EnumMap<Way, std::string_view> words{{"surrounded and beaten in a melee", "destroyed in a melee",
                                                  "destroyed by fire while isolated", "taken prisoner"}};
  return words[way];
}

std::string row_of(Rank rank) { return rank >= Rank::brigadier_general ? "general" : "colonel"; }

std::string row_of(const Kind& kind) {
  if (kind.troops == Troops::militia) return "militia";
  std::string row = to_string(kind);
  std::ranges::replace(row, ' ', '-');
  return std::ranges::count(settings, "nhwc.points." + row, &Setting::key) > 0 ? row : "other";
}

}  // namespace

constinit const RuleBook Rules::book{"nhwc", settings, open_rules<Rules>, {}, accounts, statements, reporter, features};

void Rules::on_play_stops() {
  fronts_.checks.warn_of_missing_strengths();
  fronts_.checks.warn_of_uncounted_men(undeclared_);
}

void Rules::judge(const Event& event) {
  if (const auto* declare = std::get_if<event::Declare>(&event)) return fronts_.declare(*declare);
  const auto& adjust = std::get<event::Adjust>(event);
  if (const Army* army = find_army(umpire_, *adjust.owner))
    umpire_.post_ruling(adjust, Account::bonus(army->id), "the bonus of " + army->name, "nhwc.adjust");
}

bool Rules::is_commander(const Piece& piece) const {
  if (!piece.officer || piece.officer->commands != Formation::army) return false;
  // One who had gone missing is asked about as he was then.
  if (umpire_.absences.contains(piece.id)) return lost_commanders_.contains(piece.id);
  const std::vector<PieceId>& candidates = game_.armies[piece.army].commanders;
  const auto first = std::ranges::find_if(candidates, [&](PieceId id) { return game_.stood(game_.pieces[id]); });
  return first != candidates.end() && *first == piece.id;
}

std::string Rules::table_row(const Piece& piece) const {
  return is_commander(piece) ? "army-commander" : piece.officer ? row_of(piece.officer->rank) : row_of(piece.kind);
}

void Rules::note_missing(const Piece& piece, const Army& enemy) {
  if (is_commander(piece)) lost_commanders_.insert(piece.id);
  if (!fronts_.between(game_.armies[piece.army], enemy).decision) claimable_.insert(piece.id);
}

std::pair<Points, bool> Rules::stake_in(const Piece& piece) const {
  const auto worth = [&](const std::string& row) { return Points(umpire_.settings["nhwc.points." + row].number()); };
  if (piece.parent || !(piece.is_missing() ? claimable_.contains(piece.id) : paid_.contains(piece.id))) return {};
  if (lost_commanders_.contains(piece.id))
    return {piece.is_missing() ? worth("army-commander") : Points(), piece.is_missing()};
  const auto row = [](const auto& what) { return row_of(what); };
  auto rows =
      piece.officer ? mapped(piece.officer->ranks_mistaken_for(), row) : mapped(kinds_mistaken_for(piece.kind), row);
  if (!umpire_.unconfirmed.contains(piece.id)) rows.resize(1);
  const Points paid = piece.is_missing() ? Points() : paid_.at(piece.id);
  Points most;
  for (const std::string& each : rows) most = std::max({most, worth(each) - paid, paid - worth(each)});
  return {most, false};
}

void Rules::on_combat(const Combat& combat) {
  std::vector<const Piece*> commanders;
  for (const Casualty& casualty : combat.casualties) {
    fronts_.note_losses(casualty.piece->army);
    if (!casualty.departure) continue;
    if (casualty.departure == Departure::missing) {
      note_missing(*casualty.piece, *casualty.charged_to);
    } else if (casualty.way) {
      score(casualty, combat.action);
    } else if (!casualty.piece->is_leader()) {
      pass_over(*casualty.piece, combat.action, &casualty);
    }
    if (casualty.way == Way::officer && is_commander(*casualty.piece)) commanders.push_back(casualty.piece);
  }
  for (const Piece* commander : commanders) lost_commanders_.insert(commander->id);
  if (!commanders.empty()) fronts_.decide_by_captured_commanders(commanders);
}

void Rules::note_unpaid(const Piece& piece, std::string reason) {
  unpaid_.push_back({&piece, std::move(reason), game_.turn, umpire_.origin()});
}

bool Rules::comes_too_late(const Piece& captive, ArmyId captor, Span at) {
  Front& front = fronts_.between(game_.armies[captive.army], game_.armies[captor]);
  if (!front.decision) return false;
  fronts_.checks.warn_of_late_capture(front, at);
  if (!captive.in_play())
    note_unpaid(captive, fmt::format("captured after its front was decided in turn {}", front.decision->turn));
  return true;
}

Points Rules::worth_of(const Piece& captive, const std::string& key) {
  const Points points = captive.parent ? Points() : Points(umpire_.settings[key].number());
  if (points.is_zero())
    note_unpaid(captive, captive.parent
                             ? "captured, but a detached part carries no standard"
                             : fmt::format("captured, but the table gives nothing for the kind `{}`", captive.what()));
  return points;
}

void Rules::score(const Casualty& captive, Action action) {
  const Piece& piece = *captive.piece;
  if (comes_too_late(piece, captive.charged_to->id, captive.party->name.at)) return;
  fronts_.checks.warn_of_second_commander(captive, is_commander(piece));
  const std::string key = "nhwc.points." + table_row(piece);
  const Points points = paid_[piece.id] = worth_of(piece, key);
  if (!points.is_zero()) named_captives_[{piece.army, key}] = &piece;
  trophies_.push_back({&piece, captive.charged_to->id, captive.way, points, game_.turn, action, umpire_.origin()});
  umpire_.ledger.post({Account::bonus(captive.charged_to->id), points, "nhwc.capture", &piece}, [&] {
    return fmt::format("{}, {}; {}", piece.what(), how_taken(*captive.way),
                       piece.parent ? "a part carries no standard" : key + " = " + points.text());
  });
}

void Rules::on_captives(const Captives& captives) {
  const Piece& all = captives.as_piece;
  const Exit& exit = *all.exit;
  undeclared_.emplace_back(&captives, umpire_.statement());
  if (!exit.way) return pass_over(all, Action::capture, nullptr);
  if (comes_too_late(all, *exit.by, {})) return;
  const std::string key = "nhwc.points." + table_row(all);
  fronts_.checks.warn_of_named_captives(all, std::exchange(named_captives_[{all.army, key}], nullptr));
  const Points each = worth_of(all, key);
  const Points points = each * captives.count;
  trophies_.push_back({&all, *exit.by, exit.way, points, game_.turn, exit.action, umpire_.origin(), captives.count});
  umpire_.ledger.post({Account::bonus(*exit.by), points, "nhwc.capture", &all}, [&] {
    return fmt::format("never declared, {}; {} = {}, x {}", how_taken(*exit.way), key, each.text(),
                       grouped(captives.count));
  });
}

void Rules::pass_over(const Piece& unit, Action action, const Casualty* named) {
  if (action == Action::capture) {
    note_unpaid(unit, "said to be captured, with no way stated");
    return fronts_.checks.warn_of_wayless_capture(unit, named);
  }
  const std::string how = action == Action::fire ? "destroyed by fire while not isolated"
                                                 : fmt::format("lost in a `{}` statement",
                                                               action == Action::battle ? "battle" : "casualties");
  note_unpaid(unit, how + ", so its colours got away");
  fronts_.checks.warn_of_capture_without_bonus(*named, how);
}

void Rules::on_recapture(const Recaptured& fact) {
  fronts_.note_losses(fact.unit.army);
  const auto paid = paid_.extract(fact.unit.id);
  if (!paid || paid.mapped().is_zero()) return;
  const ArmyId captor = *fact.capture.by;
  if (comes_too_late(fact.unit, captor, {})) return;
  trophies_.push_back({&fact.unit, captor, std::nullopt, -paid.mapped(), game_.turn, Action::order, umpire_.origin()});
  umpire_.ledger.post({Account::bonus(captor), -paid.mapped(), "nhwc.recapture", &fact.unit}, [&] {
    return fmt::format("retaken, so the {} paid in turn {} goes back", paid.mapped().text(), fact.capture.turn);
  });
}

}  // namespace adjutant::nhwc
