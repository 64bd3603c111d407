#pragma once

#include "core/schema/field.h"

#include <QHash>

#include <deque>

namespace bestiary {

/// The description of one kind of file, read from resources/schemas/.
class Schema {
public:
    /// A heading of the form, and the top-level keys under it.
    struct Section {
        QString id;
        Text label;
        QStringList keys;
        bool startsOpen = false;
        QString action; ///< A command of the window that gets a button in the heading, such as "fit".
        bool accountFirst = false; ///< The game's account of it goes above the fields, not below.
    };

    /// Schemas are part of the program, so a faulty one is fatal. `definition` names one of the text's
    /// definitions to take in place of its root.
    explicit Schema(const QByteArray &text, const QString &definition = {});
    Q_DISABLE_COPY_MOVE(Schema)
    ~Schema() = default;

    const Field &root() const { return *m_root; }
    /// A schema that names none has one, with all its fields. An empty key is the root itself.
    const QList<Section> &sections() const { return m_sections; }
    /// The fields that a table of creatures starts with.
    const QList<json::Pointer> &columns() const { return m_columns; }
    /// The description of the value at `pointer` in `document`, present or not; null for an unknown key.
    const Field *fieldAt(const json::Node &document, const json::Pointer &pointer) const;

private:
    class Loader;

    std::deque<Field> m_fields;
    const Field *m_root = nullptr;
    QList<Section> m_sections;
    QList<json::Pointer> m_columns;
};

/// The bytes of an embedded file, such as ":/schemas/…".
QByteArray resourceBytes(const QString &path);

} // namespace bestiary
