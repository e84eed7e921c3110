#include "cli/import/camps.hpp"

#include <fmt/core.h>

#include "cli/report/render.hpp"
#include "parser/text/unicode.hpp"

namespace adjutant::cli {
namespace {

Camp read_camp(const std::string& typed, const std::set<std::string>& nations) {
  const std::size_t equals = std::min(typed.find('='), typed.size());
  Camp camp{printable(trimmed(typed.substr(0, equals)))};
  for (const std::string& nation : split(typed.substr(std::min(equals + 1, typed.size())), ',')) {
    Speller speller(nation);
    for (const std::string& known : nations) speller.consider(known);
    if (!nations.contains(unicode::folded(nation))) {
      bad_usage(fmt::format("--side: the order of battle has no nation {}", quote(nation)),
                speller.remedy("it has " + listed({nations.begin(), nations.end()}, "and")));
    }
    camp.nations.insert(unicode::folded(nation));
  }
  if (camp.name.empty() || camp.nations.empty()) {
    bad_usage(fmt::format("--side needs NAME=NATION,..., not {}", quote(typed)),
              "for example: --side anglo=British,Spanish");
  }
  return camp;
}

bool same_name(const std::string& a, const std::string& b) { return unicode::folded(a) == unicode::folded(b); }

void mark_first(std::array<Camp, 2>& camps, const Options& options, bool needed) {
  for (Camp& camp : camps) camp.first = options.first && same_name(camp.name, *options.first);
  if (camps[0].first || camps[1].first || (!needed && !options.first)) return;
  bad_usage(options.first ? fmt::format("--first: there is no side {}", quote(*options.first))
                          : "the tiller rules need --first, because the scenario does not say which side is first",
            fmt::format("add --first {} or --first {}: the side that moves first, for which the Victory Dialog counts",
                        camps[0].name, camps[1].name));
}

}  // namespace

bool Camp::has(std::string_view nation) const { return nations.contains(unicode::folded(nation)); }

std::array<Camp, 2> choose_camps(const Options& options, const std::vector<std::string>& rules,
                                 const tiller_files::OrderOfBattle& order,
                                 const std::vector<tiller_files::Force>& forces) {
  if (options.sides.size() > 2)
    bad_usage("--side is given more than twice, but a game has two sides",
              "put allies on one side: --side anglo=British,Spanish");
  if (std::ranges::count(rules, "cwol") > 0)
    bad_usage("the cwol rules are for campaigns, and have sides of their own",
              "import a scenario under nhwc, tiller or acwgc");
  std::set<std::string> nations;
  for (const tiller_files::Entry* entry : order.top) nations.insert(unicode::folded(entry->nation));

  std::array<Camp, 2> camps{options.sides.empty() ? Camp{"french", {"french"}} : read_camp(options.sides[0], nations)};
  if (options.sides.size() == 2) {
    camps[1] = read_camp(options.sides[1], nations);
  } else {
    camps[1].name = camps[0].has("french") ? "allied" : "french";
    std::ranges::copy_if(nations, std::inserter(camps[1].nations, camps[1].nations.end()),
                         [&](const std::string& nation) { return !camps[0].has(nation); });
  }
  if (same_name(camps[0].name, camps[1].name))
    bad_usage(fmt::format("both sides would be named {}", camps[0].name), "give --side twice, with two names");
  for (const std::string& nation : camps[0].nations) {
    if (camps[1].has(nation)) bad_usage(fmt::format("--side puts {} on both sides", nation), "name each nation once");
  }
  for (const tiller_files::Force& force : forces) {
    const std::string& nation = force.entry->nation;
    if (!camps[0].has(nation) && !camps[1].has(nation))
      bad_usage(fmt::format("{} has units in the scenario, but is on neither side", nation), "add it to one --side");
  }
  // The French come first however the options were ordered, so that each side always gets the same loss values.
  if (camps[1].has("french")) std::swap(camps[0], camps[1]);
  mark_first(camps, options, std::ranges::count(rules, "tiller") > 0);
  return camps;
}

}  // namespace adjutant::cli
