#include "harness/base/json.hpp"
#include "harness/report/fates.hpp"
#include "harness/report/reports.hpp"

namespace flipcheck {

std::string as_json(const StressReport& report, const std::string& rerun_command) {
  constexpr std::size_t kMostOutput = 65536;
  const Failure* const failure = report.failure();
  const bool failed = failure != nullptr;
  const bool scored = !report.subtasks.empty();
  const Evidence& evidence = report.evidence;
  Json subtasks = Json::array();
  for (const SubtaskResult& result : report.subtasks) {
    subtasks.push_back({{"subtask", result.number},
                        {"verdict", code_of(result.verdict)},
                        {"points", result.earned()}});
  }
  Json growth = Json::array();
  for (const Growth& point : report.explanation.growth) {
    growth.push_back(
        {{"size", point.size}, {"seconds", point.seconds}, {"stopped", point.stopped}});
  }
  Json unreached = report.unreached ? Json::array() : Json();
  for (const SourceLine& line : report.unreached.value_or(Unreached()).lines) {
    unreached.push_back(line.number);
  }
  Json counts = Json::object();
  for (const FateName& name : kFateNames) counts[std::string(name.key)] = evidence[name.fate];
  Json samples = Json::array();
  for (const SampleResult& sample : report.samples) {
    samples.push_back({{"name", sample.name},
                       {"verdict", code_of(sample.verdict)},
                       {"compared", sample.compared},
                       {"seconds", sample.seconds}});
  }
  const auto& [claim, whole] = report.exhaustive;
  return json_text(
      {{"verdict", code_of(report.verdict)},
       {"problem", report.problem},
       {"program", report.program},
       {"seed", report.seed},
       {"cases", evidence.compared()},
       {"games", evidence.tests},
       {"sanitized_cases", report.sanitized_cases},
       {"skipped_cases", evidence.limits_only()},
       {"repeated_cases", evidence[Fate::repeated]},
       {"invalid_cases", evidence[Fate::invalid]},
       {"left_out_cases", evidence.left_out()},
       {"total_cases", evidence.total()},
       {"counts", counts},
       {"fresh_runs", report.fresh_runs},
       {"exhaustive", claim.empty() ? Json() : Json(claim)},
       {"every_input", whole},
       {"samples", samples},
       {"slowest_seconds", evidence.slowest_seconds},
       {"peak_bytes", static_cast<std::uint64_t>(evidence.peak_bytes)},
       {"seconds", report.seconds},
       {"build_seconds", report.build_seconds},
       {"input", failed ? Json(failure->test.input) : Json()},
       {"expected", failed ? or_null(failure->test.answer) : Json()},
       {"output", failed ? Json(failure->run.output.substr(0, kMostOutput)) : Json()},
       {"valid_input",
        failed && report.shrunk->guessed ? Json(report.shrunk->failure.test.input) : Json()},
       {"fully_shrunk", failed ? Json(report.shrunk->end == Shrunk::End::finished) : Json()},
       {"runs", failed ? Json(failure->runs) : Json()},
       {"failing_runs", failed ? Json(failure->failing_runs) : Json()},
       {"signal",
        failed && failure->run.end == Run::End::signalled ? Json(failure->run.code) : Json()},
       {"summary", report.summary},
       {"messages", report.messages},
       {"source_line", or_null(report.source_line)},
       {"causes", report.explanation.causes},
       {"notes", report.notes},
       {"growth", growth},
       {"unreached_lines", unreached},
       {"score", scored ? Json(report.score()) : Json()},
       {"full_score", scored ? Json(report.full_score()) : Json()},
       {"subtasks", subtasks},
       {"rerun", failed ? Json(rerun_command) : Json()}});
}

}  // namespace flipcheck
