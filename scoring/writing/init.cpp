#include <fmt/format.h>

#include "scoring/view/replaying.hpp"

namespace adjutant {
namespace {

void add_battle(Starter& starter) {
  starter.has_battle = true;
  starter.sides[0].forces = {"leader Arden major-general commands division",
                             R"(unit 1st "1st Line" infantry battalion men 600)", "unit cannon battery guns 6"};
  starter.sides[1].forces = {R"(unit 2nd "2nd Line" infantry battalion men 550)",
                             "unit horse cavalry regiment men 400"};
  starter.places = {"objective Crossroads points 100 held {other} main"};
  starter.first_turn = {
      "fire cannon at horse loss 25",
      "melee 1st loss 30 vs 2nd loss 75 surrounded winner 1st    # surrounded and beaten, so captured",
      "take Crossroads by {one}"};
  starter.examples = {"casualties Arden wounded",
                      "totals {other} infantry 550 cavalry 25    # all its losses so far, from the Victory Dialog"};
}

std::string text_of(const Starter& starter, const std::vector<std::string>& rule_sets) {
  std::string text;
  const auto write = [&](std::string_view indent, const Starter::Lines& lines) {
    for (const std::string& line : lines) text.append(indent).append(line) += '\n';
  };
  write("# ",
        {"A starter log. Every name and figure in it is invented: put your own in their place.",
         "One statement a line, and `#` starts a comment. A line with `#` in front shows a statement to use later."});
  write("", {"format 1", starter.game, "rules " + joined(rule_sets, " ")});
  write("", starter.settings);
  text += '\n';
  write("", starter.rates);
  if (!starter.rates.empty()) text += '\n';
  for (const Starter::Side& side : starter.sides) {
    write("side ", {side.name + (side.first ? " first" : "")});
    write("  ", side.players);
    write("  ", side.forces);
  }
  text += '\n';
  write("", starter.places);
  text += "\nturn 1\n";
  write("  ", starter.first_turn);
  write("  ", {R"(note "The armies meet")"});
  write("  # ", starter.examples);
  write("\n# ", {starter.end});
  return fmt::format(fmt::runtime(text), fmt::arg("one", starter.sides[0].name),
                     fmt::arg("other", starter.sides[1].name));
}

}  // namespace

Draft init(const std::vector<std::string>& rule_sets, const Request& request) {
  Draft draft;
  guarded(request, draft.diagnostics, [&] {
    const std::vector<const RuleBook*> wanted = find_rule_books(request.clubs, rule_sets);
    std::vector<const RuleBook*> in_order = request.clubs.all();
    std::erase_if(in_order, [&](const RuleBook* book) { return std::ranges::count(wanted, book) == 0; });
    Starter starter;
    if (std::ranges::any_of(wanted, [](const RuleBook* book) { return !book->has(Feature::brigades); }))
      add_battle(starter);
    for (const Reporter* club : reporters(in_order)) club->add_starter(starter);
    draft.log = text_of(starter, names_of(wanted));
  });
  return draft;
}

}  // namespace adjutant
