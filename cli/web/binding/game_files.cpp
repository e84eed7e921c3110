#include <cstdio>

#include "cli/web/binding/forms.hpp"
#include "parser/text/line_reader.hpp"

namespace adjutant::web {
namespace {

/// What a file is, and the names of those that it needs, from its first lines alone.
Json identity_of(const InputFile& file) {
  Json known{{"name", file.name},
             {"kind", tiller_files::has_save_ending(file.name) ? "save" : "other"},
             {"title", ""},
             {"needs", Json::array()}};
  try {
    if (cli::has_extension(file.name, ".map")) {
      const std::vector<std::string> lines = read_lines(file);
      if (lines.size() > 1 && trimmed(lines[0]) == "0") known["needs"].push_back(base_name(lines[1]));
      return known;
    }
    const tiller_files::Heading heading = tiller_files::read_heading(file);
    known.update({{"kind", heading.is_of_a_save() ? "save" : "scenario"},
                  {"title", heading.title},
                  {"needs", {base_name(heading.oob_name), base_name(heading.map_name)}}});
  } catch (const Failure& failure) {
    // Importing it tells what is wrong.
    if (failure.diagnostic.code == code::save_encrypted) known["kind"] = "save";
  }
  return known;
}

ScenarioImport import_for(const Call& call) {
  ScenarioImport wanted{.files = call.files("given"),
                        .nearby = call.nearby(),
                        .first = call.maybe("first"),
                        .is_over = call.flag("isOver")};
  // A player who gives just one means that one, whatever it is called now.
  if (const auto orders = wanted.nearby({}, ".oob"); orders.size() == 1) wanted.order_of_battle = orders[0];
  if (const auto rules = call.maybe("rules")) wanted.rule_sets = split(*rules, ' ');
  // The worker passes on whatever is printed.
  wanted.progress = [](std::size_t done, std::size_t all) {
    std::printf("%f\n", static_cast<double>(done) / static_cast<double>(all));
  };
  return wanted;
}

}  // namespace

void add_game_files(Commands& commands) {
  commands["identify"] = [](Call& call) -> Json { return mapped(call.files("names"), identity_of); };
  commands["scenario"] = [](Call& call) -> Json {
    ScenarioImport wanted = import_for(call);
    for (const Json& side : call["sides"])
      wanted.sides.push_back({side.at(0), split(side.at(1).get<std::string>(), ',')});
    return reply_with_log(import_scenario(wanted, call.request));
  };
  commands["follow"] = [](Call& call) -> Json {
    return reply_with_log(update_from_saves(call.includes, call.file("log"), import_for(call), call.request));
  };
  commands["fill"] = [](Call& call) -> Json {
    const editor::Filling filling =
        editor::close_from_saves(import_for(call), call["entry"].get<editor::Entry>(), call.request);
    return {{"entry", filling.entry}, {"notes", filling.notes}, {"messages", messages_of(filling.diagnostics)}};
  };
}

}  // namespace adjutant::web
