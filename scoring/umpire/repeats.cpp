#include "scoring/umpire/repeats.hpp"

#include <fmt/format.h>

#include "parser/text/limits.hpp"

namespace adjutant::replay {
namespace {

void warn_of_repeat(Umpire& umpire, const Origin& first) {
  umpire.say(code::repeated_event, {},
             fmt::format("this `{}` is the same as the one on {}, and both count", umpire.statement().keyword(),
                         umpire.cite(first)),
             "if it happened once, remove this line; if twice, end it with `# checked`");
}

}  // namespace

void Repeats::check_combat(Umpire& umpire, const Combat& combat, const std::optional<Name>& title) {
  if (std::ranges::none_of(combat.casualties, [](const Casualty& each) { return each.lost > 0; })) return;
  Key key;
  for (const Casualty& casualty : combat.casualties)
    key.push_back(casualty.lost * std::int64_t{limits::names} + casualty.piece->id.index);
  std::ranges::sort(key);
  key.push_back(static_cast<std::int64_t>(combat.action));
  const std::string name = title ? title->key() : "";
  if (title) {
    const auto [earlier, is_new] = titled_.try_emplace(name, key, umpire.origin());
    if (!is_new && earlier->second.first == key) return warn_of_repeat(umpire, earlier->second.second);
  }
  const auto is_same = [&](const Seen& seen) { return seen.title.empty() || name.empty(); };
  // Attrition is often the same each turn, but a battle is not.
  if (const auto old = combat.action == Action::battle ? last_turn_.find(key) : last_turn_.end();
      old != last_turn_.end() && is_same(old->second))
    return warn_of_repeat(umpire, old->second.origin);
  const auto [seen, is_new] = this_turn_.try_emplace(key, Seen{umpire.origin(), name});
  if (!is_new && is_same(seen->second)) warn_of_repeat(umpire, seen->second.origin);
}

void Repeats::check_ruling(Umpire& umpire) {
  const auto [first, is_new] = rulings_.try_emplace(unicode::folded(umpire.statement().tidy_text()), umpire.origin());
  if (!is_new) warn_of_repeat(umpire, first->second);
}

void Repeats::close_turn() {
  std::swap(this_turn_, last_turn_);
  if (!this_turn_.empty()) this_turn_.clear();
  rulings_.clear();
}

}  // namespace adjutant::replay
