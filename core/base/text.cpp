#include "core/base/text.h"

#include <QCoreApplication>
#include <QStringList>

#include <cmath>

namespace bestiary {
namespace {

QString separatorFor(const QString &english) {
    return english == ", "   ? Text::tr(", ", "between the items of a list").toString()
           : english == "; " ? Text::tr("; ", "between clauses").toString()
                             : english;
}

} // namespace

Text Text::tr(const char *source, const char *disambiguation, qsizetype count) {
    Text text = verbatim(QString::fromUtf8(source));
    text.m_kind = Kind::Code;
    text.m_disambiguation = disambiguation;
    text.m_count = count;
    return text;
}

Text Text::fromSchema(const QString &source) {
    Text text = verbatim(source);
    text.m_kind = Kind::Schema;
    return text;
}

Text Text::verbatim(const QString &text) {
    Text result;
    result.m_source = text;
    return result;
}

Text Text::joined(const std::vector<Text> &parts, const QString &separator) {
    Text text;
    std::ranges::copy_if(parts, std::back_inserter(text.m_arguments),
                         [](const Text &part) { return !part.isEmpty(); });
    if (!text.m_arguments.empty()) {
        text.m_kind = Kind::Joined;
        text.m_source = separator;
    }
    return text;
}

Text Text::arg(const Text &text) const {
    Text result = *this;
    result.m_arguments.push_back(text);
    return result;
}

Text Text::arg(const QString &text) const {
    return arg(verbatim(text));
}

Text Text::arg(double number, int decimals) const {
    return arg(formatNumber(number, decimals));
}

QString Text::toString() const {
    return render(true);
}

QString Text::untranslated() const {
    return render(false);
}

QString Text::pattern(bool translate) const {
    const bool isSchema = m_kind == Kind::Schema;
    const qsizetype bar = isSchema ? m_source.indexOf(u"|#") : -1;
    QString text = m_source.left(bar);
    if (translate) {
        const QByteArray sense = bar < 0 ? QByteArray(m_disambiguation) : m_source.mid(bar + 2).toUtf8();
        text = QCoreApplication::translate(isSchema ? "Schema" : "bestiary::Text", text.toUtf8().constData(),
                                           sense.constData(), int(m_count));
    }
    if (m_count >= 0)
        text.replace("%n", QString::number(m_count)).replace("(s)", m_count == 1 ? "" : "s");
    return text;
}

QString Text::render(bool translate) const {
    if (m_kind == Kind::Verbatim || isEmpty())
        return m_source;
    QStringList arguments;
    for (const Text &argument : m_arguments)
        arguments << argument.render(translate);
    if (m_kind == Kind::Joined)
        return arguments.join(translate ? separatorFor(m_source) : m_source);

    const QString source = pattern(translate);
    QString result;
    for (qsizetype i = 0; i < source.size(); ++i) {
        const int place = source[i] == u'%' && i + 1 < source.size() ? source[i + 1].digitValue() : 0;
        if (place >= 1 && place <= arguments.size()) {
            result += arguments[place - 1];
            ++i;
        } else {
            result += source[i];
        }
    }
    return result;
}

QString formatNumber(double number, int decimals) {
    if (!(std::abs(number) < 1e15))
        return QString::number(number, 'g', 6);
    QString text = QString::number(number, 'f', decimals);
    while (text.contains(u'.') && (text.endsWith(u'0') || text.endsWith(u'.')))
        text.chop(1);
    return text == "-0" ? "0" : text;
}

} // namespace bestiary
