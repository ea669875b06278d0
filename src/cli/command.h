#pragma once

#include <QStringList>

#include <climits>
#include <cstdint>
#include <vector>

namespace cwh::cli {

/// Scripts depend on these numbers.
enum class Exit : std::uint8_t { Done = 0, No = 1, BadInput = 2, OutOfTime = 3 };

constexpr Exit doneIf(bool found) {
    return found ? Exit::Done : Exit::No;
}

struct Option {
    /// Without dashes.
    const char* name;
    /// "FILE"; null for a flag.
    const char* value;
    const char* help;
    /// A one-letter alias, or null.
    const char* letter = nullptr;
};

class Arguments;

/// One row of the table of commands.
struct Command {
    static constexpr int anyNumber = INT_MAX;

    const char* name;
    /// One line for `cwh --help`.
    const char* summary;
    /// The ways to call it, each without "cwh NAME".
    std::vector<const char*> usages;
    int minOperands = 0;
    int maxOperands = 0;
    /// What `cwh NAME --help` says after the summary; may be empty.
    const char* details = "";
    std::vector<Option> options;
    /// Whole command lines.
    std::vector<const char*> examples;
    /// Throws Error on bad input.
    Exit (*run)(const Arguments& arguments);
};

} // namespace cwh::cli
