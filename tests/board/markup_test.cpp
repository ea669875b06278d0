#include "base/random.h"
#include "board/markup.h"
#include "support/suite.h"

using namespace cwh;

class MarkupTest : public QObject {
    Q_OBJECT
private slots:
    void keepsStylesAndDropsTheRest() {
        QCOMPARE(markupFromHtml("<STRONG class=x>a</strong><img src=b.png><em>c</em><br/>"),
                 "<b>a</b><i>c</i><br>");
        QCOMPARE(markupFromHtml("<p>a</p><p><a href=x>b</a></p>"), "a<br>b");
        QCOMPARE(markupFromHtml("</u><i>open"), "<i>open</i>");
    }

    void straySignsAreLiteral() {
        QCOMPARE(markupFromHtml("1 < 2 > 0, R&B; <> a<b"), "1 &lt; 2 &gt; 0, R&amp;B; &lt;&gt; a&lt;b");
    }

    void entitiesAreDecodedOnce() {
        QCOMPARE(markupFromHtml("&eacute;&yuml;&#233;&#xE9;&pi;&mdash;&quot;"), "éÿééπ—\"");
        QCOMPARE(plainFromMarkup(markupFromHtml("&amp;lt; &lt;b&gt;")), "&lt; <b>");
    }

    void lineBreaksAreKept() {
        QCOMPARE(markupFromPlain("a\r\nb\nc"), "a<br>b<br>c");
        QCOMPARE(plainFromMarkup("<i>a</i><br>b"), "a b");
    }

    void conversionsAreStable() {
        constexpr std::array pieces{"<", ">",  "&", ";",   "/",    "b",   "amp", "#60",
                                    " ", "\n", "é", "<i>", "</i>", "<b>", "<p>"};
        Random random(3);
        for (int round = 0; round < 3000; ++round) {
            std::string text;
            for (int left = random.below(12); left > 0; --left)
                text += random.pick(pieces);
            QCOMPARE(plainFromMarkup(markupFromPlain(text), '\n'), text);
            QCOMPARE(markupFromHtml(markupFromHtml(text)), markupFromHtml(text));
        }
    }
};

CWH_SUITE(MarkupTest)
#include "markup_test.moc"
