#include "cli/log.hpp"

#include <spdlog/logger.h>
#include <spdlog/sinks/ansicolor_sink.h>
#include <unistd.h>

#include <cstdlib>
#include <memory>

namespace sudokusnap {
namespace {

std::string_view environment(const char* name) {
  const char* value = std::getenv(name);
  return value == nullptr ? "" : value;
}

spdlog::logger& logger() {
  static spdlog::logger instance = [] {
    const auto colour = wants_colour(STDERR_FILENO) ? spdlog::color_mode::always : spdlog::color_mode::never;
    spdlog::logger made("sudokusnap", std::make_shared<spdlog::sinks::ansicolor_stderr_sink_mt>(colour));
    made.set_pattern("%^%n:%$ %v");
    return made;
  }();
  return instance;
}

}  // namespace

void set_up_log(bool quiet, bool verbose) {
  logger().set_level(quiet ? spdlog::level::err : verbose ? spdlog::level::debug : spdlog::level::info);
}

void log_line(LogLevel level, std::string_view text) {
  constexpr std::array kLevels{spdlog::level::err, spdlog::level::info, spdlog::level::debug};
  logger().log(kLevels[static_cast<std::size_t>(level)], text);
}

bool is_terminal(int descriptor) {
  return isatty(descriptor) == 1 && environment("TERM") != "dumb";
}

bool wants_colour(int descriptor) {
  return is_terminal(descriptor) && environment("NO_COLOR").empty();
}

}  // namespace sudokusnap
