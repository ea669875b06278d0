#include "cli/arguments.h"

#include "base/error.h"
#include "base/text.h"
#include "cli/help.h"

#include <algorithm>
#include <cmath>

namespace cwh::cli {
namespace {

// QCommandLineParser treats "-1" as an option, so negative numbers are prefixed with a character that no
// argument can contain.
constexpr QChar numberGuard = u'\0';

QStringList guardingNumbers(QStringList words) {
    for (QString& word : words)
        if (word.size() > 1 && word[0] == u'-' && word[1].isDigit())
            word.prepend(numberGuard);
    return words;
}

QStringList unguarded(QStringList words) {
    for (QString& word : words)
        word.remove(numberGuard);
    return words;
}

QCommandLineOption parserOption(const Option& option) {
    QStringList names{option.name};
    if (option.letter)
        names << option.letter;
    return QCommandLineOption(names, {}, option.value);
}

} // namespace

Arguments::Arguments(const Command& command, const QStringList& words) : command_(command) {
    parser_.addOption(parserOption(helpOption));
    for (const Option& option : command.options)
        parser_.addOption(parserOption(option));
    const bool understood = parser_.parse(QStringList{command.name} + guardingNumbers(words));
    if (wantsHelp())
        return;
    if (!understood)
        failUsage(parser_.errorText().toStdString());
    operands_ = unguarded(parser_.positionalArguments());
    if (operands_.size() < command.minOperands)
        failUsage("an argument is missing");
    if (operands_.size() > command.maxOperands)
        failUsage(fmt::format("'{}' is one argument too many; quote whatever holds spaces, * or ?",
                              operands_[command.maxOperands].toStdString()));
}

bool Arguments::has(const char* option) const {
    const auto isIt = [&](const Option& row) { return std::string_view(row.name) == option; };
    return (isIt(helpOption) || std::ranges::any_of(command_.options, isIt)) && parser_.isSet(option);
}

QStringList Arguments::values(const char* option) const {
    return has(option) ? unguarded(parser_.values(option)) : QStringList();
}

QString Arguments::value(const char* option) const {
    return has(option) ? values(option).constLast() : QString();
}

std::optional<int> Arguments::integer(const char* option, int least) const {
    if (!has(option))
        return std::nullopt;
    const std::string text = value(option).toStdString();
    const std::optional<int> number = parseInt(text);
    if (!number)
        fail("--{} takes a whole number, not '{}'", option, text);
    if (*number < least)
        fail("--{} must be at least {}, not {}", option, least, text);
    return number;
}

std::optional<std::chrono::duration<double>> Arguments::seconds(const char* option) const {
    constexpr std::chrono::seconds most = std::chrono::years(1);
    if (!has(option))
        return std::nullopt;
    bool isNumber = false;
    const std::chrono::duration<double> time(value(option).toDouble(&isNumber));
    if (!isNumber || std::isnan(time.count()) || time.count() < 0 || time > most)
        fail("--{} takes seconds from 0 to {}, as in 2.5, not '{}'", option, most.count(),
             value(option).toStdString());
    return time;
}

void Arguments::failUsage(std::string_view problem) const {
    fail("{}\n{}See 'cwh {} --help'.", problem, usageOf(command_), command_.name);
}

void Arguments::forbidTogether(const char* option, const char* other) const {
    if (has(option) && has(other))
        failUsage(fmt::format("--{} does not go with --{}", option, other));
}

} // namespace cwh::cli
