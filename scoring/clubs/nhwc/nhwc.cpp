#include "scoring/clubs/nhwc/nhwc.hpp"

#include <fmt/format.h>

#include "scoring/clubs/nhwc/settings.hpp"
#include "scoring/umpire/lookup.hpp"

namespace adjutant::nhwc {
namespace {

constexpr auto accounts = std::to_array<AccountKind>({{"bonus", "Bonus points", AccountKind::Owner::army, true}});
constexpr auto statements = std::to_array<std::string_view>({"declare", "loc", "capture N"});

}  // namespace

constinit const RuleBook Rules::book{"nhwc", settings, open_rules<Rules>, {}, accounts, statements, reporter};

std::string_view Rules::how_taken(Way way) {
  constexpr EnumMap<Way, std::string_view> words{{"surrounded and beaten in a melee", "destroyed in a melee",
                                                  "destroyed by fire while isolated", "taken prisoner"}};
  return words[way];
}

void Rules::on_play_stops() {
  fronts_.warn_of_missing_strengths();
  warn_of_uncounted_men();
}

void Rules::judge(const Event& event) {
  if (const auto* declare = std::get_if<event::Declare>(&event)) return fronts_.declare(*declare);
  const auto& adjust = std::get<event::Adjust>(event);
  const Army* army = find_army(umpire_, *adjust.owner);
  if (army == nullptr) return;
  const Points points(umpire_.read(adjust.amount));
  umpire_.record(Topic::ruling,
                 fmt::format("the bonus of {} is adjusted by {}: {}", army->name, points.text(), adjust.why.text()));
  umpire_.ledger.post({Account::bonus(army->id), points, "nhwc.adjust"},
                      [&] { return "umpire's ruling: " + adjust.why.text(); });
}

void Rules::vet_totals(const TotalsBooked& totals) {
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

bool Rules::is_commander(const Piece& piece) const {
  if (!piece.officer || piece.officer->commands != Formation::army) return false;
  const std::vector<PieceId>& candidates = game_.armies[piece.army].commanders;
  const auto first = std::ranges::find_if(candidates, [&](PieceId id) { return game_.stood(game_.pieces[id]); });
  return first != candidates.end() && *first == piece.id;
}

std::string Rules::table_row(const Piece& piece) const {
  if (piece.officer)
    return is_commander(piece)                              ? "army-commander"
           : piece.officer->rank >= Rank::brigadier_general ? "general"
                                                            : "colonel";
  if (piece.kind.troops == Troops::militia) return "militia";
  std::string row = to_string(piece.kind);
  std::ranges::replace(row, ' ', '-');
  return std::ranges::count(settings, "nhwc.points." + row, &Setting::key) > 0 ? row : "other";
}

void Rules::on_combat(const Combat& combat) {
  std::vector<const Piece*> commanders;
  for (const Casualty& casualty : combat.casualties) {
    fronts_.note_losses(casualty.piece->army);
    if (!casualty.departure) continue;
    if (casualty.way) {
      score(casualty, combat.action);
    } else if (!casualty.piece->is_leader()) {
      pass_over(casualty, combat.action);
    }
    if (casualty.way == Way::officer && is_commander(*casualty.piece)) commanders.push_back(casualty.piece);
  }
  if (!commanders.empty()) fronts_.decide_by_captured_commanders(commanders);
}

bool Rules::is_decided(Front& front, Span at) {
  if (front.decision && !std::exchange(front.warned, true)) {
    umpire_.say(code::front_decided, at,
                fmt::format("the front {} was decided in turn {} ({}), so captures on it no longer change the bonus",
                            front.name(), front.decision->turn, umpire_.cite(front.decision->origin)),
                "if this happened before the result, move it above that line");
  }
  return front.decision.has_value();
}

void Rules::note_unpaid(const Piece& piece, std::string reason) {
  unpaid_.push_back({&piece, std::move(reason), game_.turn, umpire_.origin()});
}

void Rules::warn_of_second_commander(const Casualty& captive) {
  const Piece& leader = *captive.piece;
  const Army& army = game_.armies[leader.army];
  if (!leader.officer || leader.officer->commands != Formation::army || army.commanders.front() == leader.id) return;
  const Piece& first = game_.pieces[army.commanders.front()];
  const std::string own_line = umpire_.cite(leader.declared);
  if (!is_commander(leader)) {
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

void Rules::score(const Casualty& captive, Action action) {
  const Piece& piece = *captive.piece;
  Front& front = fronts_.between(game_.armies[piece.army], *captive.charged_to);
  if (is_decided(front, captive.party->name.at)) {
    return note_unpaid(piece, fmt::format("captured after its front was decided in turn {}", front.decision->turn));
  }
  warn_of_second_commander(captive);
  const std::string key = "nhwc.points." + table_row(piece);
  const Points points = piece.parent ? Points() : Points(umpire_.settings[key].number());
  if (piece.parent) {
    note_unpaid(piece, "captured, but a detached part carries no standard");
  } else if (points.is_zero()) {
    note_unpaid(piece, fmt::format("captured, but the table gives nothing for the kind `{}`", piece.what()));
  }
  paid_[piece.id] = points;
  if (!points.is_zero()) named_captives_[{piece.army, key}] = &piece;
  trophies_.push_back({&piece, captive.charged_to->id, captive.way, points, game_.turn, action, umpire_.origin()});
  umpire_.ledger.post({Account::bonus(captive.charged_to->id), points, "nhwc.capture", &piece}, [&] {
    return fmt::format("{}, {}; {}", piece.what(), how_taken(*captive.way),
                       piece.parent ? "a part carries no standard" : key + " = " + points.text());
  });
}

void Rules::pass_over(const Casualty& casualty, Action action) {
  const Piece& unit = *casualty.piece;
  const Span at = casualty.party->name.at;
  if (action == Action::capture) {
    note_unpaid(unit, "said to be captured, with no way stated");
    return umpire_.say(
        code::capture_without_way, at,
        fmt::format("{} is out of play, but scores nothing, because the way of its capture is not stated", unit.name),
        "add `surrounded`, `melee` or `isolated`");
  }
  const std::string how = action == Action::fire ? "destroyed by fire while not isolated"
                                                 : fmt::format("lost in a `{}` statement",
                                                               action == Action::battle ? "battle" : "casualties");
  note_unpaid(unit, how + ", so its colours got away");
  if (casualty.party->fate != Fate::captured) return;
  umpire_.say(code::no_bonus, at,
              fmt::format("{} is said to be captured, but earns no bonus: it was {}", unit.name, how),
              fmt::format("if it was taken in one of the club's three ways, write `capture {} by ...` and the way",
                          typed_name(unit.name)));
}

void Rules::on_recapture(const Recaptured& fact) {
  fronts_.note_losses(fact.unit.army);
  const auto paid = paid_.extract(fact.unit.id);
  if (!paid || paid.mapped().is_zero()) return;
  const ArmyId captor = *fact.capture.by;
  if (is_decided(fronts_.between(game_.armies[fact.unit.army], game_.armies[captor]), {})) return;
  trophies_.push_back({&fact.unit, captor, std::nullopt, -paid.mapped(), game_.turn, Action::order, umpire_.origin()});
  umpire_.ledger.post({Account::bonus(captor), -paid.mapped(), "nhwc.recapture", &fact.unit}, [&] {
    return fmt::format("retaken, so the {} paid in turn {} goes back", paid.mapped().text(), fact.capture.turn);
  });
}

}  // namespace adjutant::nhwc
