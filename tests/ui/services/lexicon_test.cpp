#include "services/services.h"
#include "support/patience.h"
#include "support/suite.h"

#include <QScopeGuard>
#include <QSignalSpy>
#include <QTemporaryDir>

#include <sys/stat.h>

namespace cwh::test {

class LexiconTest : public QObject {
    Q_OBJECT

    std::optional<QTemporaryDir> folder_;

    QString useList() const {
        QString path = folder_->filePath("mine.txt");
        Preferences preferences;
        preferences.set(setting::wordLists, {path});
        preferences.set(setting::useShippedWords, false);
        return path;
    }

private slots:
    void init() { folder_.emplace(); }

    void stoppingKeepsReadingAndUsesTheShippedListMeanwhile() {
        // A FIFO blocks the read for as long as the test needs.
        const QString path = useList();
        QCOMPARE(mkfifo(qPrintable(path), S_IRWXU), 0);
        Services services;
        {
            const auto finishList = qScopeGuard([&] { writeTo(path, "zezzo\n"); });
            QVERIFY(services.jobs.activity());
            services.jobs.stopActivities();
            QVERIFY(!services.jobs.activity());
            CWH_TRY_VERIFY(services.lexicon.in({}).isReady());
            QVERIFY(services.lexicon.in({}).list().find("HELLO"));
        }
        CWH_TRY_VERIFY(services.jobs.isIdle());
        QCOMPARE(services.lexicon.in({}).list().size(), 1);
        QVERIFY(services.lexicon.in({}).list().find("ZEZZO"));
    }

    void aListThatIsNotUtf8IsMentionedOnce() {
        writeTo(useList(), "café\nna\xEFve\n");
        for (const int expected : {1, 0}) {
            Services services;
            const QSignalSpy warnings(&services.lexicon, &Lexicon::warned);
            CWH_TRY_VERIFY(services.jobs.isIdle());
            QCoreApplication::processEvents();
            QCOMPARE(warnings.size(), expected);
            for (const QList<QVariant>& warning : warnings)
                CWH_VERIFY_CONTAINS(warning.first().toString(), "Line 2 of mine.txt is not UTF-8");
        }
    }

    void aMissingDictionaryEndsTheWait() {
        Preferences().set(setting::wordLists, {});
        qputenv("CWH_DATA_DIR", folder_->path().toLocal8Bit());
        const auto restore = qScopeGuard([] { qunsetenv("CWH_DATA_DIR"); });
        Services services;
        const QSignalSpy warnings(&services.lexicon, &Lexicon::warned);
        CWH_TRY_VERIFY(services.jobs.isIdle());
        QVERIFY(services.lexicon.in({}).isReady());
        CWH_VERIFY_CONTAINS(warnings.at(0).first().toString(), "missing or damaged");
    }
};

CWH_SUITE(LexiconTest)

} // namespace cwh::test

#include "lexicon_test.moc"
