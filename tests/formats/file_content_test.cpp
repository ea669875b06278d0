#include "base/random.h"
#include "base/text.h"
#include "formats/file_content.h"
#include "support/suite.h"

#include <QStringEncoder>

using namespace cwh;
using namespace std::string_literals;

class FileContentTest : public QObject {
    Q_OBJECT

private slots:
    void unicodeReadsAlikeWithOrWithoutAMark() {
        const std::array<QString, 9> pieces{"a", "Z", "plain words", " ", "é", "ж", "€", "😀", "\n"};
        Random random(1);
        for (int round = 0; round < 300; ++round) {
            QString text = "word;50\n";
            for (int left = random.below(30); left > 0; --left)
                text += random.pick(pieces);
            const QString stored = QString(text).replace("\n", random.pick(std::array{"\n", "\r\n", "\r"}));
            for (const auto encoding :
                 {QStringEncoder::Utf8, QStringEncoder::Utf16LE, QStringEncoder::Utf16BE}) {
                for (const auto mark : {QStringEncoder::Flag::WriteBom, QStringEncoder::Flag::Default}) {
                    const QByteArray bytes = QStringEncoder(encoding, mark)(stored);
                    const FileContent file(bytes);
                    QCOMPARE(file.text, text.toStdString());
                    QCOMPARE(file.encoding,
                             encoding == QStringEncoder::Utf8 ? Encoding::Utf8 : Encoding::Utf16);
                }
            }
        }
        QCOMPARE(decodeText("\x34\x04\x30\x04\n\0"s), "да\n");
        QCOMPARE(decodeText("\0h\0i"s), "hi");
    }

    void otherBytesAreWindows1252() {
        const FileContent file(QByteArray("one\r\ntwo\rcaf\xE9 \x80\x81\x93\x9F"));
        QCOMPARE(file.text, "one\ntwo\ncafé €\u0081“Ÿ");
        QCOMPARE(file.encoding, Encoding::Windows1252);
        QCOMPARE(firstLineNotUtf8(file.bytes), 3);
    }

    void aMarkOutweighsABadByte() { QCOMPARE(decodeText("\xEF\xBB\xBFz\xFFy"), "z\uFFFDy"); }

    void joinedFilesLoseEveryByteOrderMark() {
        QCOMPARE(decodeText("\uFEFFone\r\n\uFEFFtwo\uFEFF"), "one\ntwo");
    }

    void binaryStaysBinary() {
        for (const std::string& bytes :
             {"\x89PNG\r\n\x1A\n\0\0\0\rIHDR"s, std::string(64, '\0'), "ab\0cd\n"s})
            QVERIFY(looksBinary(decodeText(bytes)));
    }
};

CWH_SUITE(FileContentTest)
#include "file_content_test.moc"
