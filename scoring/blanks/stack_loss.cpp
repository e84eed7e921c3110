// The games give one figure for a whole stack, and a log needs one for each unit.

#include <fmt/format.h>

#include <numeric>

#include "parser/text/limits.hpp"
#include "parser/text/words.hpp"
#include "scoring/blanks/scribe.hpp"

namespace adjutant::editor {
namespace {

/// In proportion. What is left over goes to the largest fractions, and among equals to the first.
std::vector<std::int64_t> shares_of(std::int64_t whole, const std::vector<std::int64_t>& weights) {
  const std::int64_t sum = std::accumulate(weights.begin(), weights.end(), std::int64_t{0});
  std::vector<std::int64_t> shares = mapped(weights, [&](std::int64_t weight) { return whole * weight / sum; });
  std::vector<std::int64_t> fractions = mapped(weights, [&](std::int64_t weight) { return whole * weight % sum; });
  for (std::int64_t left = whole - std::accumulate(shares.begin(), shares.end(), std::int64_t{0}); left > 0; --left) {
    const auto largest = std::ranges::max_element(fractions);
    ++shares.at(static_cast<std::size_t>(largest - fractions.begin()));
    *largest = -1;
  }
  return shares;
}

/// Why it cannot be done, if it cannot.
std::string split_loss(std::int64_t whole, Entry::mapped_type& rows, const Scribe& scribe, std::string& remark) {
  std::vector<std::pair<const Choice*, std::string*>> sharers;
  std::int64_t left = whole;
  for (auto& row : rows) {
    const Choice* unit = scribe.choice("pieces", row["name"]);
    if (unit == nullptr || unit->men < 0) continue;
    if (trimmed(row["loss"]).empty()) sharers.emplace_back(unit, &row["loss"]);
    left -= count_in(row["loss"]).value_or(0);
  }
  if (left < 0) return "is less than the losses that are given above";
  if (sharers.empty()) return left == 0 ? "" : "needs a unit of men whose own loss is left empty";
  std::vector<std::int64_t> men =
      mapped(sharers, [](const auto& each) { return std::min(each.first->men, limits::count); });
  const bool are_known = std::ranges::count(men, 0) == 0;
  if (are_known && left > std::accumulate(men.begin(), men.end(), std::int64_t{0}))
    return "is more men than these units have";
  if (!are_known) std::ranges::fill(men, 1);
  const std::vector<std::int64_t> shares = shares_of(left, men);
  std::vector<std::string> parts;
  for (std::size_t i = 0; i < sharers.size(); ++i) {
    *sharers[i].second = grouped(shares[i]);
    parts.push_back(fmt::format("{} loses {}", sharers[i].first->label, grouped(shares[i])));
  }
  remark +=
      fmt::format("{}{} split {}: {}.", remark.empty() ? "" : " ", counted(left, "man", "men"),
                  are_known ? "by strength" : "equally, since a unit has no stated strength", joined(parts, ", "));
  return {};
}

}  // namespace

Entry with_losses_split(const Form& form, Entry entry, Scribe& scribe, std::string& remark) {
  for (const Group& group : form.groups) {
    for (const Scribe::Row& row : group.splits.empty() ? std::vector<Scribe::Row>() : scribe.rows(group)) {
      const std::optional<std::int64_t> whole = row.count("loss");
      const std::string objection = whole ? split_loss(*whole, entry[group.splits], scribe, remark) : "";
      if (!objection.empty()) scribe.lack({group.key, 0, "loss", objection});
    }
  }
  return entry;
}

}  // namespace adjutant::editor
