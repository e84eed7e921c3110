#include <fmt/format.h>

#include <utility>

#include "cli/platform/folder.hpp"
#include "cli/terminal/commands.hpp"

namespace adjutant::cli {
namespace {

void run_publish(Job& job) {
  // From here on the job's own output is the umpire's summary, which goes to the terminal.
  Options& options = job.options;
  const std::optional<std::string> folder = std::exchange(options.output, std::nullopt);
  const Format format = options.format_given ? options.format : Format::html;
  options.format = format == Format::json ? format : Format::text;
  if (!folder) bad_usage("`publish` needs a folder to write", "for example: adjutant publish war.turns -o week3");
  Publication publication = publish(job.includes(), job.input(options.arguments[0]), format, job.request());
  job.deliver(std::move(publication.answer));
  job.closing_note += "adjutant: nothing was published\n";
  if (publication.documents.empty()) return;
  const auto files = mapped(publication.documents, [](const Document& each) {
    return FolderFile{each.name, each.bytes};
  });
  write_folder(*folder, files, [&](const std::string& file) { return options.overwrite && !job.reads(file); });
  job.closing_note = fmt::format("adjutant: wrote {} in {}\n", counted(files.size(), "file"), printable(*folder));
  job.note_if_output_fails = job.closing_note;
}

}  // namespace

constinit const Command publish_command{
    "publish",
    run_publish,
    "LOG",
    1,
    1,
    "format turn since include-dir",
    "the week's mail: a public page, briefings and statements",
    "Without --since, the week is the last turn. The folder must be new, empty, or an earlier publication.",
    "adjutant publish war.turns -o week3"};

}  // namespace adjutant::cli
