#include "scoring/forms/turn_labels.hpp"

#include <fmt/format.h>

#include <chrono>

#include "parser/text/unicode.hpp"

namespace adjutant::editor {
namespace {

/// A label's last figure, and the words around it.
struct Dialled {
  enum class Scale : std::uint8_t { count, minutes, days } scale{};
  std::int64_t value = 0;
  std::string before;
  std::string after;
};

std::optional<Dialled> dial_of(const std::string& label) {
  namespace time = std::chrono;
  const std::size_t end = label.find_last_of("0123456789") + 1;
  const std::size_t start = end == 0 ? 0 : label.find_last_not_of("0123456789:-", end - 1) + 1;
  const std::string figure = label.substr(start, end - start);
  const std::vector<std::string> parts = split(figure, is_date(figure) ? '-' : ':');
  const auto is_small = [](const std::string& part) { return unicode::is_number(part) && part.size() <= 4; };
  if (parts.empty() || !std::ranges::all_of(parts, is_small) || (parts.size() > 2 && !is_date(figure)))
    return std::nullopt;
  const std::vector<int> numbers = mapped(parts, [](const std::string& part) { return std::stoi(part); });
  const std::int64_t value =
      numbers.size() == 1 ? numbers[0]
      : numbers.size() == 2
          ? numbers[0] * 60 + numbers[1]
          : time::sys_days(time::year(numbers[0]) / numbers[1] / numbers[2]).time_since_epoch().count();
  return Dialled{static_cast<Dialled::Scale>(numbers.size() - 1), value, label.substr(0, start), label.substr(end)};
}

}  // namespace

void TurnLabels::on_statement(const Event& event) {
  if (const auto* turn = std::get_if<event::Turn>(&event))
    latest_ = {{latest_[1], {turn->number.value, turn->label ? turn->label->text() : ""}}};
}

std::string TurnLabels::next() const {
  namespace time = std::chrono;
  const auto earlier = dial_of(latest_[0].second);
  const auto last = dial_of(latest_[1].second);
  if (!last) return {};
  // A figure that is the turn's own number needs no second turn to show its step.
  if (last->scale == Dialled::Scale::count)
    return last->value == latest_[1].first && last->after.empty() ? fmt::format("{}{}", last->before, last->value + 1)
                                                                  : "";
  if (!earlier || earlier->scale != last->scale || earlier->after != last->after) return {};
  const std::int64_t turns = latest_[1].first - latest_[0].first;
  const std::int64_t passed = last->value - earlier->value;
  if (passed <= 0 || passed % turns != 0) return {};
  const std::int64_t value = last->value + passed / turns;
  if (last->scale == Dialled::Scale::minutes) {
    // After the clock comes round, the day or the `am` would be wrong.
    const bool comes_round = value / 720 != last->value / 720 && (value >= 1440 || !last->after.empty());
    const bool is_one_oclock = !last->after.empty() && value >= 780 && last->value < 780;
    return comes_round || is_one_oclock
               ? ""
               : fmt::format("{}{:02}:{:02}{}", last->before, value / 60, value % 60, last->after);
  }
  return last->before + iso_date(time::sys_days(time::days(value))) + last->after;
}

}  // namespace adjutant::editor
