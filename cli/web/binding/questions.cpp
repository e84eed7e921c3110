#include "cli/web/binding/desk.hpp"
#include "parser/text/unicode.hpp"

namespace adjutant::web {
namespace {

/// Only a score's HTML is in detail, as in the terminal.
Answer answer_to(Call& call) {
  const std::string question = call.text("question");
  Request& request = call.request;
  FileReader& files = call.includes;
  request.in_detail = question == "score" ? call.format() == Format::html : call.flag("games");
  if (question == "standings") return standings(files, call.files("logs"), request);
  const InputFile log = call.file("log");
  if (question == "score") return score(files, log, request);
  if (question == "brief") return brief(files, log, request);
  if (question == "audit") return audit(files, log, request);
  if (question == "status") return status(files, log, request);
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
