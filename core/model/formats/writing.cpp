#include "core/model/formats/writing.h"

#include "core/json/canonical.h"
#include "core/model/formats/reading.h"

#include <cmath>

namespace bestiary {

JsonOut exactly(double number) {
    return number == std::trunc(number) && std::abs(number) < 1e15 ? JsonOut(qint64(number))
                                                                   : JsonOut(number);
}

JsonOut rounded(double number) {
    return exactly(std::round(number * 1e4) / 1e4);
}

JsonOut rounded(const QVector2D &vector) {
    return JsonOut::array({rounded(vector.x()), rounded(vector.y())});
}

JsonOut rounded(const QVector3D &vector) {
    return JsonOut::array({rounded(vector.x()), rounded(vector.y()), rounded(vector.z())});
}

JsonOut copyOf(const JsonValue &json) {
    if (json.isObject()) {
        stopIfCancelled();
        JsonOut object = JsonOut::object();
        for (const JsonValue &member : json.members())
            object[member.key().toStdString()] = copyOf(member);
        return object;
    }
    if (json.isArray()) {
        JsonOut array = JsonOut::array();
        for (const JsonValue &item : json.items())
            array.push_back(copyOf(item));
        return array;
    }
    if (json.isString())
        return json.string().toStdString();
    if (json.isNumber())
        return exactly(json.exactNumber());
    return json.isBoolean() ? JsonOut(json.boolean()) : JsonOut();
}

QByteArray tidyText(const JsonOut &json) {
    const QByteArray text = QByteArray::fromStdString(json.dump(0));
    stopIfCancelled();
    const auto document = json::Document::parse(text);
    stopIfCancelled();
    if (document.error)
        refuse(document.error->message);
    return json::canonical(document, nullptr);
}

std::string timeKey(double seconds) {
    const QString text = formatNumber(seconds, 5);
    return (text.contains(u'.') ? text : text + ".0").toStdString();
}

} // namespace bestiary
