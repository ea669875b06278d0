#pragma once

#include "services/language_words.h"
#include "services/preferences.h"

#include <QTimer>

namespace cwh {

/// What the window knows of words: the lists for each language in use, the personal list, the meanings and
/// the library's clues.
class Lexicon : public QObject {
    Q_OBJECT

public:
    Lexicon(const Preferences& preferences, JobRunner& jobs);

    /// The first call for a language starts to open its lists.
    const LanguageWords& in(const Language& language);
    const Definitions& definitions() const { return definitions_; }
    /// Empty until they are loaded, or if loading fails.
    const Meanings& meanings() const { return meanings_; }
    WordFilter filter() const;

    const PersonalList& personal() const { return personal_; }
    /// Each of these saves the personal list, or warns that it could not. A ban applies, and changed() is
    /// emitted, before the call returns; a score applies once the lists have been merged in the background.
    void ban(const std::string& word, const Language& language = {}) {
        setScore(word, bannedScore, language);
    }
    void setScore(const std::string& word, int score, const Language& language = {});
    /// Removes the word from the personal list, so that the other lists apply again.
    void forget(const std::string& word, const Language& language = {});
    /// Picks up changes that another window or an editor made to the personal list.
    void rereadPersonal();

    void reload();
    /// Picks up changes to the library, in the background.
    void learnFromLibrary();

signals:
    void changed();
    void personalChanged();
    void informed(const QString& message);
    void warned(const QString& message);

private:
    friend class LanguageWords;

    const Preferences& preferences() const { return preferences_; }
    void warnOfEncoding(const QString& path, int firstLineNotUtf8);
    void warnSoon(const QString& message);
    void changePersonal(const Language& language, const std::function<void(PersonalList&)>& change);

    const Preferences& preferences_;
    JobRunner& jobs_;
    Job definitionsJob_;
    Job meaningsJob_;
    Job libraryJob_;
    Definitions definitions_;
    Meanings meanings_;
    LibraryClues library_;
    PersonalList personal_;
    /// By Language::id().
    std::map<std::string, std::unique_ptr<LanguageWords>> languages_;
    /// Batches several new scores into one merge.
    QTimer mergeDelay_;
};

} // namespace cwh
