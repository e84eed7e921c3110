#include "scoring/view/reliance.hpp"

namespace adjutant {

Reliance::Reliance(Umpire& umpire) : umpire_(umpire) {
  for (const SettingValue& value : umpire.settings.all()) {
    if (value.is_assumed()) watched_.push_back({&value, value.assumed_reads()});
  }
  umpire.watch(*this);
}

void Reliance::rely() {
  for (Watched& each : watched_) each.relied_on = each.relied_on || each.value->assumed_reads() > each.reads;
}

void Reliance::restart() {
  for (Watched& each : watched_) each.reads = each.value->assumed_reads();
}

bool Reliance::relies_on(const Assumption& assumption) const {
  return std::ranges::any_of(
      watched_, [&](const Watched& each) { return each.relied_on && each.value->setting().key == assumption.key; });
}

Assumed Reliance::bearing_on(Showing showing) const {
  std::vector<Assumption> list = umpire_.assumptions();
  std::erase_if(list, [&](const Assumption& assumption) {
    const auto lies_behind = [&](const RuleBook* book) {
      if (!assumption.club.empty() && assumption.club != book->name) return false;
      return book->reporter != nullptr ? book->reporter().lies_behind(assumption, showing, umpire_)
                                       : !assumption.club.empty();
    };
    return !relies_on(assumption) && std::ranges::none_of(umpire_.open_books(), lies_behind);
  });
  return {list, showing.to_one_side ? list : umpire_.assumptions()};
}

}  // namespace adjutant
