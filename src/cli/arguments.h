#pragma once

#include "cli/command.h"

#include <QCommandLineParser>

#include <chrono>
#include <optional>

namespace cwh::cli {

/// A command's arguments, parsed and checked against what the command accepts.
class Arguments {
public:
    /// Throws on an unknown option, a missing value, or too many or too few operands.
    Arguments(const Command& command, const QStringList& words);

    bool wantsHelp() const { return has("help"); }
    const QStringList& operands() const { return operands_; }
    /// Also false for an option that the command does not take.
    bool has(const char* option) const;
    /// Every value of a repeated option.
    QStringList values(const char* option) const;
    /// The last value; empty if the option is absent.
    QString value(const char* option) const;
    /// Throws unless the value is a whole number of at least `least`.
    std::optional<int> integer(const char* option, int least = INT_MIN) const;
    /// Throws unless the value is a number of seconds, possibly fractional, from 0 to a year.
    std::optional<std::chrono::duration<double>> seconds(const char* option) const;

    /// Throws an Error with the problem and the command's usage.
    [[noreturn]] void failUsage(std::string_view problem) const;
    /// Throws if both are given.
    void forbidTogether(const char* option, const char* other) const;

private:
    const Command& command_;
    QCommandLineParser parser_;
    QStringList operands_;
};

} // namespace cwh::cli
