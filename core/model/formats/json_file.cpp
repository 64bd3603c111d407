#include "core/model/formats/json_file.h"

#include "core/base/limits.h"
#include "core/json/footprint.h"
#include "core/model/formats/reading.h"

#include <nlohmann/json.hpp>

#include <QRegularExpression>

namespace bestiary {
namespace {

[[noreturn]] void refuseAt(std::string_view text, size_t offset, const Text &cause) {
    const std::string_view before = text.substr(0, offset);
    const std::string_view line = before.substr(before.rfind('\n') + 1);
    const Text place = Text::tr("line %1, column %2")
                           .arg(double(std::ranges::count(before, '\n') + 1))
                           .arg(double(QString::fromUtf8(line.data(), qsizetype(line.size())).size() + 1));
    refuse(placed(place, cause));
}

/// The parser for authors' files is slower, but can tell a decimal comma from a curly quote.
void refuseNamingTheSlip(std::string_view text) {
    if (text.size() > 4 * limits::mebibyte)
        return;
    const auto document =
        json::parseForMistakes(QByteArray(text.data(), qsizetype(text.size())), json::Dialect::Standard);
    if (document.error)
        refuseAt(text, document.error->span.begin, document.error->message);
    for (const json::SyntaxMistake &oddity : document.oddities) {
        if (oddity.code == "encoding")
            refuseAt(text, oddity.span.begin, oddity.message);
    }
}

/// Blanks out comments and trailing commas, keeping every offset, and enforces the nesting limit.
/// Returns how many values there are at most.
qint64 makeStrict(std::string &source) {
    const std::string_view view = source;
    char *const text = source.data();
    char *comma = nullptr;
    int depth = 0;
    qint64 values = 1;
    for (size_t at = 0; at < view.size(); ++at) {
        const char c = text[at];
        if (c == ' ' || c == '\n' || c == '\t' || c == '\r')
            continue;
        if (c == '/' && (text[at + 1] == '/' || text[at + 1] == '*')) {
            const std::string_view closer = text[at + 1] == '/' ? "\n" : "*/";
            const size_t found = view.find(closer, at + 2);
            const size_t end = found == view.npos ? view.size() : found + closer.size();
            std::replace_if(text + at, text + end, [](char inside) { return inside != '\n'; }, ' ');
            at = end - 1;
            continue;
        }
        if (c == '"') {
            for (++at; at < view.size() && text[at] != '"'; ++at)
                at += text[at] == '\\';
        } else if ((c == '[' || c == '{') && ++depth > limits::nesting) {
            refuseAt(view, at, Text::tr("The file nests deeper than %1 levels.").arg(limits::nesting));
        } else if (c == ']' || c == '}') {
            --depth;
            if (comma)
                *comma = ' ';
        }
        values += c == ',' || c == '[' || c == '{';
        comma = c == ',' ? text + at : nullptr;
    }
    return values;
}

} // namespace

class JsonFile::Builder final : public nlohmann::json::json_sax_t {
public:
    Builder(JsonFile &file, std::string_view text) : m_file(file), m_text(text) {}

    bool null() override { return add(Type::Null); }
    bool boolean(bool value) override { return add(Type::Boolean, value); }
    bool number_integer(number_integer_t value) override { return add(Type::Number, double(value)); }
    bool number_unsigned(number_unsigned_t value) override { return add(Type::Number, double(value)); }
    bool number_float(number_float_t value, const string_t &) override { return add(Type::Number, value); }
    bool string(string_t &value) override { return add(Type::String, 0, store(value)); }
    bool binary(binary_t &) override { return false; }
    bool start_object(size_t) override { return open(Type::Object); }
    bool start_array(size_t) override { return open(Type::Array); }
    bool end_object() override { return close(); }
    bool end_array() override { return close(); }
    bool key(string_t &name) override {
        m_key = store(name);
        return true;
    }

    bool parse_error(size_t position, const std::string &, const nlohmann::json::exception &error) override {
        refuseNamingTheSlip(m_text);
        // Its message runs "[id] parse error at … - <cause>; last read: '<any amount of the file>'".
        static const QRegularExpression noise(R"(^.*? - |^\[.*?\] |; last read: .*)");
        const QString cause = QString::fromUtf8(error.what()).left(300).remove(noise);
        refuseAt(m_text, position - (position > 0), Text::tr("This is not valid JSON (%1).").arg(cause));
    }

private:
    Span store(const std::string &text) {
        const Span span{quint32(m_file.m_strings.size()), quint32(text.size())};
        m_file.m_strings += text;
        return span;
    }
    bool add(Type type, double number = 0, Span text = Span{0, 0}) {
        m_file.m_nodes.push_back(
            {.type = type, .key = std::exchange(m_key, {}), .text = text, .number = number});
        return true;
    }
    bool open(Type type) {
        stopIfCancelled();
        m_open.push_back(m_file.m_nodes.size());
        return add(type);
    }
    bool close() {
        m_file.m_nodes[m_open.back()].extent = quint32(m_file.m_nodes.size() - m_open.back());
        m_open.pop_back();
        return true;
    }

    JsonFile &m_file;
    std::string_view m_text;
    std::vector<size_t> m_open;
    Span m_key;
};

JsonFile::JsonFile(const QByteArray &bytes) {
    if (bytes.size() > limits::jsonBytes)
        refuse(Text::tr("The file is larger than the limit of %1 MiB.")
                   .arg(double(limits::jsonBytes) / limits::mebibyte));
    if (bytes.startsWith("\xff\xfe") || bytes.startsWith("\xfe\xff"))
        refuse(Text::tr("The file is in UTF-16. Save it as UTF-8."));
    std::string text(bytes.begin() + (bytes.startsWith("\xef\xbb\xbf") ? 3 : 0), bytes.end());
    const qint64 values = makeStrict(text);
    if (values > limits::modelValues)
        refuse(Text::tr("The file has more than the limit of %1 values.").arg(double(limits::modelValues)));
    m_nodes.reserve(size_t(values));
    Builder builder(*this, text);
    nlohmann::json::sax_parse(text.c_str(), text.c_str() + text.size(), &builder);
}

JsonValue JsonFile::root() const {
    return {this, m_nodes.data()};
}

} // namespace bestiary
