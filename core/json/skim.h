#pragma once

#include <QByteArrayView>
#include <QString>

#include <functional>
#include <vector>

// Finding a few names in many large files, at a fraction of the cost of parsing them.
namespace bestiary::json {

/// One member of an object. Its texts are as the file spells them, without the quotes.
struct Glimpse {
    std::vector<QByteArrayView> keys; ///< From the root down to its own. Arrays add none.
    QByteArrayView string;            ///< Empty unless its value is a string.
    QByteArrayView rest;              ///< All the text from the start of its value on.
};

/// Visits the members that lie at most `depth` objects deep. It judges nothing: in text that does not parse,
/// it finds what it can.
void skim(QByteArrayView text, size_t depth, const std::function<void(const Glimpse &)> &visit);

QString unescaped(QByteArrayView spelt);

} // namespace bestiary::json
