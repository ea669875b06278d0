#pragma once

#include "model/document.h"

namespace cwh {

/// Knows whether Edit mode would show answers that the user has neither seen nor found.
class AnswerVeil : public QObject {
    Q_OBJECT

public:
    explicit AnswerVeil(const Document& document);

    bool hidesAnswers() const;

private:
    void noteWhatIsShown();

    const Document& document_;
    /// Edit mode has shown this puzzle's answers, as it has for a setter who is test-solving.
    bool lifted_ = false;
};

} // namespace cwh
