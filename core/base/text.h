#pragma once

#include <QString>

#include <vector>

namespace bestiary {

/// Words for the user, kept as source text and arguments and translated when shown.
///
/// Arguments are substituted in one pass, so a `%2` that comes from a pack stays as it is.
class Text {
#ifdef BESTIARY_ONLY_FOR_LUPDATE // Never defined. lupdate reads it all the same, and then accepts our own
                                 // tr().
    Q_DECLARE_TR_FUNCTIONS(bestiary::Text)
#endif
public:
    Text() = default;

    /// Marks `source` for translation. With a `count`, `%n` is that count and "(s)" its English plural.
    static Text tr(const char *source, const char *disambiguation = nullptr, qsizetype count = -1);
    /// A label or help text from a schema resource.
    static Text fromSchema(const QString &source);
    /// Text that is the same in every language: names, paths and ids.
    static Text verbatim(const QString &text);
    static Text joined(const std::vector<Text> &parts, const QString &separator);

    [[nodiscard]] Text arg(const Text &text) const;
    [[nodiscard]] Text arg(const QString &text) const;
    /// At most `decimals` decimals, without trailing zeros, and with a point in every locale.
    [[nodiscard]] Text arg(double number, int decimals = 4) const;

    bool isEmpty() const { return m_source.isEmpty() && m_arguments.empty(); }
    /// In the user's language.
    QString toString() const;
    /// In English, for output that programs read.
    QString untranslated() const;

    bool operator==(const Text &other) const = default;

private:
    enum class Kind { Verbatim, Code, Schema, Joined };

    QString render(bool translate) const;
    QString pattern(bool translate) const;

    Kind m_kind = Kind::Verbatim;
    QString m_source;
    const char *m_disambiguation = nullptr;
    qsizetype m_count = -1;
    std::vector<Text> m_arguments;
};

/// `number` with at most `decimals` decimals and no trailing zeros, the same in every locale.
QString formatNumber(double number, int decimals = 4);

} // namespace bestiary
