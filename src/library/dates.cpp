#include "library/dates.h"

#include <QDate>
#include <QRegularExpression>

#include <array>

namespace cwh {
namespace {

/// Y is a year, and Z one of two digits. M is a month's number and N its name. D is a day.
QRegularExpression datePattern(QString form) {
    form.replace('Y', R"((?<year>(?:18|19|20)\d\d))")
        .replace('Z', R"((?<year>\d\d))")
        .replace('M', R"((?<month>\d\d?))")
        .replace('D', R"((?<day>\d\d?)(?:st|nd|rd|th)?)")
        .replace('N', "(?<![a-z])(?<month>jan(?:uary)?|feb(?:ruary)?|mar(?:ch)?|apr(?:il)?|may|june?|july?|"
                      "aug(?:ust)?|sep(?:t|tember)?|oct(?:ober)?|nov(?:ember)?|dec(?:ember)?)");
    return QRegularExpression(R"((?<!\d))" + form + R"((?!\d))", QRegularExpression::CaseInsensitiveOption);
}

int monthNumber(const QString& month) {
    static const QStringList names = QString("jan feb mar apr may jun jul aug sep oct nov dec").split(' ');
    return month.front().isDigit() ? month.toInt()
                                   : static_cast<int>(names.indexOf(month.left(3).toLower())) + 1;
}

/// With `mayBeSwapped`, either number may be the month.
QString matchedDate(const QRegularExpression& pattern, const QString& text, bool mayBeSwapped) {
    const QRegularExpressionMatch match = pattern.match(text);
    if (!match.hasMatch())
        return {};
    int year = match.captured(u"year").toInt();
    if (year < 100)
        year += year <= QDate::currentDate().year() % 100 + 1 ? 2000 : 1900;
    const int month = monthNumber(match.captured(u"month"));
    const int day = match.captured(u"day").toInt();
    const QDate date(year, month, day);
    const QDate swapped = mayBeSwapped ? QDate(year, day, month) : date;
    if (date.isValid() && swapped.isValid() && date != swapped)
        return QString::number(year);
    return (date.isValid() ? date : swapped).toString(Qt::ISODate);
}

} // namespace

QString dateInText(const QString& text) {
    static const std::array certain{
        datePattern("Y[-/._ ]M[-/._ ]D"), datePattern(R"((?=\d{8})YMD)"),
        datePattern("N[-._ ]*D[-,_ ]+Y"), datePattern("D[-._ ]*(?:of )?N[-.,_ ]*Y"),
        datePattern(R"(D\.M\.Y)"),        datePattern("D-N-Z"),
        datePattern(R"(N(?=\d{4})DZ)"), // Mar1409, as some publishers name their files.
    };
    static const QRegularExpression eitherWay = datePattern("M[-/_]D[-/_]Y");
    for (const QRegularExpression& pattern : certain)
        if (QString date = matchedDate(pattern, text, false); !date.isEmpty())
            return date;
    return matchedDate(eitherWay, text, true);
}

QString dateInField(const QString& field) {
    static const QRegularExpression shortYear = datePattern("^M[/.]D[/.]Z");
    static const QRegularExpression year = datePattern("Y");
    // A spreadsheet counts days. These are from 1927 to 2064.
    if (const int days = field.toInt(); days >= 10'000 && days < 60'000)
        return QDate(1899, 12, 30).addDays(days).toString(Qt::ISODate);
    QString date = dateInText(field);
    if (date.isEmpty())
        date = matchedDate(shortYear, field, true);
    return date.isEmpty() ? year.match(field).captured(u"year") : date;
}

} // namespace cwh
