// How points reach the players. What earns military points is in military.cpp.

#include "scoring/clubs/cwol/cwol.hpp"

#include <fmt/format.h>

#include "scoring/clubs/cwol/settings.hpp"
#include "scoring/umpire/lookup.hpp"

namespace adjutant::cwol {
namespace {

std::string_view title(Role role) {
  constexpr EnumMap<Role, std::string_view> titles{{"CO", "CQ", "AQ", "deputy", "admiral", "governor", "Congressman",
                                                    "President", "Vice-President", "SecWar", "SecNav", "SecTreas"}};
  return titles[role];
}

constexpr auto accounts = std::to_array<AccountKind>(
    {{"score", "Score", AccountKind::Owner::player}, {"unassigned", "Unassigned points", AccountKind::Owner::side}});
constexpr auto statements = std::to_array<std::string_view>({"vote", "appoint", "dismiss", "party", "transfer"});
constexpr std::array features{Feature::politics, Feature::umpire, Feature::pay_by_unit, Feature::changing_settings,
                              Feature::brigades};

}  // namespace

constinit const RuleBook Rules::book{"cwol",   settings,   open_rules<Rules>, {"union", "confederate"},
                                     accounts, statements, reporter,          features};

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

std::optional<UnitCode> Rules::read_unit_code(const Name& name) const {
  const std::string key = name.key();
  const std::size_t letters = key.find_first_not_of("0123456789", 2);
  if (!(key.starts_with("us") || key.starts_with("cs")) || letters <= 2 || letters != key.size() - 2)
    return std::nullopt;
  const std::string suffix = key.substr(letters);
  if (!std::ranges::all_of(suffix, [](char c) { return c >= 'a' && c <= 'z'; })) return std::nullopt;
  const SideId side = key.starts_with("us") ? the_union : the_confederacy;
  if (suffix == "cq") return UnitCode{side, {Troops::corps_hq}};
  if (suffix == "aq") return UnitCode{side, {Troops::army_hq}};
  if (suffix == "cv") return UnitCode{side, {Troops::cavalry, Size::brigade}};
  for (const ShipClass ship : every<ShipClass>) {
    if (suffix == word(ship)) return UnitCode{side, {Troops::ship, {}, ship}};
  }
  return UnitCode{side, {Troops::infantry, Size::brigade}, suffix == "in"};
}

bool Rules::overrides_veto(const Fraction& part) const {
  return part >= umpire_.settings["cwol.veto-override"].number();
}

void Rules::on_player(const Player& player) {
  earned_.emplace_back();
  if (!player.party) without_party_.emplace(player.id, umpire_.statement());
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
  // What cannot be split evenly goes by the order of declaration, so that the order of a list changes no score.
  boost::container::small_vector<const Piece*, 8> declared(units.begin(), units.end());
  std::ranges::sort(declared, {}, &Piece::id);
  for (const Piece* unit : units) {
    const auto which = std::ranges::lower_bound(declared, unit->id, {}, &Piece::id) - declared.begin();
    split_by_role(pot, *unit, equal_share(pot.points, std::ssize(units), which), units.size());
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
    if (recipient.detour_count > 0) warn_of_detours(unit, recipient);
    const auto words = [&] {
      return fmt::format("{}, {}{} share {}%", pot.origin(), ways > 1 ? fmt::format("shared by {} units, ", ways) : "",
                         title(share.role), share.percent.exact());
    };
    pay(recipient, pot, {{}, one_percent * share.percent, pot.rule, &unit, 0, title(share.role)}, std::cref(words));
  }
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

void Rules::pay_policies(TurnNumber turns) {
  if (!without_party_.empty()) warn_of_missing_parties();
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
    credit(player,
           {.points = Points((gain * pleasing - loss * displeasing) * turns), .rule = "cwol.policy", .turns = turns},
           Sphere::political, std::cref(words));
  }
}

}  // namespace adjutant::cwol
