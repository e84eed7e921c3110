#include "cli/program.hpp"

#include <fmt/format.h>

#include "cli/platform/platform.hpp"
#include "cli/terminal/commands.hpp"

namespace adjutant::cli {

int run(const std::vector<std::string>& arguments, std::string_view version) {
  platform::ignore_write_signals();
  Job job;
  const auto stop = [&](Diagnostic diagnostic) { job.diagnostics.add_fatal(std::move(diagnostic)); };
  try {
    const Command* command = read_options(arguments, job.options);
    if (job.options.version) {
      job.print(fmt::format("adjutant {}\n", version));
    } else if (job.options.help) {
      job.print(command != nullptr ? help(*command) : help());
    } else {
      command->run(job);
    }
  } catch (Failure& failure) {
    stop(std::move(failure.diagnostic));
  } catch (const std::bad_alloc&) {
    stop({code::limit,
          {},
          "there is not enough memory for this report",
          "ask for less, such as one name or an earlier --turn"});
  } catch (const std::filesystem::filesystem_error& error) {
    stop({code::file_unreadable, whole_file(error.path1().string()), "cannot read this: " + error.code().message(),
          "check its name and permissions"});
  }
  return job.finish();
}

}  // namespace adjutant::cli
