#include "cli/batch.h"

#include "base/error.h"
#include "base/text.h"
#include "cli/console.h"

namespace cwh::cli {

Exit answerEachLine(const QString& path, const std::function<void(std::string_view line)>& answer) {
    return answerEachLine(path,
                          [&](std::string_view line, const LineWarner& /*warnOfLine*/) { answer(line); });
}

Exit answerEachLine(const QString& path,
                    const std::function<void(std::string_view line, const LineWarner& warnOfLine)>& answer) {
    const std::string text = readTextInput(path);
    Exit exit = Exit::Done;
    int lineNumber = 0;
    const LineWarner warnOfLine = [&](std::string_view message) {
        warn(fmt::format("{}, line {}: {}", inputName(path), lineNumber, message));
    };
    for (const std::string_view line : split(text, '\n')) {
        ++lineNumber;
        try {
            if (!trimmed(line).empty())
                answer(line, warnOfLine);
        } catch (const Error& error) {
            warnOfLine(error.what());
            exit = Exit::BadInput;
        }
    }
    return exit;
}

} // namespace cwh::cli
