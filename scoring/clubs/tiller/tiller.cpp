#include "scoring/clubs/tiller/tiller.hpp"

#include <fmt/format.h>

#include "scoring/umpire/lookup.hpp"

namespace adjutant::tiller {
namespace {

using enum Standing;

constexpr auto settings = std::to_array<Setting>({
    {"tiller.leader-points", Domain::choice, "off", ruling, "whether leader casualties count", {"off", "on"}},
    {"tiller.level.army", Domain::rate, "4", published, "multiplier for a leader of an army"},
    {"tiller.level.wing", Domain::rate, "3", ruling, "multiplier for a leader of a wing"},
    {"tiller.level.corps", Domain::rate, "3", published, "multiplier for a leader of a corps"},
    {"tiller.level.division", Domain::rate, "2", published, "multiplier for a leader of a division"},
    {"tiller.level.brigade", Domain::rate, "1", published, "multiplier for a leader of a brigade"},
    {"tiller.fate.killed", Domain::rate, "1", published, "multiplier for a killed leader"},
    {"tiller.fate.wounded", Domain::rate, "1/2", published, "multiplier for a wounded leader"},
    {"tiller.fate.captured", Domain::rate, "2", published, "multiplier for a captured leader"},
});

constexpr auto accounts = std::to_array<AccountKind>({{"total", "Victory Dialog total", AccountKind::Owner::game}});
constexpr auto statements = std::to_array<std::string_view>({"thresholds", "loss-points", "dialog", "expect level"});

std::int64_t worth(Rating rating) { return 6 - static_cast<std::int64_t>(rating); }

}  // namespace

constinit const RuleBook Rules::book{"tiller", settings, open_rules<Rules>, {}, accounts, statements, reporter};

Rules::Rules(Umpire& umpire)
    : umpire_(umpire), game_(umpire.game), leader_points_(umpire.settings["tiller.leader-points"]) {}

std::string Rules::Rate::text() const { return points.value().exact() + (per == 1 ? "" : " per " + grouped(per)); }

Level Rules::level_at(const Points& points) const {
  if (points < thresholds_[0]) return Level::major_defeat;
  if (points < thresholds_[1]) return Level::minor_defeat;
  if (points <= thresholds_[2]) return Level::draw;
  return points <= thresholds_[3] ? Level::minor_victory : Level::major_victory;
}

std::optional<Outcome> Rules::verdict() const {
  if (!is_complete()) return std::nullopt;
  const Level reached = level();
  if (reached == Level::draw) return Outcome{};
  const bool major = reached == Level::major_victory || reached == Level::major_defeat;
  return Outcome{major ? Result::major_victory : Result::minor_victory,
                 reached > Level::draw ? first_side().id : enemy_of(first_side().id)};
}

template <class Words>
void Rules::add(DialogFigure& figure, const Points& points, std::string_view rule, const Piece* piece,
                const Words& words) {
  if (points.is_zero()) return;
  if (remainder_.stated) return note_ignored(remainder_, rule);
  if (figure.stated) return note_ignored(figure, rule);
  figure.points += points;
  umpire_.ledger.post({Account::total(), figure.subtracted ? -points : points, rule, piece}, words);
}

void Rules::count_objective(const Site& site, bool gained, std::string_view how) {
  add(objectives_, gained ? site.points : -site.points, "tiller.objective", nullptr,
      [&] { return fmt::format("{} {} {}, worth {}", first_side().name, how, site.name, site.points.text()); });
}

void Rules::count_loss(SideId side, Arm arm, Strength lost, std::string_view rule, const Piece* piece) {
  const std::optional<Rate>& rate = rates_.at(side.index)[arm];
  std::optional<Statement>& first_unrated = first_unrated_loss_.at(side.index)[arm];
  if (!rate && !first_unrated && lost > 0) first_unrated = umpire_.statement();
  DialogFigure& standing = remainder_.stated ? remainder_ : losses_of(side);
  if (!rate && lost != 0 && standing.stated) note_ignored(standing, rule);
  if (!rate) return;
  add(losses_of(side), rate->each() * lost, rule, piece, [&] {
    return fmt::format("{} {} {} {} x {}{}", game_.sides[side].name, lost > 0 ? "loses" : "gets back",
                       grouped(std::abs(lost)), word(arm), rate->text(), rate->unconfirmed ? " (unconfirmed)" : "");
  });
}

void Rules::count_leader(const Casualty& casualty) {
  const Officer& officer = *casualty.piece->officer;
  const std::string_view fate = casualty.piece->fate();
  const Fraction level = umpire_.settings[fmt::format("tiller.level.{}", word(officer.commands))].number();
  const Fraction factor = umpire_.settings[fmt::format("tiller.fate.{}", fate)].number();
  const std::int64_t command = worth(*officer.command);
  const std::int64_t leadership = worth(*officer.leadership);
  add(losses_of(casualty.piece->side), Points((command + leadership) * level * factor), "tiller.leader", casualty.piece,
      [&] {
        return fmt::format("(command {} + leadership {}) x {} for a {} leader x {} for being {}", command, leadership,
                           level.exact(), word(officer.commands), factor.exact(), fate);
      });
}

Points Rules::stake_in(const Piece& piece) const {
  const bool is_overruled = remainder_.stated || point_losses(game_.sides[piece.side]).stated;
  if (!piece.officer || !piece.is_missing() || !leader_points_.is("on") || is_overruled) return {};
  const auto number = [&](std::string_view what, auto which) {
    return umpire_.settings[fmt::format("tiller.{}.{}", what, word(which))].number();
  };
  return Points(
      (worth(*piece.officer->command) + worth(*piece.officer->leadership)) * number("level", piece.officer->commands) *
      std::max({number("fate", Fate::killed), number("fate", Fate::wounded), number("fate", Fate::captured)}));
}

void Rules::on_side(const Side& side) {
  // A side that `rules` declared can hold objectives before its own line marks it first.
  for (const Site& site : game_.sites) {
    if (side.first && site.holder == side.id) count_objective(site, true, "starts with");
  }
}

void Rules::on_site(const Site& site) {
  if (site.holder && game_.sides[*site.holder].first) count_objective(site, true, "starts with");
  if (!site.holder && !site.points.is_zero()) unheld_.emplace(site.id, umpire_.statement());
}

void Rules::on_take(const Taken& taken) {
  unheld_.erase(taken.site.id);
  if (game_.sides[taken.taker].first) count_objective(taken.site, true, "takes");
  if (taken.loser && game_.sides[*taken.loser].first) count_objective(taken.site, false, "loses");
}

void Rules::on_combat(const Combat& combat) {
  for (const Casualty& casualty : combat.casualties) {
    const Piece& piece = *casualty.piece;
    if (piece.arm) count_loss(piece.side, *piece.arm, casualty.lost, "tiller.loss", &piece);
    if (piece.officer && casualty.departure && !piece.is_missing() && leader_points_.is("on")) count_leader(casualty);
  }
}

void Rules::on_recapture(const Recaptured& fact) {
  if (fact.unit.arm) count_loss(fact.unit.side, *fact.unit.arm, -fact.returned, "tiller.recapture", &fact.unit);
}

void Rules::on_recovery(const Piece& unit, Strength returned) {
  if (unit.arm) count_loss(unit.side, *unit.arm, -returned, "tiller.recover", &unit);
}

void Rules::on_totals(const TotalsBooked& fact) {
  for (const Arm arm : every<Arm>) count_loss(fact.army.side, arm, fact.change[arm], "tiller.totals", nullptr);
}

void Rules::judge(const Event& event) {
  if (const auto* thresholds = std::get_if<event::Thresholds>(&event)) return set_thresholds(*thresholds);
  if (const auto* rate = std::get_if<event::LossPoints>(&event)) return set_rate(*rate);
  if (const auto* expect = std::get_if<event::ExpectLevel>(&event)) return expect_level(expect->level);
  if (const auto* adjust = std::get_if<event::Adjust>(&event))
    return umpire_.post_ruling(*adjust, Account::total(), "the total", "tiller.adjust");
  state_dialog(std::get<event::Dialog>(event));
}

void Rules::state_dialog(const event::Dialog& dialog) {
  for (const auto& losses : {dialog.losses, dialog.enemy_losses}) {
    if (!losses || losses->numerator >= 0) continue;
    return umpire_.say(code::bad_number, losses->at, "point losses cannot be negative",
                       "leave out the minus sign; they are subtracted where they should be");
  }
  if (!dialog.objectives && !dialog.losses && !dialog.enemy_losses && !dialog.total) {
    return umpire_.say(code::no_effect, {}, "this gives no figure, so it changes nothing",
                       "add `total`, `objectives`, `losses` or `enemy-losses` and the points");
  }
  const bool every_figure = dialog.objectives && dialog.losses && dialog.enemy_losses;
  if (remainder_.stated && !dialog.total && !every_figure) {
    return umpire_.say(
        code::no_effect, {},
        fmt::format("the total stated on {} still stands, so this changes nothing", umpire_.cite(*remainder_.stated)),
        "add the new `total`, or give all of `objectives`, `losses` and `enemy-losses`");
  }
  unconfirmed_dialog_ = dialog.unconfirmed ? std::optional(umpire_.origin()) : std::nullopt;
  remainder_.stated.reset();
  remainder_.first_ignored.reset();
  state_figure(objectives_, dialog.objectives, "objective points");
  state_figure(own_losses_, dialog.losses, "the first side's point losses");
  state_figure(enemy_losses_, dialog.enemy_losses, "the other side's point losses");
  if (dialog.total) return state_total(Points(umpire_.read(*dialog.total)), every_figure);
  add(remainder_, -remainder_.points, "tiller.dialog", nullptr,
      [] { return "the dialog's three figures stand in place of the total stated earlier"; });
}

void Rules::state_total(const Points& stated, bool with_every_figure) {
  const Points before = total();
  const Points sum = before - remainder_.points;
  if (with_every_figure && sum != stated) {
    umpire_.say(code::value_replaced, {},
                fmt::format("the figures{} come to {}, but the total of {} stands in their place",
                            adjustments().is_zero() ? "" : " and the adjustments", sum.text(), stated.text()),
                "check them against the game's dialog; if exit hexes make up the rest, end the line with `# checked`");
  } else if (!adjustments().is_zero() && sum != stated) {
    umpire_.say(code::value_replaced, {},
                fmt::format("this total stands in place of all the points above it, with the adjustments of {}",
                            adjustments().text()),
                "to add a ruling to the game's own total, move its `adjust total` below this line");
  }
  add(remainder_, stated - before, "tiller.dialog", nullptr,
      [&] { return fmt::format("the dialog shows {} for the total, in place of {}", stated.text(), before.text()); });
  mark_stated(remainder_);
}

void Rules::state_figure(DialogFigure& figure, const std::optional<Amount>& amount, std::string_view what) {
  if (!amount) return;
  const Points stated(umpire_.read(*amount));
  const Points before = figure.points;
  figure.stated.reset();
  add(figure, stated - before, "tiller.dialog", nullptr,
      [&] { return fmt::format("the dialog shows {} for {}, in place of {}", stated.text(), what, before.text()); });
  mark_stated(figure);
}

void Rules::mark_stated(DialogFigure& figure) {
  figure.stated = umpire_.origin();
  figure.stated_turn = game_.turn;
  figure.first_ignored.reset();
  dialog_lines_.insert_or_assign(&figure, umpire_.statement());
}

void Rules::set_thresholds(const event::Thresholds& e) {
  for (std::size_t i = 1; i < e.values.size(); ++i) {
    if (value_of(e.values.at(i)) >= value_of(e.values.at(i - 1))) continue;
    return umpire_.say(
        code::bad_declaration, e.values.at(i).at,
        fmt::format("the thresholds must rise, but {} is below {}", e.values.at(i).at, e.values.at(i - 1).at),
        "give the major defeat, minor defeat, minor victory and major victory values in that order, with thousands as "
        "1,000");
  }
  if (thresholds_line_) {
    umpire_.say(code::value_replaced, {},
                fmt::format("these replace the thresholds of {}", umpire_.cite(thresholds_line_->origin())),
                "keep only one `thresholds` line");
  }
  std::ranges::transform(e.values, thresholds_.begin(),
                         [&](const Amount& amount) { return Points(umpire_.read(amount)); });
  thresholds_line_ = umpire_.statement();
}

void Rules::set_rate(const event::LossPoints& e) {
  const Side* only = e.of ? find_side(umpire_, *e.of) : nullptr;
  if (e.points.numerator < 0)
    umpire_.say(code::bad_number, e.points.at, "a loss cannot be worth less than nothing", "leave out the minus sign");
  if (e.per && e.per->value == 0)
    umpire_.say(code::bad_number, e.per->at, "`per 0` divides by zero", "give a number above 0");
  if (umpire_.refused()) return;
  const Rate rate{Points(umpire_.read(e.points)), e.per ? e.per->value : 1, e.unconfirmed, only == nullptr,
                  umpire_.origin()};
  bool warned = false;
  for (const SideId side : {SideId{0}, SideId{1}}) {
    if (only != nullptr && only->id != side) continue;
    const std::optional<Rate> old = std::exchange(rates_.at(side.index)[e.arm], rate);
    const bool refines = old && (old->unconfirmed || (old->for_both_sides && !rate.for_both_sides));
    if (old && !refines && !std::exchange(warned, true)) {
      umpire_.say(code::value_replaced, {},
                  fmt::format("this replaces the value of {}, for earlier losses too", umpire_.cite(old->origin)),
                  "keep only one of the two");
    }
    if (game_.turn == 0) continue;
    const Strength lost = game_.lost(game_.sides[side], e.arm);
    add(losses_of(side), (rate.each() - (old ? old->each() : Points())) * lost, "tiller.rate", nullptr, [&] {
      return fmt::format("the {} {} that {} has lost so far now count {}{}", grouped(lost), word(e.arm),
                         game_.sides[side].name, rate.text(), old ? ", not " + old->text() : "");
    });
  }
}

void Rules::expect_level(Level expected) {
  umpire_.check_at_close([this, expected]() -> Claim {
    if (!thresholds_line_)
      return claim_of::expect.refused("there is no level yet", "move the `thresholds` line above this turn");
    const std::string actual =
        fmt::format("{} for {}, on a total of {}", word(level()), first_side().name, total().text());
    if (level() == expected) return claim_of::expect.upheld("the level is " + actual);
    return umpire_.unexpected(fmt::format("the level: expected {}, actual {}", word(expected), actual),
                              first_side().name);
  });
}

}  // namespace adjutant::tiller
