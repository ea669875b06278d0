#include "formats/random_puzzle.h"
#include "model/autosaver.h"
#include "support/patience.h"
#include "support/suite.h"

#include <QDir>
#include <QSignalSpy>
#include <QTemporaryDir>

namespace cwh::test {

class AutosaverTest : public QObject {
    Q_OBJECT

    static void retitle(Document& document, const char* title) {
        document.edit("Title", [title](Puzzle& puzzle) { puzzle.about.title = title; });
    }

    static QFileInfoList autosaves() { return QDir(autosaveFolder()).entryInfoList({"*.autosave"}); }

    static Autosave onDisk() {
        return autosaves().isEmpty() ? Autosave{}
                                     : decodeAutosave(contentsOf(autosaves().first().filePath()));
    }

private slots:
    void init() { QDir(autosaveFolder()).removeRecursively(); }

    void randomWorkComesBackWhole() {
        Random random(1);
        for (int round = 0; round < 100; ++round) {
            Autosave work{randomPuzzle(random), round % 2 == 0, "/a/ü.puz", "puz", "stamp"};
            work.puzzle.origin = {"puz", std::make_shared<std::string>("\0\xff\n", 3)};
            const Autosave back = decodeAutosave(encodeAutosave(work));
            QVERIFY(back == work);
            QCOMPARE(back.puzzle.origin.formatId, "puz");
            QCOMPARE(*back.puzzle.origin.bytes, *work.puzzle.origin.bytes);
        }
    }

    void everyTruncationAndEveryChangedByteIsRejected() {
        const QByteArray whole = encodeAutosave({samplePuzzle()});
        for (qsizetype at = 0; at < whole.size(); ++at) {
            QByteArray changed = whole;
            changed[at] = static_cast<char>(changed[at] ^ 0x40);
            QCOMPARE(errorFrom([&] { decodeAutosave(changed); }), "it is damaged");
            QCOMPARE(errorFrom([&] { decodeAutosave(whole.left(at)); }), "it is damaged");
        }
        CWH_VERIFY_CONTAINS(errorFrom([] { decodeAutosave("Crossword Helper autosave 2\n"); }), "newer");
    }

    void followsEditsAndTheTimerUntilASave() {
        const QTemporaryDir folder;
        Document document;
        const Autosaver autosaver(document);
        retitle(document, "One");
        CWH_TRY_COMPARE(onDisk().puzzle.about.title, "One");
        document.setSeconds(30);
        CWH_TRY_COMPARE(onDisk().puzzle.progress.seconds, 30);
        document.save(folder.filePath("one.ipuz"), formats().front());
        QVERIFY(QDir(autosaveFolder()).isEmpty());
    }

    void aLiveWindowKeepsItsAutosaveHoweverOldItsLock() {
        Document document;
        Autosaver autosaver(document);
        retitle(document, "Mine");
        autosaver.flush();
        QFile lock(autosaves().first().filePath() + ".lock");
        QVERIFY(lock.open(QIODevice::Append));
        QVERIFY(lock.setFileTime(QDateTime::currentDateTime().addDays(-1), QFile::FileModificationTime));
        QVERIFY(AutosaveSlot::claimLeftovers().empty());
        QCOMPARE(onDisk().puzzle.about.title, "Mine");
    }

    void aFailureIsReportedOnceAndWritingContinues() {
        QDir().mkpath(QFileInfo(autosaveFolder()).path());
        writeTo(autosaveFolder(), "a file in the folder's way");
        Document document;
        Autosaver autosaver(document);
        const QSignalSpy failures(&autosaver, &Autosaver::failed);
        for (const char* title : {"One", "Two", "Three"}) {
            retitle(document, title);
            autosaver.flush();
            QCoreApplication::processEvents();
        }
        QFile::remove(autosaveFolder());
        CWH_TRY_COMPARE(onDisk().puzzle.about.title, "Three");
        QCOMPARE(failures.size(), 1);
    }

    void answersAreShownOnlyForAPuzzleUnderConstruction() {
        const auto modeOf = [](const Puzzle& puzzle) {
            Document document;
            document.open({.loaded = {{puzzle}}});
            return document.mode();
        };
        Puzzle puzzle;
        QCOMPARE(modeOf(puzzle), Mode::Edit);
        QCOMPARE(modeOf({.lock = Lock{}}), Mode::Solve);
        puzzle.clues[{Direction::Across, {0, 0}}].text = "The only clue";
        QCOMPARE(modeOf(puzzle), Mode::Edit);
        for (Cell& cell : puzzle.grid)
            cell.answer = "A";
        QCOMPARE(modeOf(puzzle), Mode::Solve);
    }
};

CWH_SUITE(AutosaverTest)

} // namespace cwh::test

#include "autosaver_test.moc"
