#include "cli/web/binding/desk.hpp"

#include <fmt/format.h>

namespace adjutant::web {
namespace {

/// A name of the page's is never standard input.
InputFile page_file(const std::string& name) { return cli::disk_file(name == "-" ? "./-" : name); }

Json seal_of(const Answer& answer) {
  const bool is_broken = std::ranges::count(answer.diagnostics.list(), code::seal_broken, &Diagnostic::code) > 0;
  return {{"code", answer.seals ? answer.seals->code.value_or("") : ""},
          {"is_broken", is_broken || (answer.seals && !answer.seals->intact)}};
}

Json action_of(const NextStep& step) {
  using enum NextStep::Kind;
  switch (step.kind) {
    case explain_figure:
    case explain_losses: return {{"kind", "explain"}, {"name", typed_name(step.names.at(0))}};
    case undo_email: return {{"kind", "mend"}};
    case import_scenario: return {{"kind", "scenario"}};
    case release_secret: return {{"kind", "release"}, {"releases", step.names.at(0)}, {"withholds", step.names.at(1)}};
    case release_reason: return {{"kind", "release-reason"}};
    default: return nullptr;
  }
}

/// These come from the code that finds includes, which the terminal shares.
std::string remedy_of(const Diagnostic& diagnostic) {
  const bool is_include = diagnostic.code == code::include_missing || diagnostic.code == code::include_outside;
  return is_include ? "check the name, and open the folder that holds both the log and the files that it includes"
                    : diagnostic.remedy;
}

}  // namespace

Call::Call(Json fields) : fields_(std::move(fields)) {
  request.wording = in_page_words;
  if (fields_.contains("turn")) request.turn = fields_["turn"].get<TurnNumber>();
  if (fields_.contains("since")) request.since = fields_["since"].get<TurnNumber>();
  if (fields_.contains("audience"))
    request.audience = {fields_["audience"]["kind"].get<Audience::Kind>(), fields_["audience"].value("name", "")};
  request.what_ifs = settings("whatIfs");
  for (const Json& pair : fields_.value("same", Json::array())) request.table.same.push_back({pair.at(0), pair.at(1)});
  if (maybe("by")) request.table.by = known<Ranking>("ranking", fields_["by"], ranking_words);
  request.to_post = flag("toPost");
  if (fields_.contains("gameFiles")) request.nearby = nearby();
  // Of several maps, the others are those that the first is cut from.
  request.terrain = [near = request.nearby](const std::string& name) -> std::optional<InputFile> {
    const std::vector<InputFile> maps = near ? near({}, ".map") : std::vector<InputFile>();
    if (maps.empty()) return std::nullopt;
    return tiller_files::find_near(maps[0], name, near).value_or(maps[0]);
  };
  request.table.rule_sets = plain_words(text("rules"));
  request.table.player = maybe("player");
  request.table.from = maybe("from");
  request.table.until = maybe("until");
}

std::optional<std::string> Call::maybe(const char* key) const {
  return text(key).empty() ? std::nullopt : std::optional(text(key));
}

std::vector<WhatIf> Call::settings(const char* key) const {
  return mapped(fields_.value(key, Json::array()), [](const Json& pair) { return WhatIf{pair.at(0), pair.at(1)}; });
}

InputFile Call::file(const char* key) const { return page_file(fields_.at(key)); }

std::vector<InputFile> Call::files(const char* key) const {
  return mapped(fields_.at(key), [](const Json& name) { return page_file(name); });
}

InputFile Call::destination() { return maybe("part") ? file("part") : open_turn_file(includes, file("log")); }

Format Call::format() const { return known<Format>("format", fields_.value("format", "html"), format_words); }

tiller_files::Nearby Call::nearby() const {
  return [all = files("gameFiles")](const InputFile& /*given*/, std::string_view ending) {
    std::vector<InputFile> found = all;
    std::erase_if(found, [&](const InputFile& file) { return !cli::has_extension(file.name, ending); });
    return found;
  };
}

std::invalid_argument unknown(std::string_view what, const Json& word) {
  return std::invalid_argument(fmt::format("there is no {} called {}", what, word.dump()));
}

std::string page_name(const std::string& identity) {
  return std::filesystem::path(identity).lexically_relative(std::filesystem::current_path()).string();
}

Message in_page_words(Message plain, const NextStep& step) {
  using enum NextStep::Kind;
  switch (step.kind) {
    case explain_account: return {plain.text + "; Explain shows them all", plain.remedy};
    case own_statement: return {plain.text, plain.remedy + ": it is the Score for him"};
    case locate_order_of_battle:
      return {fmt::format("the order of battle, {}, is still needed", quote(step.names.at(0))),
              "add it too; the game keeps it beside the scenario, or in its OOBs folder"};
    case choose_club: return {plain.text, "choose one under “Club of the sheets”, or " + plain.remedy};
    case locate_terrain: return {plain.text + "; drop it on the Map tab", plain.remedy};
    case change_order_of_battle: return {plain.text, fmt::format("{}; add {}", plain.remedy, quote(step.names.at(0)))};
    default: return plain;
  }
}

Json fix_of(const Fix& fix) {
  return {{"about", printable(fix.about)},
          {"lines", fix.lines},
          {"statement", fix.statement},
          {"text", fix.line},
          {"caveat", printable(fix.caveat)}};
}

Json reply_with_log(const Draft& draft) {
  const auto change = [](const Draft::Change& each) { return Json{{"heading", each.heading}, {"words", each.words}}; };
  const auto question = [](const Draft::Query& each) { return Json{{"text", each.text}, {"line", each.line}}; };
  return {{"log", draft.diagnostics.has_errors() ? "" : draft.log},
          {"changes", mapped(draft.changes, change)},
          {"questions", mapped(draft.questions, question)},
          {"before_answers", draft.before_answers},
          {"headline", draft.headline},
          {"notes", draft.notes},
          {"at_stake", draft.open.verdict},
          {"sides", draft.sides},
          {"shows_both_armies", draft.shows_both_armies},
          {"messages", messages_of(draft.diagnostics)}};
}

Json messages_of(const Diagnostics& diagnostics) {
  Json list = Json::array();
  for (const Diagnostic& diagnostic : diagnostics.list()) {
    if (diagnostic.for_audit) continue;
    const Location& where = diagnostic.where;
    const SourceFile* file = where.origin.file.get();
    list.push_back({{"severity", word(diagnostic.code.severity)},
                    {"code", diagnostic.code.id},
                    {"file", file == nullptr ? "" : or_else(page_name(file->identity), file->name)},
                    {"line", where.origin.line},
                    {"column", where.column},
                    {"width", where.width},
                    {"text", printable(diagnostic.message)},
                    {"remedy", printable(remedy_of(diagnostic))},
                    {"repeats", diagnostic.repeat_count},
                    {"fixes", mapped(diagnostic.fixes, fix_of)},
                    {"action", action_of(diagnostic.next_step)}});
  }
  return list;
}

Json reply_of(const Answer& answer) {
  return {{"errors", answer.diagnostics.count(Severity::error)},
          {"messages", messages_of(answer.diagnostics)},
          {"disputed", answer.disputed},
          {"seal", seal_of(answer)},
          {"title", answer.report.title},
          {"verdict", answer.report.verdict},
          {"html", answer.has_failed() ? "" : to_live_html(answer.report)}};
}

}  // namespace adjutant::web
