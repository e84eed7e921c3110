// How points reach the players. What earns military points is in military.cpp.

#include "scoring/cwol/cwol.hpp"

#include <fmt/core.h>

#include "scoring/cwol/settings.hpp"
#include "scoring/lookup.hpp"

namespace adjutant::cwol {
namespace {

std::string_view title(Role role) {
  constexpr EnumMap<Role, std::string_view> titles{{"CO", "CQ", "AQ", "deputy", "admiral", "governor", "Congressman",
                                                    "President", "Vice-President", "SecWar", "SecNav", "SecTreas"}};
  return titles[role];
}

}  // namespace

constinit const RuleBook Rules::book{"cwol", settings, open_rules<Rules>, {"union", "confederate"}};

Rules::Rules(Umpire& umpire)
    : umpire_(umpire),
      game_(umpire.game),
      men_per_loss_(umpire.settings["cwol.men-per-point.loss"]),
      land_shares_(umpire.settings["cwol.land-shares"]),
      naval_win_shares_(umpire.settings["cwol.naval-win-shares"]),
      naval_loss_shares_(umpire.settings["cwol.naval-loss-shares"]),
      officials_points_(umpire.settings["cwol.officials-points"]) {
  for (const Sphere background : every<Sphere>) {
    for (const Sphere source : every<Sphere>) {
      multipliers_[background][source] =
          &umpire.settings[fmt::format("cwol.background.{}.{}", word(background), word(source))];
    }
  }
}

void Rules::on_player(const Player& player) {
  earned_.emplace_back();
  const Points opening = player.opening_score.value_or(Points(umpire_.settings["cwol.start"].number()));
  umpire_.ledger.post({Account::score(player.id), opening, "cwol.start"},
                      [&] { return std::string(player.opening_score ? "opening score, as stated" : "opening score"); });
}

void Rules::credit(const Player& player, Posting posting, Sphere source, const Reason& reason) {
  const Fraction& multiplier = multipliers_[player.background][source]->number();
  posting.account = Account::score(player.id);
  posting.points = posting.points * multiplier;
  earned_[player.id.index][source] += posting.points;
  umpire_.ledger.post(posting, [&] {
    if (multiplier == 1) return reason();
    return fmt::format("{}; x {} for {} points on a {} background", reason(), multiplier.exact(), word(source),
                       word(player.background));
  });
}

void Rules::pay(const Recipient& recipient, const Pot& pot, const Posting& share, const Reason& reason) {
  const auto words = [&] {
    const std::string detour = recipient.explain(game_, pot.side);
    return detour.empty() ? reason() : fmt::format("{}: {}", reason(), detour);
  };
  if (recipient.player == nullptr)
    return umpire_.ledger.post({Account::unassigned(pot.side), share.points, share.rule, share.piece}, words);
  const bool political = recipient.seat && !recipient.falls_to_secretary && officials_points_.is("political");
  credit(*recipient.player, share, political ? Sphere::political : Sphere::military, std::cref(words));
}

void Rules::share_out(const Pot& pot, std::span<const Piece* const> units) {
  if (pot.points.is_zero()) return;
  if (units.empty()) {
    return umpire_.ledger.post({Account::unassigned(pot.side), pot.points, pot.rule},
                               [&] { return pot.origin() + ": no unit is there to share it, so it goes unassigned"; });
  }
  for (std::size_t i = 0; i < units.size(); ++i) {
    split_by_role(pot, *units[i], equal_share(pot.points, std::ssize(units), static_cast<std::int64_t>(i)),
                  units.size());
  }
}

void Rules::split_by_role(const Pot& pot, const Piece& unit, const Points& part, std::size_t ways) {
  const SettingValue& list = !unit.is_ship()         ? land_shares_
                             : pot.points > Points() ? naval_win_shares_
                                                     : naval_loss_shares_;
  const ChainOfCommand chain(game_, unit, pot.test);
  const Points one_percent = part / 100;
  for (const Share& share : list.shares()) {
    if (share.percent.is_zero()) continue;
    const Recipient recipient = chain.recipient(share.role);
    if (recipient.falls_to_secretary) warn_of_vacancy(unit, recipient);
    const auto words = [&] {
      return fmt::format("{}, {}{} share {}%", pot.origin(), ways > 1 ? fmt::format("shared by {} units, ", ways) : "",
                         title(share.role), share.percent.exact());
    };
    pay(recipient, pot, {{}, one_percent * share.percent, pot.rule, &unit}, std::cref(words));
  }
}

void Rules::warn_of_vacancy(const Piece& unit, const Recipient& recipient) {
  if (!warned_of_vacancy_.insert(unit.id).second) return;
  const Piece* headquarters = recipient.detours[0].headquarters;
  const Piece& vacant = headquarters != nullptr ? *headquarters : unit;
  umpire_.say(
      code::share_to_secretary, {},
      fmt::format("{} has no commander, so a share of {} points falls to the {}{}", vacant.name,
                  headquarters != nullptr ? unit.name + "'s" : "its", recipient.seat->title(unit.side),
                  recipient.player != nullptr ? ", " + recipient.player->name
                                              : "; that office is vacant, so it goes unassigned"),
      fmt::format("if someone commands it, add `assign {} co PLAYER` above this line", typed_name(vacant.name)));
}

void Rules::judge(const Event& event) {
  const auto& adjust = std::get<event::Adjust>(event);
  const Player* player = find_active_player(umpire_, *adjust.owner);
  if (player == nullptr) return;
  const Posting posting{Account::score(player->id), Points(umpire_.read(adjust.amount)), "cwol.adjust"};
  const auto words = [&] { return fmt::format("umpire's ruling of {}: {}", posting.points.text(), adjust.why.text()); };
  umpire_.record(Topic::ruling, fmt::format("the score of {} is adjusted by {}: {}", player->name,
                                            posting.points.text(), adjust.why.text()));
  if (adjust.source) return credit(*player, posting, *adjust.source, words);
  umpire_.ledger.post(posting, words);
}

void Rules::on_turn_closing() {
  const Fraction ordinary = umpire_.settings["cwol.policy.points"].number();
  const Fraction official_gain = umpire_.settings["cwol.policy.official-gain"].number();
  const Fraction official_loss = umpire_.settings["cwol.policy.official-loss"].number();
  for (const Player& player : game_.players) {
    if (player.retired || !player.party) continue;
    const Government& government = game_.sides[player.side].government;
    const auto policies = policies_of(player.side);
    const std::int64_t pleasing = std::ranges::count(policies, wants_policies(*player.party),
                                                     [&](Policy policy) { return government.in_force[policy]; });
    const std::int64_t displeasing = std::ssize(policies) - pleasing;
    const Fraction& gain = player.offices > 0 ? official_gain : ordinary;
    const Fraction& loss = player.offices > 0 ? official_loss : ordinary;
    const auto words = [&] {
      return fmt::format("policies as a {} wants: {} x {}, less the others: {} x {}{}", word(*player.party), pleasing,
                         gain.exact(), displeasing, loss.exact(), player.offices > 0 ? ", in office" : "");
    };
    credit(player, {{}, Points(gain * pleasing - loss * displeasing), "cwol.policy"}, Sphere::political,
           std::cref(words));
  }
}

}  // namespace adjutant::cwol
