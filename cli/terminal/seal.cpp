#include <random>

#include "cli/terminal/commands.hpp"
#include "cli/terminal/destination.hpp"

namespace adjutant::cli {
namespace {

void run_seal(Job& job) {
  Destination::check_call(job.options, "seal", "name the log");
  job.closing_note = "adjutant: nothing was sealed\n";
  const Destination destination(job, true, Destination::Default::main_file);
  Sealing sealing{
      .correction = job.options.correct, .part = destination.part(), .releases_reason = job.options.release};
  std::random_device secrets;
  for (std::uint8_t& byte : sealing.random_bytes) byte = static_cast<std::uint8_t>(secrets());
  Addition addition = seal(job.includes(), destination.log(), sealing, job.request());
  job.deliver(std::move(addition.answer));
  if (job.diagnostics.has_errors()) return;
  job.check_output();
  if (addition.bytes) destination.append(*addition.bytes);
  job.closing_note.clear();
  if (addition.bytes)
    job.note_if_output_fails = "adjutant: the log was sealed all the same; seal it again to see the code\n";
}

}  // namespace

constinit const Command seal_command{
    "seal",
    run_seal,
    "LOG",
    1,
    1,
    "format include-dir to correct release",
    "close the books to the last turn, and print a code to publish",
    "It appends a `seal` line. From then on, a change to any sealed turn is a finding.",
    "adjutant seal war.turns"};

}  // namespace adjutant::cli
