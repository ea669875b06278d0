#include "cli/batch.h"

#include "base/error.h"
#include "base/text.h"
#include "cli/console.h"

namespace cwh::cli {

Exit answerEachLine(const QString& path, const std::function<void(std::string_view line)>& answer) {
    const std::string text = readTextInput(path);
    Exit exit = Exit::Done;
    int lineNumber = 0;
    for (const std::string_view line : split(text, '\n')) {
        ++lineNumber;
        try {
            if (!trimmed(line).empty())
                answer(line);
        } catch (const Error& error) {
            warn(fmt::format("{}, line {}: {}", inputName(path), lineNumber, error.what()));
            exit = Exit::BadInput;
        }
    }
    return exit;
}

} // namespace cwh::cli
