#include <cstdio>

#include "cli/web/binding/desk.hpp"
#include "scoring/editor/editor.hpp"

namespace adjutant::web {
namespace {

std::string reply_to(Call& call) {
  static const std::map<std::string, Command*> commands{{"check", run_check},
                                                        {"report", run_report},
                                                        {"render", run_render},
                                                        {"add", run_add},
                                                        {"seal", run_seal},
                                                        {"publish", run_publish},
                                                        {"fix", run_fix},
                                                        {"open", run_open},
                                                        {"colours", run_colours},
                                                        {"complete", run_complete},
                                                        {"hover", run_hover},
                                                        {"guesses", run_guesses},
                                                        {"confirm", run_confirm},
                                                        {"set", run_set},
                                                        {"outline", run_outline},
                                                        {"forms", run_forms},
                                                        {"write", run_write},
                                                        {"survey", run_survey},
                                                        {"clubs", run_clubs},
                                                        {"close", run_close},
                                                        {"scenario", run_scenario},
                                                        {"sheets", run_sheets},
                                                        {"destination", run_destination}};
  const std::string command = call.text("command");
  // The one reply that is bytes, and not JSON.
  if (command == "save") return editor::saved_bytes(read_all(call.file("part")), call.text("text"));
  if (!commands.contains(command)) throw unknown("command", command);
  return commands.at(command)(call).dump(-1, ' ', false, Json::error_handler_t::replace);
}

bool write_reply(std::string_view bytes) {
  const std::unique_ptr<std::FILE, int (*)(std::FILE*)> file(std::fopen("/reply", "wb"), std::fclose);
  return file && std::fwrite(bytes.data(), 1, bytes.size(), file.get()) == bytes.size();
}

}  // namespace
}  // namespace adjutant::web

/// Answers the call in the file /call, in the file /reply. If it returns false, that holds only the reason.
extern "C" bool adjutant_answer() {
  using namespace adjutant;
  try {
    web::Call call(web::Json::parse(read_all(cli::disk_file("/call"))));
    return web::write_reply(web::reply_to(call));
  } catch (const std::exception& error) {
    web::write_reply(error.what());
    return false;
  }
}
