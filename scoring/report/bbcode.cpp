#include <fmt/format.h>

#include "scoring/report/render.hpp"

namespace adjutant {
namespace {

/// BBCode has no escape. A zero-width space after each bracket looks the same, and is no tag.
std::string defused(std::string_view text) {
  std::string out;
  for (const char c : text) out.append(1, c).append(c == '[' ? "\u200B" : "");
  return out;
}

std::string escape_bbcode(std::string_view text) { return defused(printable(text)); }

}  // namespace

std::optional<Diagnostic> too_long_to_post(std::size_t characters) {
  constexpr std::int64_t most = 60'000;
  const auto size = static_cast<std::int64_t>(characters);
  if (size <= most) return std::nullopt;
  return Diagnostic{
      .code = code::post_too_long,
      .message = fmt::format("this has {} characters, and a phpBB forum takes {} in a post unless it is set otherwise",
                             grouped(size), grouped(most)),
      .remedy = "post the five-line summary, and attach the report as HTML"};
}

void write_bbcode(Writer& out, const Report& report) {
  out += fmt::format("[size=150][b]{}[/b][/size]\n", escape_bbcode(report.title));
  if (!report.caution.empty()) out += fmt::format("[b][i]{}[/i][/b]\n", escape_bbcode(report.caution));
  for (const std::string& line : report.verdict) {
    const bool stands_out = !report.is_brief || &line == report.verdict.data();
    out += stands_out ? fmt::format("[b]{}[/b]\n", escape_bbcode(line)) : escape_bbcode(line) + '\n';
  }
  for (const std::string& doubt : report.doubts) out += fmt::format("[b]Warning:[/b] {}\n", escape_bbcode(doubt));
  visit_blocks(report,
               Overloaded{
                   [&](const Heading& heading) {
                     out += heading.minor ? fmt::format("\n[b]{}[/b]\n", escape_bbcode(heading.text))
                                          : fmt::format("\n[b][u]{}[/u][/b]\n", escape_bbcode(heading.text));
                   },
                   [&](const Paragraph& words) { out += escape_bbcode(words.text) + '\n'; },
                   [&](const Bullets& bullets) {
                     out += "[list]\n";
                     for (const std::string& item : bullets.items) out += fmt::format("[*]{}\n", escape_bbcode(item));
                     out += "[/list]\n";
                   },
                   [&](const Verbatim& verbatim) {
                     out += "[code]\n";
                     for (const std::string& line : verbatim.lines) out += escape_bbcode(line) + '\n';
                     out += "[/code]\n";
                   },
                   // Stock phpBB has no table tag.
                   [&](const Table& table) { out += fmt::format("[code]\n{}[/code]\n", defused(to_text(table))); },
                   [](const auto& /*only_in_html*/) {},
               });
  out.sign_off("\n[size=85]", "[/size]\n");
}

}  // namespace adjutant
