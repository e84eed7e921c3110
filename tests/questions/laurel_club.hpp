#pragma once

#include "scoring/report/sections.hpp"
#include "scoring/umpire/reporter.hpp"

/// An invented club, whole in this file. Each player wins laurels when his side takes a place, and the most laurels
/// win.
namespace laurel_club {

using namespace adjutant;

inline constexpr auto settings =
    std::to_array<Setting>({{"laurel.per-place", Domain::rate, "3", Standing::assumed, "laurels for a place taken"}});
inline constexpr auto accounts = std::to_array<AccountKind>({{"laurels", "Laurels", AccountKind::Owner::player, true}});

inline Book laurels(const Umpire& umpire) { return umpire.game.clubs.book_of(accounts[0]); }

class Rules : public RuleSet {
 public:
  explicit Rules(Umpire& umpire) : umpire_(umpire) {}

  void on_take(const Taken& taken) override {
    const Points each(umpire_.settings["laurel.per-place"].number());
    for (const Player& player : umpire_.game.players) {
      if (player.side != taken.taker) continue;
      umpire_.ledger.post({{laurels(umpire_), player.id.index}, each, "laurel.place"},
                          [&] { return taken.site.name + " taken"; });
    }
  }

 private:
  Umpire& umpire_;
};

class Reports : public Reporter {
 public:
  void add_figures(std::vector<Figure>& figures, const Umpire& umpire) const override {
    add_balances(figures, umpire, laurels(umpire));
  }

  Datum::Fields add_score(Answer& answer, const Umpire& umpire, const Chronicle& /*chronicle*/) const override {
    Table table{{{"Player", "name"}, {"Laurels", "laurels"}}};
    for (const Account account : Account::all(umpire.game, laurels(umpire)))
      table.rows.push_back({account.name(umpire.game), umpire.ledger.balance(account)});
    return {{"players", answer.list({"The laurel roll"}, std::move(table))}};
  }

  std::optional<Finish> finish_of(const Player& player, const Umpire& umpire) const override {
    const Points own = umpire.ledger.balance({laurels(umpire), player.id.index});
    const auto outdoes = [&](Account other) { return umpire.ledger.balance(other) > own; };
    return std::ranges::any_of(Account::all(umpire.game, laurels(umpire)), outdoes) ? Finish::lost : Finish::won;
  }

  void add_starter(Starter& starter) const override { starter.settings.emplace_back("set laurel.per-place 4"); }
};

inline const Reporter& reporter() {
  static const Reports reports;
  return reports;
}

inline constexpr RuleBook book{
    .name = "laurel", .settings = settings, .open = open_rules<Rules>, .accounts = accounts, .reporter = reporter};

}  // namespace laurel_club
