#pragma once

#include "core/json/edits.h"

namespace bestiary {

/// Byte edits. They apply only while the file still reads `basis`.
struct Retype {
    QByteArray basis;
    QList<json::Splice> splices;
};

/// Creates a file or replaces its content.
struct WriteFile {
    QByteArray bytes;
};

struct MoveFile {
    QString target;
};

struct DeleteFile {};

struct Change {
    QString file;
    std::variant<json::Edit, Retype, WriteFile, MoveFile, DeleteFile> action;
    const json::Style *style = nullptr; ///< For a json::Edit.
};

/// One step for the author: a form edit, a drag, a quick fix, a new creature.
/// It is only a description; core/document carries it out.
struct ChangeSet {
    Text label;
    QList<Change> changes;

    bool isEmpty() const { return changes.isEmpty(); }
};

} // namespace bestiary
