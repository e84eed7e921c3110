#include "cli/web/binding/desk.hpp"
#include "parser/text/unicode.hpp"

namespace adjutant::web {
namespace {

/// Only HTML is in detail, as in the terminal.
Answer answer_to(Call& call) {
  const std::string question = call.text("question");
  Request& request = call.request;
  FileReader& files = call.includes;
  request.in_detail = question == "score" || question == "aar" ? call.format() == Format::html : call.flag("games");
  request.table.with_records = !request.without_postings && call.format() == Format::html;
  if (question == "standings") return standings(files, call.files("logs"), request);
  const InputFile log = call.file("log");
  if (question == "score") return score(files, log, request);
  if (question == "brief") return brief(files, log, request);
  if (question == "audit") return audit(files, log, request);
  if (question == "status") return status(files, log, request);
  if (question == "map") return draw_map(files, log, request);
  if (question == "aar") return after_action_report(files, log, request);
  if (question == "rules") return rules(files, log, request);
  if (question == "explain") return explain(files, log, call.maybe("name"), request);
  if (question == "verify") return verify(files, log, call.text("code"), request);
  if (question == "diff") return diff(files, log, call.file("other"), request);
  throw unknown("question", question);
}

Json reply_with_bytes(const Addition& addition) {
  Json reply = reply_of(addition.answer);
  reply["added"] = addition.bytes.value_or("");
  reply["data"] = Json::parse(render(addition.answer, Format::json));
  return reply;
}

Json json_of(const Atlas& made) {
  const auto piece = [](const Atlas::Entry& each) -> Json {
    return {{"name", each.name}, {"words", typed_name(each.name)}, {"label", each.label},
            {"side", each.side}, {"is_leader", each.is_leader},    {"is_unplaced", each.is_unplaced}};
  };
  const auto objective = [](const Atlas::Goal& each) -> Json {
    return {{"label", each.label},
            {"hex", {each.hex.x, each.hex.y}},
            {"is_main", each.is_main},
            {"file", each.declared.file ? page_name(each.declared.file->identity) : ""},
            {"line", each.declared.line}};
  };
  const auto zoom = [](const Atlas::Zoom& each) -> Json {
    return {{"scale", each.units_to_a_pixel}, {"svg", each.svg}};
  };
  const auto frame = [](const Atlas::Frame& each) -> Json {
    return {{"turn", each.turn}, {"caption", each.caption}, {"svg", each.svg}};
  };
  return {{"title", made.title},
          {"box", made.box},
          {"steps", made.steps},
          {"even_columns_low", made.even_columns_low},
          {"style", made.style},
          {"ground", made.ground},
          {"legend", made.legend},
          {"zooms", mapped(made.zooms, zoom)},
          {"frames", mapped(made.frames, frame)},
          {"pieces", mapped(made.pieces, piece)},
          {"objectives", mapped(made.objectives, objective)},
          {"notes", made.notes},
          {"messages", messages_of(made.diagnostics)}};
}

}  // namespace

void add_asking(Commands& commands) {
  commands["check"] = [](Call& call) -> Json {
    call.request.without_fixes = !call.flag("withFixes");
    Answer answer = score(call.includes, call.file("log"), call.request);
    answer.report.blocks.clear();
    return reply_of(answer);
  };
  commands["report"] = [](Call& call) -> Json {
    call.request.without_postings = true;
    return reply_of(answer_to(call));
  };
  commands["render"] = [](Call& call) -> Json {
    Answer answer = answer_to(call);
    const std::string text = render(answer, call.format());
    Diagnostics obstacles = answer.has_failed() ? std::move(answer.diagnostics) : Diagnostics();
    if (auto warning = call.format() == Format::bbcode ? too_long_to_post(unicode::length(text)) : std::nullopt)
      obstacles.add(std::move(*warning));
    return {{"text", text}, {"messages", messages_of(obstacles)}};
  };
  commands["season"] = [](Call& call) -> Json {
    const Answer answer = results_sheet(call.includes, call.files("logs"), call.request);
    return {{"text", render(answer, Format::csv)}, {"messages", messages_of(answer.diagnostics)}};
  };
  commands["atlas"] = [](Call& call) -> Json {
    return json_of(atlas(call.includes, call.file("log"), call["first"], call["last"], call.request));
  };
  commands["destination"] = [](Call& call) -> Json { return page_name(call.destination().identity); };
  commands["add"] = [](Call& call) -> Json {
    const std::string lines = call.text("lines");
    return reply_with_bytes(add(call.includes, call.file("log"), call.file("part"),
                                memory_file("the statements", lines),
                                call.flag("force") ? Adding::despite_findings : Adding::if_upheld, call.request));
  };
  commands["seal"] = [](Call& call) -> Json {
    const Sealing sealing{call["random"].get<decltype(Sealing::random_bytes)>(), call.maybe("correction"), std::nullopt,
                          call.flag("releasesReason")};
    return reply_with_bytes(seal(call.includes, call.file("log"), sealing, call.request));
  };
  commands["publish"] = [](Call& call) -> Json {
    const Publication week = publish(call.includes, call.file("log"), call.format(), call.request);
    Json reply = reply_of(week.answer);
    reply["documents"] = Json::array();
    for (const Document& document : week.documents)
      reply["documents"].push_back({{"name", document.name}, {"text", document.bytes}});
    return reply;
  };
  commands["fix"] = [](Call& call) -> Json {
    const Mended mended = fix(call.includes, call.file("log"), call.file("part"), call.request);
    return {{"text", mended.text}, {"changes", mended.changes.size()}, {"messages", messages_of(mended.diagnostics)}};
  };
}

}  // namespace adjutant::web
